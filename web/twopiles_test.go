package web_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTwoPilesIsWonByTakingTheSmallerCoin(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("twopiles", "preset=three")
	v.turn(0)
	v.press(`[data-move="A"]`)
	v.turn(2)
	v.sees("#announcer", "Greedy took 2 from stack B")
	if v.count(`[data-move="A"]`) != 0 {
		t.Fatal("an empty stack should not be a button")
	}
	v.press(`[data-move="B"]`)
	v.over("You win")
	v.sees(".twopiles-seat.seat0 .twopiles-total", "11")
	v.sees(".twopiles-seat.seat1 .twopiles-total", "2")
}

func TestTwoPilesIsPlayedByTapOrKey(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("twopiles", "preset=own&param.a=3+1&param.b=2+4&opponent=here")
	v.turn(0)
	v.press(`[data-move="A"]`)
	v.turn(1)
	v.do("pressing A", chromedp.KeyEvent("a"))
	v.turn(2)
	v.do("focusing a stack", chromedp.Focus(chromedp.CSS(`[data-move="B"]`)))
	for ply := 2; ply < 4; ply++ {
		v.turn(ply)
		v.do("pressing Enter", chromedp.KeyEvent(kb.Enter))
	}
	v.over("A draw")
	v.sees("#announcer", "The totals are 5 and 5")
}

func TestTwoPilesOpensTheContestsLargestInput(t *testing.T) {
	t.Parallel()
	var input strings.Builder
	input.WriteString("1000 1000\n")
	for i := range 2000 {
		fmt.Fprint(&input, 1000-i%1000, " ")
	}
	v := newPhone(t, startProgram(t))
	v.start("twopiles", "preset=pasted&opponent=optimal&position="+url.QueryEscape(input.String()))
	v.turn(0)
	v.sees(".twopiles svg", "988 below")
	v.press(".twopiles-all summary")
	v.wait(".twopiles-all[open]")
	v.press(`[data-move="B"]`)
	v.turn(2)
	v.sees(".twopiles-seat.seat0 .twopiles-total", "1,000")
	v.sees(".twopiles-all[open]", "3, 2, 1")
	if coins := v.count(".twopiles-place"); coins != 26 {
		t.Errorf("%d coins are drawn, want the top 12 of each stack and the 2 that were taken", coins)
	}
}
