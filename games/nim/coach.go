package nim

import (
	"math/bits"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
)

var coach = games.Coach[View, move]{
	Maths:      maths,
	Hint:       exact.FromPlain(hint),
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, won(v.Piles, v.Misere), scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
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

func (m move) words() string { return exact.Say("%d from pile %d", m.Count, m.Pile) }

// describe names what a move leaves, with the fact that decides it.
func describe(piles []games.Int, misere bool) string {
	standing := above(piles, 0)
	switch {
	case len(standing) == 0:
		return "no stones"
	case len(standing) == 1 && standing[0] == 1:
		return "only the last stone"
	case len(standing) == 1:
		return exact.Say("a single pile of %d", standing[0])
	case misere && slices.Max(piles) == 1:
		return exact.Say("%d single stones, an %s number", len(standing), []string{"even", "odd"}[len(standing)%2])
	case misere && len(above(piles, 1)) == 1:
		return "just one pile above 1, so the other player picks how many single stones stay"
	case len(standing) > listed:
		return exact.Say("piles whose XOR is %d", xor(piles))
	}
	return exact.Say("%s, whose XOR is %d", exact.List(standing), xor(piles))
}

func weigh(v View, m move, _ games.Thinking) games.Assessment[move] {
	wins := winningMoves(v)
	if len(wins) == 0 || slices.Contains(wins, m) {
		return exact.Sound(m, len(wins) > 0)
	}
	// A win in the same pile is the nearest to what the player had in mind.
	better := wins[max(0, slices.IndexFunc(wins, func(win move) bool { return win.Pile == m.Pile }))]
	return exact.Thrown(better, exact.Say("Taking %s gave the win away: it left %s. Taking %s wins: it leaves %s.",
		m.words(), describe(after(v, m), v.Misere), better.words(), describe(after(v, better), v.Misere)))
}

func hint(v View, _ games.Thinking) exact.PlainHint[move] {
	wins := winningMoves(v)
	if len(wins) == 0 {
		return lostHint(v)
	}
	m, standing := wins[0], above(v.Piles, 0)
	h := exact.PlainHint[move]{Move: m, Answer: exact.Say("Take %s. That leaves %s.", m.words(), describe(after(v, m), v.Misere))}
	switch {
	case ending(v):
		h.Nudge = "You can win. The last stone loses, and the end is near: count the piles that hold just one stone."
		h.Idea = exact.Say("Single stones go one a turn, so whoever faces an odd number of them takes the last. "+
			"Leave nothing but single stones, and an odd number. Their count is now %d.", len(standing)-len(above(v.Piles, 1)))
	case len(standing) == 1:
		h.Nudge = exact.Say("You can win at once. Only pile %d is left.", m.Pile)
		h.Idea = "Whoever takes the last stone wins, and a move may take a whole pile."
	case len(standing) == 2:
		h.Nudge = "You can win. Compare the two piles: when could you simply copy your opponent's moves?"
		h.Idea = exact.Say("If the piles are equal, whatever is taken from one you can take from the other. They differ by %d.", m.Count)
	default:
		sum := xor(v.Piles)
		h.Nudge = exact.Say("You can win. Split each pile into %s, using a size at most once, and see which sizes do not pair up.",
			sizes(1<<bits.Len64(uint64(slices.Max(v.Piles)))-1, "powers of two"))
		h.Idea = exact.Say("The XOR of the piles is %d: %s do not pair up. Find a pile whose split has the %d, "+
			"and shrink it until every size pairs up.", sum, "the "+sizes(sum, "sizes that add up to it"), topBit(sum))
	}
	return h
}

func lostHint(v View) exact.PlainHint[move] {
	m := drag(v)
	h := exact.PlainHint[move]{
		Move:  m,
		Nudge: exact.Say("Against perfect play, no move wins from here. You are facing %s.", describe(v.Piles, v.Misere)),
		Idea: "Written in binary, the piles have an even number of 1s in every column. Any move upsets that, " +
			"and your opponent can restore it. Your best hope is a long game.",
		Answer: exact.Say("Take %s. That keeps the most stones in play, and the most ways for your opponent to go wrong.", m.words()),
	}
	if ending(v) {
		h.Idea = "Single stones go one a turn, so whoever faces an odd number of them takes the last."
		h.Answer = exact.Say("Take %s. There is nothing better.", m.words())
	}
	return h
}

func topBit(n games.Int) games.Int { return 1 << (bits.Len64(uint64(n)) - 1) }

// sizes names the binary columns in which a number has a 1, as in "4s and 1s", unless they are too many.
func sizes(n games.Int, otherwise string) string {
	var names []string
	for ; n > 0; n ^= topBit(n) {
		names = append(names, exact.Say("%ds", topBit(n)))
	}
	if len(names) > listed {
		return otherwise
	}
	return exact.List(names)
}
