package play

import (
	"slices"

	"tiltyard/games"
)

// Outcome is who won. The zero value is that of a game that goes on, or that was cut short with no winner.
type Outcome struct {
	seats  int
	winner int // or games.Nobody
}

// OutcomeOf reads the scores of a game that has ended. The higher score wins a duel, and a lone player wins with any
// score above 0.
func OutcomeOf(scores []int64) Outcome {
	best, toBeat := slices.Max(scores), slices.Min(scores)
	if len(scores) == 1 {
		toBeat = 0
	}
	if best == toBeat {
		return Outcome{len(scores), games.Nobody}
	}
	return Outcome{len(scores), slices.Index(scores, best)}
}

// Resigned is the outcome when one of a game's seats gives up.
func Resigned(seats, seat int) Outcome {
	if seats == 1 {
		return Outcome{seats, games.Nobody}
	}
	return Outcome{seats, 1 - seat}
}

// Decided reports whether the game was won, lost or drawn.
func (o Outcome) Decided() bool { return o.seats > 0 }

// Won reports whether a seat won, alone or in a duel.
func (o Outcome) Won(seat int) bool { return o.Decided() && o.winner == seat }

// Lost reports whether a seat lost, alone or in a duel.
func (o Outcome) Lost(seat int) bool { return o.Decided() && !o.Won(seat) && !o.Drawn() }

// Drawn reports whether a duel ended level.
func (o Outcome) Drawn() bool { return o.seats > 1 && o.winner == games.Nobody }

// Winner is the seat that beat the other. It is games.Nobody in a draw and in a game of one seat.
func (o Outcome) Winner() int {
	if o.seats < 2 {
		return games.Nobody
	}
	return o.winner
}
