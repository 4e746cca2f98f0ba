package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func heapsPiece(tray, place int) string {
	return fmt.Sprintf(".heaps-tray:nth-child(%d) .heaps-slot:nth-child(%d)", tray, place)
}

// heapsPlay makes a move with a mouse. Pins are pressed at both ends of their run, and then confirmed.
func heapsPlay(v *visitor, words []string) {
	v.t.Helper()
	ends := eval[[]string](v, `(([heap, left, right]) => {
		const row = [...document.querySelectorAll('[data-form="pins"] [data-heap="' + heap + '"]')];
		return [...new Set(row.length ? [row[left].id, row[row.length - 1 - right].id] : [])];
	})([%s])`, strings.Join(words, ","))
	if len(ends) == 0 {
		learnPress(v, words)
		return
	}
	for _, id := range append(ends, "learn-confirm0") {
		v.press("#" + id)
	}
}

func TestStonesAndPinsArePlayedByTouch(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("heaps", "preset=own&param.rules=1,3,4+kayles&param.sizes=4+5&opponent=here")
	v.press(heapsPiece(2, 2))
	v.sees(".heaps-confirm", "Knock down 1")
	v.press(heapsPiece(2, 5)) // too far for a run, so the offer moves
	v.sees(".heaps-confirm", "Knock down 1")
	v.press(heapsPiece(2, 4))
	v.sees(".heaps-confirm", "Knock down 2")
	v.press(heapsPiece(2, 3))
	if v.count(".lifted") != 2 || v.count(".gone") != 0 {
		t.Fatal("two pins should be lifted, and none fallen")
	}
	v.press(".heaps-confirm")
	v.turn(1)
	v.sees(".heaps-tray:nth-child(2) .heaps-head b", "2 + 1")

	v.press(heapsPiece(1, 1))
	v.sees(".heaps-confirm", "Take 4")
	v.press(heapsPiece(1, 1))
	v.turn(2)

	v.do("focusing a pin", chromedp.Focus(chromedp.CSS(heapsPiece(2, 5))))
	v.do("pressing Enter twice", chromedp.KeyEvent(kb.Enter+kb.Enter))
	v.turn(3)
	v.press(heapsPiece(2, 1))
	v.press(heapsPiece(2, 2))
	v.press(".heaps-confirm")
	v.over("Second player wins")
}

func TestTheQueenAndGrundysHeapTakeOneClick(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("heaps", "preset=own&param.rules=wythoff+grundy&param.sizes=3+2+3&opponent=here")
	v.press(`.heaps-square[data-move="1 1 0"]`)
	v.turn(1)
	v.press(heapsPiece(2, 2))
	v.turn(2)
	v.sees(".heaps-tray:nth-child(2) .heaps-head b", "1 + 2")
	v.press(`.heaps-square[data-move="1 0 0"]`)
	v.over("First player wins")
}

func TestLargeHeapsArePlayedByNumber(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("heaps", "preset=own&param.rules=1,3,4+kayles&param.sizes=43+100&opponent=here")
	v.press(`.heaps-large [data-move="1 40 0"]`)
	v.turn(1)
	leave := func(left, right string) {
		eval[int](v, `[2, %q, %q].filter((value, i) => document.querySelectorAll(".move-form input")[i].value = value).length`, left, right)
		v.press(".move-form button")
	}
	leave("90", "7")
	v.sees("#refusal", "Heap 2 holds 100, and its rule has no move that leaves 90 and 7.")
	leave("90", "8")
	v.turn(2)
	if stones, pins := v.count(`[data-form="stones"] .heaps-slot`), v.count(`[data-form="pins"] .heaps-slot`); stones != 40 || pins != 8 {
		t.Errorf("%d stones and %d pins are drawn", stones, pins)
	}
}

func TestAMexTableIsFilledInByHand(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.open("/learn/heaps/steps/table")
	v.wait("#learn[data-ready]")
	learnFill(v, "3 4 0 1 0")
	v.sees("#learn-said", "It can become 5, 3 or 2")
	v.wait(`#learn-table li:nth-child(7) [aria-invalid="true"]:focus`)
	learnFill(v, "３ ２ ０ １ ０")
	v.sees("#learn-said", "two new traps")
	v.wait("#learn.done")
}
