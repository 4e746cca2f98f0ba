package match

import (
	"cmp"
	"context"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
)

// Pair is two matches that are over, on equal deals, to be looked at in step.
type Pair struct {
	Matches [2]*Match
	// Parting is the first ply at which they made different moves, or games.Nobody if neither ever did.
	Parting int
}

// Plies is the length of the longer match.
func (p Pair) Plies() int { return max(p.Matches[0].Plies(), p.Matches[1].Plies()) }

// Pair sets two matches side by side.
func (h *Host) Pair(ctx context.Context, id, otherID string, viewer Viewer) (Pair, error) {
	a, errA := h.Get(ctx, id, viewer)
	b, errB := h.Get(ctx, otherID, viewer)
	if err := cmp.Or(errA, errB); err != nil {
		return Pair{}, err
	}
	// Even whether two deals are equal is a secret until both are open.
	if err := cmp.Or(a.May(viewer, Reveal), b.May(viewer, Reveal)); err != nil {
		return Pair{}, err
	}
	if a.game != b.game || a.record.Params != b.record.Params || a.deal() != b.deal() {
		return Pair{}, refusal.New(refusal.Invalid, messages.Get("pair.different"))
	}
	p := Pair{[2]*Match{a, b}, games.Nobody}
	for ply := range min(a.Plies(), b.Plies()) {
		if a.record.Moves[ply].Text != b.record.Moves[ply].Text {
			p.Parting = ply
			break
		}
	}
	return p, nil
}

// PlayOut starts a match of strategies alone, and waits for its end.
func (h *Host) PlayOut(ctx context.Context, setup Setup) (*Match, error) {
	m, err := h.Create(ctx, setup)
	for err == nil && !m.ended() {
		m, err = h.next(ctx, m)
	}
	return m, err
}

// next waits for a later revision of a match.
func (h *Host) next(ctx context.Context, m *Match) (*Match, error) {
	subscription, err := h.Subscribe(ctx, m.ID(), Viewer{})
	if err != nil {
		return nil, err
	}
	defer subscription.Close()
	for {
		select {
		case next, ok := <-subscription.Revisions:
			if !ok || next.record.Revision > m.record.Revision {
				return cmp.Or(next, m), nil
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
