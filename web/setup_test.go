package web_test

import (
	"fmt"
	"strings"
	"testing"
)

// fillIn replaces what a field of the set-up form holds.
func fillIn(v *visitor, name, text string) {
	v.t.Helper()
	eval[string](v, `document.querySelector('[name=%q]').value = %q`, name, text)
}

// marked waits until a field is the one that is marked and has the focus, and both it and the problem are in sight.
func marked(v *visitor, name, problem string) {
	v.t.Helper()
	v.sees("#problem", problem)
	field := fmt.Sprintf(`[name=%q][aria-invalid=true][aria-describedby=problem]:focus`, name)
	v.until(`[%q, "#problem"].every((selector) => {
		const box = document.querySelector(selector)?.getBoundingClientRect();
		return box && box.height > 0 && box.top >= 0 && box.bottom <= innerHeight })`, field)
	if n := v.count("[aria-invalid], #problem"); n != 2 {
		v.t.Errorf("there are %d marks and problems, want one of each", n)
	}
}

func TestASetUpErrorUsesThePagesLabelsAndLeadsToItsField(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.tolerate = "422"
	v.reduceMotion()
	v.open("/play/twopiles?preset=own&param.size=1&param.trap=true")
	v.follow("#start")
	marked(v, "param.size", "raise “Coins in a dealt stack” or “The most that a dealt coin is worth”")
	fillIn(v, "param.size", "５")
	fillIn(v, "param.max", "2,000")
	v.follow("#start")
	marked(v, "param.max", "“The most that a dealt coin is worth” must be from 2 to 1,000, not 2,000.")
	fillIn(v, "param.max", "1,000")
	fillIn(v, "seed", "soon")
	v.follow("#start")
	marked(v, "seed", `not "soon"`)

	v.open("/play/nim?preset=own")
	fillIn(v, "param.piles", "1,500 2,300")
	v.follow("#start")
	marked(v, "param.piles", `In “Piles”, "1,500" is ambiguous`)

	const paste = "\n３\n3　x　5"
	v.press(`[value="pasted"]`)
	fillIn(v, "position", paste)
	for range 2 {
		v.follow("#start")
		marked(v, "position", "Line 3: ")
		if kept := v.value(`[name="position"]`); kept != paste {
			t.Fatalf("the paste is now %q", kept)
		}
	}
	fillIn(v, "position", strings.Replace(paste, "x", "４", 1))
	v.follow("#start")
	v.wait(`#stage [aria-label="Piles of 3 4 5"]`)
}
