package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store/storetest"
)

func (c client) comparison(m created) (comparison match.Comparison) {
	c.t.Helper()
	must(c.t, json.Unmarshal([]byte(c.want("GET "+m.api+"/comparison", "", "", http.StatusOK, "").body), &comparison))
	return comparison
}

// givenUp is a match that its player has resigned at once.
func (c client) givenUp(setup string) created {
	c.t.Helper()
	m := c.create(setup)
	c.want("POST "+m.api+"/resign", m.Tokens[0], "", http.StatusOK, "")
	return m
}

func TestMatchesOnEqualDealsShareOneComparison(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	on := func(size, seed int) match.Comparison {
		return c.comparison(c.givenUp(fmt.Sprintf(`{"game":"candy","params":{"size":%d},"seats":["human"],"seed":%d}`, size, seed)))
	}
	first := on(4, 1)
	if again := on(4, 1); !reflect.DeepEqual(first, again) {
		t.Errorf("got %+v, and then %+v", first, again)
	}
	for _, other := range []match.Comparison{on(4, 2), on(3, 1)} {
		if other.Standings[0].ID == first.Standings[0].ID {
			t.Error("another deal has the same comparison")
		}
	}
}

func TestAnArenaReplayHasOneScoreForItsStrategyOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for playouts, want := range map[int]struct {
		rows int
		says string
	}{
		500:    {1, "Monte Carlo, in this match"}, // the count of this site's comparisons
		900000: {2, "with a budget of 500 playouts for this table and of 900,000 in this match"},
	} {
		run := c.make("POST /api/v1/arena", "",
			fmt.Sprintf(`{"game":"candy","params":{"size":10},"strategies":["montecarlo"],"seeds":"3","playouts":%d}`, playouts))
		c.arenaEnd("/arena/" + run.ID)
		id := c.want("POST /arena/"+run.ID+"/replay?seed=3&lineup=0", "", "", http.StatusOK, "").matchID()
		table, _, _ := strings.Cut(c.want("GET /m/"+id+"/comparison", "", "", http.StatusOK, want.says).body, "</table>")
		if rows := strings.Count(table, ">Monte Carlo"); rows != want.rows {
			t.Errorf("after %d playouts it has %d rows: %s", playouts, rows, table)
		}
	}
}

func TestGamesStoredAgainstTheClockStayRivalsAndLeaveTheComparison(t *testing.T) {
	t.Parallel()
	db := storetest.New(t)
	c := clientOn(t, db)
	m := c.create(`{"game":"candy","params":{"size":4},"seats":["human"],"rival":"montecarlo"}`)
	c.hear(c.dial(m.api+"/ws"), `"strategy":"montecarlo","view"`)
	c.want("POST "+m.api+"/resign", m.Tokens[0], "", http.StatusOK, "")
	old := c.comparison(m)
	if page := c.want("GET /m/"+m.ID+"/comparison", "", "", http.StatusOK, "").body; strings.Contains(page, "twice") {
		t.Errorf("the rival's game is not the comparison's: %s", page)
	}
	// Such games were stored under their strategy's name.
	_, err := storetest.SQL(t, db).Exec(`UPDATE matches SET origin_id = (SELECT strategy FROM seats WHERE match_id = matches.id)
		WHERE origin = 'exhibition'`)
	must(t, err)

	c = clientOn(t, db)
	for i, standing := range c.comparison(m).Standings {
		if standing.ID == old.Standings[i].ID {
			t.Errorf("the old game of %s is still compared with", standing.Strategy)
		}
		if standing.Strategy == "montecarlo" {
			c.want("GET "+m.api, "", "", http.StatusOK, `"id":"`+old.Standings[i].ID)
		}
	}
	c.want("GET /m/"+m.ID+"/comparison", "", "", http.StatusOK, "As the rival it thought against a clock")
}

func TestADuelIsComparedFromTheSeatsThatMatter(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	person := c.create(`{"game":"nim","params":{"piles":[1]},"seats":["easy","human"]}`)
	c.awaitEnd(person)
	if got := c.comparison(person); got.Seat != 1 || got.Against != "easy" {
		t.Errorf("a spectator is shown seat %d against %s", got.Seat, got.Against)
	}
	strategies := c.create(`{"game":"nim","params":{"piles":[3,4,5]},"seats":["optimal","easy"]}`)
	c.awaitEnd(strategies)
	if got := c.comparison(strategies); got.Seat != 0 || got.Against != "easy" || got.Standings[0].Scores[0] != 1 {
		t.Errorf("between strategies, the comparison is %+v", got)
	}
	// It is there for programs. A duel's page has no table of strategies.
	if table := c.want("GET /m/"+strategies.ID+"/comparison", "", "", http.StatusOK, "").body; table != "" {
		t.Errorf("a duel has the table %s", table)
	}
}

func TestTheArenaThinksAsLongAsAComparisonByDefault(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	run := c.make("POST /api/v1/arena", "", `{"game":"nim","strategies":["random"],"seeds":"0"}`)
	c.want("GET /api/v1/arena/"+run.ID, "", "", http.StatusOK, fmt.Sprintf(`"playouts":%d,`, match.ExhibitionPlayouts))
}
