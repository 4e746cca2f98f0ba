package nim

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
)

var contest = games.Contest[View, View, move]{Protocol: duel.Protocol(), Input: writeInput}

// The words for the two kinds of play. An input file without one is in normal play.
const (
	normalPlay = "normal"
	miserePlay = "misere"
)

func writeInput(v View) string {
	text := fmt.Sprintln(len(v.Piles)) + lines.Of(v.Piles)
	if v.Misere {
		text += miserePlay + "\n"
	}
	return text
}
