package search

import (
	"time"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
)

// meter measures a search against its allowance, which is in playouts or else in nanoseconds.
type meter struct {
	counting  bool
	allowance float64
	game      float64 // the whole game's budget, in the same unit
	began     time.Time
	playouts  int64
}

// startUp is kept back from a time budget, with a fiftieth of the rest. It covers starting and ending a process, which
// a judge counts and Thinking.Spent does not, and the last round of the last race.
const startUp = 15 * time.Millisecond

// largestShare caps a move at so many times its share of a whole game. Without it, a strategy that took over near the
// end would spend a whole game's time on a few moves.
const largestShare = 6

// allow gives a move its share of the budget.
func (style *Style) allow(p *Position, t games.Thinking) meter {
	cells := len(p.Flavours)
	weight := func(empties int) float64 { return float64(100*cells + style.Lean*empties) }
	var whole, rest float64
	for empties := range cells {
		if whole += weight(empties); empties == p.empties() {
			rest = whole
		}
	}
	mine := weight(p.empties())
	if t.Budget.Playouts > 0 {
		game := float64(t.Budget.Playouts)
		return meter{counting: true, game: game, allowance: game * (1 - style.LayoutShare) * mine / whole}
	}
	game := t.Budget.Time - t.Budget.Time/50 - min(startUp, t.Budget.Time/4)
	share := min(float64(game-t.Spent)*min(style.Eager*mine/rest, 0.5), float64(game)*largestShare*mine/whole)
	return meter{game: float64(game), allowance: share, began: time.Now()}
}

// gone reports whether there was no time left even before the search began.
func (m *meter) gone() bool { return m.allowance <= 0 }

// used is the part of the allowance that is spent.
func (m *meter) used() float64 {
	if m.counting {
		return float64(m.playouts) / m.allowance
	}
	return float64(time.Since(m.began)) / m.allowance
}

// affords is the number of batches in the whole allowance, at the pace so far.
func (m *meter) affords() float64 { return float64(m.playouts/lanes.Width) / max(m.used(), 1e-9) }

// restart begins a new allowance.
func (m *meter) restart(allowance float64) {
	m.allowance, m.playouts, m.began = allowance, 0, time.Now()
}
