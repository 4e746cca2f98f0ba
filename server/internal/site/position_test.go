package site

import (
	"html"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/store/storetest"
)

// attribute is the first value that a page gives an attribute.
func (a answer) attribute(name string) string {
	found := regexp.MustCompile(` ` + name + `="([^"]*)"`).FindStringSubmatch(a.body)
	return html.UnescapeString(append(found, "", "")[1])
}

// board is the markup of a page's table.
func (a answer) board() string {
	_, rest, _ := strings.Cut(a.body, `class="boards"`)
	board, _, _ := strings.Cut(rest, "</section>")
	return board
}

// draft is the page of a position, with the requests that its script would make.
type draft struct {
	answer
	keep, page, api string
}

func (c client) openDraft(path string) draft {
	c.t.Helper()
	a := c.want("GET "+path, "", "", http.StatusOK, "data-draft")
	page := strings.TrimPrefix(a.attribute("data-url"), "/yard")
	return draft{a, "POST " + strings.TrimPrefix(a.attribute("data-draft"), "/yard"), page, strings.Replace(page, "/m/", "/api/v1/matches/", 1)}
}

func TestAPositionIsStoredOnlyWhenItIsPlayed(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	d := c.openDraft("/play/nim?piles=1,3,4&against=optimal&seed=3")
	if cookies := d.Cookies(); len(cookies) > 0 {
		t.Errorf("opening it set %v", cookies)
	}
	c.want("GET "+d.api, "", "", http.StatusNotFound, "")
	c.want(d.keep, "", "", http.StatusOK, "")
	c.want(d.keep, "", "", http.StatusOK, "") // the answer may have been lost
	c.stranger().want(d.keep, "", "", http.StatusConflict, "another browser")
	for _, text := range []string{`"piles":[1,3,4]`, `"seats":["human","optimal"]`, `"known-deal"`, `"kind":"link"`} {
		c.want("GET "+d.api, "", "", http.StatusOK, text)
	}
	c.want("POST "+d.page+"/poll", "", `{"message":{"ply":0,"move":"3 2"}}`, http.StatusOK, "")
	c.want("GET "+d.api, "", "", http.StatusOK, `"moves":["3 2"`)
	if other := c.openDraft("/play/nim?piles=1,3,4&against=optimal&seed=3"); other.page == d.page {
		t.Error("two visits share a match")
	}
}

func TestADraftIsTheMatchThatAnotherServerStores(t *testing.T) {
	t.Parallel()
	database, drafts := storetest.New(t), map[string]draft{}
	t.Run("before a restart", func(t *testing.T) {
		c := clientOn(t, database)
		for _, board := range catalog.Boards {
			drafts[board.Game.ID] = c.openDraft("/play/" + board.Game.ID + "?against=" + []string{"alone", "random&seat=1"}[len(board.Game.Seats)-1])
		}
	})
	c := clientOn(t, database)
	picture := regexp.MustCompile(`<image href="/yard([^"]*)"`)
	for game, d := range drafts {
		c.want(d.keep, "", "", http.StatusOK, "")
		kept := c.want("GET "+d.page, "", "", http.StatusOK, "")
		if before, after := picture.ReplaceAllString(d.board(), ""), picture.ReplaceAllString(kept.board(), ""); before != after || before == "" {
			t.Errorf("%s was shown as\n%.900s\nand stored as\n%.900s", game, before, after)
		}
		if found := picture.FindStringSubmatch(d.body); found != nil {
			c.want("GET "+html.UnescapeString(found[1]), "", "", http.StatusOK, c.send("GET "+d.api+"/picture?coarse", "", "").body)
		}
		c.want("GET "+d.api, "", "", http.StatusOK, `"marks":[]`)
		c.want("GET "+d.api+"/truth", "", "", http.StatusConflict, "secret")
	}
}

func TestATicketTellsNothingOfItsDeal(t *testing.T) {
	t.Parallel()
	seed := func(c client, query string) string {
		id := regexp.MustCompile(`"id":"(\w+)"`).FindStringSubmatch(c.want("POST /play/lottery/drafts/same?"+query, "", "", http.StatusOK, "").body)[1]
		c.want("POST /m/"+id+"/resign", "", "", http.StatusOK, "")
		return regexp.MustCompile(`"seed":"\d+"`).FindString(c.send("GET /api/v1/matches/"+id, "", "").body)
	}
	c := newClient(t)
	if first := seed(c, "vases=3"); first == seed(c, "vases=4") || first == seed(newClient(t), "vases=3") {
		t.Error("one ticket gave one deal with other parameters, or on another server")
	}
}

func TestATicketStaysSpentWhenItsMatchIsForgotten(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	d := c.openDraft("/play/candy?against=alone")
	c.want(d.keep, "", "", http.StatusOK, "")
	c.begin(d.page+"/resign", "") // which shows the deal
	c.want("POST /me/forget", "", "", http.StatusOK, "are deleted")
	c.want(d.keep, "", "", http.StatusConflict, "Load the page again")
	c.want("GET "+d.page, "", "", http.StatusNotFound, "")
}

