package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

// lessonClass is a class that is driven through the API.
type lessonClass struct {
	client
	Code, Token string
	Links       classLinksJSON
	api         string
	tokens      []string // of students 1, 2 and so on, after an unused first
}

type classState struct {
	Round struct {
		Number, Ply                     int
		Open, Over, Practice, Rehearsal bool
		Match                           string
		View                            json.RawMessage
		Votes                           []votesJSON
	}
	Me       studentJSON
	Students []studentJSON
	Links    classLinksJSON
}

func (c client) newClass(names ...string) *lessonClass {
	c.t.Helper()
	class := &lessonClass{client: c, tokens: []string{""}}
	must(c.t, json.Unmarshal([]byte(c.want("POST /api/v1/classes", "", "{}", http.StatusCreated, "").body), class))
	class.api = "/api/v1/classes/" + class.Code
	for _, name := range names {
		class.enter(map[string]string{"name": name})
	}
	return class
}

func (c *lessonClass) enter(body map[string]string) string {
	c.t.Helper()
	text, err := json.Marshal(body)
	must(c.t, err)
	var seat struct{ Token string }
	must(c.t, json.Unmarshal([]byte(c.want("POST "+c.api+"/students", "", string(text), http.StatusCreated, "").body), &seat))
	c.tokens = append(c.tokens, seat.Token)
	return seat.Token
}

func (c *lessonClass) decode(a answer) (state classState) {
	c.t.Helper()
	must(c.t, json.Unmarshal([]byte(a.body), &state))
	return state
}

func (c *lessonClass) do(format string, args ...any) classState {
	c.t.Helper()
	return c.decode(c.want("POST "+c.api+"/commands", c.Token, fmt.Sprintf(format, args...), http.StatusOK, ""))
}

func (c *lessonClass) state(token string) classState {
	c.t.Helper()
	return c.decode(c.want("GET "+c.api, token, "", http.StatusOK, ""))
}

// await waits for the teacher to see something.
func (c *lessonClass) await(what string, met func(classState) bool) classState {
	c.t.Helper()
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(5 * time.Millisecond) {
		if state := c.state(c.Token); met(state) {
			return state
		}
	}
	c.t.Fatalf("waiting for %s: %+v", what, c.state(c.Token))
	return classState{}
}

func (c *lessonClass) answers(student, round, ply int, text string, status int, says string) {
	c.t.Helper()
	c.want("POST "+c.api+"/answers", c.tokens[student], fmt.Sprintf(`{"round":%d,"ply":%d,"answer":%q}`, round, ply, text), status, says)
}

// matchOf is the path of a student's match.
func (c *lessonClass) matchOf(student int) string {
	c.t.Helper()
	students := c.state(c.Token).Students // asking with the student's own token would count them as present
	return "/api/v1/matches/" + students[slices.IndexFunc(students, func(s studentJSON) bool { return s.ID == student })].Match
}

// play makes a student's moves, each once their turn has come. It passes over the opponent's.
func (c *lessonClass) play(student int, moves ...string) {
	c.t.Helper()
	for _, move := range moves {
		c.await("a turn", func(s classState) bool { return s.Students[student-1].Status != "waiting" })
		var m struct{ Ply int }
		must(c.t, json.Unmarshal([]byte(c.send("GET "+c.matchOf(student), c.Token, "").body), &m))
		c.answers(student, c.state(c.Token).Round.Number, m.Ply, move, http.StatusOK, "")
	}
}

func (c *lessonClass) wantResults(rows ...string) {
	c.t.Helper()
	got := c.want("GET "+c.api+"/results.csv", c.Token, "", http.StatusOK, "").body
	if _, got, _ = strings.Cut(got, "\r\n"); got != strings.Join(rows, "\r\n")+"\r\n" {
		c.t.Errorf("the results are\n%s\nwant\n%s", got, strings.Join(rows, "\n"))
	}
}

// browser opens a private link, and returns the client that now has its role.
func (c *lessonClass) browser(link string) client {
	c.t.Helper()
	b := c.stranger()
	if at := b.want("GET "+link, "", "", http.StatusOK, "").Request.URL.Path; strings.Contains(at, "/key/") {
		c.t.Errorf("the link stays in the address bar: %s", at)
	}
	return b
}

func statusesOf(t *testing.T, s classState) (all string) {
	t.Helper()
	for _, student := range s.Students {
		all += student.Status + " "
	}
	return strings.TrimSpace(all)
}
