package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// chooseStones answers a question of Nim on the board, rightly or not, and does not yet hand it in.
func (v *visitor) chooseStones(right bool) {
	v.t.Helper()
	v.wait("#exercise[data-ready].your-turn")
	eval[bool](v, `{
		const piles = [...document.querySelectorAll("#stage .nim-count")].map((count) => Number(count.textContent));
		const wins = (move) => { const [pile, take] = move.split(" "); return piles.reduce((sum, n, i) => sum ^ (i + 1 == pile ? n - take : n), 0) === 0 };
		const stone = [...document.querySelectorAll("#stage [data-move]")].find((stone) => wins(stone.dataset.move) === %t);
		stone.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
		document.querySelector("#stage .nim-take:enabled")?.click();
		true
	}`, right)
	v.sees("#chosen", "Your answer: Take")
}

func (v *visitor) showCard(link string) {
	v.t.Helper()
	v.open(link)
	v.follow("#return")
}

func TestAWeekOfHomework(t *testing.T) {
	t.Parallel()
	server := startForClass(t)
	site := onLaptop(server.url)
	teacher, phone, library := newVisitor(t, site), newPhone(t, site), newVisitor(t, site)
	for _, v := range []*visitor{teacher, phone, library} {
		v.tolerate = outage
		v.reduceMotion()
	}
	_, err := chromedp.Call(teacher.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Tokyo"})
	must(t, err)

	teacher.open("/class")
	teacher.follow("#make-class")
	code := strings.TrimPrefix(eval[string](teacher, "location.pathname"), "/class/")
	teacher.follow("#tab-students")
	teacher.fill("#list", "No.\tFirst name\tLast name\tForm\n1\tAna\tNováková\t7B\n\n2\tBo\tLi\t7B\n3\tCy\tYoung\t7B\n")
	teacher.follow("#check")
	teacher.follow("#enrol")
	teacher.follow("#cards")
	cards := eval[[]string](teacher, `[...document.querySelectorAll(".cards li p:last-of-type b")].map((code) => code.textContent)`)
	cardLink := func(student int) string { return fmt.Sprintf("/join/%s?pass=%s", code, cards[student]) }

	teacher.follow("#tab-homework")
	teacher.wait("#term[data-ready]")
	teacher.sees("#not-from-home", "cannot reach this server from home")
	teacher.fill("#idea", "nim 1")
	teacher.fill("#puzzles", "３")
	teacher.fill("#due", "2099-01-15T18:00")
	teacher.follow("#set")
	teacher.wait("#just-set")

	// A stranger is asked for a card. Ana has hers, and goes on elsewhere after the server has been restarted.
	if phone.open("/join/" + code); phone.count("#name") > 0 {
		t.Error("a class with a roster asks for a name")
	}
	phone.showCard(cardLink(0))
	phone.wait("#to-homework")
	phone.follow("#to-homework")
	phone.sees("#homework1", "Thursday 15 January, 18:00")
	phone.follow("#homework1")
	phone.wait("#exercise[data-ready]")
	phone.press("#hint")
	phone.wait("#hints li")
	phone.chooseStones(false)
	server.kill()
	phone.press("#hand-in")
	phone.sees("#refusal", "cannot be reached")
	server.start()
	phone.press("#hand-in")
	phone.sees("#result", "not right")

	library.showCard(cardLink(0))
	library.follow("#to-homework")
	library.follow("#homework1")
	library.until("location.pathname.endsWith('/homework/1/2')")
	library.chooseStones(false)
	library.press("#hand-in")
	library.sees("#result", "The right answer")
	library.follow("#to-list")
	library.follow("#sign-out")

	// Bo does it in class, until the teacher calls the phones back.
	library.showCard(cardLink(1))
	teacher.answers(true)
	teacher.follow("#begin")
	library.chooseStones(true)
	library.press("#hand-in")
	library.sees("#result", "That is right")
	teacher.wait("#results td .good")
	library.follow("#to-list")
	teacher.follow("#tab-lesson")
	teacher.press("#call-back")
	library.wait("#to-homework")

	teacher.follow("#tab-progress")
	teacher.sees("#missed", "Making two piles equal")
	teacher.follow(".marks td .bad.hinted")
	teacher.sees("#result", "with a hint")
	teacher.follow("#to-column")
	teacher.sees("#errors", "Ana Nováková")
	teacher.follow("#tab-progress")
	teacher.follow("#missed .primary")
	teacher.sees("#term", "For 1 student")
	phone.follow("#to-list")
	phone.wait("#homework2")
}
