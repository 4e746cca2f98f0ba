package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// write types into a field, in place of what it holds.
func (v *visitor) write(selector, text string) {
	v.t.Helper()
	v.wait(selector + ":enabled")
	eval[bool](v, `{ const field = document.querySelector(%q); field.focus(); field.select(); document.execCommand("insertText", false, %q) }`, selector, text)
}

// pick chooses from a menu.
func (v *visitor) pick(selector, value string) {
	v.t.Helper()
	v.wait(selector + ":enabled")
	eval[bool](v, `{ const menu = document.querySelector(%q); menu.value = %q;
		["input", "change"].every((type) => menu.dispatchEvent(new Event(type, {bubbles: true}))) }`, selector, value)
}

func (v *visitor) saved() {
	v.t.Helper()
	v.wait("#saving[data-state=saved]")
}

// turnTo presses a button of the editor that opens another activity.
func (v *visitor) turnTo(selector string) {
	v.t.Helper()
	before := eval[string](v, `document.getElementById("activity")?.dataset.id ?? ""`)
	v.press(selector)
	v.until(`document.querySelector("#activity:enabled") && document.getElementById("activity").dataset.id !== %q`, before)
}

func (v *visitor) addActivity(what string) {
	v.t.Helper()
	if v.count("#add[open]") == 0 {
		v.press("#add summary")
	}
	v.turnTo("#add-" + what)
}

func (v *visitor) outlines(titles ...string) {
	v.t.Helper()
	v.until(`[...document.querySelectorAll(".outline b")].map((b) => b.textContent).join("|") === %q`, strings.Join(titles, "|"))
}

func (v *visitor) upload(selector, path string) {
	v.t.Helper()
	v.wait(selector)
	v.do("choosing "+path, chromedp.SetUploadFiles(selector, []string{path}))
}

// previews waits for some words on the student's screen in the editor.
func (v *visitor) previews(selector, text string) {
	v.t.Helper()
	v.until(`document.getElementById("phone").contentDocument?.querySelector(%q)?.textContent.includes(%q)`, selector, text)
}

func (v *visitor) pressInPreview(selector string) {
	v.t.Helper()
	v.previews(selector, "")
	eval[bool](v, `document.getElementById("phone").contentDocument.querySelector(%q).dispatchEvent(new MouseEvent("click", {bubbles: true})), true`, selector)
}

func newPlan(t *testing.T, v *visitor, from string) *visitor {
	t.Helper()
	v.reduceMotion()
	v.open("/class")
	v.follow("#new-plan")
	v.follow(from)
	return v
}

func TestATeacherWritesAPlanAndGivesItToAColleague(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v := newPlan(t, newVisitor(t, site), "#empty")
	v.write("#plan-title", "Týždeň 1")

	// A position is set on the real board, and the coach has the answers.
	v.addActivity("question")
	v.write("#title", "Three piles")
	v.write(`[name="param.piles"]`, "1 2 3")
	v.sees("#coach-says", "every move would count as right")
	v.takeStones("3 1")
	v.sees("#moves", "After 1 move")
	v.sees("#coach-says", "whoever is to move here wins")
	if right := v.count("#right-answers li"); right != 1 { // of 1, 2 and 2, only the lone stone may go
		t.Errorf("the coach lists %d right answers", right)
	}
	v.press("#preview")
	v.previews("#heading", "Three piles")
	v.pressInPreview(`[data-move="2 2"]`)
	v.pressInPreview(".nim-take")
	v.previews("#said.bad", "")
	v.pressInPreview("#again")
	v.previews("#again[hidden]", "")
	v.pressInPreview(`[data-move="1 1"]`)
	v.pressInPreview(".nim-take")
	v.previews("#said.good", "")
	v.press("#close-preview")

	// A question with choices says what it lacks, and its words stay words.
	const markup = `<b>5 * 3</b> & "x"`
	v.addActivity("choices")
	v.sees("#lacks", "has not been written")
	v.write("#prompt", markup)
	v.write("#choice1", "Eight")
	v.write("#choice2", "Six")
	v.write("#why1", "That is the sum.")
	v.press("#board")
	v.sees("#lacks", "No choice is marked as right")
	v.press("#right2")
	v.until(`!document.getElementById("lacks") && !document.getElementById("stage")`)
	v.press("#preview")
	v.previews(".prompt", markup)
	v.pressInPreview(`[data-choice="1"]`)
	v.previews("#said", "That is the sum.")
	v.press("#close-preview")
	v.press("#outline li:last-child .up")
	v.outlines("A question", "Three piles")

	// What is typed just before leaving is saved first.
	v.press("#share")
	link := v.value("#share-link")
	v.write("#say", "First line\n\nSecond line")
	v.follow("#whole a")
	v.sees("#plans", "Týždeň 1")
	v.follow("#plans a")
	if said := v.value("#say"); said != "First line\n\nSecond line" {
		t.Errorf("her note is %q", said)
	}

	colleague := newPhone(t, site)
	colleague.open(link)
	colleague.outlines("A question", "Three piles")
	colleague.follow("#take-copy")
	colleague.write("#title", "His own")
	colleague.outlines("His own", "Three piles")
	colleague.inWidth()

	folder := t.TempDir()
	v.downloadTo(folder)
	v.press("#export")
	file := filepath.Join(folder, "plan-Týždeň-1.json")
	content, err := os.ReadFile(file)
	for wait := time.Now().Add(20 * time.Second); err != nil && time.Now().Before(wait); time.Sleep(20 * time.Millisecond) {
		content, err = os.ReadFile(file)
	}
	must(t, err)
	damaged := filepath.Join(folder, "damaged.json")
	must(t, os.WriteFile(damaged, []byte(strings.Replace(string(content), `"3 1"`, `"3 9"`, 1)), 0o600))
	colleague.tolerate = "422"
	colleague.open("/plans/new")
	colleague.upload("#file", damaged)
	colleague.follow("#open-file")
	colleague.sees("#problem", `Activity 2, which begins on line`)
	colleague.sees("#problem", `Move 1, "3 9", cannot be played`)
	colleague.upload("#file", file)
	colleague.follow("#open-file")
	colleague.outlines("A question", "Three piles")
}

