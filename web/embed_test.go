package web_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// readArticle opens a page on another site, which holds some HTML. To the browser the name makes it a different site, and
// not only a different origin, so its frames get none of Tiltyard's cookies.
func (v *visitor) readArticle(html string) {
	v.t.Helper()
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`+html)
	}))
	v.t.Cleanup(blog.Close)
	v.do("opening the other site", chromedp.Navigate(strings.Replace(blog.URL, "127.0.0.1", "localhost", 1)))
}

// iframe is a frame of an article. Its visitor only reads it; the article's reader presses things in it.
type iframe struct {
	*visitor
	reader *visitor
	id     string
}

// frame finds the iframe that has this id. Its address must differ from those of the others.
func (v *visitor) frame(id string) iframe {
	v.t.Helper()
	src := eval[string](v, "document.getElementById(%q).src", id)
	for deadline := time.Now().Add(40 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		targets, err := chromedp.Targets(v.ctx)
		must(v.t, err)
		for _, target := range targets {
			if target.Type == "iframe" && target.URL == src {
				ctx, detach := chromedp.NewContext(v.ctx, chromedp.WithTargetID(target.TargetID), chromedp.WithDetachOnCancel())
				v.t.Cleanup(detach)
				must(v.t, chromedp.Do(ctx))
				return iframe{&visitor{t: v.t, ctx: ctx, site: v.site}, v, id}
			}
		}
	}
	v.t.Fatalf("no frame has opened %s", src)
	return iframe{}
}

// click scrolls the article, but not the frame, so whatever it presses must be in the frame's sight.
func (f iframe) click(selector string) {
	f.t.Helper()
	f.wait(selector)
	f.reader.spot("#" + f.id)
	ask(f.reader, "waiting for the scroll", chromedp.Evaluate[float64]("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))", chromedp.EvalAwaitPromise))
	corner := eval[[]float64](f.reader, "{ const box = document.getElementById(%q).getBoundingClientRect(); [box.x, box.y] }", f.id)
	spot := eval[[]float64](f.visitor, "{ const box = document.querySelector(%q).getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }", selector)
	x, y := corner[0]+spot[0], corner[1]+spot[1]
	f.reader.do("clicking "+selector, chromedp.Steps(chromedp.MouseEvent(chromedp.MouseMoved, x, y), chromedp.MouseClickXY(x, y)))
}

// withID gives a snippet's iframe an id, and an address of its own.
func withID(snippet, id string) string {
	return strings.Replace(strings.Replace(snippet, "<iframe", `<iframe id="`+id+`"`, 1), `" title=`, `&utm_id=`+id+`" title=`, 1)
}

const fitsItsFrame = "document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth"

func TestEachReaderOfAnArticlePlaysTheirOwnGame(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/play/nim?piles=1,2&against=optimal")
	v.turn(0)
	snippet := v.value("#position-code")
	v.readArticle(withID(snippet, "one") + withID(snippet, "two"))
	one := v.frame("one")
	one.turn(0)
	if one.hasStored() {
		t.Error("the game is stored before its first move")
	}
	one.click(`.nim-slot[data-move="2 2"]`)
	one.sees("#stage h2", "Perfect wins")
	one.until("!document.querySelector('#chart').offsetParent && !document.querySelector('.why')?.offsetParent")

	v.spot("#two")
	two := v.frame("two")
	two.turn(0)
	two.click(`.nim-slot[data-move="2 1"]`)
	two.turn(2)

	one.click("#restart.primary")
	one.turn(0)
	two.click(".nim-slot[data-move]")
	two.sees("#stage h2", "You win")
	if cookies := ask(v, "reading the cookies", func(ctx context.Context, _ *chromedp.Target) (storage.GetCookiesResult, error) {
		return chromedp.Call(ctx, storage.GetCookies, storage.GetCookiesParams{})
	}).Cookies; len(cookies) > 0 {
		t.Errorf("the reader has the cookie %s", cookies[0].Name)
	}
}

func TestEveryEmbeddedGameFitsItsFrame(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/")
	const firstPresets = `fetch("api/v1/games").then((r) => r.json()).then(({games}) => games.map((g) => g.id + "?seed=1&preset=" + g.presets[0].id))`
	for _, game := range ask(v, "listing the games", chromedp.Evaluate[[]string](firstPresets, chromedp.EvalAwaitPromise)) {
		v.open("/embed/" + game)
		v.turn(0)
		for _, width := range []int64{720, 340} {
			v.do("resizing", chromedp.EmulateViewport(width, 580))
			v.until("%q && innerWidth === %d && %s", game, width, fitsItsFrame)
		}
	}
}

func TestAnEmbeddedReplayLoopsThroughItsRangeWhileItIsSeen(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/watch?game=candy&preset=small&seed=1&player=rule&pace=4")
	v.follow("#start")
	v.wait("#result")
	v.press("#embed-autoplay")
	v.press("#embed-loop")
	for id, ply := range map[string]string{"#embed-from": "3", "#embed-to": "7"} {
		v.press(id)
		v.do("typing "+ply, chromedp.KeyEvent(ply))
	}
	snippet := withID(v.value("#embed-code"), "replay")
	v.do("becoming narrow", chromedp.EmulateViewport(360, 640))
	v.readArticle(`<p style="height: 900px">Text.</p>` + snippet)
	v.until("document.documentElement.scrollWidth <= innerWidth")

	replay := v.frame("replay")
	replay.shows(3)
	const points = "document.querySelector('#chart .line')?.getAttribute('d').split('L').length"
	replay.until("%s === 1 && !play.matches('.moving') && ply.min === '3' && ply.max === '7'", points)
	eval[bool](replay.visitor, "seen = [], stage.addEventListener('frame', () => seen.push(stage.dataset.ply)), true")
	v.spot("#replay")
	replay.until("seen.length >= 6")
	if seen := eval[string](replay.visitor, "seen.slice(0, 6).join('')"); seen != "456734" {
		t.Errorf("it showed the moves %s", seen)
	}
	replay.until("%s === 5 && %s", points, fitsItsFrame)
	eval[bool](v, "scrollTo(0, 0), true")
	replay.wait("#play:not(.moving)")
}

func TestASavedReplayPlaysFromDiskWithNoServer(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v, folder := newVisitor(t, site), t.TempDir()
	games := map[string]string{"candy": `"size":10`, "lottery": `"vases":4,"players":9`, "signboard": `"grid":3`}
	for game, params := range games {
		v.open("/m/" + site.postJSON("/matches", "", fmt.Sprintf(`{"game":%q,"params":{%s},"seats":["best"],"seed":1}`, game, params)).ID)
		v.wait("#result")
		response, err := http.Get(eval[string](v, "document.getElementById('save-page').href"))
		must(t, err)
		page, err := io.ReadAll(response.Body)
		must(t, errors.Join(err, response.Body.Close(), os.WriteFile(filepath.Join(folder, game+".html"), page, 0o600)))
	}
	v.do("leaving the site", chromedp.Navigate("about:blank"))
	site.kill()

	for game := range games {
		v.do("opening the file", chromedp.Navigate("file://"+filepath.Join(folder, game+".html")))
		v.shows(0)
		v.keys("..")
		v.shows(2)
		v.sees("#stage .why", "did that")
		switch board := eval[string](v, "stage.querySelector('.board').textContent"); game {
		case "lottery":
			v.press("#sight label:last-child")
			v.until("stage.querySelector('.board').textContent !== %q", board)
		case "signboard":
			eval[bool](v, "picture = Object.assign(new Image(), {src: stage.querySelector('image').href.baseVal}), true")
			v.until("picture.naturalWidth > 0")
		}
		v.press("#step-last")
		v.until("stage.dataset.ply === ply.max && document.querySelector('#chart .line').getAttribute('d').split('L').length > ply.max")
		v.until("document.fonts.check('600 1rem Fraunces') && performance.getEntriesByType('resource').length === 0")
	}
}
