//go:build unix

package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// inSight says that each box of notes is above the replay bar, with no scrolling.
const inSight = `[...document.querySelectorAll("#stage .why")].every((why) =>
	why.getBoundingClientRect().bottom <= document.querySelector("#player").getBoundingClientRect().top) && scrollY === 0`

func TestAProgramsStderrIsOnTheFirstScreenWithItsBoard(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	version := func(name, script string) string {
		return site.arena("candy", "--exec", "sh -c 'read f; "+script+"'", "--seeds", "0", "--time-limit", "1m", "--name", name)
	}
	version("prvý", "while read p; do echo thinking >&2; echo F; done")
	v := newVisitor(t, site)
	v.do("emulating a low screen", chromedp.EmulateViewport(1280, 720))
	v.open(version("二本目", `read p; echo F; read p; seq 30 >&2; echo "<b>panic" >&2; exit 1`))
	v.follow("#arena-versions tbody a")
	v.follow("#arena-seeds tbody button")
	v.sees(".side0 .why", "<b>panic")
	v.sees(".side1 .words", "prvý")
	v.until(inSight)
	v.follow("aside .side0 a")
	v.sees("#stage .plate", "二本目")
	v.until(inSight + ` && document.querySelector(".why pre").getBoundingClientRect().bottom <= document.querySelector(".why").getBoundingClientRect().bottom`)
}
