package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/think"
)

// Hint advises the viewer, whose turn it must be at this ply. The match records it before the advice is worked out.
func (h *Host) Hint(ctx context.Context, id string, viewer Viewer, ply int) (games.Hint[string], error) {
	m, err := h.update(ctx, id, func(m *Match) (*Match, error) {
		// It need only be their turn: in a class, the move itself may have to go by way of the teacher.
		if err := cmp.Or(m.May(viewer, Sit), m.checkTurn(ply), m.mayPlay(viewer, Move), m.May(viewer, Help)); err != nil {
			return nil, err
		}
		return m.helped([]int{m.position().Turn()}, Hinted), nil
	})
	if err != nil {
		return games.Hint[string]{}, err
	}
	return consult(ctx, h, m, fmt.Sprint("hint ", ply), func() (games.Hint[string], error) {
		return m.game.Hint(m.position().View(m.position().Turn()), games.Thinking{})
	})
}

// Maths works out what the board shows of a ply under "Show the maths". A match records that a player saw it.
func (h *Host) Maths(ctx context.Context, id string, viewer Viewer, ply int) (*Match, any, error) {
	m, err := h.update(ctx, id, func(m *Match) (*Match, error) {
		if err := cmp.Or(m.May(viewer, Watch), m.May(viewer, Help), m.CheckPly(ply)); err != nil {
			return nil, err
		}
		return m.helped(m.seatsOf(viewer), SawMaths), nil
	})
	if err != nil {
		return nil, nil, err
	}
	seat := m.viewedSeat(viewer, ply)
	maths, err := consult(ctx, h, m, fmt.Sprint("maths ", ply, seat), func() (any, error) {
		return m.game.Maths(m.positions[ply].View(seat), games.Thinking{})
	})
	return m, maths, err
}

// Assess judges one move, as a review would, but at once.
func (h *Host) Assess(ctx context.Context, id string, viewer Viewer, ply int) (games.Assessment[string], error) {
	m, err := h.update(ctx, id, func(m *Match) (*Match, error) {
		if err := cmp.Or(m.May(viewer, Watch), m.May(viewer, Help), m.CheckPly(ply), m.CheckPly(ply+1)); err != nil {
			return nil, err
		}
		return m.helped(m.seatsOf(viewer), Hinted), nil
	})
	if err != nil {
		return games.Assessment[string]{}, err
	}
	return h.newAssessor(m, think.Play).assess(ctx, ply)
}

// consult asks the coach one question about a match, in its owner's turn on the pool. All who ask it share the answer.
func consult[T any](ctx context.Context, h *Host, m *Match, question string, ask func() (T, error)) (T, error) {
	return think.Share(ctx, h.config.Pool, m.ID()+" "+question, func(ctx context.Context) (answer T, err error) {
		err = h.config.Pool.Do(ctx, m.record.Owner, think.Play, func() (err error) {
			answer, err = ask()
			return err
		})
		return answer, err
	})
}

// helped notes a kind of help against some seats, for their next moves to record. An ended match stays as it is.
func (m *Match) helped(seats []int, kind string) *Match {
	seats = slices.DeleteFunc(seats, func(i int) bool { return slices.Contains(strings.Fields(m.record.Seats[i].Help), kind) })
	if len(seats) == 0 || m.ended() {
		return m
	}
	return m.edit(func(next *Match) {
		for _, i := range seats {
			next.record.Seats[i].Help = withHelp(next.record.Seats[i].Help, kind)
		}
	})
}

func withHelp(kinds, more string) string { return strings.TrimSpace(kinds + " " + more) }
