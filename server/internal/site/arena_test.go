package site

import (
	"encoding/json"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

// arenaEnd waits for the page of a run that has ended.
func (c client) arenaEnd(path string) string {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if page := c.want("GET "+path, "", "", http.StatusOK, "").body; !strings.Contains(page, "data-running") {
			return page
		}
	}
	c.t.Fatal("the run does not end")
	return ""
}

var arenaReplayForm = regexp.MustCompile(`action="/yard(/arena/\w+/replay[^"]*)"`)

func TestEveryGameRunsInTheArenaAndItsWorstSeedsOpen(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, game := range catalog.Games() {
		c.want("GET /arena?game="+game.ID, "", "", http.StatusOK, "Start the run")
		form := "game=" + game.ID + "&preset=" + game.Presets[0].ID + "&strategy=random&strategy=best&seeds=0-3&playouts=500"
		page := c.arenaEnd(c.want("POST /arena", "", form, http.StatusOK, "seeds 0-3").Request.URL.String())
		found := arenaReplayForm.FindAllStringSubmatch(page, -1)
		if !strings.Contains(page, "4 of 4 seeds") || strings.Contains(page, "NaN") || found == nil {
			t.Fatalf("%s: %s", game.ID, page)
		}
		beside := false
		for _, action := range found {
			shown := c.want("POST "+html.UnescapeString(action[1]), "", "", http.StatusOK, game.Title)
			beside = beside || strings.Contains(shown.Request.URL.Path, "/beside/")
		}
		if !beside {
			t.Errorf("%s: none of the worst seeds opens beside a better game", game.ID)
		}
	}
	c.want("GET /arena", "", "", http.StatusOK, "Your runs")
	if strings.Contains(c.stranger().want("GET /arena", "", "", http.StatusOK, "").body, "seeds 0-3") {
		t.Error("a stranger is shown somebody's runs")
	}
}

func TestTheArenaFormSaysWhatIsWrongAndKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for form, want := range map[string]string{
		"game=nim&seeds=0-9":                                                    "Choose at least one strategy",
		"game=nim&strategy=easy&seeds=9-0":                                      `value="9-0"`,
		"game=nim&strategy=easy&seeds=0-999999":                                 "may have 200,000: take at most 100,000 seeds",
		"game=nim&strategy=easy&playouts=1e9":                                   "The playouts must be",
		"game=nim&strategy=easy&playouts=999999999":                             "at most 2,000,000 playouts",
		"game=nim&strategy=easy&preset=own&param.piles=x":                       `value="x"`,
		"game=nim&strategy=./program":                                           "has no strategy",
		"game=nim&strategy=easy&strategy=":                                      "must be one of the game",
		"game=lottery&mode=sweep&from=1&to=99&step=1":                           "at most 24 values",
		"game=lottery&mode=sweep&from=0&to=20&step=5":                           "x must be",
		"game=lottery&mode=sweep&from=%3Cb%3E&to=20&step=three":                 `value="&lt;b&gt;"`,
		"game=lottery&mode=sweep&from=ten":                                      "“From” must be a whole number",
		"game=lottery&mode=sweep&from=80":                                       "“To” must be more than “From”, and this sweep would go from 80 to 75",
		"game=lottery&mode=sweep&preset=small&from=30&to=75":                    "a game of this size ends at 24: try from 7 to 18",
		"game=twopiles&preset=own&param.size=1&param.trap=true&strategy=greedy": "“Coins in a dealt stack”",
		"game=nim&mode=sweep&sweep=easy:x":                                      "easy has no option",
	} {
		c.want("POST /arena", "", form, http.StatusUnprocessableEntity, want)
	}
	c.want("GET /arena?game=chess", "", "", http.StatusNotFound, "no such game")
	c.want("GET /arena/nothing", "", "", http.StatusNotFound, "no such run")
}

func TestABlankSweepSuitsTheSizeOfTheGame(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for preset, want := range map[string]string{"contest": "x from 30 to 75", "small": "x from 7 to 18"} {
		c.want("POST /arena", "", "game=lottery&mode=sweep&from=&to=&step=&sweep.seeds=0&preset="+preset, http.StatusOK, want)
	}
}