func (v *visitor) inWidth() {
	v.t.Helper()
	if eval[bool](v, "document.documentElement.scrollWidth > document.documentElement.clientWidth") {
		v.t.Errorf("%s is wider than the screen", v.location())
	}
}

func TestTheEditorLosesNothing(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v := newPlan(t, newVisitor(t, site), "#copy-nim")
	v.tolerate = outage + "|422|409"

	// A wrong setting is named, and holds nothing else up once it is mended.
	v.write(`[name="param.piles"]`, "3 x")
	v.sees("#problem", "Piles")
	v.wait("#saving[data-state=unsaved]")
	v.write("#title", "Neighbours")
	v.write(`[name="param.piles"]`, "3 4")
	v.pick("#kind", "vote")
	v.wait("#against")
	v.saved()

	site.kill()
	v.write("#look", "Typed while the server was down")
	v.sees("#problem", "cannot be reached")
	site.start()
	v.saved()
	v.wait("#problem[hidden]")

	// A window that is behind another does not undo that one's work.
	eval[bool](v, `{ const body = new FormData();
		for (const [name, value] of [["window", "other"], ["revision", revision.value], ["plan-title", "Renamed elsewhere"]]) body.set(name, value);
		fetch(location.href, {method: "POST", body}).then(() => window.done = true), true }`)
	v.until("window.done")
	eval[bool](v, `window.left = true, document.dispatchEvent(new Event("visibilitychange"))`)
	v.until(`!window.left && document.readyState === "complete"`)
	for field, want := range map[string]string{
		"#kind": "vote", "#plan-title": "Renamed elsewhere",
		"#title": "Neighbours", "#look": "Typed while the server was down", `[name="param.piles"]`: "3 4",
	} {
		if got := v.value(field); got != want {
			t.Errorf("%s is %q, want %q", field, got, want)
		}
	}
}

func TestARoundOnTheSpotTakesAPositionFromAMatch(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, ana := c.teacher, c.student("Ana")
	teacher.start("nim", "preset=own&param.piles=2+5&opponent=here")
	teacher.turn(0)
	teacher.takeStones("2 1")
	teacher.turn(1)
	match := teacher.location()

	teacher.open("/class/" + c.code)
	teacher.fill("#plan-game", "schnitzel")
	teacher.press("#entry1")
	ana.wait(".your-turn")
	teacher.wait("#plan .current")
	teacher.press("#own-round summary")
	teacher.follow("#improvise")
	teacher.wait("#stage .board")
	teacher.press("#taking summary")
	teacher.write("#source", match)
	teacher.press("#take")
	teacher.sees("#moves", "After 1 move")
	teacher.write("#prompt", "Make twins.")
	teacher.follow("#start")
	teacher.sees("main", "still going")
	teacher.follow("#sure")
	ana.sees(".prompt", "Make twins.")
	ana.takeStones("2 2")
	teacher.sees("#control", "1 of 1 answered")
	teacher.press("#do-reveal0")
	teacher.press("#do-end0")
	ana.wait("#said.good")
}
