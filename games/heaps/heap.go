package heaps

import (
	"iter"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/text"
)

// Heap is one heap with its rule.
type Heap struct {
	Code   string    `json:"rule"` // as [grundy.Rule.Code] writes it
	Size   games.Int `json:"size"`
	Second games.Int `json:"second,omitempty"` // Wythoff's other size
	Origin int       `json:"origin"`           // the number of the heap that it was a part of at the start
	Offset games.Int `json:"offset"`           // how many of that heap's pieces lay before it

	table *grundy.Table // nil for Wythoff's rule
}

// IsQueen reports whether the heap is Wythoff's pair of sizes, which are a queen's column and row.
func (h Heap) IsQueen() bool { return h.table == nil }

// Rule is the heap's rule.
func (h Heap) Rule() grundy.Rule {
	if h.IsQueen() {
		return grundy.Rule{Kind: grundy.Wythoff}
	}
	return h.table.Rule
}

// Form is what a heap is pictured as.
type Form string

// The forms of heap.
const (
	Stones Form = "stones" // some are taken
	Pins   Form = "pins"   // some are knocked down, which may split the row
	Parts  Form = "parts"  // Grundy's heap, which is only ever split
	Queen  Form = "queen"
)

// FormOf is what a rule's heaps are pictured as.
func FormOf(rule grundy.Rule) Form {
	switch {
	case rule.Kind == grundy.Wythoff:
		return Queen
	case rule.Kind == grundy.Grundy:
		return Parts
	case rule.Splits():
		return Pins
	}
	return Stones
}

// CanMove reports whether the heap has a move.
func (h Heap) CanMove() bool {
	for range h.options(0) {
		return true
	}
	return false
}

// options yields the moves of the heap with this number, as [grundy.Table.Options] does.
func (h Heap) options(number int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if !h.IsQueen() {
			for left, right := range h.table.Options(int64(h.Size)) {
				if !yield(Move{number, games.Int(left), games.Int(right)}) {
					return
				}
			}
			return
		}
		for steps := games.Int(1); steps <= max(h.Size, h.Second); steps++ {
			x, y := h.Size-steps, h.Second-steps
			for _, m := range [...]Move{{number, x, h.Second}, {number, h.Size, y}, {number, x, y}} {
				if m.Left >= 0 && m.Right >= 0 && !yield(m) {
					return
				}
			}
		}
	}
}

// valued reports whether the heap's value is known. It is not for a queen far from her corner, who therefore plays alone.
func (h Heap) valued() bool { return !h.IsQueen() || max(h.Size, h.Second) <= grundy.MaxWythoff }

// value is the heap's Grundy value. Where that is not known it is 1 for any but 0, which decides a game of one heap.
func (h Heap) value() games.Int { return h.valueAfter(Move{Left: h.Size, Right: h.Second}) }

// valueAfter is the value of what a move leaves of the heap.
func (h Heap) valueAfter(m Move) games.Int {
	left, right := int64(m.Left), int64(m.Right)
	switch {
	case !h.IsQueen():
		return games.Int(h.table.Value(left) ^ h.table.Value(right))
	case max(left, right) <= grundy.MaxWythoff:
		return games.Int(grundy.WythoffValue(left, right))
	case grundy.WythoffLost(left, right):
		return 0
	}
	return 1
}

// movesTo lists the options that leave this value.
func (h Heap) movesTo(number int, value games.Int) (moves []Move) {
	switch {
	case h.Rule().Kind == grundy.Nim:
		if value < h.Size {
			moves = append(moves, Move{number, value, 0})
		}
	case !h.valued():
		for _, to := range grundy.WythoffWins(int64(h.Size), int64(h.Second)) {
			moves = append(moves, Move{number, games.Int(to[0]), games.Int(to[1])})
		}
	default:
		for m := range h.options(number) {
			if h.valueAfter(m) == value {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// Describe tells somebody to make a legal move in this heap.
func (h Heap) Describe(m Move) text.Message {
	id := "do." + string(FormOf(h.Rule()))
	switch taking := FormOf(h.Rule()) == Stones || FormOf(h.Rule()) == Pins; {
	case taking && m.Left+m.Right == 0:
		id += ".all"
	case taking && m.Left > 0 && m.Right > 0:
		id += ".split"
	}
	return messages.Get(id, "heap", m.Heap, "count", h.Size-m.Left-m.Right, "rest", m.Left+m.Right, "left", m.Left, "right", m.Right)
}

// xor is the value of the whole position.
func (v View) xor() (sum games.Int) {
	for _, h := range v.Heaps {
		sum ^= h.value()
	}
	return sum
}

// xorAfter is the value of the position that a legal move leads to.
func (v View) xorAfter(m Move) games.Int {
	h := v.Heaps[m.Heap-1]
	return v.xor() ^ h.value() ^ h.valueAfter(m)
}

// winningMoves lists the options that leave an XOR of 0, heap by heap. Some may raise a heap's value.
func (v View) winningMoves() (moves []Move) {
	if sum := v.xor(); sum != 0 {
		for i, h := range v.Heaps {
			moves = append(moves, h.movesTo(i+1, sum^h.value())...)
		}
	}
	return moves
}
