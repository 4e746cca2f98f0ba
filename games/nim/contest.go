package nim

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
)

var contest = games.Contest[View, View, move]{Protocol: duel.Protocol(), Input: writeInput}

func writeInput(v View) string { return fmt.Sprintln(len(v.Piles)) + lines.Of(v.Piles) }
