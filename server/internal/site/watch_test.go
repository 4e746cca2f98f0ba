package site

import (
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
)

func (c client) listed(id string) bool {
	c.t.Helper()
	return strings.Contains(c.stranger().want("GET /watch", "", "", http.StatusOK, "").body, id)
}

func TestOnlyWhatWasMadePublicIsListed(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	private := c.create(`{"game":"nim","seats":["optimal","random"]}`)
	public := c.create(`{"game":"nim","seats":["optimal","random"],"public":true}`)
	live := c.create(`{"game":"candy","seats":["human"],"public":true}`)
	c.awaitEnd(private)
	c.awaitEnd(public)
	if c.listed(private.ID) || !c.listed(public.ID) || !c.listed(live.ID) {
		t.Error("the list is wrong")
	}
	if nim := c.want("GET /watch/lists?game=nim", "", "", http.StatusOK, public.ID).body; strings.Contains(nim, live.ID) {
		t.Error("a candy match is listed under Nim")
	}

	imported := c.make("POST /api/v1/replays", "", c.send("GET "+public.api+"/replay", "", "").body)
	c.want("POST /m/"+imported.ID+"/list", "", "listed=true", http.StatusForbidden, "imported match is never listed")
	c.want("POST /m/"+private.ID+"/list", "", "listed=true", http.StatusForbidden, "no seat")

	own := path.Base(c.want("POST /watch", "", "game=nim&listed=on", http.StatusOK, "Take it off").Request.URL.Path)
	c.stranger().want("POST /m/"+own+"/list", "", "listed=false", http.StatusForbidden, "")
	if !c.listed(own) || c.want("POST /m/"+own+"/list", "", "listed=false", http.StatusOK, "Show it on").body == "" || c.listed(own) {
		t.Error("a match did not come off the list")
	}
}

func TestAShowPlaysOnlyWhileItIsWatched(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	plies := func(page string) string {
		return c.want("GET "+page, "", "", http.StatusOK, "").attribute("data-ply")
	}
	const form = "preset=small&player=random&opponent=alone&listed=on"
	watched, polled := c.begin("/watch", "game=candy&pace=8&"+form), c.begin("/watch", "game=candy&pace=8&"+form)
	fromSetup := c.begin("/play/candy", form)
	c.says("/watch/lists", polled) // to be listed is not to be watched
	c.hear(c.stranger().dial(watched+"/ws"), `"over":true`)
	if plies(polled) != "0" || plies(fromSetup) != "0" {
		t.Fatalf("%s and %s moves were made for nobody", plies(polled), plies(fromSetup))
	}
	c.says("/", watched, "!"+polled) // a show is no game to go on with
	for deadline := time.Now().Add(time.Minute); plies(polled) == "0"; time.Sleep(20 * time.Millisecond) {
		if c.want("POST "+polled+"/poll", "", "{}", http.StatusOK, ""); time.Now().After(deadline) {
			t.Fatal("it does not play for a page that polls")
		}
	}
}

func TestTheWatchFormSaysWhatIsWrongAndKeepsTheRest(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for form, text := range map[string]string{
		"game=nim&seed=1.5":                 "A seed must be a whole number",
		"game=nim&seed=77&pace=NaN":         `value="77"`,
		"game=nim&player=human":             "no strategy",
		"game=lottery&beside=hybrid:x=1000": "must be from",
	} {
		c.want("POST /watch", "", form, http.StatusUnprocessableEntity, text)
	}
	c.want("GET /watch?game=chess", "", "", http.StatusNotFound, "no such game")
	c.want("GET /watch?page=0", "", "", http.StatusUnprocessableEntity, "from 1 to")
}

func TestALiveMatchIsTakenOverOnlyWhereItsDealIsKnown(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	secret := c.create(`{"game":"candy","seats":["rule"],"pace_ms":10000}`)
	c.want("POST "+secret.api+"/branches", "", `{"ply":0}`, http.StatusUnauthorized, "")
	known := c.create(`{"game":"candy","seats":["rule"],"pace_ms":10000,"seed":1}`)
	c.move(c.make("POST "+known.api+"/branches", "", `{"ply":0}`), 0, 0, "F")
	c.want("GET "+known.api, "", "", http.StatusOK, `"over":false`)
}

