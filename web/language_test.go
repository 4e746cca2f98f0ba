package web_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tiltyard/games/text"
)

// switchTo uses the switch on the page.
func (v *visitor) switchTo(language text.Language) {
	v.t.Helper()
	v.press("#language summary")
	v.until(`[...document.querySelectorAll("#language a")].map((link) => link.getBoundingClientRect()).every((box) => box.left >= 0 && box.right <= innerWidth)`)
	v.follow(fmt.Sprintf(`#language [hreflang="%s"]`, language))
	v.speaks(language)
}

func (v *visitor) speaks(language text.Language) {
	v.t.Helper()
	v.wait(fmt.Sprintf(`html[lang="%s"]`, language))
}

func (v *visitor) holds(selector, value string) {
	v.t.Helper()
	v.until(`document.querySelector(%q)?.value === %q`, selector, value)
}

func TestSwitchingTheLanguageLosesNothing(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.tolerate = "422"
	v.reduceMotion()
	const piles, count = `[name="param.piles"]`, ".move-form label:last-of-type input"

	v.open("/play/nim")
	v.press(`label:has([name=preset][value=own])`)
	v.fill(piles, "5000 x")
	v.switchTo("ja")
	v.holds(piles, "5000 x")
	v.follow("#start") // which is refused
	v.switchTo("en")
	v.holds(piles, "5000 x")
	v.fill(piles, "5000 7")
	v.press(`label:has([name=opponent][value=here])`)
	v.follow("#start")

	v.turn(0)
	v.fill(count, "１，０００")
	v.press(".move-form button")
	v.turn(1)
	v.fill(count, "1 500")
	v.switchTo("sk")
	v.holds(count, "1 500")
	v.press(".move-form button")
	v.sees("#stage", "2\u00a0500")
	if strings.Contains(v.location(), "lang") {
		t.Errorf("whoever is sent %s gets this visitor's language", v.location())
	}

	v.open("/learn/nim/steps/twins")
	v.speaks("sk")
	learnReady(v)
	v.press(`[data-choice="0"]`)
	v.wait("#learn-foot[data-tone=wrong]")
	v.switchTo("en")
	v.sees("#learn-said", "Twins again!")

	v.openEditor("nim")
	v.writeBot("// not saved yet")
	v.switchTo("ja")
	v.sees(".cm-content", "not saved yet")
}

func TestOpenPagesFollowTheClassIntoAnotherLanguage(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	wall, ana, bo := c.projector(), c.student("Ana"), c.student("Bo")
	bo.switchTo("ja")
	c.start(`kind: "solo", game: "nim", params: {piles: [5000]}`, ana)
	const count = ".move-form label:last-of-type input"
	ana.fill(count, "42")
	c.teacher.fill("#class-language", "sk")
	wall.speaks("sk")
	ana.speaks("sk")
	ana.holds(count, "42")
	wall.sees("#stage", "5\u00a0000")
	bo.speaks("ja")
	c.teacher.speaks("en")

	wall.switchTo("en")
	wall.sees("#stage", "5,000")
}

func TestAnEmbeddedGameKeepsTheLanguageOfItsAddress(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/embed/nim?piles=5000&against=here&lang=sk")
	eval[bool](v, `document.querySelector(".move-form").submit(), true`) // as if pressed before the scripts have come
	v.turn(0)
	v.fill(".move-form label:last-of-type input", "1")
	v.press(".move-form button")
	v.sees("#stage", "4\u00a0999")
	v.open("/")
	v.speaks("en")
}

func TestTheEnterThatEndsACompositionSendsNothing(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	enter := func(keyCode int64) {
		_, err := chromedp.Call(v.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: keyCode})
		must(t, err)
	}
	for page, field := range map[string]string{"/join": "#class-code", "/play/nim?piles=5000&against=here": ".move-form label:last-of-type input"} {
		if v.open(page); page != "/join" {
			v.turn(0)
		}
		v.press(field)
		eval[bool](v, `window.sent = 0, addEventListener("submit", (event) => { sent++; event.preventDefault() }), true`)
		_, err := chromedp.Call(v.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "１２", SelectionStart: 2, SelectionEnd: 2})
		must(t, err)
		enter(13)
		_, err = chromedp.Call(v.ctx, input.InsertText, input.InsertTextParams{Text: "１２"})
		must(t, err)
		enter(229) // as Safari sends it, after the composition has ended
		if sent := eval[int](v, "sent"); sent != 0 {
			t.Errorf("%s was sent %d times", page, sent)
		}
		v.do("pressing Enter", chromedp.KeyEvent(kb.Enter))
		v.until("sent === 1")
	}
}

// volunteered is a language that only the program under test has.
const volunteered = "ia"

// volunteer adds it to a copy of the source as docs/contributors/translating.md says to, and translates one word.
func volunteer(source string) error {
	translate := strings.NewReplacer(" the ", " le ", `"English"`, `"Interlingua"`)
	return filepath.WalkDir(source, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasPrefix(entry.Name(), "en.") {
			return err
		}
		english, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(filepath.Dir(path), volunteered+filepath.Ext(path)), []byte(translate.Replace(string(english))), 0o600)
	})
}

func TestALanguageIsAddedByCopyingFiles(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.asksFor(volunteered)
	v.open("/play/nim")
	v.speaks(volunteered)
	v.sees("#language", "Interlingua")
	v.sees(".prose", " le ")
	v.open("/learn/nim/steps/twins")
	v.sees(".learn-text", "Try le moves")
	v.until(`JSON.stringify(MESSAGES).includes(" le ")`)
	v.open("/nowhere")
	v.tolerate = "404"
	v.sees("main", "Back to le games")
}
