package web_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheFormForABotOffersItsGamesStrategies(t *testing.T) {
	t.Parallel()
	teacher := newVisitor(t, startForClass(t))
	teacher.open("/class")
	teacher.follow("#make-class")
	teacher.follow("#tab-homework")
	teacher.wait("#term[data-ready]")
	teacher.press("#what-bots")
	teacher.fill("#bots", "nim dealt")
	teacher.fill("#against-nim", "optimal")
	const menus = `[...document.querySelectorAll("#set-homework select")].filter((menu) => menu.offsetParent).map((menu) => menu.id)`
	if shown := eval[[]string](teacher, menus); strings.Join(shown, " ") != "bots against-nim" {
		t.Errorf("the form shows the menus %v", shown)
	}
	teacher.follow("#set")
	teacher.sees("#rules", "100 games against Perfect")
}

func TestABotIsEnteredAsHomeworkThroughAFaultAndARestart(t *testing.T) {
	t.Parallel()
	server := startForClass(t)
	phone := newPhone(t, server)
	phone.tolerate = outage
	phone.open("/join")
	eval[bool](phone, `(async () => {
		const made = await (await fetch("/api/v1/classes", {method: "POST", body: "{}"})).json();
		await fetch("/api/v1/classes/" + made.code + "/assignments", {method: "POST", headers: {Authorization: "Bearer " + made.token},
			body: '{"bots":true,"game":"nim","against":"optimal","seeds":2,"entries":2,"due":"2099-01-01T08:00:00Z"}'});
		window.made = made;
	})(), true`)
	phone.until("window.made")
	code := eval[string](phone, "made.code")
	phone.joinClass(code, "Ana")
	phone.open(fmt.Sprintf("/join/%s/homework/1", code))
	phone.wait("#class[data-ready]")
	phone.writeBot(`function move(view) {`, `  throw new Error("not yet");`, `}`)
	phone.answers(false)
	phone.press("#hand-in")
	if phone.count("#class.playing") > 0 || !strings.Contains(eval[string](phone, "window.asked"), "one of your 2 entries") {
		t.Error("the bot plays without asking")
	}
	phone.answers(true)
	phone.press("#hand-in")
	phone.sees("#editor-problem", "not yet")
	phone.sees("#entry", "1 of 4 games played")
	phone.wait("#class:not(.playing)")

	// The fault has cost the first game. Of the other three, perfect play wins the one in which it moves first.
	phone.writeBot(`function move({piles}) {`,
		`  const sum = piles.reduce((a, b) => a ^ b), pile = piles.findIndex((n) => (n ^ sum) < n), most = Math.max(...piles);`,
		`  return pile < 0 ? [piles.indexOf(most) + 1, most] : [pile + 1, piles[pile] - (piles[pile] ^ sum)];`, `}`)
	server.kill()
	phone.press("#hand-in")
	phone.sees("#refusal", "try again by itself")
	server.start()
	phone.open(eval[string](phone, "location.pathname"))
	phone.sees("#standing", "Your score is 25.0 out of 100.")
	phone.sees("#entry", "You have 1 entry left.")
	phone.sees("#table .own", "25.0")

	// The last entry is the same bot in Python.
	phone.choosePython()
	phone.writeBot("def move(view):", "    s = 0", "    for n in view.piles: s ^= n", "    for i, n in enumerate(view.piles):",
		"        if n ^ s < n: return [i + 1, n - (n ^ s)]", "    return [view.piles.index(max(view.piles)) + 1, max(view.piles)]")
	phone.answers(true)
	phone.press("#hand-in")
	phone.sees("#table .own", "50.0")
}