func TestSideBySide(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	play := func(setup string, moves ...string) created {
		m := c.create(`{"game":"nim","seats":["human","human"],` + setup + `}`)
		for ply, move := range moves {
			c.move(m, ply%2, ply, move)
		}
		return m
	}
	const deal = `"params":{"piles":[1,3]},"seed":5`
	short, long := play(deal, "1 1", "2 3"), play(deal, "1 1", "2 1", "2 1", "2 1")
	beside := "GET /m/" + short.ID + "/beside/"
	c.want(beside+long.ID, "", "", http.StatusOK, "They first part at move 2")
	c.want(beside+long.ID+"/frames", "", "", http.StatusOK, `"plies":4`)
	c.want(beside+short.ID, "", "", http.StatusOK, "They never part")
	c.want(beside+play(deal).ID, "", "", http.StatusConflict, "secret")
	c.want(beside+play(`"params":{"piles":[1,3]},"seed":6`, "1 1", "2 3").ID, "", "", http.StatusUnprocessableEntity, "same deal")
}

func TestTheTruthWaitsForTheEnd(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"lottery","params":{"vases":3,"players":6},"seats":["human"]}`)
	for _, request := range []string{"GET /m/" + m.ID + "/frames?truth", "POST /m/" + m.ID + "/maths?truth"} {
		c.as(m.Tokens[0]).want(request, "", "", http.StatusConflict, "secret")
	}
}

func TestOnlyTheEmbeddedPageMayBeFramedAndItHasNoSeat(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	page := c.want("POST /play/nim", "", "", http.StatusOK, "data-move")
	embedded := c.want("GET "+page.Request.URL.String()+"/embed", "", "", http.StatusOK, "nim-stone")
	framed := func(a answer) bool {
		return !strings.Contains(a.Header.Get("Content-Security-Policy"), "frame-ancestors")
	}
	if framed(page) || !framed(embedded) || strings.Contains(embedded.body, "data-move") {
		t.Errorf("the page has %q and its embedded form %q", page.Header, embedded.Header)
	}
	socket := c.dial(strings.TrimPrefix(page.Request.URL.String(), c.url) + "/ws?spectator")
	must(t, socket.WriteJSON(map[string]any{"ply": 0, "move": "1 1"}))
	c.hear(socket, "Only a player can do that")
}

func TestAContestsInputAndOutputOpenAsAReplay(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	params, err := candy.Game.Params(nil)
	must(t, err)
	start, err := candy.Game.Start(params, games.Deal{})
	must(t, err)
	input, _ := start.Input()
	open := func(input, output string, status int, text string) answer {
		t.Helper()
		form := url.Values{"contest": {"candy"}, "input": {input}, "output": {output}}
		return c.want("POST /watch/open", "", form.Encode(), status, text)
	}
	page := open(input, strings.Repeat("F\r\n", 99), http.StatusOK, "The program scored 110,648")
	if !strings.Contains(page.body, "imported from a file") || c.listed(path.Base(page.Request.URL.Path)) {
		t.Error("it is not labelled as imported, or it is listed")
	}
	open(input, "F\nB\n<X>\n", http.StatusUnprocessableEntity, "The output: Line 3")
	open(input, "F\nB\n<X>\n", http.StatusUnprocessableEntity, "B\n&lt;X&gt;\n</textarea>")
	open("1 2 7", "F", http.StatusUnprocessableEntity, "The input: Line 1")
	open(input, " ", http.StatusUnprocessableEntity, "Both the input and the output")
	c.want("POST /watch/open", "", "replay=%7B%0A%0Ax", http.StatusBadRequest, "The replay is not valid JSON: line 3")
}

func TestAPairingIsPlayedOnceAndOpensAtItsStart(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	opening := c.want("GET /watch", "", "", http.StatusOK, `id="stage"`)
	shows := regexp.MustCompile(`/watch\?show=\w+`).FindAllString(opening.body, -1)
	if len(shows) < 3 || strings.Contains(opening.body, `class="recent"`) {
		t.Errorf("a new server offers %v, or has a list", shows)
	}
	for _, path := range shows {
		first, again := c.want("GET "+path, "", "", http.StatusOK, `data-shown="0"`), c.stranger().send("GET "+path, "", "")
		if url := first.attribute("data-url"); url != again.attribute("data-url") || strings.Contains(opening.body, "[pairing.") {
			t.Errorf("%s is %s, and then %s", path, url, again.attribute("data-url"))
		}
		c.want("GET "+strings.TrimPrefix(first.attribute("data-url"), "/yard")+"/frames", "", "", http.StatusOK, `"over":true`)
	}
}
