package match

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Branch starts a new match from an earlier ply, in which newHolder holds the viewer's seats. In a match that they are
// still playing this is undo, and abandons it. A viewer without a seat takes over the one to move.
func (h *Host) Branch(ctx context.Context, id string, viewer, newHolder Viewer, ply int) (*Match, error) {
	return h.branch(ctx, id, viewer, newHolder, ply, func(m *Match) []int { return m.seatsOrTurn(viewer, ply) })
}

// Retry is a branch for trying one move again. The viewer keeps only the seat that made it, since there is no coach
// between two people.
func (h *Host) Retry(ctx context.Context, id string, viewer Viewer, ply int) (*Match, error) {
	return h.branch(ctx, id, viewer, viewer, ply, func(m *Match) []int {
		if seats := m.seatsOf(viewer); len(seats) == 1 {
			return seats
		}
		return []int{m.positions[ply].Turn()}
	})
}

// branch gives newHolder the seats that seatsIn picks, once the ply is known to be one of the match's.
func (h *Host) branch(ctx context.Context, id string, viewer, newHolder Viewer, ply int, seatsIn func(*Match) []int) (*Match, error) {
	if err := h.admitBranch(ctx, id, viewer); err != nil {
		return nil, err
	}
	owner := ownerFor(ctx, newHolder.Player())
	result, err := h.change(ctx, id, func(m *Match) ([]*Match, error) {
		if err := m.May(viewer, Branch); err != nil {
			return nil, err
		}
		if err := m.CheckPly(ply); err != nil {
			return nil, err
		}
		if m.positions[ply].Over() || ply == games.MaxPlies {
			return nil, refusal.New(refusal.Invalid, messages.Get("branch.no-move", "ply", fmt.Sprint(ply)))
		}
		child := m.playableCopy(store.Origin{Kind: FromBranch, ID: id, Ply: ply}, m.seatsFor(newHolder, seatsIn(m)), owner)
		child.markBranch(m, m.seatsOf(viewer))
		if m.inRound() {
			if ply < m.opening() {
				return nil, refusal.New(refusal.Forbidden, messages.Get("branch.before-round", "ply", fmt.Sprint(m.opening())))
			}
			child.record.ClassID, child.record.Round, child.terms = m.record.ClassID, m.record.Round, m.terms
			child.record.Owner = m.record.Owner
			for i, holder := range m.Holders() {
				child.record.Seats[i].Holder = holder
			}
		}
		if m.ended() || m.people() == 0 {
			return []*Match{m, child}, nil
		}
		return []*Match{m.edit(func(next *Match) { next.record.Ending, next.record.NextID = Abandoned, child.ID() }), child}, nil
	})
	if err != nil {
		return nil, err
	}
	return result[1], nil
}

// Latest follows a match that was taken back to the one in which its game goes on.
func (h *Host) Latest(ctx context.Context, id string, viewer Viewer) (*Match, error) {
	m, err := h.Get(ctx, id, viewer)
	for err == nil && m.Next() != "" {
		m, err = h.Get(ctx, m.Next(), viewer)
	}
	return m, err
}

// markBranch records in a new branch how its player, who held these seats in its parent, came to the position.
func (m *Match) markBranch(parent *Match, held []int) {
	r := &m.record
	r.Undone = parent.record.Undone || len(held) > 0
	if len(held) == 0 {
		for ply := m.opening(); ply < m.Plies(); ply++ {
			if m.positions[ply].Turn() == m.position().Turn() {
				r.Moves[ply].Help = TakenOver
			}
		}
	}
	if parent.ended() {
		return
	}
	// An undo takes back moves, but not what the player was told about them. A stand-in's move was as good as a hint.
	for _, seat := range held {
		seen := strings.Fields(parent.record.Seats[seat].Help)
		for _, move := range parent.record.Moves[m.Plies():] {
			seen = append(seen, strings.Fields(move.Help)...)
		}
		if slices.Contains(seen, Hinted) || slices.Contains(seen, AutoPlay) {
			r.Seats[seat].Help = Hinted
		}
		if slices.Contains(seen, SawMaths) {
			r.Seats[seat].Help = withHelp(r.Seats[seat].Help, SawMaths)
		}
	}
}

// Rematch plays a match's deal again from the start, with newHolder in the viewer's seats. Two people keep their seats,
// and end up in the same rematch whichever of them asks first.
func (h *Host) Rematch(ctx context.Context, id string, viewer, newHolder Viewer) (*Match, error) {
	if err := Admit(ctx, 1); err != nil {
		return nil, err
	}
	owner := ownerFor(ctx, newHolder.Player())
	result, err := h.change(ctx, id, func(m *Match) ([]*Match, error) {
		if err := m.May(viewer, Rematch); err != nil {
			return nil, err
		}
		origin, seats := store.Origin{Kind: FromRematch, ID: id}, m.seatsFor(newHolder, m.seatsOrTurn(viewer, 0))
		if mine := len(m.seatsOf(viewer)); mine == 0 || mine == m.people() || m.terms != nil {
			return []*Match{m, m.playableCopy(origin, seats, owner)}, nil
		}
		if m.record.NextID != "" {
			return []*Match{m}, nil
		}
		for i, seat := range m.record.Seats {
			if seat.Strategy == "" && !viewer.is(seat.Holder) {
				seats[i] = store.Seat{Holder: seat.Holder}
			}
		}
		child := m.playableCopy(origin, seats, owner)
		for i, seat := range seats {
			if seat == (store.Seat{}) {
				seats[i].Invitation = newHolder.invitation(child.ID(), i).key
			}
		}
		return []*Match{m.edit(func(next *Match) { next.record.NextID = child.ID() }), child}, nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(result) == 1:
		return h.Get(ctx, result[0].record.NextID, viewer)
	}
	return result[1], nil
}

// playableCopy is an offspring that people play, with the same rival. A pace that was there for spectators goes.
func (m *Match) playableCopy(origin store.Origin, seats []store.Seat, owner string) *Match {
	child := m.offspring(origin, seats, owner)
	child.record.Rival, child.rival = m.record.Rival, m.rival
	if m.people() > 0 {
		child.record.PaceMS = m.record.PaceMS
	}
	child.settle()
	return child
}

// seatsOrTurn is the viewer's seats, or else the seat to move at a ply.
func (m *Match) seatsOrTurn(viewer Viewer, ply int) []int {
	if seats := m.seatsOf(viewer); len(seats) > 0 {
		return seats
	}
	return []int{m.positions[ply].Turn()}
}

// seatsFor gives newHolder some seats. Other people's go to a strategy.
func (m *Match) seatsFor(newHolder Viewer, mine []int) []store.Seat {
	seats := make([]store.Seat, len(m.record.Seats))
	for i, name := range m.lineup() {
		seats[i].Strategy = name
	}
	for _, i := range mine {
		seats[i] = store.Seat{Holder: newHolder.Player()}
	}
	return seats
}

// lineup names a strategy for each seat: its own, or the strongest for a person or a strategy that this server lacks.
func (m *Match) lineup() []string {
	strategies := m.game.Strategies()
	names := make([]string, len(m.record.Seats))
	for i, seat := range m.record.Seats {
		names[i] = strategies[len(strategies)-1].ID
		if player, err := m.game.Player(seat.Strategy); err == nil {
			names[i] = player.Name()
		}
	}
	return names
}
