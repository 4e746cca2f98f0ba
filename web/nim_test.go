package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// winningStone finds the stone to press, from the piles as the page shows them.
func winningStone(v *visitor) string {
	piles := eval[[]int](v, `[...document.querySelectorAll(".nim-count")].map(pile => Number(pile.textContent))`)
	sum := 0
	for _, pile := range piles {
		sum ^= pile
	}
	for i, pile := range piles {
		if pile^sum < pile {
			return fmt.Sprintf(`.nim-slot[data-move="%d %d"]`, i+1, pile-(pile^sum))
		}
	}
	v.t.Fatalf("%v is lost", piles)
	return ""
}

func TestNimIsWonFromTheHomePageByClicking(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/")
	v.follow(`[data-game="nim"] .game-picture`)
	for ply := 0; v.count(".nim-slot:not(.gone)") > 0; ply += 2 {
		v.turn(ply)
		v.press(winningStone(v))
		v.wait(fmt.Sprintf(`#result, .your-turn #stage[data-ply="%d"]`, ply+2))
	}
	v.over("You win")
	v.sees("#announcer", "You took the last stone")
	v.open("/")
	v.sees(".recent", "You win")
}

func TestNimTakesTwoTapsOrOneKey(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("nim", "preset=own&param.piles=3+2&param.misere=true&opponent=here")
	v.press(`.nim-slot[data-move="1 2"]`)
	v.sees(".nim-take", "Take 2 from pile 1")
	if v.count(".lifted") != 2 || v.count(".gone") != 0 {
		t.Fatal("one tap should lift two stones and take none")
	}
	v.press(".nim-slot.lifted")
	v.turn(1)
	v.do("focusing a stone", chromedp.Focus(chromedp.CSS(`.nim-slot[data-move="2 2"]`)))
	v.do("pressing Enter", chromedp.KeyEvent(kb.Enter))
	v.turn(2)
	v.wait(`.nim-slot[data-move="1 1"]:focus`) // the keyboard stays on the board
	v.press(".nim-slot.lifted")
	v.over("Second player wins")
}

func TestNimKeepsHugePilesExactAndExplainsARefusal(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("nim", "preset=pasted&position=1%0A999999999999999999&opponent=optimal")
	v.sees(".nim-huge", "999,999,999,999,999,999")
	take := func(count string) {
		eval[string](v, `document.querySelectorAll(".move-form input")[1].value = %q`, count)
		v.press(".move-form button")
	}
	take("1000000000000000000")
	v.sees("#refusal", "Pile 1 holds only 999999999999999999.")
	v.turn(0)
	take("999999999999999999")
	v.over("You win")
}
