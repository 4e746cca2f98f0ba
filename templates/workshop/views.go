// Package workshop draws the page on which a heap game is invented.
package workshop

import (
	"slices"
	"strconv"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/text"
)

// The names of the inputs in which a rule is ticked.
const (
	Ticked    = "ticked" // is always sent, so that no ticks differ from no form
	TakeInput = "take"
)

// LeaveInput names the boxes that say what taking this many may leave.
func LeaveInput(count int64) string { return "leave" + strconv.FormatInt(count, 10) }

// Workshop is the page for one rule.
type Workshop struct {
	Typed   string
	Problem text.Message // with the rule. The fields below are then zero
	Rule    grundy.Rule
	Table   *grundy.Table // nil for Wythoff's rule
	Game    Game
	Puzzles string // their path, if the rule has any
}

// Game is a position under the rule, ready to play.
type Game struct {
	Sizes   string
	Problem text.Message // with the sizes
	Won     bool         // by the first player
	Link    string
}

var examples = []string{"1,3,4", "kayles", "dawson", "grundy", "squares", "wythoff", "nim", "0.165", "0.6"}

func titleOf(example string) text.Message {
	rule, _ := grundy.Parse(example) // a test opens each
	return rule.Title()
}

// usualTicks is how many numbers can always be ticked.
const usualTicks = 12

// ticks is the numbers that have a box: the first few, and any others that the rule takes.
func (w Workshop) ticks() (counts []int64) {
	for count := range int64(usualTicks) {
		counts = append(counts, count+1)
	}
	for _, take := range w.Rule.Takes {
		counts = append(counts, take.Count)
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}

// leaving is what the boxes of a number show, and whether the number is ticked.
func (w Workshop) leaving(count int64) (grundy.Leaves, bool) {
	if leaves := w.Rule.Leaving(count); w.Rule.Kind == grundy.Listed && leaves != 0 {
		return leaves, true
	}
	return grundy.Nothing | grundy.OneHeap, false
}

// The strip shows two rounds of a period where they fit between these lengths.
const (
	shortestStrip = 40
	longestStrip  = 130
)

func (w Workshop) strip() []games.Int {
	length := int64(shortestStrip)
	if t := w.Table; t.Period > 0 && t.From+t.Period <= longestStrip {
		length = min(max(length, t.From+2*t.Period), longestStrip)
	}
	values := make([]games.Int, length)
	for size := range values {
		values[size] = games.Int(w.Table.Value(int64(size)))
	}
	return values
}

// period says what is known of the values' repeating, and why.
func (w Workshop) period() (finding, reason text.Message) {
	switch t := w.Table; {
	case t == nil:
		return messages.Get("period.queen"), messages.Get("period.queen.why")
	case w.Rule.Kind == grundy.Nim:
		return messages.Get("period.nim"), messages.Get("period.nim.why")
	case t.Period == 0:
		return messages.Get("period.none"), messages.Get("period.none.why", "searched", t.Searched())
	case w.Rule.Splits():
		return messages.Get("period.proved", "period", t.Period, "from", t.From), messages.Get("period.splits.why", "witness", t.Witness())
	default:
		return messages.Get("period.proved", "period", t.Period, "from", t.From),
			messages.Get("period.takes.why", "witness", t.Witness(), "count", w.Rule.Longest())
	}
}

// queenSquares is the side of the corner of the queen's board whose values are shown.
const queenSquares = 11
