package games_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/schnitzel"
)

func TestParams(t *testing.T) {
	for _, c := range []struct {
		game      *games.Game
		raw, want string
	}{
		{candy.Game, ``, `{"size":10}`},
		{candy.Game, `null`, `{"size":10}`},
		{candy.Game, `{"size":" 5 "}`, `{"size":5}`},
		{candy.Game, `{"size":13}`, `size must be from 3 to 12, not 13`},
		{candy.Game, `{"size":5.5}`, `size must be a whole number in plain digits, not "5.5"`},
		{candy.Game, `{"size":[5]}`, `size must be a whole number in plain digits, not "[5]"`},
		{candy.Game, `{"Size":5}`, `in candy there is no setting "Size", only size`},
		{candy.Game, `[5]`, `the parameters must be a JSON object`},
		{candy.Game, `{} {}`, `the parameters must be a JSON object`},
		{nim.Game, `{"piles":[3,"4",9007199254740992,9007199254740993]}`, `{"misere":false,"piles":[3,4,9007199254740992,"9007199254740993"]}`},
		{nim.Game, `{"piles":"3, 4;\t5\u00a06","misere":"true"}`, `{"misere":true,"piles":[3,4,5,6]}`},
		{nim.Game, `{"piles":"1,000"}`, `{"misere":false,"piles":[1000]}`},
		{nim.Game, `{"piles":"1 000"}`, `piles holds "000": write each number without leading zeros or separators`},
		{nim.Game, `{"piles":[]}`, `piles must have from 1 to 20 items, not 0`},
		{nim.Game, `{"piles":"` + strings.Repeat("1 ", 21) + `"}`, `piles must have from 1 to 20 items, not 21`},
		{nim.Game, `{"piles":[-1]}`, `each item of piles must be from 0 to 1000000000000000000, not -1`},
		{nim.Game, `{"misere":"perhaps"}`, `misere must be true or false, not "perhaps"`},
	} {
		params, err := c.game.Params([]byte(c.raw))
		got, _ := json.Marshal(params)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != c.want {
			t.Errorf("%s %s gives %s, want %s", c.game.ID, c.raw, got, c.want)
		}
	}
}

func TestPlayerNames(t *testing.T) {
	for _, c := range []struct {
		game       *games.Game
		name, want string
	}{
		{nim.Game, "best", "optimal"},
		{nim.Game, "optimal:", "optimal"},
		{nim.Game, "Optimal", `nim has no strategy "Optimal"; it has random, easy, medium, hard, optimal and best`},
		{nim.Game, "easy:x=1", `strategy easy: there is no setting "x", nor any other`},
		{lottery.Game, "hybrid:x=+60", "hybrid:x=60"},
		{lottery.Game, "hybrid:x", `strategy hybrid: x must be a whole number in plain digits, not ""`},
	} {
		player, err := c.game.Player(c.name)
		got := fmt.Sprint(err)
		if err == nil {
			got = player.Name()
		}
		if got != c.want {
			t.Errorf("%q gives %s, want %s", c.name, got, c.want)
		}
	}
}

func TestRunStopsAtTheLimit(t *testing.T) {
	params, _ := schnitzel.Game.Params([]byte(`{"k":10000,"n":1,"m":6}`))
	optimal, _ := schnitzel.Game.Player("optimal")
	result, err := schnitzel.Game.Run(params, games.Deal{}, []games.Player{optimal, optimal}, games.Budget{})
	if err != nil || !result.Stopped || result.Plies != games.MaxPlies {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestOneGamesThingsAreRefusedByAnother(t *testing.T) {
	params, _ := nim.Game.Params(nil)
	position, _ := nim.Game.Start(params, games.Deal{})
	rule, _ := candy.Game.Player("rule")
	_, start := candy.Game.Start(params, games.Deal{})
	_, choose := rule.Choose(position.View(0), games.Thinking{})
	_, run := nim.Game.Run(params, games.Deal{}, []games.Player{rule, rule}, games.Budget{})
	if start == nil || choose == nil || run == nil {
		t.Errorf("got %v; %v; %v", start, choose, run)
	}
}
