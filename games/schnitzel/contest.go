package schnitzel

import (
	"fmt"

	"tiltyard/games"
)

var contest = games.Contest[View, View, games.Int]{Protocol: duel.Protocol(), Input: writeInput}

func writeInput(v View) string { return fmt.Sprintln(v.Left, v.N, v.M) }
