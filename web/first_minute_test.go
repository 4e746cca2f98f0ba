package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// newSmallPhone has the smallest screen that the pages are made for.
func newSmallPhone(t *testing.T, site *program) *visitor {
	t.Helper()
	v := newPhone(t, site)
	v.do("emulating a small phone", chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.reduceMotion()
	return v
}

// games lists the games that the home page leads to.
func (v *visitor) games() []string {
	v.t.Helper()
	v.open("/")
	games := eval[[]string](v, `[...new Set([...document.querySelectorAll("a[href*='/play/']")].map((a) => a.pathname.split("/").pop()))]`)
	if len(games) < 7 {
		v.t.Fatalf("the home page leads to %v", games)
	}
	return games
}

// inView waits until the page is not scrolled, and all that each selector shows is on the screen, with nothing over it.
func (v *visitor) inView(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		v.until(`scrollY === 0 && ((all) => all.length > 0 && all.every((element) => {
			const { left, top, right, bottom } = element.getBoundingClientRect();
			const layer = element.closest(".board, .player, .dock") ?? element;
			return left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight &&
				[top + 2, bottom - 2].every((y) => layer.contains(document.elementFromPoint((left + right) / 2, y)));
		}))([...document.querySelectorAll(%q)].filter((element) => element.getBoundingClientRect().height > 1))`, selector)
	}
}

// readsEveryLabel fails on text that is drawn smaller than 11 px, or 10.5 before rounding.
func (v *visitor) readsEveryLabel() {
	v.t.Helper()
	for _, label := range eval[[]string](v, `[...document.querySelectorAll("main *")].flatMap((element) => {
		const words = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data.trim()).join("");
		const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
		const size = Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
		return words && element.getClientRects().length > 0 && size > 0 && size < 10.5 ? [words + " at " + size.toFixed(1)] : [];
	}).slice(0, 3)`) {
		v.t.Errorf("a label is too small: %s px", label)
	}
}

// moveControls is all on a board that can be pressed, and the board itself.
const moveControls = `#stage .board, #stage .board :is(button, input, label, [role=button])`

func TestEveryPresetFitsASmallPhoneWithItsGoalAndItsGuide(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	for _, game := range v.games() {
		v.open("/play/" + game)
		for _, preset := range eval[[]string](v, `[...document.querySelectorAll("[name=preset]")].map((choice) => choice.value)`) {
			if preset == "own" || preset == "pasted" {
				continue
			}
			t.Run(game+" "+preset, func(t *testing.T) {
				v := v.in(t)
				v.start(game, "opponent=&seed=1&preset="+preset)
				v.turn(0)
				v.inView(moveControls, ".goal", ".tip", "#bar :is(a, button)")
				v.readsEveryLabel()
				if height := eval[float64](v, `document.querySelector(".goal").offsetHeight`); height > 20 {
					t.Errorf("the goal is %v px high, so it is not one line", height)
				}
				if v.count("#stage .lit") == 0 {
					t.Error("the first tip points at nothing")
				}
				if eval[bool](v, `player.offsetHeight > 0 || /±|Seed/.test(match.innerText)`) {
					t.Error("the replay controls, a seed or an error are in sight")
				}
			})
		}
	}
}

func TestEveryGameEndsWithItsCardInViewOnASmallPhone(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	for _, game := range v.games() {
		t.Run(game, func(t *testing.T) {
			v := v.in(t)
			v.start(game, "opponent=&seed=1")
			v.turn(0)
			v.press("#hint")
			v.inView("#hints", moveControls)
			v.standIn("random")
			v.wait("#standing[data-fetched]")
			v.inView("#result h2", "#result button", "#open-review", "#open-share", "#stage .board")
			v.readsEveryLabel()

			v.press("#open-review")
			v.wait("#review > p:not(.note)")
			v.inView("#stage .board", "#review-sheet", "#player")
			if v.count("#comparison") > 0 != (v.count("#match[data-alone]") > 0) {
				t.Error("the strategies are listed in a duel, or not in a game for one")
			}
			v.follow("#again button")
			v.turn(0)
		})
	}
}

// standIn has a strategy play the rest of the visitor's game, and skips to its end.
func (v *visitor) standIn(strategy string) {
	v.t.Helper()
	eval[bool](v, `document.getElementById("stand-in").value = %q, true`, strategy)
	v.press("#auto-rest")
	v.until(`document.getElementById("result") || dispatchEvent(new KeyboardEvent("keydown", { key: "End" })) === undefined`)
}

