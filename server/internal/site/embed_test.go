package site

import (
	"net/http"
	"strings"
	"testing"
)

func (a answer) mayBeFramed() bool {
	policy := a.Header.Get("Content-Security-Policy")
	return strings.Contains(policy, "default-src 'none'") && !strings.Contains(policy, "frame-ancestors")
}

func TestAnEmbeddedPositionSeatsItsTicketAndNoCookie(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("POST /play/nim", "", "", http.StatusOK, "") // for a cookie, as a frame on the same site would have
	const path = "/embed/nim?piles=1,3,4&against=optimal"
	d, other := c.openDraft(path), c.openDraft(path)
	c.want("GET "+d.api, "", "", http.StatusNotFound, "")
	kept := c.want(d.keep, "", "", http.StatusOK, "")
	if !d.mayBeFramed() || len(d.Cookies())+len(kept.Cookies()) > 0 || d.page == other.page {
		t.Errorf("the page %s has %q, and storing it %q", d.page, d.Header, kept.Header)
	}

	const move = `{"message":{"ply":0,"move":"3 2"}}`
	c.want("POST "+d.page+"/poll", "", move, http.StatusOK, "no seat")
	c.want("POST "+d.page+"/poll?ticket="+other.attribute("data-ticket"), "", move, http.StatusOK, "no seat")
	socket := c.stranger().dial(d.page + "/ws?ticket=" + d.attribute("data-ticket"))
	must(t, socket.WriteJSON(map[string]any{"ply": 0, "move": "3 2"}))
	for _, push := range c.hear(socket, `"frame":{"ply":2,`) {
		if strings.Contains(push, `"height"`) || strings.Contains(push, `class=\"why\"`) {
			t.Errorf("the chart or the reasons tell who is winning: %.200s", push)
		}
	}
	if c.openDraft("/play/nim?piles=1,3,4").mayBeFramed() {
		t.Error("a page that heeds the cookie may be framed")
	}
}

func TestAnEmbeddedMatchOpensWhereItIsAskedTo(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","params":{"piles":[1,1,1,1,1]},"seats":["random","random"]}`)
	c.awaitEnd(m)
	for query, want := range map[string][3]string{ // the first ply, the one in sight and the last
		"":                  {"0", "", "5"},
		"autoplay=0":        {"0", "", "5"},
		"autoplay":          {"0", "0", "5"},
		"ply=2":             {"0", "2", "5"},
		"ply=99":            {"0", "", "5"},
		"from=1&to=3":       {"1", "1", "3"},
		"from=1&to=3&ply=4": {"1", "3", "3"},
		"loop=1&from=2":     {"2", "2", "5"},
	} {
		page := c.want("GET /m/"+m.ID+"/embed?"+query, "", "", http.StatusOK, "")
		got := [3]string{page.attribute("data-first"), page.attribute("data-shown"), page.attribute("data-ply")}
		if ended := strings.Contains(page.body, " wins</h2>"); got != want || ended != (want[1] == "") {
			t.Errorf("%s gives %q, and shows the end: %v", query, got, ended)
		}
	}
	for path, text := range map[string]string{
		"/m/" + m.ID + "/embed?to=6":        "plies 0 to 5",
		"/m/" + m.ID + "/embed?from=x":      "whole number",
		"/m/" + m.ID + "/embed?from=3&to=2": "backwards",
		"/m/" + m.ID + "/embed?loop=often":  "takes 1 or 0",
		"/embed/nim?pile=3":                 "no parameter",
	} {
		if !c.want("GET "+path, "", "", http.StatusUnprocessableEntity, text).mayBeFramed() {
			t.Errorf("the author of a frame for %s cannot read what is wrong", path)
		}
	}
}

func TestAMoveOfAnOpenMatchLeadsToItsLink(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","params":{"piles":[2,2]},"seats":["human","optimal"],"seed":4}`)
	c.move(m, 0, 0, "1 1")
	c.hear(c.dial(m.api+"/ws"), `"ply":2`)
	c.move(m, 0, 2, "1 1")
	c.awaitEnd(m)
	for query, want := range map[string]string{"ply=2": "&moves=1+1,2+1", "ply=4": "", "": ""} {
		got := c.want("GET /m/"+m.ID+"/position?"+query, "", "", http.StatusOK, "data-draft").Request.URL.RawQuery
		if got != "piles=2,2&against=optimal&seed=4"+want {
			t.Errorf("%s leads to %s", query, got)
		}
	}
}
