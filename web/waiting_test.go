package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// goOffline ends the server, and waits until the page knows.
func (v *visitor) goOffline() {
	v.t.Helper()
	v.tolerate = outage
	v.wait("#connection[data-state=live]")
	v.site.kill()
	v.wait("#connection[data-state=lost]")
}

// chooseTwiceOffline takes two stones from the first pile of 3 and 4 with the server away, and then tries the other pile.
func chooseTwiceOffline(v *visitor) {
	v.t.Helper()
	const first, second = `.nim-slot[data-move="1 2"]`, `.nim-slot[data-move="2 3"]`
	v.wait(".your-turn " + first)
	v.goOffline()
	v.press(first)
	if v.touch {
		v.press(".nim-take:enabled")
	}
	v.press(second)
	v.sees("#waiting", "Your move is waiting")
	v.press(second)
	v.do("choosing by key", chromedp.Steps(chromedp.Focus(chromedp.CSS(second)), chromedp.KeyEvent(kb.Enter)))
	lit := eval[string](v, `[...document.querySelectorAll(".nim-slot:is(.lifted, .waiting)")].map((s) => s.dataset.move).join()`)
	if lit != "1 2,1 1" || v.count(first+".waiting") != 1 {
		v.t.Errorf("the stones that are lit are %q", lit)
	}
	v.sees(".nim-take", "Take 2 from pile 1")
	v.site.start()
	v.until(`document.querySelector(".nim-count").textContent === "1"`)
	v.until(`document.querySelector("#waiting:empty") && !document.querySelector(".waiting")`)
}

func TestAMoveMadeOfflineWaitsAndNoOtherIsOffered(t *testing.T) {
	t.Parallel()
	forMouseAndFinger(t, func(_ *testing.T, v *visitor) {
		v.start("nim", "preset=own&param.piles=3+4&opponent=here")
		chooseTwiceOffline(v)
		v.turn(1)
		v.sees(".words", "2 stones from pile 1")
	})
}

func TestAStudentsMoveMadeOfflineWaitsAndNoOtherIsOffered(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	class := v.site.postJSON("/classes", "", "{}")
	v.site.postJSON("/classes/"+class.Code+"/commands", class.Token, `{"do":"start","kind":"solo","game":"nim","params":{"piles":[3,4]}}`)
	v.joinClass(class.Code, "Ana")
	chooseTwiceOffline(v)
}

func TestALonePlayersWaitingMovesAreCountedAndAllPlayed(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("lottery", "preset=small")
	v.turn(0)
	v.goOffline()
	// The second press on vase 1 would forge the number of the first again.
	for _, vase := range []string{"1", "1", "2", "3", "4", "5"} {
		v.press(`[data-vase="` + vase + `"]`)
	}
	v.sees("#refusal", "That move was not played")
	v.sees("#waiting", "Your 4 moves are waiting")
	v.site.start()
	v.turn(4)
	v.sees(".words", "into vase 4")
	v.wait("#waiting:empty")
}
