package boards_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/boards/heaps"
	"tiltyard/templates/boards/nim"
	"tiltyard/templates/boards/schnitzel"
	"tiltyard/templates/boards/trees"
	"tiltyard/templates/boards/twopiles"
)

// exactExtremes are tested beside each game's presets.
func exactExtremes() map[*boards.Board][]string {
	var thicket []string
	for tree := range 8 {
		shape := "("
		for leaves := range 12 {
			shape += "(" + strings.Repeat("()", leaves+tree) + ")"
		}
		thicket = append(thicket, shape+")")
	}
	return map[*boards.Board][]string{
		nim.Board: {`{"piles":[1],"misere":true}`, `{"piles":"` + strings.Repeat("1000000000000000000 999999999999999999 ", 10) + `"}`},
		schnitzel.Board: {
			`{"k":1,"n":1,"m":2}`, `{"k":40,"n":1,"m":2}`, `{"k":2,"n":5,"m":9}`, `{"k":1500,"n":1,"m":3}`, `{"k":5,"n":1,"m":"1000000000000000000"}`,
			`{"k":"1000000000000000000","n":"999999999999999999","m":"1000000000000000000"}`, `{"k":"1000000000000000000","n":1,"m":2}`,
		},
		heaps.Board: {
			`{"rules":"0.77777","sizes":[400]}`, `{"rules":"kayles","sizes":"` + strings.Repeat("33 ", 12) + `"}`, `{"rules":"grundy","sizes":[90]}`,
			`{"rules":"wythoff","sizes":["1000000000000000000",5]}`, `{"rules":"wythoff nim 1,3,4","sizes":[1000,14,"1000000000000000000",45]}`,
		},
		twopiles.Board: {`{"a":[1000],"b":[1000]}`, `{"a":[7],"size":20}`, `{"size":1000,"max":1000}`},
		trees.Board: {
			`{"trees":["(())"]}`, fmt.Sprintf(`{"trees":%q}`, strings.Join(thicket, " ")),
			fmt.Sprintf(`{"trees":%q}`, strings.Repeat("(", 200)+strings.Repeat(")", 200)),
		},
	}
}

func TestTheSolvedGamesExplainEveryPositionInLittleRoom(t *testing.T) {
	for board, all := range exactExtremes() {
		for _, preset := range board.Game.Presets {
			all = append(all, preset.Params)
		}
		for _, raw := range all {
			t.Run(fmt.Sprintf("%s %.40s", board.Game.ID, raw), func(t *testing.T) { exactPlay(t, board, raw) })
		}
	}
}

func exactPlay(t *testing.T, board *boards.Board, raw string) {
	params, err := board.Game.Params([]byte(raw))
	if err != nil {
		t.Fatal(err)
	}
	position, err := board.Game.Start(params, games.Deal{})
	player, _ := board.Game.Player("easy")
	for ply := 0; err == nil && ply < 25; ply++ {
		s := boards.Scene{View: position.View(games.Nobody), ID: "b", Names: []text.Message{text.Of("Ann"), text.Of("Bob")}}
		s.Maths, _ = board.Game.Maths(s.View, games.Thinking{})
		sheet := render(t.Context(), t, board.Explain(s))
		both := sheet + render(t.Context(), t, board.Draw(s))
		if len(sheet) > 48<<10 || !strings.Contains(sheet, "exact") || strings.Contains(both, "NaN") || strings.Contains(both, `width="-`) {
			t.Fatalf("ply %d: the sheet has %d bytes: %.2000s", ply, len(sheet), both)
		}
		if position.Over() {
			return
		}
		decision, _ := player.Choose(s.View, games.Thinking{Rand: games.Deal{}.Dice(ply), Explain: true})
		if render(t.Context(), t, board.Why(s, decision.Move, decision.Reasons)) == "" {
			t.Fatalf("ply %d: nothing is made of %s", ply, decision.Reasons)
		}
		for _, odd := range []string{`{}`, `{"slip":false}`, `{"won":true}`, `{"xor":[],"period":{},"totals":{"A":"x"},"won":1}`} {
			if why := render(t.Context(), t, board.Why(s, decision.Move, json.RawMessage(odd))); why != "" {
				t.Fatalf("%s became %s", odd, why)
			}
		}
		if why := render(t.Context(), t, board.Why(s, decision.Move, json.RawMessage(`{"xor":"<i>","won":true}`))); strings.Contains(why, "<i>") {
			t.Fatalf("reasons became markup: %s", why)
		}
		position, _, err = position.Play(decision.Move)
	}
	if err != nil {
		t.Fatal(err)
	}
}
