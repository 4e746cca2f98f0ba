package match

import (
	"context"
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Showing is how one strategy does in somebody's place.
type Showing struct {
	Strategy string      `json:"strategy"`
	Scores   []games.Int `json:"scores"`
	Ending   string      `json:"ending"`
	ID       string      `json:"id"` // of the strategy's match
	Same     bool        `json:"-"`  // its moves are those of the match that it is compared with
}

// Comparison sets one seat of a match beside the strategies.
type Comparison struct {
	Seat      int       `json:"seat"`
	Against   string    `json:"against,omitempty"` // the strategy in the other seat
	Standings []Showing `json:"standings"`
	Playouts  int64     `json:"playouts"` // what each strategy could think for
	Rival     *Showing  `json:"-"`        // the match's rival, unless its game is one of the standings
}

// Subjects lists the seats that a viewer would compare with the strategies: their own, or else the people's, or else
// the outside programs', or else all.
func (m *Match) Subjects(viewer Viewer) []int {
	var people, programs, all []int
	for i, seat := range m.record.Seats {
		switch all = append(all, i); {
		case seat.Strategy == "":
			people = append(people, i)
		case isProgram(seat):
			programs = append(programs, i)
		}
	}
	for _, seats := range [][]int{m.seatsOf(viewer), people, programs} {
		if len(seats) > 0 {
			return seats
		}
	}
	return all
}

// Compare has each of the game's strategies play the match's deal from a seat.
func (h *Host) Compare(ctx context.Context, m *Match, viewer Viewer, seat int) (Comparison, error) {
	if err := m.May(viewer, Reveal); err != nil {
		return Comparison{}, err
	}
	return h.Benchmark(ctx, m, seat)
}

// Benchmark is Compare without asking the policy.
func (h *Host) Benchmark(ctx context.Context, m *Match, seat int) (Comparison, error) {
	c := Comparison{Seat: seat, Playouts: h.exhibitionBudget().Playouts}
	lineup := m.lineup()
	if len(lineup) == 2 {
		c.Against = lineup[1-c.Seat]
	}
	if m.rival != nil {
		c.Rival = new(m.rival.showing(seat, m))
	}
	for _, strategy := range slices.Backward(m.game.Strategies()) {
		lineup[c.Seat] = strategy.ID
		show, err := h.exhibit(ctx, m, slices.Clone(lineup), think.Study)
		if err != nil {
			return Comparison{}, err
		}
		c.Standings = append(c.Standings, show.showing(seat, m))
		if m.rival != nil && m.rival.record.Origin == show.record.Origin {
			c.Rival = nil
		}
	}
	return c, nil
}

// showing sums up an exhibition beside the match that it is compared with.
func (m *Match) showing(seat int, compared *Match) Showing {
	same := slices.EqualFunc(m.record.Moves, compared.record.Moves, func(a, b store.Move) bool { return a.Text == b.Text })
	return Showing{m.record.Seats[seat].Strategy, Exact(m.position().Scores()), m.record.Ending, m.ID(), same}
}

// Exact makes scores safe to send as JSON.
func Exact(scores []int64) []games.Int {
	exact := make([]games.Int, len(scores))
	for i, score := range scores {
		exact[i] = games.Int(score)
	}
	return exact
}