func TestWhatALinkMayHold(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for path, text := range map[string]string{
		"nim?piles=1+3+4&utm_source=mail&fbclid=x": `"piles":[1,3,4]},"seats":["human","easy"]`,
		"nim?piles=%EF%BC%92%EF%BC%8C%EF%BC%93":    `"piles":[2,3]`,
		"nim?piles=2,2&misere":                     `"misere":true`,
		"nim?preset=marienbad&piles=4,4":           `{"misere":true,"piles":[4,4]}`,
		"nim?piles=2,2&against=here":               `"seats":["human","human"]`,
		"nim?piles=2,3&against=best&moves=2+1":     `"seats":["optimal","human"],"ply":1`,
		"nim?piles=2,3&against=best&seat=1":        `"moves":["2 1"]`,
		"nim?piles=2,3&moves=2+1,1+1":              `"marks":["known-deal"]`,
		"candy?seed=3":                             `"size":10`,
		"candy?size=4&against=rule":                `"rival":{"strategy":"rule"`,
	} {
		d := c.openDraft("/play/" + path)
		c.want(d.keep, "", "", http.StatusOK, "")
		c.want("GET "+d.api, "", "", http.StatusOK, text)
	}
}

func TestAWrongLinkSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for path, text := range map[string]string{
		"nim?pile=1,3":                    "It takes piles, misere, preset",
		"nim?piles=1,3&opponent=optimal":  "no parameter &#34;opponent&#34;",
		"nim?piles=1,x":                   "whole number",
		"nim?piles=1&piles=2":             "more than once",
		"nim?piles=1;2":                   "cannot be read",
		"nim?piles=%zz":                   "cannot be read",
		"nim?piles=0":                     "at least one stone",
		"nim?piles=2&moves=1+2":           "over before",
		"nim?piles=2&seat=1&against=best": "over before",
		"nim?piles=2&moves=1+3":           "Move 1 is illegal",
		"nim?against=friend":              "no strategy",
		"nim?against=alone":               "no strategy",
		"nim?seed=-1":                     "A seed must be",
		"nim?seat=2":                      "0 or 1",
		"candy?seat=1":                    "only seat",
		"candy?size=99":                   "must be from",
		"candy?preset=big&against=rule":   "small and contest",
		"schnitzel?k=10000&n=1&m=6":       "more than 2000 moves",
		"nim?%3Cb%3E=1":                   "&lt;b&gt;",
	} {
		c.want("GET /play/"+path, "", "", http.StatusUnprocessableEntity, text)
	}
	c.want("GET /play/chess?piles=1", "", "", http.StatusNotFound, "no such game")
}

func TestTheFormStillFillsInAndGivesALink(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, query := range []string{"", "utm_source=mail", "preset=marienbad&seed=1", "preset=own&param.piles=1+2&opponent=here&seat=1"} {
		c.want("GET /play/nim?"+query, "", "", http.StatusOK, `id="start"`)
	}
	page := c.want("POST /play/nim", "", "link=&preset=own&param.piles=1+3+4&opponent=optimal&seat=1&seed=3", http.StatusOK, "data-draft")
	if got := page.Request.URL.RequestURI(); got != "/yard/play/nim?piles=1,3,4&against=optimal&seat=1&seed=3" {
		t.Errorf("the link is %s", got)
	}
	c.want("POST /play/nim", "", "link=&preset=own&param.piles=0+0", http.StatusUnprocessableEntity, `value="0 0"`)
}

func TestEveryPositionSurvivesItsLink(t *testing.T) {
	t.Parallel()
	for _, game := range catalog.Games() {
		if slices.ContainsFunc(game.Fields, func(f games.Field) bool { return slices.Contains(gameform.LinkNames, f.Name) }) {
			t.Errorf("%s has a field with one of the names %v", game.ID, gameform.LinkNames)
		}
		for _, preset := range game.Presets {
			params, err := game.Params([]byte(preset.Params))
			must(t, err)
			state := play.State{Deal: games.Deal{Seed: 7}}
			state.Position, err = game.Start(params, state.Deal)
			must(t, err)
			seats, err := play.Strategies(game, games.Budget{Playouts: 1}, slices.Repeat([]string{"random"}, len(game.Seats))...)
			must(t, err)
			must(t, state.Run(t.Context(), seats, func() error { return map[int]error{6: play.ErrPause}[state.Ply] }))

			link := match.Link{Game: game, Params: params, Seed: new(match.Seed(7)), Moves: state.Texts(), Against: "random", Seat: new(0)}
			query, err := url.ParseQuery(gameform.Query(link))
			must(t, err)
			if read, err := gameform.ReadLink(game, query); err != nil || !gameform.IsLink(query) || !reflect.DeepEqual(read, link) {
				t.Errorf("%s?%s is read as %+v, %v", game.ID, gameform.Query(link), read, err)
			}
		}
	}
}
