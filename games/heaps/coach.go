package heaps

import (
	"slices"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/internal/exact"
	"tiltyard/games/text"
)

var coach = games.Coach[View, Move]{
	Maths:      maths,
	Hint:       hint,
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, v.xor() != 0, scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
	Ideas:      [...]text.Message{messages.Get("practise.1"), messages.Get("practise.2"), messages.Get("practise.3")},
}

// listed is the most values or sizes that a sentence names one by one.
const listed = 6

// plainly reports whether a position is one heap that stays one. Winning and losing then explain it, without values.
func (v View) plainly() bool {
	live := v.live()
	return len(live) == 1 && !v.Heaps[live[0]-1].Rule().Splits()
}

func (v View) describe(m Move) text.Message { return v.Heaps[m.Heap-1].Describe(m) }

// leaves says why a winning move wins.
func (v View) leaves(m Move) text.Message {
	switch next, _ := play(v, m); {
	case next.Turn == games.Nobody:
		return messages.Get("leaves.no-move")
	case v.plainly():
		return messages.Get("leaves.lost")
	}
	return messages.Get("leaves.zero", "heap", m.Heap, "value", v.Heaps[m.Heap-1].valueAfter(m))
}

func weigh(v View, m Move, _ games.Thinking) games.Assessment[Move] {
	if won := v.xor() != 0; !won || v.xorAfter(m) == 0 {
		return exact.Sound(m, won)
	}
	// A win in the same heap is the nearest to what the player had in mind.
	wins := v.winningMoves()
	better := wins[max(0, slices.IndexFunc(wins, func(win Move) bool { return win.Heap == m.Heap }))]
	h := v.Heaps[m.Heap-1]
	why := messages.Get("mistake.values", "heap", m.Heap, "before", h.value(), "after", h.valueAfter(m), "xor", v.xorAfter(m))
	switch {
	case v.plainly() && h.IsQueen():
		why = messages.Get("mistake.square", "x", m.Left, "y", m.Right)
	case v.plainly():
		why = messages.Get("mistake.size", "size", m.Left+m.Right)
	}
	return exact.Thrown(better, text.Join(why, messages.Get("better", "move", v.describe(better)), v.leaves(better)))
}

func hint(v View, _ games.Thinking) games.Hint[Move] {
	wins := v.winningMoves()
	if len(wins) == 0 {
		m := drag(v)
		h := games.Hint[Move]{
			Move: m, Nudge: messages.Get("lost.nudge"), Idea: text.Join(v.values(), messages.Get("lost.idea")),
			Answer: text.Join(v.describe(m), messages.Get("lost.answer")),
		}
		if v.plainly() {
			h.Idea = messages.Get("lost.idea.plain")
		}
		return h
	}
	m := wins[0]
	heap := v.Heaps[m.Heap-1]
	h := games.Hint[Move]{Move: m, Answer: text.Join(v.describe(m), v.leaves(m))}
	for _, win := range wins[:min(len(wins), games.MostAlso)] {
		for _, same := range slices.Compact([]Move{win, v.mirror(win)}) {
			if same != m {
				h.Also = append(h.Also, same)
			}
		}
	}
	switch {
	case v.plainly() && heap.IsQueen():
		h.Nudge, h.Idea = messages.Get("nudge.queen"), messages.Get("idea.queen")
	case v.plainly():
		h.Nudge, h.Idea = messages.Get("nudge.sizes"), losingSizes(heap, m)
	case len(v.live()) == 1:
		h.Nudge, h.Idea = messages.Get("nudge.one-row"), messages.Get("idea.one-row")
	default:
		h.Nudge = messages.Get("nudge.values")
		h.Idea = text.Join(v.values(), messages.Get("idea.values", "heap", m.Heap, "before", heap.value(), "after", heap.valueAfter(m)))
	}
	return h
}

// values states the values of the heaps that have a move, and their XOR.
func (v View) values() text.Message {
	var values []games.Int
	for _, number := range v.live() {
		values = append(values, v.Heaps[number-1].value())
	}
	switch {
	case len(values) == 1:
		return messages.Get("values.one", "value", values[0])
	case len(values) > listed:
		return messages.Get("values.many", "xor", v.xor())
	}
	return messages.Get("values.some", "values", text.List(values), "xor", v.xor())
}

// losingSizes names the size that a winning move leaves among a few other losing ones, since only one may be in reach.
func losingSizes(h Heap, win Move) text.Message {
	sizes := []games.Int{win.Left}
	if h.Rule().Kind != grundy.Nim {
		for size := win.Left + 1; size < h.Size && len(sizes) < listed/2; size++ {
			if h.table.Value(int64(size)) == 0 {
				sizes = append(sizes, size)
			}
		}
		for size := win.Left - 1; size >= max(0, win.Left-grundy.Horizon) && len(sizes) < listed; size-- {
			if h.table.Value(int64(size)) == 0 {
				sizes = append(sizes, size)
			}
		}
	}
	slices.Sort(sizes)
	return messages.Get("idea.sizes", "count", len(sizes), "sizes", text.List(sizes))
}
