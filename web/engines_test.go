package web_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

// engines start the browsers that every game is tried in. Each has a window of a phone's size.
var engines = map[string]func(*testing.T) *driven{
	"chromium": startChromium,
	"webkit":   startWebKit,
	"firefox":  func(t *testing.T) *driven { return startFirefox(t, object{}) },
	// Safari 15.4 cannot be had for Linux. This Firefox lacks what it lacks in CSS, as far as there is a switch for it.
	"plainest": func(t *testing.T) *driven {
		d := startFirefox(t, object{
			"layout.css.container-queries.enabled": false,
			"layout.css.color-mix.enabled":         false,
			"layout.css.more_color_4.enabled":      false,
			"ui.systemUsesDarkTheme":               1,
		})
		if has := d.text(`["width: 1cqi", "color: oklch(0%% 0 0)"].filter((css) => CSS.supports(css))`); has != "" {
			t.Fatalf("it still has %s", has)
		}
		return d
	},
}

func startChromium(t *testing.T) *driven {
	args := []string{"--headless", "--disable-gpu", "--disable-quic", "--disable-component-update", "--no-proxy-server"}
	if os.Geteuid() == 0 { // Chromium will not start as root otherwise
		args = append(args, "--no-sandbox")
	}
	return drive(t, needProgram(t, "CHROMEDRIVER", "chromedriver"), nil, object{"goog:chromeOptions": object{
		"binary": needProgram(t, "CHROMIUM", "chromium"), "args": args,
		"mobileEmulation": object{"deviceMetrics": object{"width": 360, "height": 640, "touch": false}},
	}})
}

func startWebKit(t *testing.T) *driven {
	driver := needProgram(t, "WEBKITDRIVER", "WebKitWebDriver")
	screen := exec.Command(needProgram(t, "XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
	out, err := screen.StdoutPipe()
	must(t, err)
	startHelper(t, screen)
	display, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	// Its toolbar keeps the window wider than a phone, unless a style sheet of the user's shrinks it.
	settings := t.TempDir()
	must(t, os.CopyFS(settings, fstest.MapFS{"gtk-3.0/gtk.css": {Data: []byte("* { min-width: 0; padding: 0 }")}}))
	d := drive(t, driver, []string{"DISPLAY=:" + strings.TrimSpace(display), "XDG_CONFIG_HOME=" + settings}, object{})
	d.resize(360, 640)
	return d
}

func startFirefox(t *testing.T, preferences object) *driven {
	preferences["ui.useOverlayScrollbars"] = 1 // as on a phone
	d := drive(t, needProgram(t, "GECKODRIVER", "geckodriver"), nil, object{"moz:firefoxOptions": object{
		"binary": needProgram(t, "FIREFOX", "firefox"), "args": []string{"-headless"}, "prefs": preferences,
	}})
	if !strings.HasPrefix(d.name, "firefox 115.") {
		lacks(t, "this is %s: name Firefox 115 in the variable FIREFOX", d.name)
	}
	// Its toolbar keeps the window wider than a phone.
	d.post("/moz/context", object{"context": "chrome"})
	d.text(`(document.documentElement.style.minWidth = "0", document.getElementById("navigator-toolbox").hidden = true)`)
	d.post("/moz/context", object{"context": "content"})
	d.resize(360, 640)
	return d
}

// firstMoves says what to press in a game whose move is not one click on something with data-move.
var firstMoves = map[string][]string{
	"lottery":   {`[data-vase="1"]`},
	"signboard": {`[data-place="1"]`, `[data-place="2"]`},
	"trees":     {`.trees-pick [href="#trees-ground"]`, "#trees-node1 .hit", ".trees-play"},
}

func (p *program) games() (ids []string) {
	p.t.Helper()
	response, err := http.Get(p.url + "/api/v1/games")
	must(p.t, err)
	var catalog struct{ Games []struct{ ID string } }
	must(p.t, errors.Join(json.NewDecoder(response.Body).Decode(&catalog), response.Body.Close()))
	for _, game := range catalog.Games {
		ids = append(ids, game.ID)
	}
	if len(ids) == 0 {
		p.t.Fatal("the catalog is empty")
	}
	return ids
}

func TestEveryEngine(t *testing.T) {
	t.Parallel()
	for name, start := range engines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := start(t)
			d.site = startProgram(t)
			d.open("/")
			d.until("innerWidth === 360")
			d.look("home")
			t.Log(d.name)
			t.Run("class", func(t *testing.T) { d.in(t).playEveryGameInAClass() })
			t.Run("keys", func(t *testing.T) { d.in(t).playByKeyAndStepBack() })
			t.Run("saved", func(t *testing.T) { d.in(t).watchAndSave() })
			t.Run("bot", func(t *testing.T) { d.in(t).runBots() })
			if name != "chromium" { // which stays a phone, and whose projector has tests of its own
				t.Run("projector", func(t *testing.T) { d.in(t).project() })
			}
		})
	}
}

