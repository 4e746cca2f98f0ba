// Package exact has what the coaches of the solved games share: assessments that carry no error, and the chart of who wins.
package exact

import (
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
)

// WinnerTitle is the title of a chart drawn by [Winner].
var WinnerTitle = messages.Get("title")

// Amount is an estimate that is none.
func Amount(n int) games.Estimate { return games.Estimate{Value: float64(n), Exact: true} }

// Sound is the assessment of a move that gave nothing away in a game without points. In a lost position that is any move.
func Sound[M any](move M, won bool) games.Assessment[M] {
	assessment := games.Assessment[M]{Worth: Amount(0), Loss: Amount(0), Better: move}
	if won {
		assessment.Worth = Amount(1)
	}
	return assessment
}

// Thrown is the assessment of a move that turned a win into a loss.
func Thrown[M any](better M, why text.Message) games.Assessment[M] {
	return games.Assessment[M]{Worth: Amount(1), Loss: Amount(1), Mistake: true, Better: better, Why: why}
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

// Between draws a number from low to high.
func Between(stream *games.Stream, low, high int) int { return low + stream.Below(high-low+1) }
