package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tiltyard/games"
	"tiltyard/games/nim"
)

func (v *visitor) openEditor(gameAndQuery string) {
	v.t.Helper()
	v.open("/editor/" + gameAndQuery)
	v.wait("#editor[data-ready]")
}

// mirror finds the page's CodeMirror, and returns a JavaScript expression for it.
func (v *visitor) mirror() string {
	v.t.Helper()
	v.wait(".cm-editor")
	eval[bool](v, `import(document.querySelector("link[href$='codemirror.min.js']").href).then(({ EditorView }) => {
		window.mirror = EditorView.findFromDOM(document.querySelector(".cm-editor")) }), true`)
	v.until("window.mirror")
	return "mirror"
}

func (v *visitor) botCode() string {
	v.t.Helper()
	return eval[string](v, "%s.state.doc.toString()", v.mirror())
}

// writeBot replaces the code, on the editor's page or a student's.
func (v *visitor) writeBot(lines ...string) {
	v.t.Helper()
	eval[bool](v, "%[1]s.dispatch({ changes: { from: 0, to: %[1]s.state.doc.length, insert: %q } }), true",
		v.mirror(), strings.Join(lines, "\n"))
}

// playBot replaces the code, and plays it until the run has ended in one way or another.
func (v *visitor) playBot(lines ...string) {
	v.t.Helper()
	if lines != nil {
		v.writeBot(lines...)
	}
	v.press("#editor-play")
	v.wait(`#editor-stop[aria-disabled="true"]`)
}

// stretchedTimeLimit is a script that gives the page's bots 20 seconds for a move in place of 2, for a busy machine.
func stretchedTimeLimit(on bool) string {
	return fmt.Sprintf(`((wait) => { window.setTimeout = (then, time) => wait(then, %t && time === 2000 ? 20000 : time) })
		(window.realTimeout ??= setTimeout)`, on)
}

func (v *visitor) stretchTimeLimit(on bool) {
	v.t.Helper()
	eval[bool](v, "%s, true", stretchedTimeLimit(on))
}

func (v *visitor) editorText(id string) string {
	v.t.Helper()
	return eval[string](v, `{ const e = document.getElementById(%q); e.hidden ? "" : e.innerText }`, id)
}

func TestEveryStarterPlaysAWholeGame(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/editor")
	if n := v.count(".editor-card a"); n != 8 {
		t.Errorf("%d games are offered", n)
	}
	for _, c := range [][2]string{
		{"candy?", "Your bot scored"},
		{"lottery?", "Your bot"},
		{"nim?preset=own&param.piles=999999999999999999&param.misere=true", "Your bot wins"},
		{"schnitzel?preset=mountain&seat=1", "wins"},
		{"twopiles?preset=three", "Greedy wins"},
		{"heaps?preset=own&param.rules=wythoff+grundy+dawson+squares+2,5&param.sizes=1+0+3+1+1+2&opponent=optimal", "Your bot wins"},
		{"trees?preset=own&param.trees=(())+((()))&opponent=optimal", "Your bot wins"},
		{"signboard?", "Your bot scored 1,000"},
	} {
		// A game's two starters are one strategy, so they must make the same moves.
		v.openEditor(c[0] + "&seed=1")
		v.stretchTimeLimit(true)
		var moves []string
		for _, language := range []games.BotLanguage{games.JavaScript, games.Python} {
			v.chooseBotLanguage(language)
			eval[bool](v, `{ window.sent = []; window.send ??= WebSocket.prototype.send;
				WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text) }; true }`)
			v.playBot()
			if problem := v.editorText("editor-problem") + v.editorText("editor-refusal"); problem != "" {
				t.Fatalf("%s in %s: %s", c[0], language.Title, problem)
			}
			v.press("#step-last")
			v.sees("#editor-stage h2", c[1])
			v.wait("#editor-end:not([hidden])")
			moves = append(moves, eval[string](v, "sent.join()"))
		}
		if moves[0] == "" || moves[0] != moves[1] {
			t.Errorf("%s: JavaScript plays %s, and Python %s", c[0], moves[0], moves[1])
		}
	}
	v.sees("#editor-standings", "Random")
	v.follow("#editor-replay")
	v.sees("#match", "Your bot")
}

func TestABotsFaultsShowAndThePageLivesOn(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.openEditor("nim?seed=5")
	for _, c := range []struct{ code, line, message string }{
		{"function move(view) {\n  let a = 1;\n  return [a, 2;\n}", "3", "SyntaxError: Unexpected ;"},
		{"function move(view) {\n  return “1 1”;\n}", "2", "Unexpected character '“'"},
		{"function move(view) {\r\n  return 1;\r\n", "3", "ends too soon"},
		{"const top = (v) =>\n  v.stacks[0];\nfunction move(view) { return top(view); }", "2", "TypeError"},
		{"\n\n\nfor (i = 0; ; ) {}", "4", "i is not defined"},
		{"function play() {}", "", "no function called move"},
		{"function move() {}", "", "Is a return missing?"},
		{"function move() { throw '<b>no</b>'; }", "", "<b>no</b>"},
		{"const move = () => '漢'.repeat(3000);", "", "too long"},
		{"function move() { for (;;) console.log('again'); }", "", "stopped after 2 seconds"},
		{"const move = () => [1, 4];", "", "Seed 5, move 1: “1 4” is illegal. Pile 1 holds only 3."},
	} {
		v.playBot(c.code)
		marked := eval[string](v, `document.querySelector(".cm-lineNumbers .editor-faulty")?.textContent ?? ""`)
		line, message := strings.TrimPrefix(v.editorText("editor-line"), "Line "), v.editorText("editor-message")
		if line != c.line || marked != c.line || !strings.Contains(message, c.message) {
			t.Errorf("%q: line %q, marked %q: %s", c.code, line, marked, message)
		}
		if n := v.count("#editor-output p"); strings.Contains(c.code, "again") && n != 201 {
			t.Errorf("the console has %d lines", n)
		}
	}
	v.playBot(`const ring = { big: 2n ** 60n }; ring.self = ring;`,
		`function move({ piles }) { console.log("<i>", piles, ring); return [piles.findIndex(Boolean) + 1, 1]; }`)
	v.sees("#editor-output", "<i> [3, 4, 5] {big: 1152921504606846976n, self: {big:")
	if problem := v.editorText("editor-problem"); problem != "" {
		t.Error(problem)
	}
}