// look checks the page for what an old browser does when it drops a style, and for errors in its scripts.
func (d *driven) look(name string) {
	d.t.Helper()
	d.screenshot(name)
	faults := d.text(`(() => {
		const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getBoundingClientRect().width > 0);
		const any = (selector, property, value) => shown(selector).some((e) => getComputedStyle(e)[property] === value);
		return Object.entries({
			"it calls the browser too old": shown(".old-browser").length > 0,
			"it is wider than the screen": document.documentElement.scrollWidth > document.documentElement.clientWidth,
			"it has no colour": any("body, .button.primary", "backgroundColor", "rgba(0, 0, 0, 0)"),
			"the woodwork is black": any(".tray", "fill", "rgb(0, 0, 0)"),
			"a field has no edge": any(".field input", "borderTopStyle", "none"),
			"a control is cut off": shown("#stage :is(button, input)").map((e) => e.getBoundingClientRect()).some((box) => box.left < 0 || box.right > innerWidth),
			"a board is too small": shown("#stage .board").some((e) => Math.min(e.offsetWidth, e.offsetHeight) < 120),
		}).filter(([, found]) => found).map(([fault]) => fault).concat(faults).join("; ");
	})()`)
	if faults != "" {
		d.t.Errorf("%s: %s", name, faults)
	}
}

func (d *driven) playEveryGameInAClass() {
	class := d.site.postJSON("/classes", "", "{}")
	d.open("/join")
	d.press("#class-code")
	d.keys(class.Code)
	d.follow("#find-class")
	d.press("#name")
	d.keys("Ana")
	d.look("join")
	d.follow("#join")
	d.wait("#connection[data-state=live]")
	d.look("welcome")
	for i, game := range d.site.games() {
		if i > 0 {
			d.site.postJSON("/classes/"+class.Code+"/commands", class.Token, `{"do":"end"}`)
		}
		d.site.postJSON("/classes/"+class.Code+"/commands", class.Token, `{"do":"start","kind":"solo","game":"`+game+`"}`)
		if !d.t.Run(game, func(t *testing.T) { d.in(t).moveInRound(i+1, game) }) {
			return // the same fault would keep every other game waiting too
		}
	}
}

func (d *driven) moveInRound(round int, game string) {
	table := `[data-round="` + strconv.Itoa(round) + `"]`
	d.wait("#stage .your-turn" + table)
	d.look("before")
	ply := d.text("document.querySelector(%q).dataset.ply", table)
	presses, listed := firstMoves[game]
	if !listed {
		presses = []string{`[data-move]:not(:disabled, [aria-disabled="true"])`}
	}
	// Firefox's driver counts a press soon after the last round's as a double click, wherever it lands, and the page ignores those.
	time.Sleep(500 * time.Millisecond)
	for i, selector := range presses {
		if i > 1 {
			d.look("during")
		}
		d.press(table + " " + selector)
	}
	d.until("Number(document.querySelector(%q).dataset.ply) > %s", table, ply)
	d.look("after")
}

