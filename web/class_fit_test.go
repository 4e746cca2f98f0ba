package web_test

import (
	"fmt"
	"testing"
)

// fitsTheWall holds when the projector's page has nothing off the screen, and no column spills out of its place.
const fitsTheWall = `document.documentElement.scrollHeight <= 720 && document.documentElement.scrollWidth <= 1280 &&
	[...document.querySelectorAll(".stage:not([hidden]), #task > *, #panel > *")].every((part) => {
		const box = part.getBoundingClientRect();
		return box.height === 0 || (box.top >= document.querySelector(".class-top").getBoundingClientRect().bottom && box.bottom <= 720);
	})`

// controls matches whatever a board is played with.
const controls = ":is(button, label, [role=button], [data-move])"

// inSight waits until all that a selector matches, and the page does not hide, is on the phone's screen and not covered.
func (v *visitor) inSight(selector string) {
	v.t.Helper()
	v.wait(selector)
	v.until(`innerWidth === 360 && [...document.querySelectorAll(%q)].every((part) => {
		const box = part.getBoundingClientRect(), onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		return !part.checkVisibility({visibilityProperty: true}) ||
			box.top >= 0 && box.bottom <= 640 && (part.closest("svg") ?? part).contains(onTop);
	})`, selector)
}

func TestEveryGameFitsAPhoneAndTheWall(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	wall, ana := c.projector(), c.student("Anastasia")
	tables := eval[[]string](c.teacher, `[...document.querySelectorAll(".round-form [name=preset] option")].map(
		(option) => 'game: "' + option.closest("form").id.replace("round-", "") + '", preset: "' + option.value + '"')`)
	if len(tables) < 14 {
		t.Fatalf("the teacher is offered only %q", tables)
	}
	for _, table := range tables {
		t.Log(table)
		c.start(`kind: "vote", seconds: 300, ` + table)
		shown := fmt.Sprintf(`.stage[data-round="%d"] .board`, c.round)
		ana.inSight(shown + " " + controls)
		ana.inSight("#timer")
		wall.wait(shown)
		wall.until(fitsTheWall)
	}
}

func TestEveryQuestionFitsTheWallAndHasItsAnswersInSight(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	wall, ana := c.projector(), c.student("Ana")
	questions := eval[[]string](c.teacher, `[...document.querySelectorAll(".round-form [name=step] option")].map(
		(option) => 'game: "' + option.closest("form").id.replace("round-", "") + '", step: "' + option.value + '"')`)
	if len(questions) < 21 {
		t.Fatalf("the teacher is offered only %q", questions)
	}
	for _, question := range questions {
		t.Log(question)
		c.start(`kind: "question", `+question, ana)
		wall.wait(fmt.Sprintf(`.stage[data-round="%d"] .board`, c.round))
		wall.until(fitsTheWall)
		ana.wait(fmt.Sprintf(`.stage[data-round="%d"] .board`, c.round))
		// A question with a sheet of maths is longer than a phone, and has to be read to its end first.
		ana.inSight(".choices .button, .your-turn:not(:has(.maths)) " + controls + ", #heading")
		c.command(`{do: "end"}`)
		wall.wait(".tally.judged")
		wall.until(fitsTheWall)
	}
}

func TestAPhoneKeepsItsTimerInSightAndBeginsEachRoundAtTheTop(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ana := c.student("Anastasia Montgomery-Featherstonehaugh")
	ana.tolerate, c.teacher.tolerate = outage, outage
	c.start(`game: "candy", entry: 3, seconds: 300`, ana)
	scroll := func() {
		ana.until(`(scrollTo(0, 1000), scrollY > 50)`)
	}
	scroll()
	c.start(`game: "candy", entry: 4, seconds: 300`, ana)
	ana.until(`scrollY === 0`)

	c.start(`game: "candy", entry: 1, seconds: 300`, ana)
	ana.inSight(".candy-pad .button")
	scroll()
	c.site.kill()
	ana.sees("#connection", "Reconnecting")
	ana.inSight("#timer, #connection")
}
