package schnitzel

import (
	"tiltyard/games"
	"tiltyard/games/internal/levels"
)

func strategies() []games.Strategy[View, games.Int] {
	return levels.Solved[View, games.Int]{
		Random:  chooseRandom,
		Optimal: chooseOptimal,
		Blunder: blunder,
	}.Ladder()
}

func chooseRandom(v View, t games.Thinking) games.Choice[games.Int] {
	least, most := v.Allowed()
	return games.Choice[games.Int]{Move: least + games.Int(t.Rand.Int64N(int64(most-least+1)))}
}

type reasons struct {
	Period    games.Int `json:"period"`
	Remainder games.Int `json:"remainder"` // of the pile before the move
	Won       bool      `json:"won"`
}

// longestDrag is the most periods on a plate that a strategy nibbles at.
const longestDrag = 30

func chooseOptimal(v View, _ games.Thinking) games.Choice[games.Int] {
	why := reasons{Period: period(v), Remainder: remainder(v), Won: won(v)}
	// When lost, the smallest bite leaves the other player the most moves in which to go wrong. On a plate that will
	// last long anyway, those moves could take the game past games.MaxPlies.
	take, most := v.Allowed()
	switch {
	case why.Won:
		take, _ = winningTakes(v)
	case v.Left/period(v) > longestDrag:
		take = most
	}
	return games.Choice[games.Int]{Move: take, Reasons: why}
}

// blunder draws one of the amounts that turn a won position into a lost one.
func blunder(v View, t games.Thinking) (games.Int, bool) {
	least, most := v.Allowed()
	low, high := winningTakes(v)
	wrong := low - least + most - high
	if !won(v) || wrong == 0 {
		return 0, false
	}
	take := least + games.Int(t.Rand.Int64N(int64(wrong)))
	if take >= low {
		take += high - low + 1
	}
	return take, true
}
