package web_test

import (
	"flag"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var drawPreviews = flag.Bool("previews", false, "draw static/previews again")

// TestDrawPreviews draws the pictures that chat programs show with a link, from the covers on the home page:
//
//	go test ./web -run DrawPreviews -previews
func TestDrawPreviews(t *testing.T) {
	if !*drawPreviews {
		t.Skip("it only runs with -previews")
	}
	v := newVisitor(t, startProgram(t))
	v.do("sizing", chromedp.EmulateViewport(1200, 630))
	draw := func(name, cards string, columns int) {
		v.open("/")
		eval[bool](v, `{
			const sheet = document.createElement("div");
			sheet.style = "position: fixed; inset: 0; z-index: 9; display: grid; grid: repeat(%[2]d, 1fr) / repeat(%[3]d, 1fr)";
			for (const card of [...document.querySelectorAll(%[1]q)].slice(0, %[2]d * %[3]d)) {
				card.replaceChildren(card.querySelector(".cover"));
				card.style = "position: relative; list-style: none";
				card.firstChild.style = "position: absolute; height: 100%%; border-radius: 0";
				sheet.append(card);
			}
			document.documentElement.style.overflow = "hidden";
			document.body.append(sheet); true }`, cards, min(columns, 2), columns)
		picture, err := chromedp.Call(v.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: "jpeg", Quality: new(int64(80))})
		must(t, err)
		must(t, os.WriteFile("../static/previews/"+name+".jpg", picture.Data, 0o644))
	}
	v.open("/")
	for _, game := range eval[[]string](v, `[...document.querySelectorAll(".games li")].map((card) => card.dataset.game)`) {
		draw(game, `.games [data-game="`+game+`"]`, 1)
	}
	draw("site", ".games li", 3)
}
