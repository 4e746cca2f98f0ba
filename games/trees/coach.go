package trees

import (
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
)

var coach = games.Coach[View, move]{
	Maths:      maths,
	Hint:       exact.FromPlain(hint),
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, xor(v.Trees...) != stump, scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
}

// winningMoves has at most one move for each tree, in their order: the tree becomes the XOR of the others.
func winningMoves(forest []Shape) (moves []move) {
	sum := xor(forest...)
	for place, tree := range forest {
		if others := xor(sum, tree); others.less(tree) {
			moves = append(moves, move{place + 1, others})
		}
	}
	return moves
}

// kind names the branches of one shape by what each is worth.
func kind(branch Shape) string {
	if branch == stump {
		return "leaves on the trunks"
	}
	return "branches worth " + join([]Shape{branch}).Ordinal()
}

// unbalanced words the greatest kind of branch whose counts do not XOR to 0. The forest must have one.
func unbalanced(forest []Shape) string {
	branch := xor(forest...).branches()[0]
	p := power(forest, branch)
	return exact.Say("the counts of %s are %s, whose XOR is %d", kind(branch), exact.List(p.Counts), p.Xor)
}

func weigh(v View, m move, _ games.Thinking) games.Assessment[move] {
	wins := winningMoves(v.Trees)
	if len(wins) == 0 || slices.Contains(wins, m) {
		return exact.Sound(m, len(wins) > 0)
	}
	// A win in the same tree is the nearest to what the player had in mind.
	better := wins[max(0, slices.IndexFunc(wins, func(win move) bool { return win.Tree == m.Tree }))]
	forest := slices.Clone(v.Trees)
	forest[m.Tree-1] = m.Shape
	return exact.Thrown(better, exact.Say("Turning tree %d into %s gave the win away: it left a forest in which %s. "+
		"Turning tree %d into %s wins: it makes every XOR 0.",
		m.Tree, m.Shape.Ordinal(), unbalanced(forest), better.Tree, better.Shape.Ordinal()))
}

func hint(v View, _ games.Thinking) exact.PlainHint[move] {
	wins := winningMoves(v.Trees)
	if len(wins) == 0 {
		m := drag(v)
		return exact.PlainHint[move]{
			Move: m,
			Nudge: exact.Say("Against perfect play, no move wins from here. To see why, count the %s in each tree.",
				kind(slices.Min(v.Trees).branches()[0])),
			Idea: "For every kind of branch, the counts XOR to 0. Any move upsets that, and your opponent can restore it. " +
				"Your best hope is a long game.",
			Answer: exact.Say("Turn tree %d into %s. That keeps plenty in play, and many ways for your opponent to go wrong.",
				m.Tree, m.Shape.Ordinal()),
		}
	}
	m, sum := wins[0], xor(v.Trees...)
	h := exact.PlainHint[move]{
		Move:   m,
		Nudge:  exact.Say("You can win. Each kind of branch is a game of Nim by itself: start with the %s.", kind(sum.branches()[0])),
		Idea:   exact.Say("From left to right, %s. Prune one tree so that this XOR is 0.", unbalanced(v.Trees)),
		Answer: exact.Say("Turn tree %d into %s. Then the counts of every kind of branch XOR to 0.", m.Tree, m.Shape.Ordinal()),
	}
	if len(sum.tally()) > 1 {
		h.Idea += " Lesser branches are out of balance too: prune or grow them on that same tree."
	}
	if bare(slices.Delete(slices.Clone(v.Trees), m.Tree-1, m.Tree)) {
		h.Nudge = exact.Say("You can win at once. Only tree %d is left standing.", m.Tree)
		h.Idea = "A player who faces nothing but stumps has lost, and a stump is smaller than any other tree."
		h.Answer = exact.Say("Cut tree %d down to a stump.", m.Tree)
	}
	return h
}

// puzzleBranches are the branches worth 1, ω, ω² and ω^ω.
var puzzleBranches = []Shape{stump, "(())", "(()())", "((()))"}

// puzzle deals different trees with exactly one winning move. Level 1 has two, to be made equal. Level 2 has three, and
// the answer changes both the ωs and the leaves. Level 3 has three or four with higher powers, and the answer must grow
// something.
func puzzle(level int, stream *games.Stream) string {
	most := [][]int{{4, 2}, {3, 3}, {3, 2, 2, 1}}[level-1] // of each of puzzleBranches
	for {
		forest := make([]Shape, min(level+1, 3+stream.Below(2)))
		for i := range forest {
			var branches []Shape
			for power, limit := range most {
				branches = append(branches, slices.Repeat(puzzleBranches[power:power+1], stream.Below(limit+1))...)
			}
			forest[i] = join(branches)
		}
		wins := winningMoves(forest)
		if len(wins) != 1 || slices.Contains(forest, stump) || len(slices.Compact(slices.Sorted(slices.Values(forest)))) < len(forest) {
			continue
		}
		if len(xor(forest...).tally()) >= level && (level < 3 || grows(forest[wins[0].Tree-1], wins[0].Shape)) {
			return fmt.Sprintf(`{"trees":%q}`, strings.Trim(fmt.Sprint(forest), "[]"))
		}
	}
}

// grows reports whether a move adds to the count of some branch.
func grows(from, to Shape) bool {
	before, now := from.tally(), to.tally()
	return slices.ContainsFunc(to.branches(), func(branch Shape) bool { return now[branch] > before[branch] })
}
