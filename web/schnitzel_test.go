package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestSchnitzelIsWonFromTheHomePageByClicking(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/")
	v.follow(`[data-game="schnitzel"] .game-picture`)
	// With 1 to 5 allowed, Adam wins by always leaving a multiple of 6.
	for ply, left := 0, 17; left > 0; ply += 2 {
		v.turn(ply)
		v.press(fmt.Sprintf(`.schnitzel-piece[data-move="%d"]`, left%6))
		v.wait(fmt.Sprintf(`#result, .your-turn #stage[data-ply="%d"]`, ply+2))
		left = v.count(".schnitzel-piece:not(.gone)")
	}
	v.over("You win")
	v.sees("#announcer", "You ate the last schnitzel")
}

func TestSchnitzelFlagsWhatIsAllowedAndTakesTwoTapsOrOneKey(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("schnitzel", "preset=pasted&position=9+3+5&opponent=here")
	flags := func(want string) {
		t.Helper()
		if got := eval[string](v, `[...document.querySelectorAll("#stage .schnitzel-flag")].map(f => f.textContent.trim()).join()`); got != want {
			t.Fatalf("the flags say %s, want %s", got, want)
		}
	}
	flags("3,4")
	v.press(".schnitzel-piece")
	v.sees(".schnitzel-take", "Take 3, leave 6")
	if v.count(".lifted") != 3 || v.count(".gone") != 0 {
		t.Fatal("a tap on the first schnitzel should lift the smallest helping and take nothing")
	}
	v.press(".schnitzel-take")
	v.turn(1)
	v.do("focusing a schnitzel", chromedp.Focus(chromedp.CSS(`.schnitzel-piece[data-move="4"]`)))
	v.do("pressing Enter", chromedp.KeyEvent(kb.Enter))
	v.turn(2)
	flags("2")
	v.press(".schnitzel-piece.chosen:focus") // the keyboard stayed on the platter, and offers what is left
	v.over("Adam wins")
}

func TestSchnitzelKeepsTheNumberLineExact(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("schnitzel", "preset=pasted&position=999999999999999999+3+700000000000000002&opponent=here")
	v.turn(0)
	v.press(".schnitzel-ruler input")
	v.until(`document.querySelector(".schnitzel-line form input").value.length === 18`)
	v.do("sliding to the end", chromedp.Steps(chromedp.Focus(chromedp.CSS(".schnitzel-ruler input")), chromedp.KeyEvent(kb.End)))
	v.sees(".schnitzel-line output", "leaves 299,999,999,999,999,998")
	v.press(`[data-step="-1"]`)
	v.sees(".schnitzel-line output", "leaves 299,999,999,999,999,999")
	v.press(".schnitzel-line .primary")
	v.turn(1)
	v.sees(".schnitzel-left", "299,999,999,999,999,999")
	if got := v.value(".schnitzel-line form input"); got != "3" {
		t.Fatalf("a new turn should offer the least amount, not %s", got)
	}
	take := func(amount string) {
		eval[string](v, `document.querySelector(".schnitzel-line form input").value = %q`, amount)
		v.press(".schnitzel-line .primary")
	}
	take("300000000000000000")
	v.sees("#refusal", "Take from 3 to 299999999999999999, not 300000000000000000.")
	v.turn(1)
	take("299999999999999999")
	v.over("Grandpa wins")
}

func TestSchnitzelRefusesAPlateThatCannotBeFinished(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.tolerate = "status of 4"
	v.open("/play/schnitzel?preset=pasted&position=1000000000000000000+1+6")
	v.follow("#start")
	v.sees("#problem", "at least 200000000000000000 moves")
}
