package match

import (
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/store"
)

// An unfinished match that nobody is using stays in memory for idleLife, as one of at most keptIdle. That spares a
// program without a socket the replaying of its match for each move.
const (
	idleLife = 2 * time.Minute
	keptIdle = 2048
)

// The positions of the last keptLong matches that were read with at least longMatch moves stay in memory.
const (
	keptLong  = 4
	longMatch = 256
)

// deriveCached is derive, but spares a long match that has ended from being played through for each of the hundreds of
// requests that may fetch its frames.
func (h *Host) deriveCached(game *games.Game, record store.Match) (*Match, error) {
	if known, ok := h.long.Get(record.ID); ok && slices.Equal(known.record.Moves, record.Moves) {
		return &Match{record: record, game: game, params: known.params, positions: known.positions}, nil
	}
	m, err := derive(game, record)
	if err == nil && m.ended() && m.Plies() >= longMatch {
		h.long.Add(record.ID, m)
	}
	return m, err
}

// hold keeps a match's table in memory until the matching release.
func (h *Host) hold(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{id: id, subscribers: map[*Follower]struct{}{}, bots: map[int]*play.Strategy{}}
		h.tables[id] = t
	}
	if t.users++; t.users == 1 {
		h.idle.Remove(t)
	}
	return t
}

func (h *Host) release(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.users--
	// With no users left, nobody holds t.mu or can take it.
	switch {
	case t.users > 0:
	case t.match == nil || t.match.ended():
		delete(h.tables, t.id)
	default:
		if h.idle.Len() == keptIdle {
			h.dropOldest()
		}
		if h.idle.Add(t, time.Now()); !h.sweeping {
			h.sweeping = true
			time.AfterFunc(idleLife, h.sweep)
		}
	}
}

func (h *Host) dropOldest() {
	t, _, _ := h.idle.RemoveOldest()
	delete(h.tables, t.id)
}

func (h *Host) sweep() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for h.idle.Len() > 0 {
		if _, since, _ := h.idle.GetOldest(); time.Since(since) < idleLife {
			time.AfterFunc(idleLife-time.Since(since), h.sweep)
			return
		}
		h.dropOldest()
	}
	h.sweeping = false
}
