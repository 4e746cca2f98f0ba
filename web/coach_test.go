package web_test

import "testing"

func TestHintsReviewAndTryingAgain(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("nim", "preset=own&param.piles=1+2&opponent=optimal")
	take := func(move string) {
		t.Helper()
		v.press(`[data-move="` + move + `"]`)
		v.press(".nim-take")
	}
	v.turn(0)
	for step := 1; step <= 3; step++ {
		v.press("#hint")
		v.until("hints.children.length === %d", step)
	}
	v.wait(`.hinted[data-move="2 1"]`)
	take("2 2")
	v.over("Perfect wins")
	v.sees("#about", "Hints were used")
	v.sees("#review", "You made one mistake")
	v.wait("#marks .seat0")

	v.follow("#review form button")
	v.turn(0)
	v.sees("#retry:not([hidden])", "Can you find it")
	if n := v.count("#hints li, .hinted, [data-maths], #review"); n != 0 {
		t.Errorf("%d things on the page give the answer away", n)
	}
	take("1 1")
	v.sees("#retry.bad", "threw away the win")
	v.follow("#retry button")
	v.turn(0)
	take("2 1")
	v.sees("#retry.good", "That's it")

	v.turn(2)
	v.press("#maths-switch")
	v.wait(".maths")
	v.press("#maths-switch")
	v.until("!document.querySelector('[data-maths]')")
	v.sees("#about", "The maths was shown")
}
