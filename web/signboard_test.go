package web_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tiltyard/games"
	"tiltyard/games/signboard"
)

func signboardAt(place int) string {
	return fmt.Sprintf(`#stage .signboard-piece[data-place="%d"]`, place)
}

// signboardShows waits until the piece that was dealt to one place lies still in another, and returns its middle.
func signboardShows(v *visitor, piece, place int) (x, y float64) {
	v.t.Helper()
	v.wait(fmt.Sprintf(`%s[aria-label^="Piece %d,"]`, signboardAt(place), piece))
	v.until(`document.getAnimations().length === 0`)
	spot := eval[[]float64](v, `{ const b = document.querySelector(%q).getBoundingClientRect(); [b.x + b.width / 2, b.y + b.height / 2] }`,
		signboardAt(place))
	return spot[0], spot[1]
}

func TestSignboardIsRestoredByTapping(t *testing.T) {
	t.Parallel()
	params, err := signboard.Game.Params([]byte(`{"grid":3}`))
	must(t, err)
	position, err := signboard.Game.Start(params, games.Deal{Seed: 5})
	must(t, err)
	truth, lying := position.Reveal().Value().(signboard.View), []int{1, 2, 3, 4, 5, 6, 7, 8, 9}

	v := newPhone(t, startProgram(t))
	v.reduceMotion()
	v.start("signboard", "preset=own&param.grid=3&seed=5")
	eval[bool](v, `{ const sheet = new Image(); sheet.src = document.querySelector(".signboard image").href.baseVal; window.sheet = sheet; true }`)
	v.until("sheet.naturalWidth === 255")
	ply := 0
	for piece := 1; piece <= 9; piece++ {
		from, home := slices.Index(lying, piece)+1, truth.Home(piece)
		if from == home {
			continue
		}
		v.turn(ply)
		v.press(signboardAt(from))
		v.wait(signboardAt(from) + `[aria-pressed="true"]`)
		v.press(signboardAt(home))
		lying[from-1], lying[home-1] = lying[home-1], lying[from-1]
		ply++
	}
	v.over("You scored 1,000")
	v.sees("#announcer", "It cannot be done in fewer")
	v.sees(".standings", "Edges")
}

func TestSignboardFollowsDragsAndKeysAndItsPiecesSlide(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("signboard", "preset=small&seed=1&opponent=alone")
	v.turn(0)
	eval[bool](v, `addEventListener("transitionrun", e => { window.slid ||= e.propertyName === "transform" }), true`)
	fromX, fromY := signboardShows(v, 1, 1)
	toX, toY := signboardShows(v, 11, 11)
	v.do("dragging off the board", chromedp.DragAndDropXY(fromX, fromY, fromX-160, fromY))
	v.do("dragging", chromedp.DragAndDropXY(fromX, fromY, toX, toY))
	v.turn(1)
	v.until("window.slid")
	if x, y := signboardShows(v, 1, 11); x != toX || y != toY {
		t.Errorf("the piece came to rest at %v, %v, and was dropped at %v, %v", x, y, toX, toY)
	}

	v.do("focusing a piece", chromedp.Focus(chromedp.CSS(signboardAt(1))))
	keys := kb.Enter + kb.Escape + kb.ArrowLeft + kb.ArrowRight + kb.Enter + kb.ArrowDown + kb.ArrowRight + " "
	v.do("typing", chromedp.KeyEvent(keys))
	v.turn(2)
	v.sees("#announcer", "You swapped row 1, column 2 with row 2, column 3")
	v.wait(signboardAt(7) + ":focus")

	v.press(".signboard-done")
	v.sees(".signboard-done", "Stop at 0?")
	v.press(".signboard-done")
	v.over("You scored 0")
	v.wait(".signboard-piece.astray")
}

func TestSignboardFollowsAFinger(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("signboard", "preset=contest&seed=1&opponent=alone")
	v.turn(0)
	fromX, fromY := signboardShows(v, 58, 58)
	toX, toY := signboardShows(v, 3, 3)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: fromX, Y: fromY}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: fromX, Y: fromY - 40}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: toX, Y: toY}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(v.ctx, input.DispatchTouchEvent, touch)
		must(t, err)
	}
	signboardShows(v, 58, 3)
}

func TestSignboardIsAssembledByEdgesInSight(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	// On a busy machine the match can be over before its page has loaded, and then another is started.
	const watching = `document.querySelector(".words")?.textContent.includes("Edges swapped")`
	for tries := 1; ; tries++ {
		v.start("signboard", "preset=own&param.grid=4&seed=2&player=edges&opponent=alone")
		v.until(`(window.watched ||= %s) || document.querySelector("#result")`, watching)
		if eval[bool](v, "Boolean(window.watched)") {
			break
		}
		if tries == 3 {
			t.Fatal("the page never told of a swap")
		}
	}
	v.over("Edges scored 1,000")
	v.wait(".signboard.whole")
}

func TestSignboardsDoneIsNotConfirmedByADoublePress(t *testing.T) {
	t.Parallel()
	forMouseAndFinger(t, func(t *testing.T, v *visitor) {
		v.reduceMotion()
		v.start("signboard", "preset=small&seed=1&opponent=alone")
		v.turn(0)
		if ply := v.pressTwice(".signboard-done", 450*time.Millisecond); ply != 0 {
			t.Fatalf("the match is at ply %d", ply)
		}
		v.sees(".signboard-done", "Stop at 0?")
		x, y := v.spot(".signboard-done")
		v.pressAt(x, y, time.Now().Add(time.Second), 1)
		v.over("You scored 0")
	})
}

func TestSignboardsDoneIsNotConfirmedByAHeldKey(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("signboard", "preset=small&seed=1&opponent=alone")
	v.turn(0)
	v.do("focusing Done", chromedp.Focus(chromedp.CSS(".signboard-done")))
	for _, repeat := range []bool{false, true, true} {
		_, err := chromedp.Call(v.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: "keyDown", Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: &repeat,
		})
		must(t, err)
	}
	v.sees(".signboard-done", "Stop at 0?")
	v.press(signboardAt(1))
	v.press(signboardAt(2))
	v.sees("#announcer", "You swapped row 1, column 1 with row 1, column 2")
}

func TestSignboardsHandDrawnSignIsRestoredByEdges(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("signboard", "preset=own&param.grid=3&param.drawn=true&seed=2&player=edges&opponent=alone")
	v.over("Edges scored 1,000")
	eval[bool](v, `{ window.sheet = new Image(); sheet.src = document.querySelector(".signboard image").href.baseVal; true }`)
	v.until("sheet.complete && sheet.naturalWidth === 255")
	tones := eval[int](v, `{
		const pen = new OffscreenCanvas(255, 255).getContext("2d");
		pen.drawImage(sheet, 0, 0);
		new Set(new Uint32Array(pen.getImageData(0, 0, 255, 255).data.buffer)).size
	}`)
	if tones != 2 {
		t.Errorf("the page's picture has %d colours", tones)
	}
}
