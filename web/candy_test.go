package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestCandyAlwaysUpOnSeedZero(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()
	v.start("candy", "preset=contest&seed=0")
	for ply := range 100 {
		v.turn(ply)
		if ply == 40 {
			v.wait(".rival .sweet")
			if own, rival := v.count(".board .sweet"), v.count(".rival .sweet"); own != 41 || rival != 41 {
				t.Errorf("after 40 tilts the boxes hold %d and %d candies, want 41", own, rival)
			}
		}
		v.press(".candy-pad .up")
	}
	v.over("You scored 110,648")
	v.sees(".standings", "Rule of thumb")
	v.sees("#seed", "0")
	if moving := eval[int](v, "document.getAnimations().length"); moving > 0 {
		t.Errorf("%d things move although motion is reduced", moving)
	}
}

func TestCandyFollowsKeysAndSwipesAndItsCandiesSlide(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("candy", "preset=small&seed=1")
	eval[bool](v, `addEventListener("transitionrun", e => { window.slid ||= e.target.matches(".board .sweet") }), true`)
	for ply, key := range []string{kb.ArrowLeft, kb.ArrowDown, kb.ArrowRight, kb.ArrowUp} {
		v.turn(ply)
		v.do("pressing an arrow", chromedp.KeyEvent(key))
		v.sees(".words", "You tilted "+[]string{"left", "down", "right", "up"}[ply])
	}
	v.until("window.slid")
	v.turn(4)
	box := eval[[]float64](v, `{ const b = document.querySelector(".candy-box").getBoundingClientRect(); [b.x + 200, b.y + 200] }`)
	v.do("swiping", chromedp.DragAndDropXY(box[0], box[1], box[0]-90, box[1]+10))
	v.turn(5)
	v.sees(".words", "You tilted left")

	// An arrow key never steps, or one press too many would be a move.
	v.do("stepping back", chromedp.KeyEvent(","))
	v.sees("#stage h2", "After move 4")
	v.do("pressing arrows, then stepping on", chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight+"."))
	v.turn(5)
}
