package web_test

import "testing"

// exactStart opens a game against the perfect player, whose replies here are the same each time, and switches the maths on.
func exactStart(v *visitor, game, query string) {
	v.t.Helper()
	v.start(game, query+"&opponent=optimal")
	v.turn(0)
	v.press("#maths-switch")
	v.wait(".maths")
}

// exactReads waits until the visible elements that match read as given, with a space between them.
func exactReads(v *visitor, selector, want string) {
	v.t.Helper()
	v.until(`[...document.querySelectorAll(%q)].filter((e) => getComputedStyle(e).visibility === "visible")
		.map((e) => e.textContent.trim()).join(" ") === %q`, selector, want)
}

func TestTheMathsOfTheSolvedGamesFollowsThePosition(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()

	exactStart(v, "nim", "preset=classic")
	exactReads(v, ".nim-binary tbody:not(.nim-after) td", "0 1 1 1 0 0 1 0 1 0 1 0")
	v.sees(".exact-conclusion", "Take 2 from pile 1")
	if rings := v.count(".nim .exact-ring"); rings != 2 {
		t.Errorf("%d stones are ringed, want 2", rings)
	}
	v.press(`[data-move="1 2"]`)
	exactReads(v, ".nim-binary tbody:not(.nim-after) td", "0 0 1 1 0 0 1 0 0 0 0 1")
	v.sees(".exact-conclusion", "Take 1 from pile 1")

	exactStart(v, "schnitzel", "preset=lunch")
	exactReads(v, ".schnitzel-division b", "17 = 2 × 6 + 5")
	exactReads(v, ".schnitzel-here, .schnitzel-there", "17 12")
	v.press(`[data-move="2"]`)
	exactReads(v, ".schnitzel-division b", "12 = 2 × 6 + 0")
	exactReads(v, ".schnitzel-folded .lost", "12 loses 6 loses")
	v.sees(".exact-conclusion", "You cannot force a win. Every move")

	exactStart(v, "trees", "preset=omega")
	exactReads(v, ".trees-powers td b", "0 0 1 1 1 2 0 3")
	exactReads(v, ".trees-mark > span", "→ 3")

	exactStart(v, "twopiles", "preset=three")
	exactReads(v, ".twopiles-value", "11 1 1 10 10 0")
	v.sees(`[data-stage="4"]`, "A B B and ends 11 to 2")
	v.press(`.twopiles-stages label:nth-child(2)`)
	exactReads(v, ".twopiles-orders", "×1 ×1 ×1 ×1 ×2 ×3")
	v.press(`.twopiles-stages label:nth-child(1)`)
	exactReads(v, ".twopiles-node.end", "11 12 3")
	// The stage that was chosen outlasts a move.
	v.press(`[data-move="B"]`)
	exactReads(v, ".twopiles-node", "3 3")
	exactReads(v, ".twopiles-value", "")
}
