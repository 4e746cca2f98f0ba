package heaps

import (
	"cmp"
	"slices"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
)

// Maths is what the coach works out about a position.
type Maths struct {
	Won bool  `json:"won"` // by the player to move
	Win *Move `json:"win"` // a winning move, if there is one
	// Valued is false for a queen so far out that only who wins is known. The fields below are then empty.
	Valued bool      `json:"valued"`
	Xor    games.Int `json:"xor"`
	Heaps  []Worth   `json:"heaps"` // those that have a move. Any other is worth 0
}

// Worth is a heap's value, and how it comes about.
type Worth struct {
	Heap  int       `json:"heap"`
	Value games.Int `json:"value"`
	// Options has one move for each value that a move can leave, from the lowest up. More says that some are left out.
	// A heap of Nim has none listed.
	Options []Option `json:"options"`
	More    bool     `json:"more"`
	// Smaller is the values of the sizes from 0 to the heap's own, if those are few.
	Smaller []games.Int `json:"smaller"`
	// Period and From are set where the heap is larger than that, and a period is proved.
	Period int64 `json:"period"`
	From   int64 `json:"from"`
}

// Option is a move, with the values of the parts that it leaves and their XOR. A queen's move has only the last.
type Option struct {
	Move
	LeftValue  games.Int `json:"leftValue"`
	RightValue games.Int `json:"rightValue"`
	Value      games.Int `json:"value"`
}

const (
	mostOptions = 12
	mostSmaller = 40
)

func maths(v View, _ games.Thinking) any {
	m := Maths{Valued: v.Heaps[0].valued()}
	if wins := v.winningMoves(); len(wins) > 0 {
		m.Won, m.Win = true, &wins[0]
	}
	if !m.Valued {
		return m
	}
	m.Xor = v.xor()
	for _, number := range v.live() {
		m.Heaps = append(m.Heaps, v.Heaps[number-1].worth(number))
	}
	return m
}

func (h Heap) worth(number int) Worth {
	w := Worth{Heap: number, Value: h.value()}
	if h.Rule().Kind == grundy.Nim {
		return w
	}
	seen := map[games.Int]bool{}
	for m := range h.options(number) {
		o := Option{Move: m, Value: h.valueAfter(m)}
		if !h.IsQueen() {
			o.LeftValue, o.RightValue = h.valueAfter(Move{Left: m.Left}), h.valueAfter(Move{Right: m.Right})
		}
		if !seen[o.Value] {
			seen[o.Value], w.Options = true, append(w.Options, o)
		}
	}
	slices.SortFunc(w.Options, func(a, b Option) int { return cmp.Compare(a.Value, b.Value) })
	w.Options, w.More = w.Options[:min(len(w.Options), mostOptions)], len(w.Options) > mostOptions
	switch {
	case h.IsQueen():
	case h.Size > mostSmaller:
		w.Period, w.From = h.table.Period, h.table.From
	default:
		for size := range h.Size + 1 {
			w.Smaller = append(w.Smaller, h.valueAfter(Move{Left: size}))
		}
	}
	return w
}
