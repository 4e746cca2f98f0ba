package nim

import (
	"math/bits"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
	"tiltyard/games/text"
)

var coach = games.Coach[View, move]{
	Maths:      maths,
	Hint:       hint,
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, won(v.Piles, v.Misere), scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
	Ideas:      [...]text.Message{messages.Get("practise.1"), messages.Get("practise.2"), messages.Get("practise.3")},
}

// listed is the most piles or columns that a sentence names one by one.
const listed = 5

// winningMoves has at most one move for each pile, in their order.
func winningMoves(v View) (moves []move) {
	for pile := range v.Piles {
		if take := winningTake(v, pile); take > 0 {
			moves = append(moves, move{pile + 1, take})
		}
	}
	return moves
}

// above lists the piles that hold more than a number of stones.
func above(piles []games.Int, stones games.Int) []games.Int {
	return slices.DeleteFunc(slices.Clone(piles), func(pile games.Int) bool { return pile <= stones })
}

// ending reports whether the exception of misère play decides the next move.
func ending(v View) bool { return v.Misere && len(above(v.Piles, 1)) <= 1 }

func after(v View, m move) []games.Int {
	piles := slices.Clone(v.Piles)
	piles[m.Pile-1] -= m.Count
	return piles
}

// position is some piles as a sentence describes them, by the fact that decides who wins.
type position struct {
	kind  string // the last part of the sentence's id
	count games.Int
	piles text.Message
	xor   games.Int
}

func describe(piles []games.Int, misere bool) position {
	left := above(piles, 0)
	switch {
	case len(left) == 0:
		return position{kind: "empty"}
	case len(left) == 1 && left[0] == 1:
		return position{kind: "last-stone"}
	case len(left) == 1:
		return position{kind: "one-pile", count: left[0]}
	case misere && slices.Max(piles) == 1:
		return position{kind: "singles", count: games.Int(len(left))}
	case misere && len(above(piles, 1)) == 1:
		return position{kind: "one-large"}
	case len(left) > listed:
		return position{kind: "many-piles", xor: xor(piles)}
	}
	return position{kind: "piles", piles: text.List(left), xor: xor(piles)}
}

func weigh(v View, m move, _ games.Thinking) games.Assessment[move] {
	wins := winningMoves(v)
	if len(wins) == 0 || slices.Contains(wins, m) {
		return exact.Sound(m, len(wins) > 0)
	}
	// A win in the same pile is the nearest to what the player had in mind.
	better := wins[max(0, slices.IndexFunc(wins, func(win move) bool { return win.Pile == m.Pile }))]
	bad, good := describe(after(v, m), v.Misere), describe(after(v, better), v.Misere)
	return exact.Thrown(better, text.Join(
		messages.Get("mistake."+bad.kind, "take", m.Count, "pile", m.Pile, "count", bad.count, "piles", bad.piles, "xor", bad.xor),
		messages.Get("better."+good.kind, "take", better.Count, "pile", better.Pile, "count", good.count, "piles", good.piles)))
}

func hint(v View, _ games.Thinking) games.Hint[move] {
	wins := winningMoves(v)
	if len(wins) == 0 {
		return lostHint(v)
	}
	m, left := wins[0], above(v.Piles, 0)
	good := describe(after(v, m), v.Misere)
	h := games.Hint[move]{
		Move:   m,
		Also:   wins[1:],
		Answer: messages.Get("answer."+good.kind, "take", m.Count, "pile", m.Pile, "count", good.count, "piles", good.piles),
	}
	switch {
	case ending(v):
		h.Nudge, h.Idea = messages.Get("nudge.singles"), messages.Get("idea.singles", "count", len(left)-len(above(v.Piles, 1)))
	case len(left) == 1:
		h.Nudge, h.Idea = messages.Get("nudge.one-pile", "pile", m.Pile), messages.Get("idea.one-pile")
	case len(left) == 2:
		h.Nudge, h.Idea = messages.Get("nudge.two-piles"), messages.Get("idea.two-piles", "count", m.Count)
	default:
		sum := xor(v.Piles)
		h.Nudge, h.Idea = messages.Get("nudge.many-sizes"), messages.Get("idea.many-sizes", "xor", sum, "size", topBit(sum))
		if all := sizes(2*topBit(slices.Max(v.Piles)) - 1); len(all) <= listed {
			h.Nudge = messages.Get("nudge.sizes", "sizes", text.List(all))
		}
		if unpaired := sizes(sum); len(unpaired) <= listed {
			h.Idea = messages.Get("idea.sizes", "xor", sum, "sizes", text.List(unpaired), "size", topBit(sum))
		}
	}
	return h
}

func lostHint(v View) games.Hint[move] {
	m, now := drag(v), describe(v.Piles, v.Misere)
	h := games.Hint[move]{
		Move:   m,
		Nudge:  messages.Get("facing."+now.kind, "count", now.count, "piles", now.piles),
		Idea:   messages.Get("lost.idea"),
		Answer: messages.Get("lost.answer", "take", m.Count, "pile", m.Pile),
	}
	if ending(v) {
		h.Idea, h.Answer = messages.Get("lost.singles.idea"), messages.Get("lost.singles.answer", "take", m.Count, "pile", m.Pile)
	}
	return h
}

func topBit(n games.Int) games.Int { return 1 << (bits.Len64(uint64(n)) - 1) }

// sizes names the binary columns in which a number has a 1, such as "4s" and "1s".
func sizes(n games.Int) (names []text.Message) {
	for ; n > 0; n ^= topBit(n) {
		names = append(names, messages.Get("size", "size", topBit(n)))
	}
	return names
}
