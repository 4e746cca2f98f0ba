package web_test

import (
	"fmt"
	"testing"
)

func (v *visitor) makeClass(name string) (code string) {
	v.t.Helper()
	v.open("/class")
	v.write("#class-name", name)
	v.follow("#make-class")
	v.wait(".lobby .code")
	return eval[string](v, "document.querySelector('.lobby .code').textContent")
}

// openClass goes to a class by its name on the teacher's own page.
func (v *visitor) openClass(code, name string) {
	v.t.Helper()
	v.open("/class")
	v.sees("#class-"+code+" b", name)
	v.follow("#class-" + code + " a")
	v.wait("#plan-game")
}

// askClass starts a question of the open plan, has a student answer it with a move, and reveals the truth.
func (v *visitor) askClass(entry int, student *visitor, title, move string) {
	v.t.Helper()
	v.press(fmt.Sprint("#entry", entry))
	student.sees("#heading h1", title)
	student.takeStones(move)
	v.sees("#control", "1 of 1 answered")
	v.press("#do-reveal0")
	v.press("#do-end0")
}

func TestTwoClassesShareAnEditedPlanForTwoWeeks(t *testing.T) {
	t.Parallel()
	server := startForClass(t)
	site := onLaptop(server.url)
	home, school, ana, bo := newVisitor(t, site), newVisitor(t, site), newPhone(t, site), newPhone(t, site)
	for _, v := range []*visitor{home, school, ana, bo} {
		v.tolerate = outage
		v.reduceMotion()
	}

	// The evening before, at home: a built-in plan with a position of her own in it.
	newPlan(t, home, "#copy-nim")
	home.write("#plan-title", "Two weeks of Nim")
	home.addActivity("question")
	home.write("#title", "Make twins")
	home.write(`[name="param.piles"]`, "2 5")
	home.sees("#right-answers", "Take 3 from pile 2")
	home.saved()
	editor := home.location()
	a, b := home.makeClass("4.A"), home.makeClass("4.B")
	home.open("/class")
	link := home.value("#private-link")

	// The first week, on the school's computer. Only 4.A gets to her question.
	school.open(link)
	school.follow("#arrive")
	ana.joinClass(a, "Ana")
	bo.joinClass(b, "Bo")
	school.follow("#plans a")
	school.follow("#use-" + a)
	school.askClass(2, ana, "Make twins", "2 3")
	ana.wait("#said.good")

	// Both classes get the plan as homework, and Ana begins hers.
	for _, code := range []string{a, b} {
		school.open("/class/" + code + "/homework")
		school.press("#what-plan")
		school.follow("#set")
		school.sees("#just-set", "It is set")
	}
	ana.follow("#to-homework")
	ana.follow(".homework-list a")
	ana.follow("#steps a:nth-child(2)")
	ana.chooseStones(true)
	ana.press("#hand-in")
	ana.sees("#result", "Take 3 from pile 2")

	// At the weekend she changes the question, and the server is stopped.
	home.open(editor)
	home.write("#title", "Make twins again")
	home.write(`[name="param.piles"]`, "6 2")
	home.sees("#right-answers", "Take 4 from pile 1")
	home.saved()
	server.kill()
	server.start()

	// The second week. 4.A still has what it was asked, and 4.B gets the new question.
	ana.open("/join/" + a)
	ana.wait("#said.good")
	ana.sees(".tally", "Take 3 from pile 2")
	ana.lacks("#heading h1", "again")
	school.openClass(a, "4.A")
	school.sees("#plan .current", "Make twins again")
	school.sees("#control", "Next: Two piles")
	school.openClass(b, "4.B")
	school.fill("#plan-game", eval[string](school, `document.querySelector("#plan-game").options[1].value`))
	school.askClass(2, bo, "Make twins again", "1 3")
	bo.wait("#said.bad")
	bo.sees(".tally .right", "Take 4 from pile 1")

	// The homework is still the plan as it was set, and each class's grid has its own answers.
	bo.follow("#to-homework")
	bo.follow(".homework-list a")
	bo.follow("#steps a:nth-child(2)")
	bo.chooseStones(false)
	bo.press("#hand-in")
	bo.sees("#result", "after the due date")
	bo.lacks("#exercise", "again")
	school.follow("#tab-progress")
	school.sees(".marks .total", "0/2")
	school.open("/class/" + a + "/progress")
	school.sees(".marks .total", "2/2")

	// She leaves the school's computer, and has it all at home.
	school.open("/class")
	school.answers(true)
	school.press("#key summary")
	school.follow("#leave")
	school.wait("#has-left")
	home.openClass(b, "4.B")
	home.sees("#grid", "Bo")
}
