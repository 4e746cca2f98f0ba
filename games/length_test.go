package games_test

import (
	"fmt"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/heaps"
	"tiltyard/games/nim"
	"tiltyard/games/schnitzel"
	"tiltyard/games/trees"
	"tiltyard/games/twopiles"
)

// Each set-up is among the longest of its game, and the first player can win it.
func TestEveryStrategyLetsAWonGameEnd(t *testing.T) {
	var huge, paths []string
	for i := range 20 {
		huge = append(huge, fmt.Sprint(int64(1e18)-int64(i*i)*1e15))
	}
	for i := range 8 {
		paths = append(paths, strings.Repeat("(", 200-i)+strings.Repeat(")", 200-i))
	}
	for _, c := range []struct {
		game   *games.Game
		params map[string]string
	}{
		{nim.Game, map[string]string{"piles": "2000 2001"}},
		{nim.Game, map[string]string{"piles": "3000 5000", "misere": "true"}},
		{nim.Game, map[string]string{"piles": strings.Join(huge, " ")}},
		{nim.Game, map[string]string{"piles": strings.Repeat("1000000000000000000 ", 19) + "999999999999999999"}},
		{schnitzel.Game, map[string]string{"k": "5999", "n": "1", "m": "6"}},
		{schnitzel.Game, map[string]string{"k": "89950", "n": "20", "m": "71"}},
		{heaps.Game, map[string]string{"rules": "nim", "sizes": strings.Join(huge[:12], " ")}},
		{heaps.Game, map[string]string{"rules": "wythoff", "sizes": "1000000000000000000 999999999999999999"}},
		{heaps.Game, map[string]string{"rules": "1,3,4", "sizes": "4001"}},
		{twopiles.Game, map[string]string{"size": "1000", "max": "1000"}},
		{trees.Game, map[string]string{"trees": strings.Join(paths, " ")}},
	} {
		params, err := c.game.TypedParams(c.params)
		if err != nil {
			t.Fatal(err)
		}
		best, _ := c.game.Player(games.Best)
		for _, strategy := range c.game.Strategies() {
			loser, _ := c.game.Player(strategy.ID)
			r, err := c.game.Run(params, games.Deal{}, []games.Player{best, loser}, games.Budget{})
			if err != nil || r.Stopped || r.Scores[0] <= r.Scores[1] {
				t.Errorf("%s %.40v against %s: %+v, %v", c.game.ID, c.params, strategy.ID, r, err)
			}
		}
	}
}

// Against perfect play a round eats one period, so 1,000 periods are the most that fit.
func TestAPlateThatTakesTooLongToWinIsRefused(t *testing.T) {
	for input, fits := range map[string]bool{
		"6000 1 6": true, "6001 1 6": false, "10000 1 6": false, "90000 20 71": true, "90001 20 71": false, "2000 1 2": true,
	} {
		params, err := schnitzel.Game.Paste(input)
		if err != nil {
			t.Fatal(err)
		}
		start, err := schnitzel.Game.Start(params, games.Deal{})
		if err != nil {
			t.Fatal(err)
		}
		if err := schnitzel.Game.CheckLength(start); (err == nil) != fits {
			t.Errorf("%s: got %v", input, err)
		}
	}
}
