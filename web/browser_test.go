package web_test

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func findChromium() string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// laptop is a made-up name for loopback. A browser does not take it for a secure context, as it would 127.0.0.1.
const laptop = "teachers-laptop.test"

var closeBrowser = func() {}

var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium()), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP "+laptop+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	if os.Geteuid() == 0 { // Chromium will not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() { cancel(); release() }
	return ctx, chromedp.Do(ctx)
})

// visitor is one person's browser tab, with cookies of its own. Any error in its console fails the test.
type visitor struct {
	t     *testing.T
	ctx   context.Context
	site  *program
	touch bool
	// tolerate lets console errors pass that match this regular expression.
	tolerate string
	// tapped is where and when the finger last came down.
	tapped struct {
		x, y float64
		at   time.Time
	}
}

// newVisitor sits at a laptop.
func newVisitor(t *testing.T, site *program) *visitor {
	t.Helper()
	if findChromium() == "" {
		lacks(t, "Chromium is missing: install it, or name it in the variable CHROMIUM")
	}
	parent, err := browser()
	must(t, err)
	tab, closeTab := chromedp.NewContext(parent, chromedp.WithNewBrowserContext())
	v := &visitor{t: t, ctx: tab, site: site}
	must(t, chromedp.Do(tab, chromedp.EmulateViewport(1280, 900)))
	messages, heard := chromedp.Console(tab), make(chan []string)
	go func() {
		var faults []string
		for message, err := range messages {
			if err == nil && (message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException) {
				faults = append(faults, fmt.Sprint(message))
			}
		}
		heard <- faults
	}()
	t.Cleanup(func() {
		closeTab()
		for _, fault := range <-heard {
			if v.tolerate == "" || !regexp.MustCompile(v.tolerate).MatchString(fault) {
				t.Errorf("in the console: %s", fault)
			}
		}
	})
	return v
}

