package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Move makes a person's move at a ply. Sending a move that was already made there is harmless.
func (h *Host) Move(ctx context.Context, id string, viewer Viewer, ply int, text string) (*Match, error) {
	return h.update(ctx, id, func(m *Match) (*Match, error) {
		if m.repeats(viewer, ply, text) {
			return m, nil
		}
		if err := m.mayMoveAt(viewer, ply); err != nil {
			return nil, err
		}
		return m.after(store.Move{Text: text, Actor: ByPerson})
	})
}

// played reports whether a ply has been played, and from one of the viewer's seats.
func (m *Match) played(viewer Viewer, ply int) bool {
	return ply >= 0 && ply < m.Plies() && slices.Contains(m.seatsOf(viewer), m.positions[ply].Turn())
}

func (m *Match) repeats(viewer Viewer, ply int, text string) bool {
	if !m.played(viewer, ply) {
		return false
	}
	_, stored, err := m.positions[ply].Play(text)
	return err == nil && stored == m.record.Moves[ply].Text
}

func (m *Match) mayMoveAt(viewer Viewer, ply int) error {
	return cmp.Or(m.May(viewer, Sit), m.checkTurn(ply), m.May(viewer, Move))
}

func (m *Match) checkTurn(ply int) error {
	if ply != m.Plies() {
		return refusal.New(refusal.Stale, messages.Get("move.stale", "made", fmt.Sprint(m.Plies()), "sent", fmt.Sprint(ply)))
	}
	return nil
}

// AutoPlay has a strategy move for the viewer, whose turn it must be, during the next plies.
func (h *Host) AutoPlay(ctx context.Context, id string, viewer Viewer, ply int, strategy string, plies int) (*Match, error) {
	return h.withBots(ctx, func() (*Match, error) { return h.standIn(ctx, id, viewer, ply, strategy, plies) })
}

func (h *Host) standIn(ctx context.Context, id string, viewer Viewer, ply int, strategy string, plies int) (*Match, error) {
	return h.update(ctx, id, func(m *Match) (*Match, error) {
		name, err := realName(m.game, cmp.Or(strategy, games.Best))
		if err == nil && m.played(viewer, ply) && m.record.Moves[ply].Strategy == name {
			return m, nil // the request came again
		}
		if err := cmp.Or(m.mayMoveAt(viewer, ply), m.May(viewer, Help), err); err != nil {
			return nil, err
		}
		if plies < 1 || plies > games.MaxPlies {
			return nil, refusal.New(refusal.Invalid, messages.Get("auto-play.plies", "most", fmt.Sprint(games.MaxPlies)))
		}
		return m.edit(func(next *Match) {
			seat := &next.record.Seats[m.position().Turn()]
			seat.StandIn, seat.StandInUntil = name, ply+plies
		}), nil
	})
}

// Resign gives up. A viewer who holds both seats gives up for the one to move.
func (h *Host) Resign(ctx context.Context, id string, viewer Viewer) (*Match, error) {
	return h.update(ctx, id, func(m *Match) (*Match, error) {
		if err := m.May(viewer, Resign); err != nil {
			return nil, err
		}
		seat := m.position().Turn()
		if seats := m.seatsOf(viewer); !slices.Contains(seats, seat) {
			seat = seats[0]
		}
		return m.edit(func(next *Match) { next.record.Ending, next.record.Resigner = Resigned, seat }), nil
	})
}

// Invited is the seat that an invitation is for, if it can still be used.
func (m *Match) Invited(invitation string) (int, error) {
	seat := slices.IndexFunc(m.record.Seats, func(s store.Seat) bool { return Bearer(invitation).is(s.Invitation) })
	switch {
	case seat < 0:
		return 0, refusal.New(refusal.Forbidden, messages.Get("seat.invitation-used"))
	case m.ended():
		return 0, refusal.New(refusal.Stale, messages.Get("match.over"))
	}
	return seat, nil
}

// Join hands a seat to whoever brings its invitation, which is then used up.
func (h *Host) Join(ctx context.Context, id, invitation string, joiner Viewer) (*Match, error) {
	return h.update(ctx, id, func(m *Match) (*Match, error) {
		seat, err := m.Invited(invitation)
		if err != nil {
			return nil, err
		}
		return m.edit(func(next *Match) {
			next.record.Seats[seat] = store.Seat{Holder: joiner.Player(), Help: m.record.Seats[seat].Help}
		}), nil
	})
}
