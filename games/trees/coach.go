package trees

import (
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
	"tiltyard/games/text"
)

var coach = games.Coach[View, move]{
	Maths:      maths,
	Hint:       hint,
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, xor(v.Trees...) != stump, scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
	Ideas:      [...]text.Message{messages.Get("practise.1"), messages.Get("practise.2"), messages.Get("practise.3")},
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

// kind names the branches of one shape, as part of a sentence's id, and says what each is worth.
func kind(branch Shape) (id, worth string) {
	if branch == stump {
		return "leaves", ""
	}
	return "branches", join([]Shape{branch}).Ordinal()
}

// unbalanced is the greatest kind of branch whose counts do not XOR to 0. The forest must have one.
func unbalanced(forest []Shape) (id, worth string, p Power) {
	branch := xor(forest...).branches()[0]
	id, worth = kind(branch)
	return id, worth, power(forest, branch)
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
	id, worth, p := unbalanced(forest)
	return exact.Thrown(better, text.Join(
		messages.Get("mistake."+id, "tree", m.Tree, "shape", m.Shape.Ordinal(), "worth", worth, "counts", text.List(p.Counts), "xor", p.Xor),
		messages.Get("better", "tree", better.Tree, "shape", better.Shape.Ordinal())))
}

func hint(v View, _ games.Thinking) games.Hint[move] {
	wins := winningMoves(v.Trees)
	if len(wins) == 0 {
		m := drag(v)
		id, worth := kind(slices.Min(v.Trees).branches()[0])
		return games.Hint[move]{
			Move:   m,
			Nudge:  messages.Get("lost.nudge."+id, "worth", worth),
			Idea:   messages.Get("lost.idea"),
			Answer: messages.Get("lost.answer", "tree", m.Tree, "shape", m.Shape.Ordinal()),
		}
	}
	m := wins[0]
	if bare(slices.Delete(slices.Clone(v.Trees), m.Tree-1, m.Tree)) {
		return games.Hint[move]{
			Move:   m,
			Nudge:  messages.Get("at-once.nudge", "tree", m.Tree),
			Idea:   messages.Get("at-once.idea"),
			Answer: messages.Get("at-once.answer", "tree", m.Tree),
		}
	}
	id, worth, p := unbalanced(v.Trees)
	h := games.Hint[move]{
		Also:   wins[1:],
		Move:   m,
		Nudge:  messages.Get("won.nudge."+id, "worth", worth),
		Idea:   messages.Get("won.idea."+id, "worth", worth, "counts", text.List(p.Counts), "xor", p.Xor),
		Answer: messages.Get("won.answer", "tree", m.Tree, "shape", m.Shape.Ordinal()),
	}
	if len(xor(v.Trees...).tally()) > 1 {
		h.Idea = text.Join(h.Idea, messages.Get("won.lesser"))
	}
	return h
}

// puzzleBranches are the branches worth 1, ω, ω² and ω^ω.
var puzzleBranches = []Shape{stump, "(())", "(()())", "((()))"}

// puzzle deals different trees with exactly one winning move. Level 1 has two, to be made equal. Level 2 has three, and
// the answer changes both the ωs and the leaves. Level 3 has three or four with higher powers, and the answer must grow
// something.
func puzzle(level int, _ *View, stream *games.Stream) string {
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
