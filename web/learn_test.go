package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"go.yaml.in/yaml/v3"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/heaps"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/schnitzel"
	"tiltyard/games/signboard"
	"tiltyard/games/trees"
	"tiltyard/games/twopiles"
)

// taughtGame is a game with the way to make a move on its board.
type taughtGame struct {
	game *games.Game
	move func(v *visitor, words []string)
}

// learnCourse has the games in the order of their lessons.
var learnCourse = []taughtGame{
	{schnitzel.Game, learnPress},
	{nim.Game, learnPress},
	{twopiles.Game, learnPress},
	{heaps.Game, heapsPlay},
	{trees.Game, func(v *visitor, words []string) {
		treesPick(v, int(words[0][0]-'0'))
		treesType(v, words[1])
		v.press(".trees-play")
	}},
	{lottery.Game, func(v *visitor, words []string) {
		switch {
		case v.count(".lottery-tools input") == 0:
		case words[1] == "0":
			v.press(`[value="look"]`)
		default:
			v.press(`[name="number"]`)
			eval[bool](v, `{ const field = document.querySelector("[name=number]"); field.value = %q; field.dispatchEvent(new Event("input", {bubbles: true})) }`, words[1])
		}
		v.press(fmt.Sprintf(`.board [data-vase="%s"]`, words[0]))
	}},
	{candy.Game, learnPress},
	{signboard.Game, func(v *visitor, words []string) {
		for _, place := range words {
			v.press(fmt.Sprintf(`.board .signboard-piece[data-place="%s"]`, place))
		}
	}},
}

func learnPress(v *visitor, words []string) {
	v.t.Helper()
	v.press(fmt.Sprintf(`.board :is(button, [role=button])[data-move=%q]`, strings.Join(words, " ")))
}

func learnFill(v *visitor, values string) {
	v.t.Helper()
	eval[int](v, `%q.split(" ").filter((value, i) => document.querySelectorAll("#learn-table input")[i].value = value).length`, values)
	v.press("#learn-check")
}

// learnReady waits for a step's page, and takes the pauses between moves out of it. A request's time limit stays.
func learnReady(v *visitor) {
	v.t.Helper()
	v.wait("#learn[data-ready]")
	eval[bool](v, `{ const wait = setTimeout, now = performance.now.bind(performance);
		window.setTimeout = (then, time) => wait(then, time < 10000 ? 0 : time); performance.now = () => 1000 * now(); true }`)
}

// learnStep is as much of a step as it takes to work out its moves.
type learnStep struct {
	ID, Kind string
	Board    struct {
		Params map[string]any
		Seed   uint64
		Moves  []string
	}
	Choices []struct{ Right bool }
	Table   struct {
		Values []int
		Given  int
	}
}

// advice is the coach's move after those that have been made on the page.
func (s learnStep) advice(v *visitor, game *games.Game) string {
	raw, err := json.Marshal(s.Board.Params)
	must(v.t, err)
	params, err := game.Params(raw)
	must(v.t, err)
	position, err := game.Start(params, games.Deal{Seed: s.Board.Seed})
	must(v.t, err)
	made := eval[[]string](v, `JSON.parse(sessionStorage.getItem(document.querySelector("#learn").dataset.path))?.moves ?? []`)
	for _, move := range append(s.Board.Moves, made...) {
		position, _, err = position.Play(move)
		must(v.t, err)
	}
	hint, err := game.Hint(position.View(position.Turn()), games.Thinking{})
	must(v.t, err)
	return hint.Move
}

