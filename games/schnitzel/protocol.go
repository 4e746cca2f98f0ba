package schnitzel

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
	"tiltyard/games/internal/scan"
)

// The program is Adam in whichever seat it sits.
var duel = lines.Duel[View, games.Int]{
	Write: writeInput, Read: readOpening, Won: "adam", Lost: "dedko",
	Last: func(v View) string { return format(v.Last.Count) }, Words: 1,
	Turn: func(v View) int { return v.Turn }, Parse: parse, Format: format, Play: play, Scores: scores,
}

var speak = duel.Speak

func format(take games.Int) string { return fmt.Sprint(take) }

func readOpening(judge *scan.Reader) (View, error) {
	p, err := scanPlate(judge)
	return p.first(), err
}
