package site

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"strings"

	"github.com/gorilla/websocket"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
)

// Those who try each route, in the order of a row's statuses.
const (
	asNobody    = iota // brings no token
	asStranger         // brings a token that nothing here knows
	asOwner            // is to move, or started the run; in a class, a student
	asOther            // has the other seat; where there is none, one more student
	asStudent          // is in the class, and not in the match
	asTeacher          // teaches the class
	asProjector        // shows it
	askers
)

var askerNames = [askers]string{"nobody", "a stranger", "the owner", "the other seat", "a student", "the teacher", "the projector"}

// accessScene is something to try routes on: each asker's token, and what fills the braces in a route.
type accessScene struct {
	client
	tokens [askers]string
	fill   map[string]string
	class  *lessonClass
}

// accessHall is the site on which scenes are set.
type accessHall struct {
	client
	idle *accessScene
}

// besideAClass starts a scene that is in no class. Its askers have their roles in one, which must open nothing here.
func besideAClass(c *accessHall) *accessScene {
	if c.idle == nil {
		c.idle = inAClass(c)
	}
	s := *c.idle
	s.fill = map[string]string{}
	return &s
}

// inAClass has four students and no round.
func inAClass(c *accessHall) *accessScene {
	class := c.newClass("Ann", "Bob", "Cy", "Di")
	s := &accessScene{client: c.client, class: class, fill: map[string]string{"{code}": class.Code, "{link}": path.Base(class.Links.Projector)}}
	s.tokens = [askers]string{"", match.NewToken(), class.tokens[1], class.tokens[2], class.tokens[3], class.Token, match.NewToken()}
	if status := s.try("GET /class/{code}/key/{link}", "", s.cookie(asProjector)); status != http.StatusSeeOther {
		c.t.Fatalf("the projector's link answers %d", status)
	}
	return s
}

func inALockedClass(c *accessHall) *accessScene {
	s := inAClass(c)
	s.class.do(`{"do":"lock","on":true}`)
	return s
}

// afterRevoking is the one scene in which the projector has lost its role.
func afterRevoking(c *accessHall) *accessScene {
	s := inAClass(c)
	s.class.do(`{"do":"revoke"}`)
	return s
}

func inARound(c *accessHall, commands ...string) *accessScene {
	s := inAClass(c)
	for _, command := range commands {
		s.class.do("%s", command)
	}
	s.fill["{id}"] = cmp.Or(s.class.state(s.tokens[asOwner]).Me.Match, s.class.state(s.class.Token).Round.Match)
	return s
}

const (
	accessNim  = `"game":"nim","params":{"piles":[3,4,5]}`
	accessSolo = `{"do":"start","kind":"solo","against":"random",` + accessNim + `}`
)

func inASoloRound(c *accessHall) *accessScene {
	return inARound(c, `{"do":"hints","on":false}`, `{"do":"undo","on":false}`, accessSolo)
}

func withHelpAllowed(c *accessHall) *accessScene {
	return inARound(c, `{"do":"hints","on":true}`, `{"do":"undo","on":true}`, accessSolo)
}

func inAPause(c *accessHall) *accessScene { return inARound(c, accessSolo, `{"do":"pause","on":true}`) }

func afterARound(c *accessHall) *accessScene { return inARound(c, accessSolo, `{"do":"end"}`) }

func inAVote(c *accessHall) *accessScene {
	return inARound(c, `{"do":"start","kind":"vote",`+accessNim+`}`)
}

func withAPicture(c *accessHall) *accessScene {
	return inARound(c, `{"do":"start","kind":"solo","game":"signboard"}`)
}

// inPairs finds out how the class was paired, and who moves first: only they are told that a move is illegal.
func inPairs(c *accessHall) *accessScene {
	s := inARound(c, `{"do":"hints","on":true}`, `{"do":"undo","on":true}`, `{"do":"start","kind":"pairs",`+accessNim+`}`)
	for _, token := range s.class.tokens[1:] {
		switch {
		case s.class.state(token).Me.Match != s.fill["{id}"]:
			s.tokens[asStudent] = token
		case c.send("POST /api/v1/matches/"+s.fill["{id}"]+"/moves", token, `{"ply":0,"move":"?"}`).StatusCode == http.StatusUnprocessableEntity:
			s.tokens[asOwner] = token
		default:
			s.tokens[asOther] = token
		}
	}
	return s
}

func inAMatch(c *accessHall, setup string) (*accessScene, created) {
	s, m := besideAClass(c), c.create(setup)
	s.fill["{id}"], s.fill["{token}"], s.tokens[asOwner] = m.ID, path.Base(m.Invitations[0]), m.Tokens[0]
	s.tokens[asOther] = cmp.Or(m.Tokens[1], s.tokens[asOther])
	return s, m
}

