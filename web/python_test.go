package web_test

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tiltyard/games"
	"tiltyard/games/nim"
)

func (v *visitor) chooseBotLanguage(language games.BotLanguage) {
	v.t.Helper()
	v.wait(".cm-editor")
	v.press(`#editor-languages .choice:has([value="` + language.ID + `"])`)
}

// choosePython switches the editor, on its own page or a student's, and waits until Python has started.
func (v *visitor) choosePython() {
	v.t.Helper()
	v.chooseBotLanguage(games.Python)
	v.stretchTimeLimit(true)
	v.wait("#editor-starting[hidden]")
}

func (v *visitor) printed() []string {
	v.t.Helper()
	return eval[[]string](v, `[...document.querySelectorAll("#editor-output samp")].map((line) => line.textContent)`)
}

// Starting Python takes seconds, so these share one page, as a visitor's tries do.
func TestPythonInTheEditor(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.tolerate = "Content Security Policy"
	v.openEditor("nim?preset=own&param.piles=999999999999999999+3&seed=5")
	v.playBot()
	const fetched = `performance.getEntriesByType("resource").filter((e) => e.name.includes("pyodide")).length`
	if n := eval[int](v, fetched); n != 0 {
		t.Errorf("%d of Python's files were fetched for JavaScript", n)
	}
	v.choosePython()
	t.Run("prints what python3 does", func(t *testing.T) { v.in(t).runSchoolCourse() })
	t.Run("is given the view", func(t *testing.T) { v.in(t).showViewAndDice() })
	t.Run("cannot reach its server", func(t *testing.T) { v.in(t).tryTheNetwork() })
	t.Run("indents and colours", func(t *testing.T) { v.in(t).typePython() })
	t.Run("shows its faults", func(t *testing.T) { v.in(t).failInPython() })
	if n := eval[int](v, fetched); n != 4 {
		t.Errorf("Python's 4 files took %d requests", n)
	}
}

func (v *visitor) runSchoolCourse() {
	want, err := exec.Command(needProgram(v.t, "PYTHON", "python3"), "-X", "utf8", "testdata/school.py").Output()
	must(v.t, err)
	course, err := os.ReadFile("testdata/school.py")
	must(v.t, err)
	v.playBot(string(course))
	if got := strings.Join(v.printed(), "\n") + "\n"; got != string(want) {
		v.t.Errorf("the page prints\n%s%s\nand python3\n%s", got, v.editorText("editor-problem"), want)
	}
}

func (v *visitor) showViewAndDice() {
	play := func() []string {
		v.playBot("import random", "turns = 0", "def move(view):", "    global turns", "    turns += 1",
			`    print(turns, view.piles[0] + 1, view["misere"], view.last, "<i>")`, `    print(random.random(), end="")`)
		return v.printed()
	}
	first := play()
	if again := play(); len(first) != 2 || first[0] != "1 1000000000000000000 False None <i>" || !slices.Equal(first, again) {
		v.t.Errorf("the same game prints %q and %q", first, again)
	}
	v.sees("#editor-view", "view.piles = [999999999999999999,3]")
	v.sees("#editor-view", "view.last = None")
}

func (v *visitor) tryTheNetwork() {
	v.playBot("import js", "request = js.XMLHttpRequest.new()", `request.open("GET", "/healthz", False)`,
		`print(hasattr(js, "document"), hasattr(js, "localStorage"), hasattr(js, "postMessage"))`, "request.send()")
	if got, problem := v.printed(), v.editorText("editor-problem"); !slices.Equal(got, []string{"False False False"}) || !strings.Contains(problem, "NetworkError") {
		v.t.Errorf("it prints %q, and fails with %q", got, problem)
	}
}

func (v *visitor) typePython() {
	v.writeBot("")
	eval[bool](v, "%s.focus(), true", v.mirror())
	for _, line := range []string{"def move(view):", "if view.last:", "x = 1", "else:", "x = ("} {
		v.do("typing", chromedp.KeyEvent(line))
		v.until("mirror.state.doc.toString().endsWith(%q)", line)
		// chromedp's own Enter types a line break even when the page has taken the key.
		eval[bool](v, `mirror.contentDOM.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }))`)
	}
	if got := strings.TrimSpace(v.botCode()); got != "def move(view):\n    if view.last:\n        x = 1\n    else:\n        x = (" {
		v.t.Errorf("the editor has %q", got)
	}
	v.sees(".tok-keyword", "def")
	v.sees(".cm-lineNumbers .editor-faulty", "5")
	v.sees("#editor-message", "'(' was never closed")
}

