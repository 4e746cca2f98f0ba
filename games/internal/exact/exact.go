// Package exact has what the coaches of the solved games share: verdicts that carry no error, and ways to word them.
package exact

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tiltyard/games"
	"tiltyard/games/text"
)

// WinnerTitle is the title of a chart drawn by [Winner].
var WinnerTitle = messages.Get("title")

// Amount is an estimate that is none.
func Amount(n int) games.Estimate { return games.Estimate{Value: float64(n), Exact: true} }

// Sound is the verdict on a move that gave nothing away in a game without points. In a lost position that is any move.
func Sound[M any](move M, won bool) games.Assessment[M] {
	verdict := games.Assessment[M]{Worth: Amount(0), Loss: Amount(0), Better: move}
	if won {
		verdict.Worth = Amount(1)
	}
	return verdict
}

// Thrown is the verdict on a move that turned a win into a loss.
func Thrown[M any](better M, why string) games.Assessment[M] {
	return games.Assessment[M]{Worth: Amount(1), Loss: Amount(1), Mistake: true, Better: better, Why: text.Of(why)}
}

// Winner reads a duel without points, given the seat to move, whether that seat can force a win, and the scores.
func Winner(turn int, won bool, scores []int64) games.Reading {
	reading := games.Reading{Leader: turn, Lead: canWin}
	switch {
	case turn == games.Nobody:
		reading = games.Reading{Leader: slices.Index(scores, 1), Lead: hasWon}
	case !won:
		reading.Leader = 1 - turn
	}
	reading.Height = float64(1 - reading.Leader)
	return reading
}

func canWin(name text.Message) text.Message { return messages.Get("winning", "name", name) }

func hasWon(name text.Message) text.Message { return messages.Get("won", "name", name) }

var english = message.NewPrinter(language.English)

// Say formats a sentence, with the thousands of its numbers set apart.
func Say(format string, values ...any) string { return english.Sprintf(format, values...) }

// List writes one item or more, as in "3, 4 and 5".
func List[T any](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = Say("%v", item)
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return words[0]
}

// Between draws a number from low to high.
func Between(stream *games.Stream, low, high int) int { return low + stream.Below(high-low+1) }

// PlainHint is a [Hint] whose sentences are not yet messages.
type PlainHint[M any] struct {
	Nudge, Idea, Answer string
	Move                M
}

// FromPlain adapts a coach whose hints are not yet messages.
func FromPlain[V, M any](hint func(V, games.Thinking) PlainHint[M]) func(V, games.Thinking) games.Hint[M] {
	return func(v V, t games.Thinking) games.Hint[M] {
		h := hint(v, t)
		return games.Hint[M]{Nudge: text.Of(h.Nudge), Idea: text.Of(h.Idea), Answer: text.Of(h.Answer), Move: h.Move}
	}
}
