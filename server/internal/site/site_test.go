package site

import (
	"strings"
	"testing"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/site/request"
)

func TestPublicURL(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"https://Example.org:443/a/b.c/": "https://example.org/a/b.c",
		"http://localhost:8080":          "http://localhost:8080",
		"example.org/games":              "",
		"ftp://example.org":              "",
		"https://example.org/{id}":       "",
		"https://example.org/a/../b":     "",
		"https://example.org/a?b":        "",
	} {
		if u, err := ParsePublicURL(text); (err != nil) != (want == "") || err == nil && u.String() != want {
			t.Errorf("%s gives %v, %v", text, u, err)
		}
	}
}

func TestTheRootLeadsToThePublicPath(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("GET ", "", "", 200, "Halloween Candy")
	c.want("HEAD /healthz", "", "", 200, "")
	c.want("GET /play/chess", "", "", 404, "There is no such game.")
	c.url = strings.TrimSuffix(c.url, "/yard")
	c.want("GET /", "", "", 200, `href="/yard/play/nim"`)
	c.want("GET /healthz", "", "", 200, "ok")
	c.want("GET /api/v1/games", "", "", 404, "")
}

func TestRecentMatchesAreTheVisitorsOwn(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	id := strings.TrimPrefix(c.want("POST /play/nim", "", "opponent=hard", 200, "").Request.URL.String(), c.url+"/m/")
	c.want("GET /", "", "", 200, id)
	c.want("GET /", "", "", 200, "You and Hard")
	if strings.Contains(c.stranger().send("GET /", "", "").body, id) {
		t.Error("a stranger's home page lists the match")
	}
}

func TestEveryPresetStartsFromTheForm(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, game := range catalog.Games() {
		for _, preset := range game.Presets {
			c.want("POST /play/"+game.ID, "", "preset="+preset.ID, 200, "Your move")
		}
	}
}

func TestUndoActsOnTheMoveInSightAndOnlyOnce(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	page := strings.TrimPrefix(c.want("POST /play/candy", "", "opponent=alone", 200, "").Request.URL.String(), c.url)
	socket := c.dial(page + "/ws")
	must(t, socket.WriteJSON(map[string]any{"ply": 0, "strategy": "rule", "plies": 10}))
	c.hear(socket, `"frame":{"ply":10,`)
	next := c.want("POST "+page+"/undo", "", "ply=4", 200, `data-ply="3"`).Request.URL
	for _, again := range []string{"/undo", "/branch"} {
		if to := c.want("POST "+page+again, "", "ply=4", 200, "").Request.URL; *to != *next {
			t.Errorf("%s again led to %v, not %v", again, to, next)
		}
	}
	c.want("POST "+page+"/resign", "", "", 200, "Taken back")
}

func TestSentences(t *testing.T) {
	t.Parallel()
	for message, want := range map[string]string{
		"pile 1 is empty": "Pile 1 is empty.", "a move is F": "A move is F.", "m must be 2": "m must be 2.", "ω is more": "ω is more.",
	} {
		if got := request.Sentence(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
