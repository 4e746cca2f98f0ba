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

// reserved is the part of its share that each later move is sure of, however eager the earlier ones are. The late moves
// matter most.
const reserved = 0.8

// allow gives a move its share of the budget. Time that a move leaves unused goes to the later ones.
func (style *Style) allow(p *Position, t games.Thinking) meter {
	moves, left := float64(len(p.Flavours)), float64(p.empties()+1)
	if t.Budget.Playouts > 0 {
		game := float64(t.Budget.Playouts)
		return meter{counting: true, game: game, allowance: game * (1 - style.LayoutShare) / moves}
	}
	game := t.Budget.Time - t.Budget.Time/50 - min(startUp, t.Budget.Time/4)
	rest, even := float64(game-t.Spent), float64(game)/moves
	eager := min(style.Eager*rest/left, rest-float64(reserved*even*(left-1)))
	return meter{game: float64(game), allowance: min(max(rest/left, eager), largestShare*even, rest/2), began: time.Now()}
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
