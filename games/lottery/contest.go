package lottery

import (
	"fmt"
	"time"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
)

var contest = games.Contest[state, View, move]{
	Protocol: games.Protocol[View]{
		Open: opening, Tell: morning, TimeLimit: 40 * time.Second, Cases: 250, Pass: 225, Refusal: "-1\n",
	},
	Input: func(s state) string { return lines.Of(s.drops) },
}

func opening(v View) (string, error) {
	if v.Vases != contestVases || v.Players != contestPlayers {
		return "", fmt.Errorf("the protocol of lottery is for %d vases and %d players only, not %d and %d",
			contestVases, contestPlayers, v.Vases, v.Players)
	}
	return fmt.Sprintln(v.Day), nil
}

// morning answers last night's look, if there was one, and names the new day.
func morning(v View, _ int) (text string) {
	if v.Last.Token == 0 {
		text = lines.Of(append([]int{len(v.Last.Seen)}, v.Last.Seen...))
	}
	if v.Day <= v.Players {
		text += fmt.Sprintln(v.Day)
	}
	return text
}