func TestTheGuideLastsThreeMovesOnceAndCanBeSkipped(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	v.start("candy", "")
	for ply, tip := range []string{"Press an arrow", "These come next", "One big group"} {
		v.turn(ply)
		v.sees(".guided .tip", tip)
		v.sees(".guided .tip", fmt.Sprint(ply+1, " of 3"))
		v.wait("#stage .lit")
		v.inView(moveControls, ".tip")
		v.press(".candy-pad .left")
	}
	unguided := func(ply int) {
		t.Helper()
		v.turn(ply)
		if v.count(".guided, .lit, #about") != 0 {
			t.Error("the guide goes on, or has left a mark")
		}
	}
	unguided(3)
	v.start("candy", "")
	unguided(0)
	v.press("#guide-again")
	v.inView(".tip")

	v.start("nim", "")
	v.press(".tip-skip")
	unguided(0)
	v.start("nim", "")
	unguided(0)
	v.press("#open-rules")
	v.inView("#rules-sheet")
	v.sees("#rules-sheet", "takes the last stone")
	v.follow("#to-lesson")
	v.until(`location.pathname.includes("/learn/nim")`)
}

func TestTheLotteryBeginsWithTwoToolsAndItsAnswersLeaveTheVasesInView(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	tools := `[...document.querySelectorAll(".lottery-tools .choice")].filter((tool) => tool.offsetHeight).map((tool) => tool.innerText.trim()).join() === %q`
	v.start("lottery", "preset=own&param.vases=3&param.players=60&seed=1&opponent=alone")
	v.until(tools, "Look,Forge")
	v.press(".lottery-unfold")
	v.until(tools, "Look,Forge,Forge 60,Forge")
	for ply := 0; ply < 50; ply += 10 {
		v.turn(ply)
		v.press("#auto-ten")
	}
	v.turn(50)
	v.press(`[value="look"]`)
	v.press(`[data-vase="1"]`)
	v.until(`document.querySelectorAll(".token").length > 10`)
	v.inView(moveControls)

	v.start("lottery", "preset=own&param.vases=20&param.players=50&seed=1&opponent=alone")
	v.turn(0)
	for range 3 {
		v.press("#hint")
		v.wait("#hints li")
	}
	v.until("hints.children.length === 3")
	v.inView(".vase", "#hints")
	v.standIn("random")
	v.inView("#stage .board", "#result button")
	v.press("#review .mistakes summary")
	v.wait(".in-past")
	v.scrolledTo("#review .mistakes details p")
	v.inView("#stage .board")
}

func TestASpectatorHasTheBoardAndTheReplayControlsInView(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	for _, game := range []string{"candy", "lottery"} {
		v.start(game, "preset=small&seed=2&player=random&opponent=alone")
		v.inView("#stage .board", "#player", "#bar")
		v.wait("#result")
		v.inView("#stage .board", "#player", "#result button")
	}
}

func TestTheToolsOfATreeFitASmallPhone(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	v.start("trees", "preset=old-wood")
	treesPick(v, 2)
	v.inView(".trees-draft svg", ".trees-tools :is(button, label)", ".tip")
	v.readsEveryLabel()
	v.press(".trees-plot:first-child > .trees-sign")
	v.wait(".trees-plot:first-child.drafted")
}

func TestAWinLeadsToTheNextOpponent(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	v.start("nim", "opponent=easy")
	v.turn(0)
	v.standIn("optimal")
	v.sees("#result.won", "You win")
	v.sees("#standing", "wins no medal")
	v.inView("#again button", "#next-opponent button", "#open-review", "#open-share")
	v.sees("#next-opponent", "Medium")
	v.follow("#next-opponent button")
	v.sees(".plate.seat1", "Medium")
}

func TestOneTapTooManyDoesNotLeaveTheResult(t *testing.T) {
	t.Parallel()
	v := newSmallPhone(t, startProgram(t))
	v.start("nim", "preset=own&param.piles=1")
	v.turn(0)
	eval[bool](v, `new MutationObserver((_, observer) => {
		const box = document.querySelector("#again button")?.getBoundingClientRect();
		if (!box) return;
		window.pressed = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).tagName;
		observer.disconnect();
	}).observe(panel, { childList: true }), true`)
	v.takeStones("1 1")
	v.until(`window.pressed === "SECTION"`)
	v.follow("#again button")
}