// newPhone is a visitor with a small touch screen.
func newPhone(t *testing.T, site *program) *visitor {
	t.Helper()
	v := newVisitor(t, site)
	v.touch = true
	v.do("emulating a phone", chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return v
}

// in is the same visitor in a subtest.
func (v *visitor) in(t *testing.T) *visitor {
	same := *v
	same.t = t
	return &same
}

func (v *visitor) reduceMotion() {
	v.t.Helper()
	_, err := chromedp.Call(v.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	must(v.t, err)
}

func ask[T any](v *visitor, what string, action chromedp.Action[T]) T {
	v.t.Helper()
	ctx, cancel := context.WithTimeout(v.ctx, 40*time.Second)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		ctx, cancel := context.WithTimeout(v.ctx, 10*time.Second) // a page with a dialog open never answers
		defer cancel()
		page, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.innerText"))
		v.t.Fatalf("%s: %v\nThe page says: %.1500s", what, err, page)
	}
	return value
}

func (v *visitor) do(what string, action chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	ask(v, what, action)
}

func eval[T any](v *visitor, format string, args ...any) T {
	v.t.Helper()
	script := fmt.Sprintf(format, args...)
	return ask(v, script, chromedp.Evaluate[T](script))
}

// open goes to a path of the site, or to a whole URL.
func (v *visitor) open(path string) {
	v.t.Helper()
	v.do("opening "+path, chromedp.Navigate(v.site.url+strings.TrimPrefix(path, v.site.url)))
}

// start begins a match from the set-up page, whose form the query fills in.
func (v *visitor) start(game, query string) {
	v.t.Helper()
	v.open("/play/" + game + "?" + query)
	v.follow("#start")
	v.wait("#stage[data-ply]")
}

// unfold presses what a visitor would have to, to get at an element: the button of each part that it is folded away in,
// or that of a sheet that lies over it.
func (v *visitor) unfold(selector string) {
	v.t.Helper()
	opener := eval[string](v, `{
		const element = document.querySelector(%q);
		const folded = element.closest("[hidden][id]")?.id;
		const sheet = document.querySelector(".sheet:not([hidden])");
		const covered = sheet && innerWidth < 960 && !sheet.contains(element) && !element.closest("#bar") &&
			(sheet.id !== "review-sheet" || !element.getClientRects().length);
		const button = [folded, covered && sheet.id].map((id) => '[aria-controls="' + id + '"]').find((each) => document.querySelector(each));
		button ?? "" }`, selector)
	if opener != "" {
		v.press(opener)
		v.unfold(selector)
	}
	v.until(`!document.querySelector(%q)?.closest("#result") ||
		!document.querySelector(".settling, #standing:not([data-fetched])")`, selector)
}

// spot scrolls to an element, and returns its middle.
func (v *visitor) spot(selector string) (x, y float64) {
	v.t.Helper()
	v.wait(selector)
	v.unfold(selector)
	if v.touch && eval[int](v, "innerWidth") != 360 {
		v.t.Fatal("the page is wider than the screen, so a tap would miss")
	}
	spot := eval[[]float64](v, `{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2] }`, selector)
	return spot[0], spot[1]
}

// press clicks or taps an element, as its visitor would. Two presses never make a double click or a double tap.
func (v *visitor) press(selector string) {
	v.t.Helper()
	x, y := v.spot(selector)
	if !v.touch {
		v.do("clicking "+selector, chromedp.Steps(chromedp.MouseEvent(chromedp.MouseMoved, x, y), chromedp.MouseClickXY(x, y)))
		return
	}
	if math.Hypot(x-v.tapped.x, y-v.tapped.y) < 30 {
		time.Sleep(450*time.Millisecond - time.Since(v.tapped.at))
	}
	v.do("tapping "+selector, chromedp.TapXY(x, y))
	v.tapped.x, v.tapped.y, v.tapped.at = x, y, time.Now()
}

// follow presses something that leads to another page, and waits for that page.
func (v *visitor) follow(selector string) {
	v.t.Helper()
	eval[bool](v, "window.left = true")
	v.press(selector)
	v.until(`!window.left && document.readyState === "complete"`)
}

// until waits for a JavaScript condition, across any change of page.
func (v *visitor) until(format string, args ...any) {
	v.t.Helper()
	script := "Boolean(" + fmt.Sprintf(format, args...) + ")"
	v.do("waiting for "+script, func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		for ; ; time.Sleep(10 * time.Millisecond) {
			if met, err := chromedp.Run(ctx, chromedp.Evaluate[bool](script)); met || ctx.Err() != nil {
				return chromedp.Void{}, cmp.Or(err, ctx.Err())
			}
		}
	})
}

func (v *visitor) wait(selector string) {
	v.t.Helper()
	v.until("document.querySelector(%q)", selector)
}

// sees waits until an element's text holds the given text.
func (v *visitor) sees(selector, text string) {
	v.t.Helper()
	v.until("document.querySelector(%q)?.textContent.includes(%q)", selector, text)
}

func (v *visitor) count(selector string) int {
	v.t.Helper()
	return eval[int](v, "document.querySelectorAll(%q).length", selector)
}

func (v *visitor) value(selector string) string {
	v.t.Helper()
	v.wait(selector)
	return eval[string](v, "document.querySelector(%q).value", selector)
}

// turn waits until it is the visitor's move at a ply.
func (v *visitor) turn(ply int) {
	v.t.Helper()
	v.wait(fmt.Sprintf(`.your-turn #stage[data-ply="%d"]`, ply))
}

// over waits for the result card, and checks its headline and that the page fits the screen.
func (v *visitor) over(headline string) {
	v.t.Helper()
	v.wait("#match:not([data-alone]) #result, #comparison .standings")
	v.sees("#result h2", headline)
	v.sees("#stage h2", headline)
	if eval[bool](v, "document.documentElement.scrollWidth > innerWidth") ||
		v.touch && eval[int](v, "innerWidth") != 360 {
		v.t.Error("the page is wider than the screen")
	}
}
