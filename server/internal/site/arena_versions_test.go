package site

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

// twoVersions stores runs of a program as the command would. The second is worse, by more on higher seeds, is slowest
// on seed 100, and plays one seed that the first does not.
func twoVersions(t *testing.T, path string) (first, second, key string) {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	game := catalog.Board("candy").Game
	params, err := game.Params(nil)
	must(t, err)
	play := func(label arena.Label, seeds, against string, slope int64) string {
		plan, err := arenaPlan(game, params, seeds)
		must(t, err)
		plan.Entrants, plan.Label, plan.Against, plan.TimeLimit = []arena.Entrant{{Name: "./" + label.Name + " " + commandSecret + label.Name}}, label, against, 2*time.Second
		s, err := arena.Local{Plan: plan, Jobs: 1, Store: db, Referee: func(_ context.Context, seed uint64, _ arena.Lineup) (arena.Played, error) {
			return arena.Played{
				Scores: []int64{600_000 + slope*int64(seed)}, MS: []int64{1900 - max(int64(seed)-100, 100-int64(seed))}, Moves: []string{"F", "L"},
			}, nil
		}}.Play(t.Context())
		must(t, err)
		time.Sleep(2 * time.Millisecond) // runs are ordered by the millisecond
		return s.ID
	}
	first = play(arena.Label{Name: "v1"}, "0-249", "", 100)
	second = play(arena.Label{Name: "v2", Note: "<i>greedy", Commit: "0123456789abcdef-dirty"}, "0-250", first, -1000)
	key, err = arena.HistoryKey(t.Context(), db)
	must(t, err)
	return first, second, key
}

var seedButton = regexp.MustCompile(`<th scope="row"><button name="seed" value="(\d+)"`)

func TestEverySeedIsInATableThatSortsAndOpensBesideTheOtherVersion(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	_, run, _ := twoVersions(t, path)
	c := clientOn(t, path)
	for _, want := range []string{"Worse than v1", "&lt;i&gt;greedy", "0123456-dirty", "The slowest takes 1,900 ms (seed 100), and the limit is 2,000 ms."} {
		c.want("GET /arena/"+run, "", "", http.StatusOK, want)
	}
	for query, want := range map[string][3]string{ // the first two rows, and the last
		"":                     {"249", "248", "50"},
		"?sort=-change&page=2": {"200", "201", "250"},
		"?sort=score":          {"250", "249", "51"},
		"?sort=-score":         {"0", "1", "199"},
		"?sort=-time":          {"100", "99", "0"},
		"?sort=seed&page=99":   {"200", "201", "250"},
		"?sort=x&entrant=7":    {"249", "248", "50"},
	} {
		rows := seedButton.FindAllStringSubmatch(c.want("GET /arena/"+run+query, "", "", http.StatusOK, "").body, -1)
		if got := [3]string{rows[0][1], rows[1][1], rows[len(rows)-1][1]}; got != want {
			t.Errorf("%q gives %v, want %v", query, got, want)
		}
	}
	both := c.want("POST /arena/"+run+"/seed", "", "seed=7", http.StatusOK, "v1")
	alone := c.want("POST /arena/"+run+"/seed", "", "seed=250", http.StatusOK, "v2")
	if !strings.Contains(both.Request.URL.Path, "/beside/") || strings.Contains(alone.Request.URL.Path, "/beside/") {
		t.Errorf("a common seed opens %s, and another %s", both.Request.URL, alone.Request.URL)
	}
	c.want("POST /arena/"+run+"/seed", "", "seed=251", http.StatusNotFound, "no such game")
	other := c.want("POST /arena", "", "game=nim&strategy=easy&seeds=0", http.StatusOK, "").Request.URL.Path
	c.want("GET /arena/"+run+"?against="+other[strings.LastIndex(other, "/")+1:], "", "", http.StatusUnprocessableEntity, "a run of nim and not of candy")
}

func TestOnlyItsKeyListsAProgramsHistory(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	first, second, key := twoVersions(t, path)
	c := clientOn(t, path)
	c.want("GET /arena/history/"+strings.ToLower(key), "", "", http.StatusNotFound, "not for this server")
	for _, page := range []string{"/arena", "/arena?game=candy&history=" + second, "/arena/" + second, "/api/v1/arena/" + second} {
		body := c.want("GET "+page, "", "", http.StatusOK, "").body
		if slices.ContainsFunc([]string{first, key, commandSecret + "v1"}, func(secret string) bool { return strings.Contains(body, secret) }) {
			t.Errorf("%s gives the earlier run away", page)
		}
	}
	c.want("GET /api/v1/arena/"+second, "", "", http.StatusOK, `"against":{"name":"v1","seeds":250,"verdict":"worse"`)

	shown := c.want("GET /arena/history/"+key+"?game=candy", "", "", http.StatusOK, "/arena/"+second+"?against="+first)
	if runs, form := strings.Index(shown.body, "&lt;i&gt;greedy"), strings.Index(shown.body, "Start the run"); runs < 0 || runs > form || strings.Contains(shown.Request.URL.String(), key) {
		t.Errorf("at %s, the runs are at %d and the form at %d", shown.Request.URL, runs, form)
	}
	c.want("GET /arena", "", "", http.StatusOK, "from v1")
	c.want("GET /arena?game=nim", "", "", http.StatusOK, "2 runs")
	c.want("GET /arena/"+first, "", "", http.StatusOK, `<option value="`+second+`"`)
	c.want("GET /arena/"+first+"?against="+second, "", "", http.StatusOK, "Better than v2")
}
