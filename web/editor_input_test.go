package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// compose types as an input method does: it shows each draft in turn, and then commits the last.
func (v *visitor) compose(drafts ...string) {
	v.t.Helper()
	for _, draft := range drafts {
		end := int64(len([]rune(draft)))
		_, err := chromedp.Call(v.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: draft, SelectionStart: end, SelectionEnd: end})
		must(v.t, err)
	}
	_, err := chromedp.Call(v.ctx, input.InsertText, input.InsertTextParams{Text: drafts[len(drafts)-1]})
	must(v.t, err)
}

func TestTextComposedOverASelectionIsKeptAndPlayed(t *testing.T) {
	t.Parallel()
	forMouseAndFinger(t, func(t *testing.T, v *visitor) {
		const code = "function move() {\n  console.log(`old one\n  and two`);\n  return [9, 9];\n}"
		v.openEditor("nim")
		for _, selected := range []string{"old", "one\n  and", code} {
			v.writeBot(code)
			from := strings.Index(code, selected)
			eval[bool](v, "%[1]s.focus(), %[1]s.dispatch({ selection: { anchor: %d, head: %d } }), true", v.mirror(), from, from+len(selected))
			v.compose("n", "に", "にほ", "にほん", "日本")
			want := strings.Replace(code, selected, "日本", 1)
			v.until("%s.state.doc.toString() === %q", v.mirror(), want)
			v.hasSaved("bot.nim", want)
			v.playBot()
			if selected == code {
				v.sees("#editor-message", "日本 is not defined")
			} else {
				v.sees("#editor-output", strings.Split(want, "`")[1])
			}
			if got := v.botCode(); got != want {
				t.Errorf("over %q the code became %q", selected, got)
			}
		}
	})
}

func TestArrowDownKeepsItsColumnAndTheEditorIsStyled(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.openEditor("nim")
	v.writeBot("function move() {", "  if (true) {", "    return 1;", "  }", "}")
	eval[bool](v, "%[1]s.focus(), %[1]s.dispatch({ selection: { anchor: 6 } }), true", v.mirror())
	v.do("typing down a column", chromedp.KeyEvent(kb.ArrowDown+kb.ArrowDown+"_"+kb.ArrowUp+"_"))
	if got := v.botCode(); !strings.Contains(got, "\n  if (t_rue) {\n    re_turn 1;") {
		t.Errorf("the code is %q", got)
	}
	// Without CodeMirror's own styles the numbers would stand above the code.
	v.until(`Math.abs(document.querySelector(".cm-line").getBoundingClientRect().top -
		document.querySelectorAll(".cm-lineNumbers .cm-gutterElement")[1].getBoundingClientRect().top) < 1`)
	v.do("playing by key", chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	v.sees("#editor-message", "SyntaxError")
}

func TestSavedBotsOpenWhole(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	// It is far longer than the part that the editor draws. The keys are those that every release has used.
	code := "\n\t// žaba 漢字 🐸 \u00a0\u200b\u2028 \n" + strings.Repeat("// a line  \n", 5000) + "const move = () => '1 1';\n\n"
	const earlier = "function move() {\n\treturn '2 1';\n}"
	v.open("/editor")
	eval[bool](v, `localStorage["bot.nim"] = %s, localStorage["bot.nim.earlier"] = JSON.stringify([{ code: %q, at: 1767000000000 }]), true`,
		"`"+code+"`", earlier)
	v.openEditor("nim")
	eval[bool](v, "%s.focus(), true", v.mirror())
	v.do("typing", chromedp.KeyEvent(";"))
	v.hasSaved("bot.nim", ";"+code)
	v.fill("#editor-earlier", earlier)
	if got := v.botCode(); got != earlier {
		t.Errorf("the earlier version is %.60q", got)
	}
}

func TestAReplaySaysWhyTheBotDidNotFinish(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.tolerate = outage
	for _, c := range []struct{ code, headline, cell string }{
		{"function move() { for (;;); }", "Your bot ran out of time", "too slow"},
		{"function move() { throw 1; }", "Your bot crashed", "crashed"},
		{"const move = () => 'C';", "Your bot made an illegal move", "illegal"},
	} {
		v.openEditor("candy?preset=small")
		v.playBot(c.code)
		v.wait("#editor-end:not([hidden])")
		replay := eval[string](v, `document.getElementById("editor-replay").href`)
		v.site.kill() // the reason is stored
		v.site.start()
		v.open(replay)
		v.over(c.headline)
		v.sees(".standings .own", c.cell)
	}
}

func TestTheEditorMarksASettingThatIsRefused(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.openEditor("candy?preset=own&param.size=1000")
	v.playBot()
	v.wait(`[name="param.size"][aria-invalid="true"]:focus`)
	v.fill(`[name="param.size"]`, "3")
	v.playBot()
	if problem := v.editorText("editor-refusal"); problem != "" || v.count("[aria-invalid]") != 0 {
		t.Errorf("the mended setting is still marked: %s", problem)
	}
}

func TestASetGoesOnWhileOneOfItsGamesIsWatched(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.openEditor("twopiles?preset=three&seeds=0-2")
	// The set's messages to the server are held back from its second game on, until the test lets them go.
	eval[bool](v, `{ const send = WebSocket.prototype.send;
		window.hold = () => { window.gate = new Promise((open) => { window.letGo = open }) };
		WebSocket.prototype.send = async function (message) {
			if (this.url.includes("/seeds") && document.querySelector("#editor-games button")) await gate;
			if (this.readyState === WebSocket.OPEN) send.call(this, message);
		}; hold(); true }`)
	v.writeBot(`const move = ({ a, moves }) => ([...moves].filter((move) => move === "A").length < a.length ? "A" : "B");`)
	v.press(`.choice:has([value="seeds"])`)
	v.press("#editor-play")
	v.press("#editor-games button")
	v.wait("#editor-end:not([hidden])")
	v.wait(`#editor-stop[aria-disabled="false"]`)
	eval[bool](v, "letGo(), true")
	v.wait(`#editor-stop[aria-disabled="true"]`)
	if tiles, note := v.count("#editor-games button"), v.editorText("editor-stopped"); tiles != 6 || note != "" {
		t.Errorf("%d of 6 games were played. %s", tiles, note)
	}

	eval[bool](v, "hold(), true")
	v.press("#editor-play")
	v.until(`document.querySelectorAll("#editor-games button").length < 6 && document.querySelector("#editor-games button")`)
	v.press("#editor-stop")
	v.sees("#editor-stopped", fmt.Sprintf("The set stopped at game %d of 6.", v.count("#editor-games button")+1))
}
