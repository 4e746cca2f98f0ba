package boards_test

import (
	"strings"
	"testing"

	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/boards/candy"
	"tiltyard/templates/boards/lottery"
	"tiltyard/templates/boards/signboard"
)

func TestReasonsInGamesOfChanceAreWordedOrLeftOut(t *testing.T) {
	for _, c := range []struct {
		board               *boards.Board
		move, reasons, want string
	}{
		{candy.Board, "L", `{"tilts":[{"move":"F","score":700000,"error":300},{"move":"L","score":704200,"error":400}],"layout":"RBL"}`, "−4,200 ± 500"},
		{candy.Board, "L", `{"tilts":[],"layout":"RBL"}`, "cherry on the right, mint at the bottom"},
		{candy.Board, "L", `{"tilts":[{"move":"<b>"}],"layout":"RBL"}`, ""},
		{candy.Board, "L", `{"layout":"RBLF"}`, ""},
		{candy.Board, "L", `{"tilts":[{"move":"L","score":1e300}]}`, ""},
		{lottery.Board, "3 0", `{"aim":"check","candidates":[{"vase":99},{"vase":4,"tokens":3.15,"chance":0.094}],"win":7}`, "9% lowest"},
		{lottery.Board, "3 0", `{"aim":"%s"}`, ""},
		{lottery.Board, "3 0", `{"aim":[]}`, ""},
		{signboard.Board, "1 7", `{"piece":7,"place":1,"mutual":[3],"astray":9}`, "from row 1, column 7 belongs in row 1, column 1"},
		{signboard.Board, "done", `{"astray":0}`, "nothing left to try"},
		{signboard.Board, "1 7", `{"piece":65,"place":1,"astray":9}`, ""},
		{signboard.Board, "done", `{}`, ""},
	} {
		scene := boards.Scene{View: start(t, c.board, "{}").View(0)}
		got := render(t.Context(), t, c.board.Why(scene, c.move, []byte(c.reasons)))
		if !strings.Contains(got, c.want) || (c.want == "") != (got == "") {
			t.Errorf("%s: got %q, want %q", c.reasons, got, c.want)
		}
	}
}

func TestTheLotteryTellsAMidGameTruthWithoutADraw(t *testing.T) {
	position := start(t, lottery.Board, `{"vases":2,"players":9}`)
	for _, move := range []string{"1 9", "1 1", "1 2", "1 3", "1 4", "1 5"} {
		position, _, _ = position.Play(move)
	}
	scene := boards.Scene{View: position.Reveal(), Names: []text.Message{text.Of("Ada")}}
	if said := lottery.Board.Tell(scene).Said.String(); !strings.HasPrefix(said, "Ada put token 5 into vase 1. In truth vase 2 has the fewest so far") {
		t.Errorf("got %q", said)
	}
	if html := render(t.Context(), t, lottery.Board.Draw(scene)); strings.Count(html, "leading") != 1 || strings.Contains(html, "opened") {
		t.Errorf("one vase should lead, and none be opened: %s", html)
	}
}
