package site

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"tiltyard/server/internal/match"
)

// reviewJSON is a review as a program reads it, with the coach's words in English.
type reviewJSON struct {
	Mistakes []struct {
		match.Mistake
		Why string `json:"why"`
	}
	Account *match.Account
}

func (c client) review(m created) (review reviewJSON) {
	c.t.Helper()
	must(c.t, json.Unmarshal([]byte(c.want("GET "+m.api+"/review", "", "", http.StatusOK, "").body), &review))
	return review
}

func TestTheReviewFlagsTheTwoMistakesOfTheContestsExample(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"schnitzel","params":{"k":17,"n":1,"m":6},"seats":["human","human"]}`)
	for ply, move := range []string{"2", "5", "4", "1", "5"} {
		c.want("GET "+m.api+"/review", m.Tokens[0], "", http.StatusConflict, "secret")
		c.move(m, ply%2, ply, move)
	}
	var got []string
	for _, mistake := range c.review(m).Mistakes {
		got = append(got, fmt.Sprintln(mistake.Ply, mistake.Move, mistake.Better, mistake.Loss))
	}
	if want := "0 2 5 {1 0 true}\n1 5 3 {1 0 true}\n"; strings.Join(got, "") != want {
		t.Errorf("got %q, want %q", got, want)
	}
	c.want("GET /m/"+m.ID+"/review", "", "", http.StatusOK, "Adam made one mistake. Grandpa made one mistake.")

	perfect := c.create(`{"game":"nim","seats":["optimal","optimal"]}`)
	c.awaitEnd(perfect)
	c.want("GET "+perfect.api+"/review", "", "", http.StatusOK, `{"mistakes":[]}`)
}

func TestParSkillAndLuckAddUpToTheScore(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"candy","params":{"size":4},"seats":["random"],"seed":3}`)
	c.awaitEnd(m)
	var state struct{ Scores []float64 }
	must(t, json.Unmarshal([]byte(c.send("GET "+m.api, "", "").body), &state))
	a := c.review(m).Account
	if a == nil || a.Skill.Value >= 0 || a.Skill.Error <= 0 || math.Abs(a.Par.Value+a.Skill.Value+a.Luck.Value-state.Scores[0]) > 1e-6 {
		t.Errorf("the score %v is split as %+v", state.Scores, a)
	}
}

func TestHelpIsRecordedOnTheMoveThatFollowsIt(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","params":{"piles":[3,4,5]},"seats":["human","optimal"]}`)
	hint := "POST " + m.api + "/hint"
	c.want(hint, "", `{"ply":0}`, http.StatusUnauthorized, "")
	c.want(hint, m.Tokens[0], `{"ply":2}`, http.StatusConflict, "another turn")
	c.want("POST /m/"+m.ID+"/maths?ply=0", "", "", http.StatusForbidden, "only its player") // a stranger cannot mark the match
	c.want("GET "+m.api, "", "", http.StatusOK, `"marks":[]`)
	for range 2 {
		c.want(hint, m.Tokens[0], `{"ply":0}`, http.StatusOK, `"move":"1 2"`)
	}
	c.want("GET "+m.api, "", "", http.StatusOK, `"marks":["hint"]`)
	c.move(m, 0, 0, "1 2")
	c.hear(c.dial(m.api+"/ws"), `"ply":2`)
	c.want("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":2}`, http.StatusOK, "")
	c.awaitEnd(m)
	log := c.want("GET "+m.api+"/moves", "", "", http.StatusOK, `{"move":"1 2","seat":0,"by":"person","help":["hint"]}`).body
	if strings.Count(log, `"hint"`) != 1 {
		t.Errorf("the hint is on more than its own move: %s", log)
	}
}

func TestHelpThatNoMoveFollowedSurvivesAReplayFile(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	page := c.want("POST /play/nim", "", "", http.StatusOK, "Show the maths").Request.URL.String()
	c.want("POST "+page+"/maths?ply=0&latest", "", "", http.StatusOK, `"active":true`)
	c.want("POST "+page+"/resign", "", "", http.StatusOK, "The maths was shown during play.")
	replay := c.want("GET "+strings.Replace(page, "/m/", "/api/v1/matches/", 1)+"/replay", "", "", http.StatusOK, "").body
	c.want("GET "+c.make("POST /api/v1/replays", "", replay).api, "", "", http.StatusOK, `"marks":["maths"]`)
}

func TestTwoPeopleGetNoHelpUntilTheEnd(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","params":{"piles":[1,1]},"seats":["human","human"]}`)
	c.move(m, 0, 0, "1 1")
	c.want("POST "+m.api+"/hint", m.Tokens[1], `{"ply":1}`, http.StatusForbidden, "two people")
	for _, path := range []string{"/maths?ply=0", "/assessment"} {
		c.want("POST /m/"+m.ID+path, "", "", http.StatusForbidden, "two people")
	}
	c.want("GET /m/"+m.ID+"/frames", "", "", http.StatusOK, `"readings":[]`)
	c.move(m, 1, 1, "2 1")
	c.want("POST /m/"+m.ID+"/maths?ply=0", "", "", http.StatusOK, "data-maths")
	c.want("GET /m/"+m.ID+"/frames", "", "", http.StatusOK, `"readings":[{"height"`)
}

func TestAReviewIsNotFinishedForAClientThatHasHungUp(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"candy","params":{"size":12},"seats":["random"]}`) // its review takes seconds
	c.awaitEnd(m)
	ctx, hangUp := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer hangUp()
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url+m.api+"/review", nil)
	must(t, err)
	if response, err := c.http.Do(r); err == nil {
		must(t, response.Body.Close())
		t.Fatal("the review came before the client could hang up")
	}
	logged := regexp.MustCompile(`/review status=(\d+)`)
	for began := time.Now(); !logged.MatchString(c.log.String()); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			t.Skip("the request did not reach the server in time")
		}
	}
	if logged.FindStringSubmatch(c.log.String())[1] == "200" {
		t.Error("the review was worked out to its end")
	}
}
