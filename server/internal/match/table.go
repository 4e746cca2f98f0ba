package match

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"tiltyard/games/play"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// table is a match in memory, with those who are watching it and working on it.
type table struct {
	id    string
	users int // Host.mu guards it

	mu          sync.Mutex
	match       *Match
	subscribers map[*Follower]struct{}
	gallery     gallery   // the onlookers beyond the front row
	driving     bool      // a goroutine is making the strategies' moves
	rivalling   bool      // a goroutine is playing the rival's game
	theirs      bool      // another node opened the strategy's turn, and plays it
	guest       bool      // the match may have been set up on another node, which then plays the rival's game
	deleted     bool      // its match has left the database while somebody was using it
	polledAt    time.Time // when a page without a socket last asked for it
	bots        map[int]*play.Strategy
}

// lock holds and locks a match's table, reading the match if need be.
func (h *Host) lock(ctx context.Context, id string) (*table, error) { return h.lockAs(ctx, id, true) }

// lockAs is lock. Unless it is to be current, the table may lack what other nodes have just stored.
func (h *Host) lockAs(ctx context.Context, id string, current bool) (*table, error) {
	t := h.hold(id)
	t.mu.Lock()
	if err := h.refresh(ctx, t, current); err != nil {
		h.unlock(t)
		return nil, err
	}
	return t, nil
}

func (h *Host) refresh(ctx context.Context, t *table, current bool) error {
	if t.deleted {
		return errNoSuchMatch
	}
	if t.match != nil {
		m, err := h.underTerms(ctx, t.match)
		if err != nil {
			return err
		}
		if m != t.match {
			h.publish(t, m)
		}
		if current && h.config.Store.Shared() {
			if _, err := h.catchUp(ctx, t); err != nil {
				return err
			}
		}
	}
	// An ended match with a secret deal may since have had it opened, by the end of another match or of its round.
	if t.match == nil || t.match.ended() && t.match.secret() && !t.match.inRound() {
		return h.reload(ctx, t)
	}
	return nil
}

func (h *Host) unlock(t *table) {
	t.mu.Unlock()
	h.release(t)
}

// publish makes a stored revision the table's current one, and starts whatever it is waiting for.
func (h *Host) publish(t *table, m *Match) {
	t.match = m
	for subscriber := range t.subscribers {
		subscriber.notify(m)
	}
	t.gallery.post(m)
	h.wakeBots(t)
	h.workAhead(m)
	if m.record.Rival != "" && m.rival == nil && !t.rivalling {
		t.rivalling = true
		h.workOn(t, h.playRival)
	}
}

// workOn calls step in the background until it is done, pausing after an error.
func (h *Host) workOn(t *table, step func(*table) (done bool, err error)) {
	h.hold(t.id)
	h.background(func() {
		defer h.release(t)
		for pause := time.Second; h.life.Err() == nil; {
			var done bool
			err := think.Guard(func() (err error) {
				done, err = step(t)
				return err
			})
			if done || errors.Is(err, errNoSuchMatch) { // its class may have been deleted
				return
			}
			if err != nil && h.life.Err() == nil {
				h.config.Log.Error("a strategy could not play", "match", t.id, "error", err, "retry", pause)
				h.sleep(pause)
				pause = min(2*pause, time.Minute)
			}
		}
	})
}

func (h *Host) sleep(d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-time.After(d):
	case <-h.life.Done():
	}
}

// change applies an edit to a match and commits it before anybody hears of it. The edit returns the next revision,
// or the same one to change nothing, followed by any new matches to store with it. It is run again if the table
// turns out to be behind the database.
func (h *Host) change(ctx context.Context, id string, edit func(*Match) ([]*Match, error)) ([]*Match, error) {
	// A commit names the revision that it follows, so only an edit that stores none has to ask the database for it.
	t, err := h.lockAs(ctx, id, false)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	// A commit cut short by a caller who hangs up would leave it unknown whether the move was made.
	ctx = context.WithoutCancel(ctx)
	for {
		result, err := edit(t.match)
		if err == nil && result[0] == t.match && h.config.Store.Shared() {
			if behind, err := h.catchUp(ctx, t); err != nil {
				return nil, err
			} else if behind {
				continue
			}
		}
		if err == nil {
			err = h.commit(ctx, t, result)
		}
		if err == nil {
			return result, nil
		}
		if behind, unread := h.catchUp(ctx, t); unread != nil || !behind {
			return nil, cmp.Or(unread, err)
		}
	}
}

func (h *Host) commit(ctx context.Context, t *table, result []*Match) error {
	var changes []store.Change
	if result[0] != t.match {
		changes = append(changes, store.Change{Before: &t.match.record, After: &result[0].record})
	}
	for _, born := range result[1:] {
		changes = append(changes, store.Change{After: &born.record})
	}
	if changes == nil {
		return nil
	}
	if err := h.config.Store.Save(ctx, changes...); err != nil {
		return err
	}
	if result[0] != t.match {
		h.moves.Add(int64(result[0].Plies() - t.match.Plies()))
		h.publish(t, result[0])
	}
	for _, born := range result[1:] {
		h.openTable(born)
	}
	return nil
}

// update is change for an edit that makes no new match.
func (h *Host) update(ctx context.Context, id string, edit func(*Match) (*Match, error)) (*Match, error) {
	result, err := h.change(ctx, id, func(m *Match) ([]*Match, error) {
		next, err := edit(m)
		return []*Match{next}, err
	})
	if err != nil {
		return nil, err
	}
	return result[0], nil
}

// openTable gives a match that was just stored its table.
func (h *Host) openTable(m *Match) {
	t := h.hold(m.ID())
	t.mu.Lock()
	defer h.unlock(t)
	if t.match == nil {
		h.publish(t, m)
	}
}
