package web_test

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// asksFor sets the language that the visitor's browser asks for.
func (v *visitor) asksFor(language string) {
	v.t.Helper()
	_, err := chromedp.Call(v.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: language})
	must(v.t, err)
}

// texts is all that a page shows or gives a screen reader, without what is the same in every language.
func (v *visitor) texts() []string {
	v.t.Helper()
	return eval[[]string](v, `[...document.querySelectorAll("title, body *")]
		.filter((e) => !e.closest("script, style, noscript, code, kbd, pre, textarea, [translate=no], .cm-editor"))
		.flatMap((e) => [
			...["alt", "title", "placeholder", "aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "data-confirm"].map((name) => e.getAttribute(name)),
			...[...e.childNodes].map((n) => n.nodeType === Node.TEXT_NODE && n.data),
		]).filter(Boolean).map((words) => words.replace(/Tiltyard|Ana|\b[A-Z0-9]{6}\b|https?:\S+/g, ""))`)
}

var plainWord = regexp.MustCompile(`\b[A-Za-z]{2,}\b`)

// readsNoPlainWords looks at a page in the pseudo-language, where a word without accents has bypassed the catalogues.
func (v *visitor) readsNoPlainWords() {
	v.t.Helper()
	for _, words := range v.texts() {
		if plainWord.MatchString(words) {
			v.t.Errorf("%s says %q", v.location(), words)
		}
	}
	if !eval[bool](v, `document.body.textContent.includes("é")`) {
		v.t.Errorf("%s is not in the pseudo-language", v.location())
	}
}

// The site's own tests read every page as it is sent. This one reads what scripts and sockets add.
func TestScriptsSpeakFromCatalogues(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ana, v := c.student("Ana"), newVisitor(t, c.site)
	for _, reader := range []*visitor{c.teacher, ana, v} {
		reader.asksFor("en-XA")
	}
	v.reduceMotion()
	for _, game := range []string{"candy", "lottery", "schnitzel", "twopiles", "heaps", "trees", "signboard"} {
		v.start(game, "")
		v.wait("#connection[data-state=live]")
		v.readsNoPlainWords()
	}
	v.start("nim", "preset=own&param.piles=2&opponent=optimal")
	v.turn(0)
	v.takeStones("1 2")
	v.wait("#review > p:not(.note)")
	v.readsNoPlainWords()

	v.open("/learn/nim/steps/copycat")
	learnReady(v)
	v.readsNoPlainWords()
	v.openEditor("nim?seed=3")
	v.playBot("const move = () => [9, 9];")
	v.readsNoPlainWords()

	c.command(`{do: "start", kind: "solo", game: "nim"}`)
	c.command(`{do: "timer", seconds: 600}`)
	for _, reader := range []*visitor{c.teacher, ana} {
		reader.open(reader.location())
		reader.wait("#connection[data-state=live]")
		reader.wait(".board")
		reader.readsNoPlainWords()
	}
}
