package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestARuleIsTickedTogetherAndPlayed(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.open("/play/heaps")
	v.follow(`a[href$="/workshop"]`)
	v.wait("#workshop[data-ready]")
	v.sees("#finding", "Period 7, from size 0 on")
	for _, box := range []string{"#take2", "#take3", "#take4"} {
		v.press(box)
	}
	v.sees("#finding", "Take 1 or 2")
	v.press("#leaves summary")
	v.press("#leave1-4")
	v.press("#leave2-4")
	v.sees("#finding", "Period 12, from size 71 on")
	v.until(`location.search === "?rule=kayles" && document.querySelector("#rule").value === "kayles"`)

	v.follow("#puzzles")
	v.sees(".heaps-rule", "Knock down 1 pin")
	v.follow("#learn-next")
	v.sees(".heaps-rule", "Knock down 1 pin")

	v.open("/workshop?rule=kayles")
	v.follow("#play")
	v.sees("h1", "Kayles")
	v.sees(".plates", "Perfect")
}

func TestATypedRuleTicksItsBoxesAndSizesChangeTheLink(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.tolerate = "422"
	v.open("/workshop")
	v.wait("#workshop[data-ready]")
	retype := func(selector, text string) {
		eval[bool](v, `(input => (input.focus(), input.select(), true))(document.querySelector(%q))`, selector)
		v.do("typing", chromedp.KeyEvent(text))
	}
	retype("#rule", "0.8")
	v.sees("#result", "digits from 0 to 7")
	retype("#rule", "2,30")
	v.wait("#take30:checked")
	if ticked := v.count("[name=take]:checked"); ticked != 2 {
		t.Errorf("%d numbers are ticked", ticked)
	}
	retype("#sizes", "9 9")
	v.sees("#winner", "the perfect player will win")
	v.until(`document.querySelector("#link").value.endsWith("/play/heaps?rules=2,30&sizes=9,9&against=optimal")`)
	v.wait("#sizes:focus")
}
