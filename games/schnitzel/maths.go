package schnitzel

import "tiltyard/games"

// Maths is what the coach works out about a position. Counting up from 1, each period has m-1 amounts that the player
// to move wins and then n that they lose.
type Maths struct {
	Period    games.Int `json:"period"`
	Remainder games.Int `json:"remainder"`
	Won       bool      `json:"won"`
	// Least and Most bound the winning moves. They are 0 if there is none.
	Least games.Int `json:"least"`
	Most  games.Int `json:"most"`
}

func maths(v View, _ games.Thinking) any {
	m := Maths{Period: period(v), Remainder: remainder(v), Won: won(v)}
	if m.Won {
		m.Least, m.Most = winningTakes(v)
	}
	return m
}