func TestABotCannotReachEvenItsOwnServer(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v := newVisitor(t, site)
	v.tolerate = "Content Security Policy"
	v.openEditor("nim")
	// The same attempts are made by the page, to show that they succeed wherever they are allowed.
	attempts := `async function attempts(site = "` + site.url + `") {
		const heard = (thing, success) => new Promise((yes, no) => { thing[success] = yes; thing.onerror = no; });
		const all = await Promise.allSettled([
			() => fetch(site + "/healthz"),
			() => { const r = new XMLHttpRequest(); r.open("GET", site + "/healthz", false); r.send(); },
			() => heard(new WebSocket(site.replace("http", "ws") + "/editor/nim/match"), "onopen"),
			() => import(site + "/assets/any/web/layout/dom.js"),
			() => heard(new Worker(site + "/editor/worker.js"), "onmessage"),
		].map(async (attempt) => attempt()));
		return all.map((one) => one.status).join(" ");
	}`
	eval[bool](v, "(%s)().then((all) => { window.reached = all }), true", attempts)
	v.until("window.reached")
	if got := eval[string](v, "window.reached"); strings.Count(got, "fulfilled") != 5 {
		t.Fatalf("in the page: %s", got)
	}
	v.playBot(attempts, `async function move() { console.log(await attempts(), typeof document, typeof localStorage); return "9 9"; }`)
	if got := v.editorText("editor-output"); !strings.HasSuffix(got, strings.Repeat("rejected ", 5)+"undefined undefined") {
		t.Errorf("in the worker: %s", got)
	}
}

func TestCodeIsSavedAsItIsTypedAndNeverLost(t *testing.T) {
	t.Parallel()
	starter := nim.Game.Starter
	v := newVisitor(t, startProgram(t))
	has := func(want string) {
		t.Helper()
		if got := v.botCode(); got != want {
			t.Fatalf("the editor has %.60q, not %.60q", got, want)
		}
	}
	v.openEditor("nim")
	has(starter)
	eval[bool](v, "%s.focus(), true", v.mirror())
	v.do("typing", chromedp.KeyEvent(kb.Tab+"/*mine*/"+kb.Escape+kb.Tab))
	if eval[bool](v, `document.activeElement.matches(".cm-editor *")`) {
		t.Error("Escape and Tab do not leave the editor")
	}
	mine := "  /*mine*/" + starter
	v.openEditor("nim")
	has(mine)

	v.press("#editor-reset")
	v.press("#editor-reset")
	v.openEditor("nim")
	has(starter)
	eval[bool](v, `{ const list = document.getElementById("editor-earlier"); list.selectedIndex = 1; list.dispatchEvent(new Event("change")) }`)
	has(mine)

	// A full local storage does not matter while the server answers.
	eval[bool](v, `{ for (let n = 1 << 22, i = 0; n; ) try { localStorage.setItem(i++, "x".repeat(n)) } catch { n >>= 1 }; true }`)
	v.writeBot(mine + mine)
	v.hasSaved("bot.nim", mine+mine)
	v.tolerate = "ERR_CONNECTION"
	v.site.kill()
	v.writeBot(mine + mine + mine)
	v.sees("#editor-saved", "Not saved")
	v.site.start()
	v.hasSaved("bot.nim", mine+mine+mine)
}

func TestASetOfSeedsOnAPhone(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.openEditor("candy?seeds=10-14")
	v.press(`.editor-keys [data-text="("]`)
	v.sees("#editor-message", "SyntaxError")
	v.press(`.editor-keys [data-command="undo"]`)
	v.wait("#editor-problem[hidden]")
	v.press(`.choice:has([value="seeds"])`)
	v.playBot(`let calls = 0;`, `function move(view) {`, `  if (++calls > view.size ** 2) throw new Error("an old game's variable");`,
		`  return "FBLR"[Math.floor(4 * Math.random())];`, `}`)
	if tiles, problem := v.count("#editor-games button"), v.editorText("editor-problem"); tiles != 5 || problem != "" {
		t.Fatalf("%d tiles; %s", tiles, problem)
	}
	// The moves were not stored, and yet a bot that plays at random plays the same game again.
	const tile = "#editor-games button:nth-child(3)"
	score := eval[string](v, "document.querySelector(%q).textContent", tile+" span")
	v.press(tile)
	v.sees("#editor-ply-count", "/ 25")
	v.press("#step-last")
	v.sees("#editor-stage h2", "Your bot scored "+score)
	if eval[bool](v, "document.documentElement.scrollWidth > 360") {
		t.Error("the page is wider than the screen")
	}
	v.follow("#editor-run")
	v.sees("main", "Your bot")
}
