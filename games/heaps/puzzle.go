package heaps

import (
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
)

// The rules that puzzles are made of when nobody has chosen any.
var (
	puzzleSets  = []string{"1,3,4", "1,2,4", "1,4,5", "2,3,5", "1,2,6", "2,4,7", "1,4,6", "2,5,6"}
	puzzleRows  = []string{"kayles", "dawson"}
	puzzleOther = []string{"nim", "grundy", "squares"}
)

// puzzleRules has a rule for each heap of a puzzle. Level 1 is one heap, which needs only its losing sizes. Level 2 is
// two, whose values are to be made equal. Level 3 is three, which need the XOR. A sum of different rules that is to be
// kept stays as it is, and so does a lone queen. Their levels differ only in size.
func puzzleRules(level int, like *View, stream *games.Stream) (rules []grundy.Rule) {
	if like == nil {
		for _, codes := range [][][]string{{puzzleSets}, {puzzleSets, puzzleSets}, {puzzleSets, puzzleRows, puzzleOther}}[level-1] {
			rule, _ := grundy.Parse(codes[stream.Below(len(codes))]) // the tests deal each of them
			rules = append(rules, rule)
		}
		return rules
	}
	for _, h := range like.Start {
		rules = append(rules, h.Rule())
	}
	switch {
	case !sole(rules):
		return rules
	case rules[0].Kind == grundy.Wythoff:
		return rules[:1]
	}
	return slices.Repeat(rules[:1], level)
}

// puzzle deals a position in which at most a third of the moves win, and none wins at once. If the rules hardly allow
// that, any position with a right and a wrong move will do.
func puzzle(level int, like *View, stream *games.Stream) string {
	rules := puzzleRules(level, like, stream)
	for try := range 2 * tries {
		sizes := drawSizes(rules, usualSpan-4+2*level, stream)
		v, err := arrange(rules, sizes)
		if err != nil {
			continue
		}
		moves, wins := 0, v.winningMoves()
		for i, h := range v.Heaps {
			moves += len(slices.Collect(h.options(i + 1)))
		}
		endsAtOnce := slices.ContainsFunc(wins, func(m Move) bool {
			next, _ := play(v, m)
			return next.Turn == games.Nobody
		})
		if len(wins) > 0 && len(wins) < moves && (try >= tries || 3*len(wins) <= moves && !endsAtOnce) {
			if sole(rules) {
				rules = rules[:1]
			}
			return fmt.Sprintf(`{"rules":%q,"sizes":%s}`, grundy.Join(rules), strings.ReplaceAll(fmt.Sprint(sizes), " ", ","))
		}
	}
	return ""
}