func betweenFriends(c *accessHall) *accessScene {
	s, _ := inAMatch(c, `{"seats":["human","human"],`+accessNim+`}`)
	return s
}

func againstAStrategy(c *accessHall) *accessScene {
	s, _ := inAMatch(c, `{"seats":["human","random"],`+accessNim+`}`)
	return s
}

func afterAMatch(c *accessHall) *accessScene {
	s, m := inAMatch(c, `{"seats":["human","human"],"game":"nim","params":{"piles":[3]}}`)
	c.move(m, 0, 0, "1 3")
	return s
}

// withAChallenge has a match that the owner has won and made a challenge of, and somebody else's private link.
func withAChallenge(c *accessHall) *accessScene {
	s, owner := besideAClass(c), c.stranger()
	page := owner.winNim("opponent=random")
	s.fill["{id}"], s.fill["{token}"], s.tokens[asOwner] = path.Base(page), path.Base(owner.challengeTo(page)), owner.cookieNamed(request.CookieName)
	s.fill["{link}"] = path.Base(c.stranger().privateLink(""))
	return s
}

func inADailyDeal(c *accessHall) *accessScene {
	s, owner := besideAClass(c), c.stranger()
	s.fill["{id}"] = path.Base(owner.begin("/daily", ""))
	s.tokens[asOwner] = owner.cookieNamed(request.CookieName)
	return s
}

// duringARun has a run that goes on for longer than the test.
func duringARun(c *accessHall) *accessScene {
	s := withARun(c, "0-99999")
	s.t.Cleanup(func() { s.try("POST /api/v1/arena/{run}/cancel", "", s.bearer(asOwner)) })
	return s
}

func afterARun(c *accessHall) *accessScene {
	s := withARun(c, "0-1")
	c.arenaEnd("/arena/" + s.fill["{run}"])
	return s
}

func withARun(c *accessHall, seeds string) *accessScene {
	s := besideAClass(c)
	var run struct{ ID, Token string }
	body := `{"game":"lottery","strategies":["best"],"seeds":"` + seeds + `"}`
	must(c.t, json.Unmarshal([]byte(c.want("POST /api/v1/arena", "", body, http.StatusCreated, "").body), &run))
	s.fill["{run}"], s.tokens[asOwner] = run.ID, run.Token
	return s
}

func (s *accessScene) cookie(asker int) http.Header {
	if asker == asNobody {
		return http.Header{}
	}
	return http.Header{"Cookie": {request.CookieName + "=" + s.tokens[asker]}}
}

func (s *accessScene) bearer(asker int) http.Header {
	if asker == asNobody {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + s.tokens[asker]}}
}

func (s *accessScene) filled(text string) string {
	for braces, value := range s.fill {
		text = strings.ReplaceAll(text, braces, value)
	}
	return text
}

// turnedDown stands in for the status 200 of a poll that answers its message with a refusal.
const turnedDown = -1

// try makes a request, whose method is WS for a socket, and follows no redirect.
func (s *accessScene) try(request, body string, header http.Header) int {
	s.t.Helper()
	method, address, _ := strings.Cut(s.filled(request), " ")
	if method == "WS" {
		conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.url, "http")+address, header)
		if err == nil {
			err = conn.Close()
		}
		if !errors.Is(err, websocket.ErrBadHandshake) {
			must(s.t, err)
		}
		must(s.t, response.Body.Close())
		return response.StatusCode
	}
	a := s.ask(request, body, header)
	if strings.HasSuffix(request, "/poll") && a.StatusCode == http.StatusOK && strings.Contains(a.body, `"refusal":`) {
		return turnedDown
	}
	return a.StatusCode
}

// ask makes a plain request, and follows no redirect.
func (s *accessScene) ask(request, body string, header http.Header) answer {
	s.t.Helper()
	var headers []string
	for name := range header {
		headers = append(headers, name, header.Get(name))
	}
	c := s.client
	c.http = &http.Client{Transport: c.http.Transport, Timeout: c.http.Timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return c.send(s.filled(request), "", s.filled(body), headers...)
}

// stored is what a refused request must leave as it was.
func (s *accessScene) stored() string {
	state := s.send("GET "+s.class.api+"/results.csv", s.class.Token, "").body
	state += s.send("GET "+s.class.api+"/assignments", s.class.tokens[1], "").body
	if id := s.fill["{id}"]; id != "" {
		state += s.send("GET /api/v1/matches/"+id, s.class.Token, "").body
	}
	if plan := s.fill["{plan}"]; plan != "" {
		state += s.ask("GET /plans/"+plan+"/file", "", s.cookie(asTeacher)).body
	}
	return state
}
