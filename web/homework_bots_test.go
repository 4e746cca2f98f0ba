package web_test

import (
	"strings"
	"testing"
)

func TestABotIsEnteredAsHomeworkThroughAFaultAndARestart(t *testing.T) {
	t.Parallel()
	server := startForClass(t)
	teacher, phone := newVisitor(t, server), newPhone(t, server)
	phone.tolerate = outage
	teacher.open("/class")
	teacher.follow("#make-class")
	code := strings.TrimPrefix(eval[string](teacher, "location.pathname"), "/class/")
	phone.joinClass(code, "Ana")
	teacher.follow("#tab-homework")
	teacher.wait("#term[data-ready]")
	teacher.press("#what-bots")
	teacher.fill("#bots", "nim dealt")
	teacher.fill("#against-nim", "optimal")
	teacher.fill("#entries", "2")
	if shown := eval[[]string](teacher, `[...document.querySelectorAll("#set-homework select")].filter((menu) => menu.offsetParent).map((menu) => menu.id)`); strings.Join(shown, " ") != "bots against-nim" {
		t.Errorf("the form shows the menus %v", shown)
	}
	teacher.follow("#set")

	phone.wait("#to-homework")
	phone.follow("#to-homework")
	phone.follow("#homework1")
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
	phone.wait("#class:not(.playing)")
	phone.sees("#entry", "1 of 100 games played")

	// The fault has cost the first game, which perfect play would have won. Of the rest it wins those in which it moves first.
	phone.writeBot(`function move({piles}) {`,
		`  const sum = piles.reduce((a, b) => a ^ b), pile = piles.findIndex((n) => (n ^ sum) < n), most = Math.max(...piles);`,
		`  return pile < 0 ? [piles.indexOf(most) + 1, most] : [pile + 1, piles[pile] - (piles[pile] ^ sum)];`, `}`)
	phone.press("#hand-in")
	phone.until(`!document.getElementById("entry").textContent.match(/\b1 of 100/)`)
	server.kill()
	server.start()
	phone.open(eval[string](phone, "location.pathname"))
	phone.sees("#standing", "Your score is 49.0 out of 100.")
	phone.sees("#entry", "You have 1 entry left.")
	teacher.open("/class/" + code + "/homework/1")
	teacher.sees(".bot-table li:last-child", "49.0")
}
