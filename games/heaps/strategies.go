package heaps

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/internal/levels"
)

func strategies() []games.Strategy[View, Move] {
	return levels.Solved[View, Move]{
		Random: func(v View, t games.Thinking) games.Choice[Move] {
			return games.Choice[Move]{Move: randomMove(v, t.Rand)}
		},
		Optimal: chooseOptimal,
		Blunder: blunder,
	}.Ladder()
}

func pick[T any](items []T, dice *rand.Rand) T { return items[dice.IntN(len(items))] }

func randomMove(v View, dice *rand.Rand) Move {
	number := pick(v.live(), dice)
	h := v.Heaps[number-1]
	below := func(n games.Int) games.Int { return games.Int(dice.Int64N(int64(n))) }
	switch h.Rule().Kind {
	case grundy.Nim:
		return Move{number, below(h.Size), 0}
	case grundy.Wythoff:
		switch n := below(h.Size + h.Second + min(h.Size, h.Second)); {
		case n < h.Size:
			return Move{number, n, h.Second}
		case n < h.Size+h.Second:
			return Move{number, h.Size, n - h.Size}
		default:
			steps := 1 + n - h.Size - h.Second
			return Move{number, h.Size - steps, h.Second - steps}
		}
	}
	return v.eitherEnd(pick(slices.Collect(h.options(number)), dice), dice)
}

// mirror is the same move made from the other end of a heap that splits. Otherwise it is the move itself.
func (v View) mirror(m Move) Move {
	if v.Heaps[m.Heap-1].Rule().Splits() {
		m.Left, m.Right = m.Right, m.Left
	}
	return m
}

func (v View) eitherEnd(m Move, dice *rand.Rand) Move { return pick([]Move{m, v.mirror(m)}, dice) }

type reasons struct {
	Won bool       `json:"won"`
	Xor *games.Int `json:"xor,omitempty"` // of the values before the move
	Far bool       `json:"far,omitempty"` // those are not known, since the heap is a queen far from her corner
}

// largeHeap is the size above which the perfect player hurries, so that a game ends within games.MaxPlies.
const largeHeap = 40

func chooseOptimal(v View, t games.Thinking) games.Choice[Move] {
	sum, wins := v.xor(), v.winningMoves()
	why := reasons{Won: sum != 0, Far: !v.Heaps[0].valued()}
	if !why.Far {
		why.Xor = &sum
	}
	if len(wins) == 0 {
		return games.Choice[Move]{Move: v.eitherEnd(resist(v), t.Rand), Reasons: why}
	}
	m := pick(wins, t.Rand)
	if v.Heaps[m.Heap-1].pieces() > largeHeap {
		m = slices.MinFunc(slices.DeleteFunc(wins, func(win Move) bool { return win.Heap != m.Heap }), byWhatIsLeft)
	}
	return games.Choice[Move]{Move: v.eitherEnd(m, t.Rand), Reasons: why}
}

func (h Heap) pieces() games.Int { return h.Size + h.Second }

func byWhatIsLeft(a, b Move) int { return cmp.Compare(a.Left+a.Right, b.Left+b.Right) }

// drag takes the least from the largest heap, which leaves the other player the most moves in which to go wrong.
func drag(v View) (m Move) {
	number := slices.MaxFunc(v.live(), func(a, b int) int { return cmp.Compare(v.Heaps[a-1].pieces(), v.Heaps[b-1].pieces()) })
	for m = range v.Heaps[number-1].options(number) {
		break
	}
	return m
}

// resist drags out a lost game. From a large heap it takes half, or as much as the rule allows.
func resist(v View) Move {
	m := drag(v)
	switch h := v.Heaps[m.Heap-1]; {
	case h.pieces() <= largeHeap:
		return m
	case h.Rule().Kind == grundy.Nim, h.IsQueen() && h.Size >= h.Second:
		return Move{m.Heap, h.Size / 2, h.Second}
	case h.IsQueen():
		return Move{m.Heap, h.Size, h.Second / 2}
	default:
		return slices.MinFunc(slices.Collect(h.options(m.Heap)), byWhatIsLeft)
	}
}

// blunder finds a move that turns a won position into a lost one: a random one if a few draws find it.
func blunder(v View, t games.Thinking) (Move, bool) {
	if v.xor() == 0 {
		return Move{}, false
	}
	for range 8 {
		if m := randomMove(v, t.Rand); v.xorAfter(m) != 0 {
			return m, true
		}
	}
	for i, h := range v.Heaps {
		for m := range h.options(i + 1) {
			if v.xorAfter(m) != 0 {
				return m, true
			}
		}
	}
	return Move{}, false
}