func TestASweepOfTwoValuesHasAChartAndANewRunKeepsIt(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	form := "game=lottery&mode=sweep&from=60&to=７０&step=10&sweep.seeds=0-9"
	page := c.arenaEnd(c.want("POST /arena", "", form, http.StatusOK, "").Request.URL.String())
	again := regexp.MustCompile(`id="arena-again" class="button" href="/yard([^"]+)"`).FindStringSubmatch(page)
	if !strings.Contains(page, "Win rate over x") || again == nil {
		t.Fatalf("no sweep in %s", page)
	}
	for _, want := range []string{`name="from" value="60"`, `name="to" value="70"`, `name="step" value="10"`, `value="sweep" checked`} {
		c.want("GET "+html.UnescapeString(again[1]), "", "", http.StatusOK, want)
	}
}

func TestAVisitorsFourthRunIsTooMany(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const long = "game=lottery&strategy=best&seeds=1-200000"
	for range 3 {
		c.want("POST /arena", "", long, http.StatusOK, "Cancel the run")
	}
	if refused := c.want("POST /arena", "", long, http.StatusTooManyRequests, "You have 3 runs going"); refused.Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
}

func TestOnlyItsVisitorCancelsARun(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	path := c.want("POST /arena", "", "game=lottery&strategy=best&seeds=1-200000", http.StatusOK, "Cancel the run").Request.URL.String()
	other := c.stranger()
	other.want("POST "+path+"/cancel", "", "", http.StatusUnauthorized, "Only whoever started")
	other.want("POST /play/nim", "", "", http.StatusOK, "") // for a cookie
	other.want("POST "+path+"/cancel", "", "", http.StatusForbidden, "Only whoever started")
	if strings.Contains(other.want("GET "+path, "", "", http.StatusOK, "Running").body, "Cancel the run") {
		t.Error("a stranger is offered the button")
	}
	c.want("POST "+path+"/cancel", "", "", http.StatusOK, "Stopped")
}

func TestTheArenaAPI(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	var run struct{ ID, URL, Token string }
	body := `{"game":"lottery","sweep":"hybrid:x=60-80/10","seeds":"0-99"}`
	must(t, json.Unmarshal([]byte(c.want("POST /api/v1/arena", "", body, http.StatusCreated, "").body), &run))
	if page := c.arenaEnd(run.URL); !strings.Contains(page, "Win rate over x") {
		t.Errorf("no sweep in %s", page)
	}
	api := "/api/v1/arena/" + run.ID
	c.want("GET "+api, "", "", http.StatusOK, `"state":"finished","planned":100,"done":100,"measure":"win-rate"`)
	c.want("GET "+api+"/results.csv", "", "", http.StatusOK, "\n99,hybrid:x=80,")
	c.want("POST "+api+"/replays", "", `{"seed":99,"lineup":2}`, http.StatusOK, "/yard/m/")
	c.want("POST "+api+"/replays", "", `{"seed":99,"lineup":3}`, http.StatusNotFound, "no such game")
	c.want("POST "+api+"/replays", "", `{}`, http.StatusUnprocessableEntity, "seed")
	c.want("POST "+api+"/cancel", "another", "", http.StatusForbidden, "only whoever")
	c.want("POST "+api+"/cancel", run.Token, "", http.StatusOK, `"state":"finished"`)
	c.want("POST /api/v1/arena", "", `{"game":"nim","strategies":["easy"],"playouts":-1}`, http.StatusUnprocessableEntity, "budget")
}

func TestARunFromTheCommandLineShowsItsNamesAsText(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	c := clientOn(t, path)
	db, err := store.Open(t.Context(), path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	game := catalog.Games()[0]
	params, err := game.Params(nil)
	must(t, err)
	plan, err := arenaPlan(game, params, "5", "random")
	must(t, err)
	plan.Entrants[0].Name = "<b>bot"
	s, err := arena.Local{Plan: plan, Jobs: 1, Store: db}.Play(t.Context())
	must(t, err)
	c.want("GET /arena/"+s.ID, "", "", http.StatusOK, "&lt;b&gt;bot scores")
}

func arenaPlan(game *games.Game, params games.Params, seeds string, strategies ...string) (plan arena.Plan, err error) {
	plan = arena.Plan{Game: game, Params: params}
	for _, name := range strategies {
		plan.Entrants = append(plan.Entrants, arena.Entrant{Strategy: name})
	}
	plan.Seeds, err = arena.ParseSeeds(seeds)
	return plan, err
}