// takeLesson goes from a lesson's first step to its medal. It calls look once each step is done.
func (v *visitor) takeLesson(taught taughtGame, look func()) {
	var file struct{ Steps []learnStep }
	must(v.t, yaml.Unmarshal([]byte(taught.game.Lesson), &file))
	for _, step := range file.Steps {
		v.wait(fmt.Sprintf(`#learn[data-path="/learn/%s/steps/%s"]`, taught.game.ID, step.ID))
		learnReady(v)
		if step.Kind != "read" && v.count("#learn.done") != 0 {
			v.t.Errorf("%s of %s is done before it has begun", step.ID, taught.game.ID)
		}
		for i, choice := range step.Choices {
			if choice.Right {
				v.press(fmt.Sprintf(`[data-choice="%d"]`, i))
			}
		}
		if step.Kind == "fill" {
			learnFill(v, strings.Trim(fmt.Sprint(step.Table.Values[step.Table.Given:]), "[]"))
		}
		for v.count("#learn.your-turn") > 0 {
			ply := eval[string](v, `document.querySelector("#stage").dataset.ply`)
			taught.move(v, strings.Fields(step.advice(v, taught.game)))
			v.wait(fmt.Sprintf(`#learn:not(.awaiting) #stage:not([data-ply="%s"])`, ply))
		}
		v.wait("#learn.done #learn-next.primary")
		if step.Kind == "read" && v.count("#stage [data-maths]") == 0 {
			v.t.Errorf("%s of %s draws no maths", step.ID, taught.game.ID)
		}
		look()
		v.follow("#learn-next")
	}
	v.until(`document.querySelector(".learn-medal").checkVisibility()`)
}

func TestEveryLessonIsFinishedAndRemembered(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()
	v.open("/learn")
	if n := v.count("[data-lesson]"); n != len(learnCourse) {
		t.Fatalf("the course has %d lessons, and this test knows %d", n, len(learnCourse))
	}
	v.follow(".learn-resume")
	for _, taught := range learnCourse {
		v.takeLesson(taught, func() {})
		v.follow("#learn-onward")
	}
	v.site.kill()
	v.site.start()
	v.open("/learn")
	v.until(`document.querySelectorAll("[data-lesson].done").length === %d`, len(learnCourse))
	eval[bool](v, `{ window.confirm = () => true; true }`)
	v.press("#learn-forget")
	v.until(`!document.querySelector(".done")`)
}

func learnTap(v *visitor, move string) {
	v.t.Helper()
	v.wait("#learn.your-turn")
	learnPress(v, []string{move})
	v.press(".nim-take:enabled")
}

func TestWrongAnswersTeachAndLoseNothingOnAPhone(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.tolerate = "ERR_CONNECTION_REFUSED"
	v.reduceMotion()
	v.open("/learn/nim/steps/twins")
	learnReady(v)
	v.press(`[data-choice="2"]`)
	v.sees("#learn-said", "takes the other 3")
	v.sees("#stage h2", "Perfect wins")
	v.press("#learn-again")
	v.sees("#stage h2", "You would move next")
	v.press(`[data-choice="3"]`)
	v.sees("#learn-said", "Twins are a trap")
	v.do("going on by keyboard", chromedp.KeyEvent(kb.Enter))
	v.sees("h1", "Be the copycat")

	learnReady(v)
	learnTap(v, "2 1")
	v.sees("#learn-said", "Not quite")
	v.sees("#stage .words", "Perfect took 3")
	v.press("#learn-again")
	learnTap(v, "2 4")
	v.sees("#learn-said", "Right!")

	// The first move is right and the second is not. The game outlives a reload, and a server that was away.
	v.open("/learn/nim/steps/challenge")
	learnReady(v)
	v.press("#learn-hint")
	v.sees("#learn-said", "Hint 1 of 3")
	learnTap(v, "3 5")
	v.wait(`.your-turn #stage[data-ply="2"]`)
	v.open("/learn/nim/steps/challenge")
	learnReady(v)
	v.wait(`.your-turn #stage[data-ply="2"]`)
	v.site.kill()
	learnTap(v, "1 5")
	v.sees("#learn-problem", "cannot be reached")
	v.site.start()
	v.press(".nim-take:enabled")
	for v.wait(`#learn:not(.awaiting) #stage[data-ply="4"]`); v.count(".your-turn") > 0; {
		ply := eval[string](v, `document.querySelector("#stage").dataset.ply`)
		learnTap(v, eval[string](v, `document.querySelector(".nim-slot[data-move]").dataset.move`))
		v.wait(fmt.Sprintf(`#learn:not(.awaiting) #stage:not([data-ply="%s"])`, ply))
	}
	v.sees("#learn-said", "Taking 5 from pile 1")
	if eval[bool](v, "document.documentElement.scrollWidth > 360") {
		t.Error("the page is wider than the screen")
	}
	v.press("#learn-slip")
	v.wait(`.your-turn #stage[data-ply="2"]`)

	v.open("/learn")
	v.sees(`[data-game="nim"] .learn-resume`, "Continue")
	if done := v.count("a.done"); done != 2 {
		t.Errorf("%d steps are done, want 2", done)
	}
}

