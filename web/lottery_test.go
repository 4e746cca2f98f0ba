package web_test

import (
	"fmt"
	"testing"
)

func TestLotteryIsPlayedByTapsAndItsRivalFollows(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("lottery", "preset=small&seed=5&opponent=hybrid")
	v.press(`[value="look"]`)
	v.press(`[data-vase="2"]`)
	v.sees(`[data-vase="2"]`, "seen 1 ago")
	v.press(`[value="spare"]`)
	for ply := 1; ply < 23; ply++ {
		v.turn(ply)
		v.press(fmt.Sprintf(`[data-vase="%d"]`, 2+ply%5))
	}
	v.turn(23)
	v.sees("#stage h2", "Put your own token, 24")
	if v.count("#rival-game *") != 0 || v.count("#play-rival") != 0 {
		t.Error("the rival's game is on the page before the end")
	}
	v.press(`[data-vase="1"]`)
	v.over("You win")
	v.sees("#stage .words", "Vase 1 alone had the fewest")
	if opened := v.count("#stage .vase.opened"); opened != 6 {
		t.Errorf("%d vases are opened, want 6", opened)
	}
	v.press("#rival-game .words")
	v.sees("#rival-game", "Night 2 of 23")
	v.sees("#rival-game", "The draw")
}
