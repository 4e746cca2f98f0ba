package web_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (v *visitor) shows(ply int) {
	v.t.Helper()
	v.wait(fmt.Sprintf(`#stage[data-ply="%d"]`, ply))
}

func (v *visitor) keys(keys string) {
	v.t.Helper()
	eval[bool](v, "document.activeElement.blur(), true")
	v.do("typing "+keys, chromedp.KeyEvent(keys))
}

// address is the page's location without its query.
func (v *visitor) address() string {
	v.t.Helper()
	return eval[string](v, "location.origin + location.pathname")
}

func TestWatchOpensOnAGameThatPlaysOnlyWhileItIsSeen(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.open("/watch")
	v.until("Number(stage.dataset.ply) > 1 && play.getBoundingClientRect().bottom <= innerHeight")
	v.until("document.querySelector('#chart .line').getAttribute('d').split('L').length === Number(stage.dataset.ply) + 1")
	v.spot("#start")
	v.wait("#play:not(.moving)")
	v.spot("#stage")
	v.wait("#play.moving")

	v.follow(`.pairings [data-game="nim"]`)
	v.sees("#show-title", "against Perfect")
	v.shows(1)
	v.follow("#play-show")
	v.turn(0)
}

func TestTwoWatchOneMatchAndOneTakesOver(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	host, guest := newVisitor(t, site), newPhone(t, site)
	guest.open("/watch#lists")
	host.open("/watch?game=candy&preset=contest&seed=4&player=rule&pace=0.5")
	host.follow("#start")
	guest.follow("#lists .recent a") // the list finds it without a reload
	if guest.address() != host.address() {
		t.Fatalf("the list led to %s", guest.address())
	}

	// Pausing holds one spectator's table while the match goes on.
	host.wait("#play.moving")
	host.press("#play")
	held := eval[int](host, "Number(stage.dataset.ply)")
	host.until("Number(ply.max) > %d", held+1)
	host.shows(held)
	host.until("location.search === '?ply=%d'", held)

	host.follow("#branch button")
	host.turn(held)
	guest.until("Number(stage.dataset.ply) > %d && !document.querySelector('#next')", held+2)
}

func TestThePlayerOfAFinishedMatch(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v := newVisitor(t, site)
	v.open("/watch?game=nim&seed=1&player=optimal&opponent=random&pace=4")
	v.follow("#start")
	v.over("Perfect wins")
	page, plies := v.address(), eval[int](v, "Number(ply.max)")

	v.open(page + "?ply=1")
	v.shows(1)
	v.sees("#stage .why", "Why Perfect did that")
	v.until("document.querySelector('#chart .line').getAttribute('d').split('L').length === %d", plies+1)
	v.wait("#review p:not(.note)")
	v.wait("#result")
	if link := v.value("#ply-link"); link != page+"?ply=1" {
		t.Errorf("the link to the move is %s", link)
	}

	eval[bool](v, "window.fetch = () => { throw new Error('scrubbing went to the server') }, true")
	v.keys("..,")
	v.shows(2)
	v.sees("#reading", "Perfect")
	eval[bool](v, "ply.value = 0, ply.dispatchEvent(new Event('input'))")
	v.shows(0)
	v.keys("+++ ")
	v.shows(plies)
	v.wait(`#play[aria-label=Play]`)
	if speed := v.value("#speed"); speed != "8" {
		t.Errorf("the speed is %s", speed)
	}
}

func TestTwoLotteriesSideBySideWithTheTruth(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.open("/watch?game=lottery&seed=2&player=stuff&beside=hybrid")
	v.follow("#start")
	v.wait("#play.moving")
	v.press("#to-parting")
	v.sees("#stage .parts", "They part here")
	v.wait("#marks .parting")
	v.until("document.querySelectorAll('#chart .line').length === 2")
	v.press("#step-last")
	v.until(`stage.dataset.ply === ply.max && reading.textContent.includes(" · ")`)
	v.press("#to-parting")
	v.sees("#stage .parts", "They part here")
	known := eval[string](v, "document.querySelector('.side0 .board').textContent")
	v.press("#sight label:last-child")
	v.until("document.querySelector('.side0 .board').textContent !== %q && location.search.includes('truth')", known)
	v.press("#sight label:first-child")
	v.until("document.querySelector('.side0 .board').textContent === %q", known)
}

func TestDroppedFilesOpenAsReplays(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	binary, err := install()
	must(t, err)
	input, err := exec.Command(binary, "gen", "candy", "--seed", "0").Output()
	must(t, err)
	choose := func(contents ...string) {
		t.Helper()
		var paths []string
		for i, content := range contents {
			paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprint(i, ".txt")))
			must(t, os.WriteFile(paths[i], []byte(content), 0o600))
		}
		v.until(`document.readyState === "complete"`)
		v.do("choosing files", chromedp.SetUploadFiles(chromedp.CSS("#files"), paths))
	}
	v.open("/watch")
	for _, other := range []string{"\x89PNG\r\n\x1a\n\x00", "10 notes on a game", `{"name": "a package"}`, "function move() { return 'F'; }"} {
		choose(" \n")
		v.sees("#file-note", "0.txt is empty.")
		choose(other)
		v.sees("#file-note", "0.txt is not a replay")
	}
	v.until(`[...document.querySelectorAll("#open textarea")].every((field) => field.value === "")`)
	choose("X\n" + strings.Repeat("F\n", 99)) // the server is the one to say which line is wrong
	v.sees("#file-note", "Now add the input")
	v.open("/watch")
	choose("\xff\xfe" + strings.Repeat("F\x00\r\x00\n\x00", 100)) // as PowerShell saves a program's output
	v.sees("#file-note", "Now add the input")
	choose(string(input))
	v.wait(".match.full #play.moving")
	v.press("#step-last")
	v.sees("#stage h2", "The program scored 110,648")

	response, err := http.Get(eval[string](v, "document.querySelector('a[download][href$=replay]').href"))
	must(t, err)
	replay, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	v.tolerate = "422"
	v.open("/watch")
	choose(strings.Replace(string(replay), `"version":1`, `"version":99`, 1))
	v.sees("#problem", "A newer Tiltyard wrote this replay")
	choose(string(replay))
	v.sees("#about", "imported from a file")
}
