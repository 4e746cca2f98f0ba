package twopiles

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
)

var contest = games.Contest[View, View, stack]{Protocol: duel.Protocol(), Input: writeInput}

func writeInput(v View) string {
	left := v.left()
	return fmt.Sprintln(len(left[stackA]), len(left[stackB])) + lines.Of(left[stackA]) + lines.Of(left[stackB])
}
