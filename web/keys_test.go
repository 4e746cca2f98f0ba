package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAGamesKeysWorkAfterAClickOnAControl(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	for _, c := range []struct{ game, query, key string }{
		{"candy", "preset=small&opponent=", kb.ArrowDown},
		{"twopiles", "preset=own&param.a=1+2+3+4+5+6+7&param.b=1&opponent=random", "a"},
	} {
		for _, control := range []string{"#show-maths", "#speed", "#auto select", "#open-rules"} {
			v.start(c.game, c.query)
			v.turn(0)
			v.press(control)
			if eval[bool](v, `document.activeElement.matches("select")`) {
				v.do("shutting the list", chromedp.KeyEvent(kb.Escape))
			}
			v.wait(control + ":focus")
			v.do("pressing a key", chromedp.KeyEvent(c.key))
			v.until("Number(stage.dataset.ply) > 0")
		}
	}
}

func TestAControlKeepsTheKeysThatWorkIt(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("candy", "preset=small")
	v.turn(0)
	v.unfold("#speed")
	v.do("choosing a speed by key", chromedp.Steps(chromedp.Focus(chromedp.CSS("#speed")), chromedp.KeyEvent(kb.ArrowDown)))
	v.until(`speed.value === "2"`)
	v.press("#show-maths")
	v.do("pressing Space", chromedp.KeyEvent(" "))
	v.wait("#show-maths:not(:checked)")
	v.press("#ply-link")
	v.do("moving in a field", chromedp.KeyEvent(kb.ArrowLeft))
	v.press(".candy-pad .right")
	v.turn(1)
	v.sees(".words", "You tilted right")
}

func TestTypedMovesMayHaveCommasAndFullWidthSigns(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	enter := func(field, text string) {
		v.wait("#connection[data-state=live]")
		v.wait(".your-turn " + field)
		eval[bool](v, `{ const f = document.querySelector(%q); f.value = %q; f.dispatchEvent(new Event("input", {bubbles: true})) }`, field, text)
	}
	v.start("schnitzel", "preset=pasted&position=9999+3+7000&opponent=here")
	for _, c := range [][2]string{{"2,000", "leaves 7,999"}, {"2,0", "outside the limits"}, {"３０００", "leaves 6,999"}} {
		enter(".schnitzel-line form input", c[0])
		v.sees(".schnitzel-line output", c[1])
	}

	v.start("trees", "preset=own&param.trees=((()))&opponent=here")
	treesPick(v, 1)
	enter("[name=shape]", "（（）　（））")
	v.wait(`.trees-tools[data-state="smaller"]`)
	if nodes := v.count(".trees-draft [role=treeitem]"); nodes != 3 {
		t.Errorf("the draft has %d nodes", nodes)
	}

	v.start("lottery", "preset=small")
	v.press(".lottery-unfold")
	enter("[name=number]", "0")
	v.press(`[data-vase="1"]`)
	v.wait("[name=number]:invalid")
	enter("[name=number]", "１２")
	v.press(`[data-vase="1"]`)
	v.turn(1)
	v.sees(".words", "put token 12 into vase 1")
}
