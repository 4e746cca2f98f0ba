package site

import (
	"net/http"
	"strings"
	"testing"

	"tiltyard/server/internal/site/request"
)

// opinions are what shows the coach's or a strategy's view of a position, in a page or in JSON.
var opinions = []string{"did that", `"height":`, `"reasons":`, `"studied":true`}

// wantNoOpinion reads a match in every way that marks nothing, with the client's cookie and with a token.
func (c client) wantNoOpinion(id, token string) {
	c.t.Helper()
	page, api := "/m/"+id, "/api/v1/matches/"+id
	seen := map[string]string{"poll": c.want("POST "+page+"/poll", "", "{}", http.StatusOK, "").body}
	for _, path := range []string{page, page + "/frames", api, api + "?ply=1", api + "/moves"} {
		seen[path] = c.want("GET "+path, token, "", http.StatusOK, "").body
	}
	seen["socket"] = c.hear(c.dial(page+"/ws"), "frame")[0]
	if token == "" { // these never have a seat, so they cannot open a class's match
		for _, path := range []string{page + "/embed", page + "/frames?spectator"} {
			seen[path] = c.want("GET "+path, "", "", http.StatusOK, "").body
		}
		seen["API socket"] = c.hear(c.dial(api+"/ws"), "ply")[0]
	}
	for way, text := range seen {
		for _, opinion := range opinions {
			if strings.Contains(text, opinion) {
				c.t.Errorf("%s shows %s", way, opinion)
			}
		}
	}
}

// startAt begins a match on its page, waits for the visitor's turn, and returns the match's id.
func (c client) startAt(game, form string) string {
	c.t.Helper()
	id := c.want("POST /play/"+game, "", form, http.StatusOK, "").matchID()
	c.hear(c.dial("/m/"+id+"/ws"), `"active":true`)
	return id
}

// matchID is the match whose page an answer has ended on.
func (a answer) matchID() string {
	_, id, _ := strings.Cut(a.Request.URL.Path, "/m/")
	return id
}

func TestNobodyIsShownAnOpinionOfALiveGameUnlessTheMatchRecordsIt(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	id := c.startAt("nim", "opponent=optimal&seat=1")
	page, api, window := "/m/"+id, "/api/v1/matches/"+id, c.stranger()
	c.wantNoOpinion(id, "")
	c.wantNoOpinion(id, c.cookie())
	window.wantNoOpinion(id, "")
	for _, question := range []string{"/maths?ply=1", "/maths?ply=0", "/assessment"} {
		window.want("POST "+page+question, "", "", http.StatusForbidden, "only its player")
	}
	c.want("POST "+page+"/maths?ply=1&spectator", "", "", http.StatusForbidden, "only its player")
	if strings.Contains(window.want("GET "+page, "", "", http.StatusOK, "").body, "Show the maths") {
		t.Error("a spectator is offered the maths")
	}
	c.want("GET "+api, "", "", http.StatusOK, `"marks":[]`)

	c.want("POST "+page+"/resign", "", "", http.StatusOK, "")
	after := window.want("GET "+page+"/frames", "", "", http.StatusOK, "").body + window.send("GET "+api+"/moves", "", "").body
	for _, opinion := range opinions {
		if !strings.Contains(after, opinion) {
			t.Errorf("the end does not bring %s", opinion)
		}
	}
	window.want("POST "+page+"/maths?ply=0", "", "", http.StatusOK, "data-maths")
}

func TestStrategiesAloneCanBeStudiedWhileTheyPlay(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","seats":["optimal","optimal"],"pace_ms":10000}`)
	c.want("POST /m/"+m.ID+"/maths?ply=0", "", "", http.StatusOK, "data-maths")
	c.want("GET /m/"+m.ID+"/frames", "", "", http.StatusOK, `"height":`)
}

func TestAnUndoNeitherOpensTheCoachNorWashesOffItsMarks(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	id := c.startAt("nim", "opponent=optimal&seat=1")
	c.want("POST /m/"+id+"/maths?ply=1", "", "", http.StatusOK, "")
	c.want("POST /m/"+id+"/hint", "", `{"ply":1}`, http.StatusOK, "")
	next := c.want("POST /m/"+id+"/branch", "", "ply=1", http.StatusOK, "").matchID()
	c.want("GET /api/v1/matches/"+next, "", "", http.StatusOK, `"marks":["undo","hint","maths"]`)
	for _, asker := range []client{c, c.stranger()} {
		asker.wantNoOpinion(id, "")
		asker.want("POST /m/"+id+"/maths?ply=1", "", "", http.StatusConflict, "still being played")
	}

	m := c.create(`{"game":"candy","seats":["human"]}`)
	c.want("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":0,"plies":1}`, http.StatusOK, "")
	c.hear(c.dial(m.api+"/ws"), `"ply":1,`)
	c.want("GET "+c.make("POST "+m.api+"/branches", m.Tokens[0], `{"ply":0}`).api, "", "", http.StatusOK, `"marks":["undo","hint"]`)
}

// as is a browser whose cookie is a token.
func (c client) as(token string) client {
	c = c.stranger()
	r, err := http.NewRequest(http.MethodGet, c.url, nil)
	must(c.t, err)
	c.http.Jar.SetCookies(r.URL, []*http.Cookie{{Name: request.CookieName, Value: token, Path: "/"}})
	return c
}

// idOf is the id of a student's match.
func (c *lessonClass) idOf(student int) string {
	return strings.TrimPrefix(c.matchOf(student), "/api/v1/matches/")
}

func TestAStudentWhoIsDoneCannotCoachTheOthers(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo")
	c.do(`{"do":"hints","on":true}`)
	c.do(`{"do":"start","kind":"solo","game":"nim","params":{"piles":[3,4,5]},"against":"optimal"}`)
	c.play(1, "1 1")
	ana, id := c.as(c.tokens[1]), c.idOf(1)
	ana.want("POST /m/"+id+"/resign", "", "", http.StatusOK, "")
	ana.wantNoOpinion(id, c.tokens[1])
	ana.want("POST /m/"+id+"/maths?ply=0", "", "", http.StatusConflict, "still being played")
	c.do(`{"do":"end"}`)
	ana.want("POST /m/"+id+"/maths?ply=0", "", "", http.StatusOK, "data-maths")
}
