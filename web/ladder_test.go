package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tiltAround plays a small box of candy to its end, and returns the score as the page writes it.
func (v *visitor) tiltAround() string {
	v.t.Helper()
	for ply := range 25 {
		v.turn(ply)
		v.do("tilting", chromedp.KeyEvent([]string{kb.ArrowUp, kb.ArrowLeft, kb.ArrowUp, kb.ArrowRight}[ply%4]))
	}
	v.wait("#panel:not(.settling) .standing")
	return eval[string](v, `document.getElementById("result-title").textContent.match(/[\d,]+/)[0]`)
}

func TestAWinLeadsUpTheLadderOnAPhone(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	v.open("/")
	v.follow(`.games [data-game="schnitzel"] .primary`)
	for ply, left := 0, 17; left > 0; ply += 2 {
		v.turn(ply)
		move := fmt.Sprintf(`.schnitzel-piece[data-move="%d"]`, left%6)
		eval[bool](v, "document.querySelector(%q).focus(), true", move)
		v.do("eating", chromedp.KeyEvent(kb.Enter))
		v.wait(fmt.Sprintf(`#result, .your-turn #stage[data-ply="%d"]`, ply+2))
		left = v.count(".schnitzel-piece:not(.gone)")
	}
	v.sees("#panel:not(.settling) .standing", "You win the medal for beating Random!")
	v.inView(".standing", "#again button", "#next-opponent button", "#open-share")
	v.follow("#next-opponent button")
	v.sees("#stage", "Easy")

	v.open("/")
	v.sees("#next-rung", "Next opponent: Easy")
	v.inView("#unfinished + .recent a", "#next-rung", "#next-daily")
	v.follow(`.games [data-game="schnitzel"] .rungs`)
	v.wait(`[data-rung="random"] .medal.won`)
	v.wait(`[data-rung="easy"].next`)
}

func TestTheDailyDealAndAChallengeOnAPhone(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v, friend := newSmallPhone(t, site), newSmallPhone(t, site)
	v.open("/")
	v.follow("#next-daily")
	v.inView("#start")
	v.follow("#start")
	v.turn(0)
	if v.count("#hint, #undo, #auto, #maths-switch") > 0 {
		t.Error("the daily deal offers help")
	}
	score := v.tiltAround()
	v.sees(".standing", "Place 1 of 1.")
	v.inView(".standing", "#again button", "#open-share")
	v.press(`[data-copy="daily-text"]`)
	v.sees(`[data-copy="daily-text"]`, "Copied")
	if pasted := v.value("#daily-text"); !strings.Contains(pasted, score) || strings.Contains(pasted, "/m/") {
		t.Errorf("the result to paste is %q", pasted)
	}

	v.open("/")
	v.follow(`.games [data-game="candy"] .primary`)
	score = v.tiltAround()
	dare, link, _ := strings.Cut(v.value("#challenge-text"), "\n")
	friend.open(link)
	friend.sees("h1", "Beat my "+score)
	friend.sees("h1", dare)
	friend.follow("#start")
	friend.tiltAround()
	friend.sees(".standing", "It is a tie.")
	friend.inView(".standing", "#again button")
	friend.follow("#to-beside")
	friend.sees(".side0 h2", score)
	friend.sees(".side1 h2", score)
}