func (d *driven) playByKeyAndStepBack() {
	d.open("/play/nim?preset=own&param.piles=7+8+9")
	// The fields of one's own table are there only while they count.
	for _, preset := range []string{"classic", "own"} {
		d.press(`[name="preset"][value="` + preset + `"]`)
		d.until(`document.querySelector(".when-own").offsetHeight > 0 === %t`, preset == "own")
	}
	d.look("set-up")
	d.follow("#start")
	d.wait(`.your-turn #stage[data-ply="0"]`)
	d.wait("#connection[data-state=live]")
	d.text(`document.querySelector('[data-move="1 7"]').focus()`)
	d.keys(enter)
	d.wait(`.your-turn #stage[data-ply="2"]`)
	d.until(`document.activeElement.matches("#stage [data-move]")`)
	d.text(`document.querySelector("#step-back").click()`)
	d.until(`location.search === "?ply=1"`)
	d.look("match")
}

func (d *driven) writeBot(code string) {
	d.text(`import(document.querySelector("link[href$='codemirror.min.js']").href).then(({ EditorView }) => {
		const view = EditorView.findFromDOM(document.querySelector(".cm-editor"));
		view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: %q } }) })`, code)
}

const deepPython = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def wins(n):
    return any(not wins(n - k) for k in (1, 3, 4) if k <= n)
def move(view, picture):
    print(wins(10_000), picture.data[3])
    def endless(n): return max([n], key=endless)
    return endless(0)`

func (d *driven) runBots() {
	// The starter reads the picture.
	d.open("/editor/signboard?seed=1")
	d.wait("#editor[data-ready]")
	d.press("#editor-play")
	d.wait(`#editor-replay:not([href^="#"])`)
	if problem := d.text(`document.querySelector("#editor-message").textContent`); problem != "" {
		d.t.Error(problem)
	}
	for code, line := range map[string]string{
		"const top = (v) =>\n  v.stacks[0];\nfunction move(view) { return top(view); }": "2",
		"\n\n\nfor (i = 0; ; ) {}":                           "4",
		"function move() {\n\n  throw new Error('mine');\n}": "3",
		"function move() {\n\n\n\n  [].reduce(Math.max);\n}": "5",
	} {
		d.writeBot(code)
		d.press("#editor-play")
		d.until(`document.querySelector(".cm-lineNumbers .editor-faulty")?.textContent === %q`, line)
	}
	d.look("editor")

	// Each engine has a stack of its own size, and its own name for running out of it.
	d.press(`#editor-languages .choice:last-child`)
	d.writeBot(deepPython)
	d.text("%s", stretchedTimeLimit(true))
	d.press("#editor-play")
	d.until(`document.querySelector("#editor-output samp")?.textContent === "True 255"`)
	d.until(`document.querySelector(".cm-lineNumbers .editor-faulty")?.textContent === "8"`)
	d.until(`document.querySelector("#editor-message").textContent.includes("deeper than this browser")`)
	d.look("python")
}

// project shows the tallest board on a wall, which nobody can scroll.
func (d *driven) project() {
	d.resize(1280, 720)
	d.open("/class")
	d.follow("#make-class")
	d.text(`fetch(location.pathname + "/teacher/poll", {
		method: "POST", body: JSON.stringify({message: {command: {do: "start", kind: "vote", game: "candy"}}}) })`)
	d.open(strings.TrimPrefix(d.text("location.href"), d.site.url) + "/projector")
	d.until(`document.querySelector("#stage .board")?.getBoundingClientRect().bottom <= innerHeight`)
	d.look("vote")
}

// watchAndSave reads the saved page from the server, under the policy that lets it fetch nothing.
func (d *driven) watchAndSave() {
	d.open("/watch?show=nim")
	d.until("Number(stage.dataset.ply) > 0")
	d.look("watch")
	d.open(d.text("document.getElementById('match').dataset.url.match(/\\/m\\/.*/)[0]") + "/replay.html")
	d.wait(`#stage[data-ply="0"]`)
	d.press("#step-last")
	d.until("stage.textContent.includes('Perfect wins') && stage.querySelector('.why').textContent.includes('XOR')")
	d.look("saved")
}
