package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// class is a new class, with its teacher's page open.
type class struct {
	t       *testing.T
	site    *program
	teacher *visitor
	code    string
	round   int // the latest that start has begun
}

func newClass(t *testing.T) *class {
	t.Helper()
	c := &class{t: t, site: newProgram(t)}
	c.site.url += "/school"
	c.site.args = []string{"--public-url", c.site.url}
	c.site.start()
	c.teacher = newVisitor(t, c.site)
	c.teacher.reduceMotion()
	c.teacher.open("/class")
	c.teacher.follow("#make-class")
	c.teacher.wait(".lobby .code")
	c.code = eval[string](c.teacher, "document.querySelector('.lobby .code').textContent")
	return c
}

// projector opens the projector's page at 1280 × 720.
func (c *class) projector() *visitor {
	c.t.Helper()
	wall := newVisitor(c.t, c.site)
	wall.reduceMotion()
	wall.do("sizing the wall", chromedp.EmulateViewport(1280, 720))
	wall.open(c.teacher.value("#projector-link"))
	wall.wait("#connection[data-state=live]")
	return wall
}

// student joins on a phone of 360 × 640.
func (c *class) student(name string) *visitor {
	c.t.Helper()
	v := newPhone(c.t, c.site)
	v.reduceMotion()
	v.do("sizing the phone", chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.joinClass(c.code, name)
	v.sees("#me", name)
	return v
}

// command is a short cut past the teacher's buttons. It takes a JavaScript object.
func (c *class) command(command string) {
	c.t.Helper()
	eval[bool](c.teacher, `window.answered = undefined, fetch(location.pathname + "/teacher/poll", {
		method: "POST", body: JSON.stringify({message: {command: %s}}),
	}).then((response) => response.json()).then(({messages}) => { window.answered = messages[0] }), true`, command)
	c.teacher.until("window.answered")
	if refusal := eval[string](c.teacher, `answered.refusal ?? ""`); refusal != "" {
		c.t.Fatalf("%s: %s", command, refusal)
	}
}

// start begins a round with these fields, and waits until the pages show it.
func (c *class) start(fields string, pages ...*visitor) {
	c.t.Helper()
	c.command(`{do: "start", ` + fields + `}`)
	c.round++
	for _, v := range append(pages, c.teacher) {
		v.until(`/\D%d ·/.test(document.querySelector("#heading")?.textContent)`, c.round) // "Round 2 · Nim", in any language
	}
}

// answers has the visitor give one answer to every question that the page asks, and note the last in window.asked.
func (v *visitor) answers(yes bool) {
	v.t.Helper()
	eval[bool](v, `window.asked = "", window.confirm = (question) => { window.asked = question; return %t }, true`, yes)
}

func (v *visitor) tilt(ply int, way string) {
	v.t.Helper()
	v.press(fmt.Sprintf(`#class:not(.awaiting) .your-turn[data-ply="%d"] .candy-pad [data-move=%s]`, ply, way))
}

func (v *visitor) lacks(selector, text string) {
	v.t.Helper()
	if says := eval[string](v, "document.querySelector(%q).textContent", selector); strings.Contains(says, text) {
		v.t.Errorf("%s says %q", selector, says)
	}
}

func TestTheTeacherIsAskedBeforeGamesAreCutShort(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, ana := c.teacher, c.student("Ana")
	teacher.fill("#plan-game", "schnitzel")
	teacher.answers(false)
	teacher.press("#entry7")
	teacher.sees("#heading", "Round 1")

	teacher.press("#entry8")
	teacher.until(`asked.includes("One game is still going")`)
	teacher.answers(false)
	teacher.press("#own-round summary")
	teacher.press("#round-candy button")
	teacher.until(`asked.includes("One game is still going")`)
	teacher.answers(false)
	teacher.press("#do-end0")
	teacher.until(`asked.includes("One game is still going")`)
	ana.eat(1, 0, 3)
	ana.wait(`.your-turn[data-round="1"][data-ply="2"]`)

	teacher.answers(true)
	teacher.press("#entry3")
	teacher.sees("#heading", "Round 2")
	teacher.answers(false)
	teacher.press("#entry4")
	teacher.until(`asked.includes("Only 0 of 1 have answered")`)
	ana.press(`.choices[data-round="2"] [data-choice="1"]`)
	teacher.sees(".progress", "1 of 1")
	teacher.press("#entry4") // nothing is cut short now, so the answer "no" is not asked for
	ana.sees("#heading", "Round 3")
}

func TestARoundInLockstepOnThePhonesAndTheWall(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, wall, ana, bo := c.teacher, c.projector(), c.student("Ana"), c.student("Bo")
	c.start(`kind: "solo", game: "candy", preset: "small"`, wall)
	wall.sees(".turn", "Turn 1 of 25")
	ana.tilt(0, "L")
	bo.tilt(0, "L")
	wall.sees(".turn", "Turn 2 of 25")
	wall.until(`document.querySelectorAll("#stage .sweet").length === 2`)

	ana.tilt(1, "F")
	teacher.sees(".progress", "1 of 2")
	teacher.press("#do-next0")
	bo.sees("#stage h2", "You missed a turn")
	bo.lacks("#stage .words", "You tilted")
	ana.sees("#stage .words", "You tilted up")
	wall.until(`document.querySelectorAll("#stage .sweet").length === 3`)

	teacher.press("#pause")
	ana.wait("#pause-cover")
	wall.wait("#paused")
	if !eval[bool](wall, `{ const box = document.querySelector(".candy-box"), at = box.getBoundingClientRect();
		box.contains(document.elementFromPoint(at.x + at.width / 2, at.y + at.height / 2)) }`) {
		t.Error("the pause covers the projector's board")
	}
	teacher.press("#pause")
	ana.until(`!document.querySelector("#pause-cover")`)

	score := eval[string](ana, `document.querySelector(".plate b").textContent`)
	c.command(`{do: "timer", seconds: 1}`)
	wall.sees(".stopped", "after turn 2")
	wall.until(`[...document.querySelectorAll(".ranks li")].some((row) => /Ana\s*%s$/.test(row.textContent.trim()))`, score)
	ana.sees(".ranks li:not(.strategy)", score)
	ana.sees("#stage h2", "The round ended here")
	bo.sees("#said", "You missed one turn")
}

func TestStudentsAreToldWhyTheyGetNoPointsOrAreOut(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, ana := c.teacher, c.student("Ana")
	c.start(`game: "schnitzel", entry: 3`)
	late := c.student("Late")
	for _, v := range []*visitor{ana, late} {
		v.press(`[data-choice="4"]`)
	}
	teacher.sees(".progress", "2 of 2")
	c.command(`{do: "end"}`)
	late.sees("#said", "You were right")
	late.sees("#said", "You joined after this round began, so it gives you no points.")
	ana.sees("#said", "You were right")
	ana.lacks("#said", "no points")

	teacher.answers(true)
	teacher.press(`[data-student="2"]`)
	teacher.fill("#new-name", "ana")
	teacher.press("#rename button")
	teacher.sees("#student-problem", "is taken by another student")
	teacher.lacks("#student-problem", "your teacher")
	teacher.press("#remove")
	late.sees("#why-out", "Your teacher has removed you")
}

func TestEachGroupOfMistakesCanBePutToTheClass(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, ana, bo := c.teacher, c.student("Ana"), c.student("Bo")
	c.start(`game: "schnitzel", entry: 7`) // from 23, the winner leaves multiples of 5
	ana.eat(1, 0, 1)
	bo.eat(1, 0, 3)
	bo.wait(`.your-turn[data-ply="2"]`)
	bo.eat(1, 2, 1+eval[int](bo, `Number(document.querySelector("#stage .words").textContent.match(/left (\d+)/)[1]) %% 5`)%4)
	bo.wait(`.your-turn[data-ply="4"]`)
	c.command(`{do: "end"}`)
	teacher.answers(false)
	for i, ply := range []int{0, 2, 0} {
		teacher.press(fmt.Sprint("#vote", i%2))
		ana.wait(fmt.Sprintf(`.your-turn[data-round="%d"][data-ply="%d"]`, i+2, ply))
		teacher.sees("#heading", fmt.Sprint("Round ", i+2))
		teacher.sees("#mistakes h2", "in round 1")
	}
}

func TestDeletingAClassTellsEveryPage(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	wall, ana, tablet := c.projector(), c.student("Ana"), newVisitor(t, c.site)
	tablet.open(c.teacher.value("#teacher-link"))
	tablet.wait("#connection[data-state=live]")
	c.start(`game: "schnitzel", entry: 7`)
	c.command(`{do: "end"}`)
	ana.follow("#review")
	ana.wait("#to-class[data-following]")
	for _, v := range []*visitor{c.teacher, tablet, wall, ana} {
		v.tolerate = "WebSocket connection|/poll" // a page that is slow to leave tries its line again
	}
	c.teacher.answers(true)
	c.teacher.press("details:has(#links) summary")
	c.teacher.press("#delete")
	for _, v := range []*visitor{c.teacher, tablet, wall, ana} {
		v.sees("#deleted, #why-out", "The class has been deleted")
	}
	c.teacher.lacks("main", c.code)
}

func TestAPhoneWithASeatTakesAnotherByItsPass(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, old, twin := c.teacher, c.student("Ana"), c.student("Ana B")
	c.start(`kind: "solo", game: "candy", preset: "small"`, twin)
	teacher.press(`[data-student="1"]`)
	teacher.press("#hand-over")
	teacher.wait(".pass .code")

	twin.tolerate = "403"
	twin.follow("#have-pass")
	twin.fill("#pass", "CCCC-CCCC-CCCC")
	twin.follow("#return")
	twin.sees("#problem", "That code is wrong")
	twin.fill("#pass", eval[string](teacher, `document.querySelector(".pass .code").textContent`))
	twin.follow("#return")
	twin.until(`document.querySelector("#me").textContent === "Ana"`)
	old.sees("#why-out", "handed to another phone")
	twin.tilt(0, "L")
	teacher.sees(".turn", "Turn 2 of") // the seat that was left holds nothing up
	teacher.lacks("#grid", "Ana B")
}

func TestARehearsalLeavesNoMarkOnTheRealClass(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, wall := c.teacher, c.projector()
	teacher.press("#switch-rehearse")
	wall.sees(".joined", "11 joined")
	c.start(`game: "schnitzel", entry: 3`, wall)
	wall.sees("#heading", "Rehearsal")
	teacher.press("#switch-rehearse")
	wall.sees(".joined", "0 joined")
	teacher.wait(".lobby .qr")
	ana := c.student("Ana")
	ana.sees("#said", "You're in.")
	teacher.press("#show-standings")
	wall.sees("#heading", "The standings")
	for _, v := range []*visitor{teacher, wall, ana} {
		v.lacks("#heading", "Rehearsal")
		v.lacks("#heading", "Over")
	}
	teacher.fill("#plan-game", "nim")
	teacher.press("#entry2")
	ana.sees("#heading", "Round 2")
}

func TestAFloodOfNamesIsClearedInOneStep(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, wall := c.teacher, c.projector()
	c.student("Ana")
	for i := range 69 {
		joined, err := http.Post(c.site.url+"/api/v1/classes/"+c.code+"/students", "application/json", strings.NewReader(fmt.Sprintf(`{"name":"Flood %d"}`, i)))
		must(t, err)
		must(t, joined.Body.Close())
	}
	wall.sees(".joined", "70 joined")
	wall.until(fitsTheWall)
	teacher.sees("#unused", "69 names")
	teacher.press("#remove-unused")
	wall.until(`document.querySelector(".names").textContent === "Ana"`)

	c.student("Bo")
	c.student("Cy")
	teacher.answers(true)
	teacher.press(`[data-student="71"]`)
	teacher.press("#remove-from")
	wall.until(`document.querySelector(".names").textContent === "Ana"`)
}
