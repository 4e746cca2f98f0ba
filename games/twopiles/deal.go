package twopiles

import (
	"math"

	"tiltyard/games"
)

// Some settings have no deal, such as a trap of one coin a stack, so the search is bounded: by tries, and for tall
// stacks by the positions examined.
const (
	dealTries     = 5000
	dealPositions = 20_000_000
)

// deal draws the stacks that were left out, until the first player can win and any trap that was asked for is there.
func deal(p params, stream *games.Stream) (View, error) {
	fill := func(given []int) []int {
		if given != nil {
			return given
		}
		coins := make([]int, p.Size)
		for i := range coins {
			coins[i] = 1 + stream.Below(p.Max)
		}
		return coins
	}
	for tries, positions := 0, 0; tries < dealTries && positions < dealPositions; tries++ {
		a, b := fill(p.A), fill(p.B)
		if got := outcome(a, b); got[0] > got[1] && (!p.Trap || greedyLead(a, b) < 0) {
			return View{A: a, B: b}, nil
		}
		positions += (len(a) + 1) * (len(b) + 1)
	}
	size, most := games.FieldName("size"), games.FieldName("max")
	if p.Trap {
		return View{}, games.NewFieldError("size", messages.Get("setup.no-trap", "size", size, "max", most, "trap", games.FieldName("trap")))
	}
	return View{}, games.NewFieldError("size",
		messages.Get("setup.no-deal", "a", games.FieldName("a"), "b", games.FieldName("b"), "size", size, "max", most))
}

// greedyLead is how far ahead a first player ends who always takes the larger top coin, against best play. Every tie,
// on either side, is settled in that player's favour, so a loss does not hang on how the strategies settle theirs.
func greedyLead(a, b []int) int {
	// best is the mover's lead under best play, and greedy the first player's lead, both over the coins left.
	type cell struct{ best, greedy int }
	// An empty stack offers a coin that nobody would take.
	const none = math.MinInt32 / 2
	top := func(coins []int, i int) int {
		if i == len(coins) {
			return none
		}
		return coins[i]
	}
	row := make([]cell, len(b)+2)
	for i := len(a); i >= 0; i-- {
		for j := len(b); j >= 0; j-- {
			if i == len(a) && j == len(b) {
				continue
			}
			coinA, coinB, afterA, afterB := top(a, i), top(b, j), row[j], row[j+1]
			viaA, viaB := coinA-afterA.best, coinB-afterB.best
			prefersA, gain := coinA-coinB, 1
			if (i+j)%2 == 1 {
				prefersA, gain = viaA-viaB, -1
			}
			row[j] = cell{best: max(viaA, viaB), greedy: none}
			if prefersA >= 0 {
				row[j].greedy = afterA.greedy + gain*coinA
			}
			if prefersA <= 0 {
				row[j].greedy = max(row[j].greedy, afterB.greedy+gain*coinB)
			}
		}
	}
	return row[0].greedy
}