func (v *visitor) failInPython() {
	for _, c := range []struct{ code, line, message string }{
		{"def move(view)\n    return 1", "1", "SyntaxError: expected ':'"},
		{"def move(view):\n    a = 1\n      return a", "3", "IndentationError: unexpected indent"},
		{"def move(view):\r\n    return “1 1”", "2", "invalid character '“'"},
		{"def top(v):\n    return v.stacks[0]\ndef move(view):\n    return top(view)", "2", "'stacks' is not one of the fields piles, start"},
		{"import random\ndef move(view):\n\n    return random.choice([])", "4", "IndexError"},
		{"def f(k):\n    return 1\ndef move(view):\n    return all(\n        f(k) / k for k in (1, 0))", "5", "ZeroDivisionError"},
		{"\nimport numpy", "2", "no module called numpy"},
		{"import sqlite3", "1", "no module called sqlite3"},
		{"def move(view):\n\u3000return 1", "2", "cannot see (U+3000)"},
		{"import sys\nsys.stdin.buffer.readline()", "2", "no input() to read"},
		{"\n\nn = int(input())", "3", "no input() to read"},
		{"def move(view):\n    exit()", "2", "SystemExit"},
		{"def move(view):\n    return move(view)", "2", "RecursionError"},
		{"def play(view): pass", "", "def move(view):"},
		{"def move(view):\n    stones = 1\n    return stone", "3", "'stone' is not defined. Did you mean: 'stones'?"},
		{"def move(view):\n    return view.pile", "2", "Did you mean: 'piles'?"},
		// What the first does to modules must not reach the second.
		{"import random, sys\nrandom.seed = sys.setrecursionlimit = 5\nsys.stdout.close()\nrandom.seed(1)", "4", "not callable"},
		{"import random\ndef move(view):\n    print(random.seed(1), flush=True)", "3", "returned None"},
		{"def move(view):\n    if view.piles:\n        return [True, 1]\n    return 1", "3", "returned [True, 1]."},
		{"def move(view): return '漢' * 3000", "1", "too long"},
		// The next two end the interpreter, and the last shows that another takes its place.
		{"import sys\nsys.setrecursionlimit(10**6)\ndef move(view):\n    return max([view], key=move)", "4", "deeper than this browser allows"},
		{"def move(view):\n    while True: print('again')", "", "stopped after 2 seconds"},
		{"def four():\n    return 4\ndef move(view):\n    return 2, four()", "4", "“2 4” is illegal. Pile 2 holds only 3."},
	} {
		v.stretchTimeLimit(!strings.Contains(c.code, "while True"))
		v.playBot(c.code)
		marked := eval[string](v, `document.querySelector(".cm-lineNumbers .editor-faulty")?.textContent ?? ""`)
		if message := v.editorText("editor-message"); marked != c.line || !strings.Contains(message, c.message) {
			v.t.Errorf("%q: line %q: %s", c.code, marked, message)
		}
	}
	v.playBot("for line in range(999): print('x' * line * 9)")
	if lines := v.printed(); len(lines) != 201 || lines[199] != strings.Repeat("x", 500)+"…" {
		v.t.Errorf("the console has %d lines", len(lines))
	}
}

func TestABrowserThatCannotRunPythonSaysWhyAtOnce(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.openEditor("nim")
	eval[bool](v, "window.real = { fetch, WebAssembly }, true")
	const answerForWasm = `fetch = async (url) => String(url).endsWith(".wasm") ? %s : real.fetch.call(window, url)`
	for _, c := range [][2]string{
		{"WebAssembly = undefined", "Python needs WebAssembly"},
		{fmt.Sprintf(answerForWasm, "Response.error()"), "could not be loaded"},
		{fmt.Sprintf(answerForWasm, `new Response("refused", { headers: { "Content-Type": "application/wasm" } })`), "could not start"},
	} {
		eval[bool](v, "Object.assign(window, real), %s, true", c[0])
		v.chooseBotLanguage(games.Python)
		v.sees("#editor-message", c[1])
		v.wait("#editor-starting[hidden]")
		v.chooseBotLanguage(games.JavaScript)
	}
}

func TestEachLanguageKeepsItsOwnBot(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	has := func(want string) {
		t.Helper()
		if got := v.botCode(); got != want {
			t.Fatalf("the editor has %.60q, not %.60q", got, want)
		}
	}
	v.openEditor("nim")
	v.writeBot("// mine")
	v.chooseBotLanguage(games.Python)
	v.press(`.editor-keys [data-command="undo"]`)
	has(nim.Game.StarterIn(t.Context(), games.Python))
	v.writeBot("# mine")
	v.press(`.editor-keys [data-command="indent"]`)
	v.hasSaved("bot.nim-python", "    # mine")

	// Only the server knows now.
	eval[bool](v, "localStorage.clear(), true")
	v.openEditor("nim")
	has("    # mine")
	v.wait(`#editor-languages [value="python"]:checked`)
	v.press("#editor-reset")
	v.wait("#editor-earlier:not([hidden])")
	v.chooseBotLanguage(games.JavaScript)
	has("// mine")
	v.wait("#editor-earlier[hidden]")
}
