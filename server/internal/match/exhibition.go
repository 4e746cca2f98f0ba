package match

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// ExhibitionPlayouts is what a strategy may think for in a comparison or as a rival. Unlike a clock, a count gives the
// same game on a busy server as on an idle one. It is the arena's default too, so that the two agree.
const ExhibitionPlayouts = 200_000

// exhibitionBudget is the host's own if that is a count already.
func (h *Host) exhibitionBudget() games.Budget {
	return games.Budget{Playouts: cmp.Or(h.config.Budget.Playouts, ExhibitionPlayouts)}
}

// exhibitionKey stands for all that decides an exhibition's moves, and for the class that alone may see it.
func (h *Host) exhibitionKey(m *Match, lineup []string) string {
	r, hash := m.record, sha256.New()
	_, _ = fmt.Fprintf(hash, "%q %d %q %d %q %q %d %q", // a hash takes every write
		r.Game, r.Rules, r.Params, r.Deal.Seed, r.Deal.Input, lineup, h.exhibitionBudget().Playouts, r.ClassID)
	for _, move := range r.Moves[:m.opening()] {
		_, _ = fmt.Fprintf(hash, " %q", move.Text)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// opening counts the first moves that were set, and that no player chose.
func (m *Match) opening() (plies int) {
	for plies < m.Plies() && m.record.Moves[plies].Actor == ByTeacher {
		plies++
	}
	return plies
}

// storedExhibition looks on the match's own deal and, once that is open, on every open deal that equals it.
func (h *Host) storedExhibition(ctx context.Context, m *Match, lineup []string) (*Match, error) {
	id, err := h.config.Store.Exhibition(ctx, m.record.Deal.ID, h.exhibitionKey(m, lineup), m.record.Deal.Opened)
	if err != nil {
		return nil, err
	}
	return h.load(ctx, id)
}

// storedRival is the game that a match was played beside. Those that were played against the clock are stored under the
// rival's bare name. They stay its rival, but no comparison uses them.
func (h *Host) storedRival(ctx context.Context, m *Match) (*Match, error) {
	switch id, err := h.config.Store.Exhibition(ctx, m.record.Deal.ID, m.record.Rival, false); {
	case err == nil:
		return h.load(ctx, id)
	case !errors.Is(err, store.ErrNotFound):
		return nil, err
	}
	return h.storedExhibition(ctx, m, []string{m.record.Rival})
}

// Exhibit returns the game that a line-up of strategies plays on a seed. Like any exhibition, it is played when it is
// first asked for and then kept, so that showing it again costs no thinking.
func (h *Host) Exhibit(ctx context.Context, game *games.Game, params games.Params, seed uint64, lineup []string) (*Match, error) {
	m, err := Setup{Game: game, Params: params, Deal: &games.Deal{Seed: seed}, Seats: make([]Seating, len(lineup))}.match()
	if err != nil {
		return nil, err
	}
	m.record.Deal.Opened, m.record.Owner = true, ownerFor(ctx, "")
	return h.exhibit(ctx, m, lineup, think.Play)
}

// exhibit returns the game that a line-up of strategies plays on a match's deal. It is played once and then kept.
func (h *Host) exhibit(ctx context.Context, m *Match, lineup []string, priority think.Priority) (*Match, error) {
	key := h.exhibitionKey(m, lineup)
	work := fmt.Sprint("exhibition ", key, priority) // or whoever joined it might wait behind lesser work
	if !m.record.Deal.Opened {
		work += " " + m.record.Deal.ID
	}
	return think.Share(ctx, h.config.Pool, work, func(ctx context.Context) (*Match, error) {
		if stored, err := h.storedExhibition(ctx, m, lineup); !errors.Is(err, store.ErrNotFound) {
			return stored, err
		}
		seats := make([]store.Seat, len(lineup))
		for i, name := range lineup {
			seats[i].Strategy = name
		}
		show := m.offspring(store.Origin{Kind: FromExhibition, ID: key, Ply: m.opening()}, seats, m.record.Owner)
		show.record.ClassID, show.record.Round = m.record.ClassID, m.record.Round
		show, err := h.playOut(ctx, show, priority)
		if err != nil {
			return nil, err
		}
		err = h.config.Store.Save(h.life, store.Change{After: &show.record})
		if errors.Is(err, store.ErrConflict) {
			return h.storedExhibition(ctx, m, lineup)
		}
		return show, err
	})
}

// playOut has the strategies in a match's seats play until it ends, or until a person is to move.
func (h *Host) playOut(ctx context.Context, show *Match, priority think.Priority) (_ *Match, err error) {
	seats := make([]play.Seat, len(show.record.Seats))
	for i, seat := range show.record.Seats {
		if seat.Strategy == "" {
			continue
		}
		if seats[i], err = h.newBot(show, seat.Strategy, h.exhibitionBudget(), priority); err != nil {
			return nil, err
		}
	}
	game := show.state()
	if err := game.Run(ctx, seats, nil); err != nil {
		return nil, err
	}
	for _, move := range game.Moves {
		if show, err = show.after(show.botMove(show.botToMove(), move)); err != nil {
			return nil, err
		}
	}
	return show, nil
}

// rivalPoll is how often a node looks for the rival's game that another is playing.
const rivalPoll = 50 * time.Millisecond

// playRival plays the rival's whole game ahead of time. The view decides how much of it anybody sees.
func (h *Host) playRival(t *table) (done bool, err error) {
	t.mu.Lock()
	m, guest := t.match, t.guest
	t.mu.Unlock()
	if guest && time.Since(time.UnixMilli(m.record.CreatedAt)).Abs() < deadAfter {
		if _, err := h.config.Store.Exhibition(h.life, m.record.Deal.ID, h.exhibitionKey(m, []string{m.record.Rival}), false); err != nil {
			h.sleep(rivalPoll)
			return false, nil // a fault that lasts is met again below
		}
	}
	rival, err := h.exhibit(h.life, m, []string{m.record.Rival}, think.Play)
	if err != nil {
		return false, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	next := *t.match
	next.rival, t.rivalling = rival, false
	h.publish(t, &next)
	return true, nil
}
