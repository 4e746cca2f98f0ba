package schnitzel

import (
	"math/rand/v2"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/levels"
)

type strategy = games.Strategy[View, games.Int]

func strategies() []strategy {
	random := strategy{
		StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: "Takes any amount that is allowed."},
		Choose:       chooseRandom,
	}
	optimal := strategy{
		StrategyInfo: games.StrategyInfo{
			ID: "optimal", Title: "Perfect", About: "Wins every plate that can be won, and nibbles at the others.",
		},
		Choose: chooseOptimal,
	}
	return slices.Concat([]strategy{random}, levels.Between(optimal, blunder), []strategy{optimal})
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

func chooseOptimal(v View, _ games.Thinking) games.Choice[games.Int] {
	why := reasons{Period: period(v), Remainder: remainder(v), Won: won(v)}
	// When lost, the smallest bite leaves the other player the most moves in which to go wrong.
	take, _ := v.Allowed()
	if why.Won {
		take, _ = winningTakes(v)
	}
	return games.Choice[games.Int]{Move: take, Reasons: why}
}

// blunder draws one of the amounts that turn a won position into a lost one.
func blunder(v View, dice *rand.Rand) (games.Int, bool) {
	least, most := v.Allowed()
	low, high := winningTakes(v)
	wrong := low - least + most - high
	if !won(v) || wrong == 0 {
		return 0, false
	}
	take := least + games.Int(dice.Int64N(int64(wrong)))
	if take >= low {
		take += high - low + 1
	}
	return take, true
}
