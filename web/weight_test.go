package web_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"tiltyard/games/text"
)

const (
	mostForWords    = 15_000  // that another language may add to a page
	heaviest        = 150_000 // that a game's page may take to load, in bytes on the wire with their headers
	heaviestPicture = 42_300  // a deal's picture is counted at the server's limit, whichever one was dealt
)

// weigh waits until the page has fetched all that it wants, and checks the sum. Its socket then sends the table once
// more, uncompressed, which is counted too.
func (v *visitor) weigh(what string) int {
	v.t.Helper()
	v.wait("#connection[data-state=live]")
	v.until(`document.readyState === "complete" && document.fonts.status === "loaded" &&
		[...document.querySelectorAll("image")].every((e) => performance.getEntriesByName(new URL(e.href.baseVal, location).href).length) &&
		performance.now() > 300 + Math.max(...performance.getEntriesByType("resource").map((e) => e.responseEnd))`)
	sizes := eval[[]int](v, `["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
		.map((e) => Math.max(e.transferSize, e.name.includes("/picture?") && %d))`, heaviestPicture)
	fetched, table := 0, eval[int](v, `new Blob([JSON.stringify(document.getElementById("stage").innerHTML)]).size`)
	for _, size := range sizes {
		fetched += size
	}
	v.t.Logf("%s: %d bytes in %d requests, and a table of %d", what, fetched, len(sizes), table)
	if fetched+table > heaviest || fetched < 30_000 { // less would have come from a cache
		v.t.Errorf("%s weighs %d bytes", what, fetched+table)
	}
	return fetched + table
}

// weighInEveryLanguage loads a page again in the others only if their words could take it over the limit.
func (v *visitor) weighInEveryLanguage(what string) {
	v.t.Helper()
	english := v.weigh(what)
	if english+mostForWords <= heaviest {
		return
	}
	for _, language := range text.Offered()[1:] {
		v.open(eval[string](v, "location.origin + location.pathname") + "?lang=" + string(language))
		v.wait("#stage .board")
		if more := v.weigh(what+" in "+string(language)) - english; more > mostForWords {
			v.t.Errorf("%s adds %d bytes to %s, so lighter pages must be weighed in it too", language, more, what)
		}
	}
	v.open("/?lang=en")
}

// postJSON calls the API as a program would.
func (p *program) postJSON(path, token, body string) (answer struct{ ID, Code, Token string }) {
	p.t.Helper()
	request, err := http.NewRequest(http.MethodPost, p.url+"/api/v1"+path, strings.NewReader(body))
	must(p.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	must(p.t, err)
	must(p.t, errors.Join(json.NewDecoder(response.Body).Decode(&answer), response.Body.Close()))
	if response.StatusCode >= http.StatusBadRequest {
		p.t.Fatalf("%s %s: %s", path, body, response.Status)
	}
	return answer
}

func TestEveryGamesPageIsLightWithAnEmptyCache(t *testing.T) {
	t.Parallel()
	server := startProgram(t)
	class := server.postJSON("/classes", "", "{}")
	for _, game := range newVisitor(t, server).games() {
		t.Run(game, func(t *testing.T) {
			player := newVisitor(t, server)
			player.start(game, "")
			player.openAfresh()
			player.weighInEveryLanguage("the match")

			server.postJSON("/classes/"+class.Code+"/commands", class.Token, `{"do":"start","kind":"solo","game":"`+game+`"}`)
			player.joinClass(class.Code, game)
			player.openAfresh()
			player.wait("#stage .board")
			player.weighInEveryLanguage("the student's page")
		})
	}
}

// openAfresh loads the page again with an empty cache, but with its cookies.
func (v *visitor) openAfresh() {
	v.t.Helper()
	v.wait("#connection[data-state=live]")
	_, err := chromedp.Call(v.ctx, network.SetCacheDisabled, network.SetCacheDisabledParams{CacheDisabled: true})
	must(v.t, err)
	v.open(eval[string](v, "location.href"))
}
