package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tiltyard/server/internal/store/storetest"
)

// classOnTwoNodes is one class, as it is reached through each.
func classOnTwoNodes(t *testing.T, names ...string) (a, b *lessonClass) {
	where := storetest.Shared(t)
	a = clientOn(t, where).newClass(names...)
	b = new(*a)
	b.client = clientOn(t, where)
	b.state(b.Token) // from now on it has something in memory that can be out of date
	return a, b
}

func TestAClassTakesEachRequestOnAnotherNode(t *testing.T) {
	t.Parallel()
	a, b := classOnTwoNodes(t, "Ana", "Bo")
	a.do(`{"do":"start","kind":"solo","game":"candy","params":{"size":4}}`)
	for ply := range 15 {
		a.answers(1, 1, ply, "F", http.StatusOK, "")
		b.answers(2, 1, ply, "L", http.StatusOK, "")
		if got := a.state(a.Token).Round.Ply; got != ply+1 {
			t.Fatalf("after both have answered turn %d, the other node is at turn %d", ply, got)
		}
		a, b = b, a
	}

	a.do(`{"do":"start","kind":"pairs","game":"nim","params":{"piles":[30]}}`)
	mover, game := 1, b.matchOf(1)
	if b.state(b.tokens[1]).Me.Status == "waiting" {
		mover = 2
	}
	for ply := range 10 {
		a.do(`{"do":"pause","on":true}`)
		b.want("POST "+game+"/moves", b.tokens[mover], fmt.Sprintf(`{"ply":%d,"move":"1 1"}`, ply), http.StatusConflict, "paused")
		a.do(`{"do":"pause","on":false}`)
		b.answers(mover, 2, ply, "1 1", http.StatusOK, "")
		if status := a.state(a.tokens[mover]).Me.Status; status != "waiting" {
			t.Fatalf("after moving at ply %d a student is %s on the other node", ply, status)
		}
		a, b, mover = b, a, 3-mover
	}

	a.want("DELETE "+a.api, a.Token, "", http.StatusOK, "")
	b.want("GET "+game, b.Token, "", http.StatusNotFound, "")
	b.want("GET "+b.api, b.Token, "", http.StatusNotFound, "")
}

func TestATeacherSeesAStudentOfAnotherNodeComeAndPlay(t *testing.T) {
	t.Parallel()
	a, b := classOnTwoNodes(t, "Ana")
	teacher := b.browser(strings.Replace(a.Links.Teacher, a.url, b.url, 1)).dial("/class/" + a.Code + "/teacher/ws")
	b.hear(teacher, "Ana")
	a.enter(map[string]string{"name": "Bartholomew"})
	b.hear(teacher, "Bartholomew")
	b.await("a sign of life from the other node", func(s classState) bool {
		a.state(a.tokens[2])
		return s.Students[1].Status == "here"
	})
	a.do(`{"do":"start","kind":"solo",` + smallNim + `}`)
	socket := b.browser(strings.Replace(a.Links.Projector, a.url, b.url, 1)).dial(strings.Replace(a.matchOf(2), "/api/v1/matches", "/m", 1) + "/ws")
	a.answers(2, 1, 0, "2 2", http.StatusOK, "")
	b.hear(socket, `"ply":2`)
}

// The client fails a test if the server logs an error, as it does for whatever PostgreSQL refuses.
func TestTextAndNumbersThatPostgreSQLWouldRefuseAreRefusedFirst(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana")
	c.do(`{"do":"start","kind":"vote","game":"nim"}`)
	m := c.create(`{"game":"nim","params":{"piles":[2]},"seats":["human","human"]}`)
	refused := func(request, token, body string) {
		t.Helper()
		if a := c.send(request, token, body); a.StatusCode/100 != 4 {
			t.Errorf("%s %q gives %d %.200s", request, body, a.StatusCode, a.body)
		}
	}
	for _, bad := range []string{"%00", "a%ffb"} {
		for _, request := range []string{
			"GET /m/*", "GET /api/v1/matches/*", "POST /api/v1/matches/*/resign", "GET /m/" + m.ID + "/beside/*", "GET /arena/*",
			"POST /api/v1/arena/*/cancel", "GET /api/v1/classes/*", "GET /class/" + c.Code + "/key/*", "GET /m/" + m.ID + "/invite/*",
		} {
			refused(strings.Replace(request, "*", bad, 1), "token", "{}")
		}
		c.send("GET /watch/lists?game="+bad, "", "")
		c.send("POST /join/"+c.Code, "", "name=Bo"+bad)
	}
	for _, huge := range []string{"2147483648", "9223372036854775807"} {
		refused("POST /api/v1/matches", "", `{"game":"nim","seats":["human","human"],"pace_ms":`+huge+`}`)
		refused("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":0,"plies":`+huge+`}`)
		refused("POST "+m.api+"/branches", m.Tokens[0], `{"ply":`+huge+`}`)
		refused("POST "+c.api+"/answers", c.tokens[1], `{"round":1,"answer":"1 1","ply":`+huge+`}`)
		refused("POST "+c.api+"/answers", c.tokens[1], `{"ply":0,"answer":"1 1","round":`+huge+`}`)
		refused("POST /api/v1/arena", "", `{"game":"nim","strategies":["easy"],"seeds":"0-`+huge+`"}`)
		refused("GET /watch/lists?page="+huge, "", "")
	}
	refused("POST "+c.api+"/answers", c.tokens[1], `{"round":1,"ply":0,"answer":"1 1\u0000"}`)

	c.move(m, 0, 0, "1 2")
	replay := c.want("GET "+m.api+"/replay", "", "", http.StatusOK, "").body
	var tidy json.RawMessage
	must(t, json.Unmarshal([]byte(replay), &tidy))
	tidy, err := json.Marshal(tidy)
	must(t, err)
	c.want("POST /api/v1/replays", "", strings.Replace(string(tidy), `"move":`, "\"reasons\":{\"a\":\"\xff\"},\"move\":", 1),
		http.StatusUnprocessableEntity, "UTF-8")
}
