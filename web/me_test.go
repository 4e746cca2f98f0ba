package web_test

import (
	"encoding/json"
	"testing"

	"github.com/chromedp/chromedp"
)

// hasSaved waits until the browser has nothing left to send, and checks the code that the server has under a name.
func (v *visitor) hasSaved(name, want string) {
	v.t.Helper()
	v.sees("#editor-saved:not(.editor-unsaved)", "Saved")
	v.allSent()
	var got string
	must(v.t, json.Unmarshal([]byte(v.savedValue(name)), &got))
	if got != want {
		v.t.Errorf("the server has %d bytes, not %d: %.80q", len(got), len(want), got)
	}
}

func (v *visitor) allSent() {
	v.t.Helper()
	v.until(`!Object.keys(localStorage).some((key) => /^(unsent:|learn:|bot\.)/.test(key))`)
}

func (v *visitor) savedValue(name string) string {
	v.t.Helper()
	return eval[string](v, `{ const ask = new XMLHttpRequest(); ask.open("GET", %q, false); ask.send();
		JSON.parse(ask.responseText).items[%q]?.value ?? "" }`, v.site.url+"/me/saved", name)
}

func (v *visitor) agree() { eval[bool](v, "window.confirm = () => true, true") }

// linkTo makes another visitor's private link, and opens it here.
func (v *visitor) linkTo(other *visitor) {
	v.t.Helper()
	other.open("/me")
	other.follow("#show-link")
	v.open(other.value("#link"))
	v.follow("#join")
	v.sees("#done", "linked")
}

func TestLocalStorageIsCarriedOverWholeAndGoesOnToAnotherDevice(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	laptop, phone := newVisitor(t, site), newPhone(t, site)
	// These are the keys and the forms of the first release. Half an emoji and a NUL are text to a browser, but to no database.
	const code = `"// <ž> & 漢字 \ud83d \u0000 \u2028\nconst move = () => '1 1';\n"`
	const versions = `[{code: "second <b>", at: 1767000000002}, {code: "first \udc00", at: 1767000000001}]`
	laptop.open("/watch")
	eval[bool](laptop, `Object.assign(localStorage, {
		"bot.nim": %s, "bot.candy": "", "bot.nim.earlier": JSON.stringify(%s), "theme": "dark", "another app": "its own",
		"learn:/learn/nim/steps/twins": "true", "learn:/learn/nim/puzzles/1": '{"solved":7,"streak":2,"last":"/learn/nim/puzzles/1/5"}',
	}), true`, code, versions)
	laptop.open("/")
	laptop.allSent()
	laptop.until(`Object.keys(localStorage).sort().join() === "another app,theme"`)

	eval[bool](laptop, "localStorage.clear(), true") // as Safari does after a week
	phone.linkTo(laptop)
	for _, v := range []*visitor{laptop, phone} {
		v.open("/learn")
		v.wait(`a.done[data-step="/learn/nim/steps/twins"]`)
		v.sees(`[data-game="nim"] [data-puzzles$="/1"]`, "7 solved")
		v.openEditor("candy")
		v.until("%s.state.doc.length === 0", v.mirror())
		v.openEditor("nim")
		v.until("%s.state.doc.toString() === %s", v.mirror(), code)
		v.until(`JSON.stringify(%s) === %q`, versions, v.savedValue("bot.nim.earlier"))
		v.until(`document.getElementById("editor-earlier").length === 3`)
	}

	// Both editors are open now, and neither has heard of the other's change.
	laptop.writeBot("// on the laptop")
	laptop.hasSaved("bot.nim", "// on the laptop")
	phone.writeBot("// on the phone")
	phone.hasSaved("bot.nim", "// on the phone")
	phone.until(`document.getElementById("editor-earlier").options[1].value === "// on the laptop"`)

	phone.open("/me")
	phone.sees("#kept", "2 bots")
	phone.agree()
	phone.follow("#forget")
	laptop.open("/me")
	laptop.sees("#kept", "0 bots")
	laptop.sees("#kept", "0 lesson steps")
}

func TestCodeTypedWithoutAServerIsSentByALaterPage(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.tolerate = "ERR_CONNECTION"
	v.openEditor("nim")
	v.site.kill()
	v.writeBot("// on the train")
	v.sees("#editor-saved", "Saved only in this browser")
	v.do("leaving", chromedp.Navigate("about:blank"))
	v.site.start()
	v.open("/")
	v.allSent()
	if got := v.savedValue("bot.nim"); got != `"// on the train"` {
		t.Errorf("the server has %s", got)
	}
}
