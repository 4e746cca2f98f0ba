package games_test

import (
	"errors"
	"fmt"
	"strconv"

	"tiltyard/games"
)

// race is a whole game: two players count up by 1 or 2, and whoever says the goal wins.
type race struct {
	Goal  int `json:"goal"`
	Count int `json:"count"`
	Turn  int `json:"turn"`
}

func playRace(r race, step int) (race, error) {
	if step < 1 || step > min(2, r.Goal-r.Count) {
		return r, errors.New("count on by 1 or 2, and no further than the goal")
	}
	r.Count, r.Turn = r.Count+step, 1-r.Turn
	return r, nil
}

var raceGame = games.Define(games.Definition[race, race, race, int]{
	Info: games.Info{
		ID: "race", Title: "Race", Tagline: "Say the last number.", Origin: "Folklore", Version: 1,
		Rules:    "Count on by 1 or 2. Whoever says the goal wins.",
		Seats:    []string{"First player", "Second player"},
		Fields:   []games.Field{{Name: "goal", Label: "Goal", Kind: games.Integer, Default: "20", Min: 1, Max: 100}},
		Presets:  []games.Preset{{ID: "twenty", Title: "Twenty", Params: `{}`}},
		Opponent: "random",
	},
	Start: func(params race, _ uint64) (race, error) { return params, nil },
	Turn: func(r race) int {
		if r.Count == r.Goal {
			return games.Nobody
		}
		return r.Turn
	},
	Parse:  strconv.Atoi,
	Format: strconv.Itoa,
	Play:   playRace,
	View:   func(r race, _ int) race { return r },
	Scores: func(r race) []int64 {
		scores := make([]int64, 2)
		if r.Count == r.Goal {
			scores[1-r.Turn] = 1
		}
		return scores
	},
	Strategies: []games.Strategy[race, int]{
		{
			StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: "Tosses a coin."},
			Choose: func(r race, t games.Thinking) games.Choice[int] {
				return games.Choice[int]{Move: 1 + t.Rand.IntN(min(2, r.Goal-r.Count))}
			},
		},
		{
			StrategyInfo: games.StrategyInfo{ID: "optimal", Title: "Perfect", About: "Leaves a multiple of 3."},
			Choose: func(r race, _ games.Thinking) games.Choice[int] {
				return games.Choice[int]{Move: max(1, (r.Goal-r.Count)%3)}
			},
		},
	},
})

func ExampleDefine() {
	params, _ := raceGame.Params([]byte(`{"goal":10}`))
	best, _ := raceGame.Player(games.Best)
	result, err := raceGame.Run(params, games.Deal{}, []games.Player{best, best}, games.Budget{})
	fmt.Println(best.Name(), result.Scores, result.Plies, err)
	// Output: optimal [1 0] 7 <nil>
}