func TestTheAveragesThatWereAskedAboutStayInSightOnAPhone(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.do("shortening the screen", chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.reduceMotion()
	v.open("/learn/candy/steps/ask-the-futures")
	learnReady(v)
	learnPress(v, []string{"R"})
	v.sees("#learn-said", "right is good")
	v.wait(`#learn:not(.awaiting) .candy-forecasts .best[data-tilt="R"]`)
	v.until(`((box) => box.top >= 0 && box.bottom <= document.querySelector("#learn-foot").getBoundingClientRect().top)(
		document.querySelector(".candy-forecasts").getBoundingClientRect())`)
}

// learnAnswer answers the medium puzzle of Two Piles that is open.
func learnAnswer(v *visitor, right bool) {
	v.t.Helper()
	learnReady(v)
	params, err := twopiles.Game.Puzzle(2, eval[uint64](v, `Number(location.pathname.split("/").pop())`), games.Params{})
	must(v.t, err)
	position, err := twopiles.Game.Start(params, games.Deal{})
	must(v.t, err)
	verdict, err := twopiles.Game.Weigh(position.View(0), "A", games.Thinking{})
	must(v.t, err)
	v.wait(".your-turn")
	learnPress(v, []string{map[bool]string{true: "A", false: "B"}[right != verdict.Mistake]})
}

func TestPuzzlesGoOnAndOnlyAFirstAnswerCounts(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()
	v.open("/learn")
	v.follow(`[data-game="twopiles"] [data-puzzles$="/2"]`)
	learnAnswer(v, true)
	v.sees("#learn-said", "Right!")
	v.follow("#learn-next")
	learnAnswer(v, true)
	v.sees("#learn-said", "2 in a row")
	v.follow("#learn-next")
	learnAnswer(v, false)
	v.sees("#learn-said", "a loss")
	v.press("#learn-again")
	learnAnswer(v, true)
	v.sees("#learn-said", "Right!")
	v.open("/learn")
	v.sees(`[data-game="twopiles"] [data-puzzles$="/2"]`, "2 solved")
}

func TestAPuzzleCountsOnceOnTopOfProgressFromAnEarlierRelease(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()
	const level = "/learn/twopiles/puzzles/2"
	v.open("/learn")
	eval[bool](v, `{ localStorage.setItem("learn:%s", '{"solved":7,"streak":2,"last":"%[1]s/1"}');
		localStorage.setItem("learn:/learn/nim/steps/twins", "true"); true }`, level)
	for _, c := range []struct {
		puzzle  int
		right   bool
		heading string
	}{
		{2, true, "Right! That is 3 in a row."}, {1, true, "Right!"}, {3, false, "Not quite"}, {4, true, "Right!"},
		{3, true, "Right!"}, {2, true, "Right!"}, {4, false, "Not quite"}, {5, true, "Right! That is 2 in a row."},
	} {
		v.open(fmt.Sprint(level, "/", c.puzzle))
		learnAnswer(v, c.right)
		v.wait("#learn-said h2")
		if got := eval[string](v, `document.querySelector("#learn-said h2").textContent`); got != c.heading {
			t.Errorf("puzzle %d says %q, want %q", c.puzzle, got, c.heading)
		}
	}
	v.open("/learn")
	v.sees(`[data-game="twopiles"] [data-puzzles$="/2"]`, "10 solved")
	v.wait(`a.done[data-step="/learn/nim/steps/twins"]`)
}
