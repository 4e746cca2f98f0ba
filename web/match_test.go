package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (v *visitor) location() string { return eval[string](v, "location.href") }

func TestAnInvitationSeatsOnePersonAndOthersWatch(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	host, friend, third := newVisitor(t, site), newVisitor(t, site), newVisitor(t, site)
	host.start("nim", "preset=own&param.piles=1+2&opponent=friend")
	invitation := host.value("#invitation")
	friend.open(invitation)
	friend.follow("#join")
	host.until(`!document.querySelector("#invite")`)

	third.tolerate = "403"
	third.open(invitation)
	third.sees("main", "used already")
	third.open(host.value("#link"))
	third.sees("#panel", "You are watching")

	host.press(`[data-move="2 1"]`)
	friend.turn(1)
	if third.count(".nim-slot[data-move]")+host.count("#auto, #undo") != 0 {
		t.Error("a spectator can move, or a player can get help against a person")
	}
	friend.press(`[data-move="1 1"]`)
	host.turn(2)
	host.press(`[data-move="2 1"]`)
	host.over("You win")
	third.over("First player wins")

	friend.follow("#rematch button")
	host.follow("#next")
	host.turn(0)
	if host.location() != friend.location() {
		t.Error("the two are in different rematches")
	}
}

func TestAKilledServerAndAReloadComeBackToTheSameSeat(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v := newVisitor(t, site)
	v.tolerate = "net::ERR_"
	v.start("candy", "preset=small")
	v.press(".candy-pad .left")
	v.turn(1)
	site.kill()
	v.sees("#connection", "Reconnecting")
	v.press("#step-first")
	v.sees("#refusal", "could not be fetched")
	v.press(".candy-pad .right") // these wait, and go out in turn when the server is back
	v.press(".candy-pad .down")
	site.start()
	v.sees("#connection", "Live")
	v.turn(3)
	v.do("reloading", chromedp.Reload())
	v.turn(3)
	v.sees(".words", "You tilted down")
}

func TestSteppingAutoPlayUndoAndRematch(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("candy", "preset=small")
	first := v.location()
	v.press("#auto-ten")
	v.turn(10)
	v.press("#step-back")
	v.sees("#stage h2", "After move 9")
	v.press("#step-first")
	v.sees("#stage h2", "At the start")
	v.press("#step-forward")
	v.sees("#stage h2", "After move 1")
	if own, rival := v.count(".board .sweet"), v.count(".rival .sweet"); own != 2 || rival != 2 {
		t.Errorf("after one tilt the boxes hold %d and %d candies", own, rival)
	}
	v.follow("#branch button")
	v.turn(1)
	v.follow("#undo button")
	v.turn(0)
	v.press("#auto-next")
	v.turn(1)
	v.press("#auto-rest")
	v.until(`document.querySelector("#ply").max === "25"`)
	v.press("#step-last")
	v.over("You scored")
	seed := eval[string](v, `document.querySelector("#seed").textContent`)

	v.follow("#rematch button")
	v.turn(0)
	eval[bool](v, "window.confirm = () => true, true")
	v.follow("#resign button")
	v.over("You gave up")
	v.sees("#seed", seed)
	v.follow("#again button")
	v.turn(0)
	v.open(first)
	v.sees("#stage h2", "Taken back")
	v.follow("#next")
	v.over("You scored")
}

func TestTheSetUpFormSaysWhatIsWrongAndKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.tolerate = "422"
	v.open("/play/nim")
	v.press(`[value="own"]`)
	v.do("typing", chromedp.SendKeys(chromedp.CSS(`[name="param.piles"]`), " <b>x "))
	v.follow("#start")
	v.sees("#problem", `must be a whole number in plain digits, not "<b>x"`)
	if typed := v.value(`[name="param.piles"]`); !strings.Contains(typed, "<b>x") || !strings.Contains(typed, "3 4 5") {
		t.Errorf("the field now holds %q", typed)
	}
}
