package web_test

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// pressAt clicks or taps a spot, and waits until the page has had the click. The events carry the given time, so a
// busy machine does not stretch the pause between two presses.
func (v *visitor) pressAt(x, y float64, at time.Time, clickCount int64) {
	v.t.Helper()
	time.Sleep(time.Until(at))
	stamp := input.TimeSinceEpoch(float64(at.UnixMicro()) / 1e6)
	eval[bool](v, `window.released = false, addEventListener("mouseup", () => { released = true }, true), true`)
	for i := range 2 {
		var err error
		if v.touch {
			_, err = chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
				Type:        []input.DispatchTouchEventType{"touchStart", "touchEnd"}[i],
				TouchPoints: []*input.TouchPoint{{X: x, Y: y}}[i:], Timestamp: stamp,
			})
		} else {
			_, err = chromedp.Call(v.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: []input.DispatchMouseEventType{"mousePressed", "mouseReleased"}[i],
				X:    x, Y: y, Button: "left", ClickCount: clickCount, Timestamp: stamp,
			})
		}
		must(v.t, err)
	}
	v.until("released")
}

// pressTwice presses one spot twice, and returns the ply at which it is then the visitor's turn. The second press comes
// when the first has been answered, as it does on a fast network.
func (v *visitor) pressTwice(selector string, gap time.Duration) int {
	v.t.Helper()
	const settled = `!document.querySelector(".awaiting") && document.querySelector(".your-turn")`
	v.until(settled)
	x, y := v.spot(selector)
	if !v.touch {
		v.do("pointing", chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	}
	first := time.Now().Add(time.Second / 2) // well after any press before it
	v.pressAt(x, y, first, 1)
	v.until(settled)
	v.pressAt(x, y, first.Add(gap), 2)
	v.until(settled)
	return eval[int](v, `Number(document.querySelector(".stage[data-ply], #stage[data-ply]").dataset.ply)`)
}

// forMouseAndFinger runs a test once with each.
func forMouseAndFinger(t *testing.T, test func(t *testing.T, v *visitor)) {
	for name, arrive := range map[string]func(*testing.T, *program) *visitor{"mouse": newVisitor, "finger": newPhone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, arrive(t, startProgram(t)))
		})
	}
}

const doubleGap = 150 * time.Millisecond

func TestADoublePressPlaysOneMoveInAMatch(t *testing.T) {
	t.Parallel()
	forMouseAndFinger(t, func(t *testing.T, v *visitor) {
		v.reduceMotion()
		for _, c := range []struct{ game, query, piece string }{
			{"lottery", "preset=small", `[data-vase="2"]`},
			{"candy", "preset=small", ".candy-pad .left"},
			{"candy", "preset=small", "#auto-next"},
			{"twopiles", "preset=own&param.a=1+2+3&param.b=4+5&opponent=here", `[data-move="A"]`},
			{"nim", "preset=own&param.piles=3+4&opponent=here", `.nim-slot[data-move="1 1"]`},
			{"nim", "preset=own&param.piles=9999&opponent=here", ".move-form button"},
			{"schnitzel", "preset=pasted&position=17+1+5&opponent=here", `.schnitzel-piece[data-move="1"]`},
			{"schnitzel", "preset=pasted&position=9999+3+7000&opponent=here", ".schnitzel-line .primary"},
		} {
			v.start(c.game, c.query)
			v.wait("#connection[data-state=live]")
			eval[bool](v, `document.querySelectorAll(".nim .move-form input").forEach((field) => { field.value = 1 }), true`)
			if ply := v.pressTwice(c.piece, doubleGap); ply != 1 {
				t.Errorf("%s: a double press on %s made %d moves", c.game, c.piece, ply)
			}
		}
	})
}

func TestTiltingTheSameWayTwiceIsNotHindered(t *testing.T) {
	t.Parallel()
	forMouseAndFinger(t, func(t *testing.T, v *visitor) {
		v.start("candy", "preset=small")
		// The system counts these as a double click too.
		if ply := v.pressTwice(".candy-pad .left", 280*time.Millisecond); ply != 2 {
			t.Fatalf("two quick tilts made %d moves", ply)
		}
		v.do("pressing an arrow twice", chromedp.KeyEvent(kb.ArrowUp+kb.ArrowUp))
		v.turn(4)
		v.do("pressing Enter twice", chromedp.Steps(chromedp.Focus(chromedp.CSS(".candy-pad .up")), chromedp.KeyEvent(kb.Enter+kb.Enter)))
		v.turn(6)
	})
}

func TestADoublePressPlaysOneMoveInALessonAndAClass(t *testing.T) {
	t.Parallel()
	forMouseAndFinger(t, func(t *testing.T, v *visitor) {
		v.open("/learn/lottery/steps/challenge")
		learnReady(v)
		before := eval[int](v, "Number(stage.dataset.ply)")
		if ply := v.pressTwice(`[data-vase="2"]`, doubleGap); ply != before+1 {
			t.Errorf("in a lesson a double press made %d moves", ply-before)
		}
		class := v.site.postJSON("/classes", "", "{}")
		v.site.postJSON("/classes/"+class.Code+"/commands", class.Token, `{"do":"start","kind":"solo","game":"lottery"}`)
		v.joinClass(class.Code, "Ana")
		v.wait("#connection[data-state=live]")
		if ply := v.pressTwice(`[data-vase="2"]`, doubleGap); ply != 1 {
			t.Errorf("in a class a double press made %d moves", ply)
		}
	})
}
