package site

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
)

// In the pseudo-language every letter that came from a catalogue has an accent, so a plain word did not.
var plainWord = regexp.MustCompile(`\b[A-Za-z]{2,}\b`)

// neverTranslated matches names, class codes and addresses, which are the same in every language.
var neverTranslated = regexp.MustCompile(`Tiltyard|\b(Ana|Ann|Bo|Bob|Cy|Di|Ed)\b|\b[A-Z0-9]{6}\b|https?://\S+`)

// spokenAttributes are those whose values a person sees or hears.
var spokenAttributes = []string{"alt", "title", "placeholder", "aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "data-confirm"}

// proofreader looks through answers for text that bypassed the catalogues, and reports each piece once.
type proofreader struct {
	t        *testing.T
	reported map[string]bool
	accented int // pieces of text that did come from a catalogue
}

func newProofreader(t *testing.T) *proofreader {
	p := &proofreader{t: t, reported: map[string]bool{}}
	t.Cleanup(func() {
		if p.accented == 0 {
			t.Error("nothing was in the pseudo-language")
		}
	})
	return p
}

func (p *proofreader) read(a answer) answer {
	where := a.Request.Method + " " + a.Request.URL.Path
	switch kind := a.Header.Get("Content-Type"); {
	case a.StatusCode/100 == 3:
	case strings.HasPrefix(kind, "text/html"):
		p.readMarkup(where, a.body)
	case strings.HasPrefix(kind, "application/json"):
		var value any
		must(p.t, json.Unmarshal([]byte(a.body), &value))
		p.readJSON(where, "", value)
	}
	return a
}

// readJSON reads the markup and the messages in what a page's script is sent.
func (p *proofreader) readJSON(where, key string, value any) {
	switch v := value.(type) {
	case map[string]any:
		for key, field := range v {
			p.readJSON(where, key, field)
		}
	case []any:
		for _, item := range v {
			p.readJSON(where, key, item)
		}
	case string:
		if strings.Contains(v, "</") {
			p.readMarkup(where, v)
		} else if key == "message" || key == "say" {
			p.readText(where, v)
		}
	}
}

func (p *proofreader) readMarkup(where, markup string) {
	root, err := html.ParseWithOptions(strings.NewReader(markup), html.ParseOptionEnableScripting(false))
	must(p.t, err)
	var walk func(*html.Node)
	walk = func(n *html.Node) {
		if n.Type == html.TextNode {
			p.readText(where, n.Data)
		}
		for _, a := range n.Attr {
			if a.Key == "translate" && a.Val == "no" {
				return
			}
		}
		for _, a := range n.Attr {
			if slices.Contains(spokenAttributes, a.Key) {
				p.readText(where, a.Val)
			}
		}
		if n.Type != html.ElementNode || !slices.Contains([]string{"script", "style", "code", "kbd", "pre", "textarea"}, n.Data) {
			for child := range n.ChildNodes() {
				walk(child)
			}
		}
	}
	walk(root)
}

var missingMessage = regexp.MustCompile(`^\[[\w.-]+\]$|\{\w+\}`)

func (p *proofreader) readText(where, words string) {
	if strings.ContainsAny(words, "áéíóú") {
		p.accented++
	}
	words = strings.TrimSpace(words)
	if plain := neverTranslated.ReplaceAllString(words, ""); (plainWord.MatchString(plain) || missingMessage.MatchString(plain)) && !p.reported[words] {
		p.reported[words] = true
		p.t.Errorf("%s says %.200q", where, words)
	}
}

func inPseudo(header http.Header) http.Header {
	header.Set("Accept-Language", string(text.Pseudo))
	return header
}

// TestEveryRouteSpeaksFromCatalogues makes every request in the table of routes and roles, so it meets each new page.
func TestEveryRouteSpeaksFromCatalogues(t *testing.T) {
	t.Parallel()
	p, hall := newProofreader(t), &accessHall{client: newClient(t)}
	for _, group := range accessRules {
		s := group.scene(hall)
		for _, rule := range slices.Concat(group.rules...) {
			if strings.HasPrefix(rule.request, "WS ") || strings.Contains(rule.request, " /api/") {
				continue
			}
			for _, asker := range []int{asNobody, asOwner, asTeacher} {
				if rule.want[asker] == turnedDown || rule.want[asker] >= http.StatusBadRequest || !rule.changes() {
					p.read(s.ask(rule.request, rule.body, inPseudo(s.cookie(asker))))
				}
			}
		}
	}
}

// pseudoReader is a browser that asks for the pseudo-language.
type pseudoReader struct {
	client
	*proofreader
}

func (r pseudoReader) open(request, body string) answer {
	r.client.t.Helper()
	a := r.read(r.send(request, "", body, "Accept-Language", string(text.Pseudo)))
	if a.StatusCode != http.StatusOK && a.StatusCode != http.StatusUnprocessableEntity {
		r.client.t.Errorf("%s answers %d", request, a.StatusCode)
	}
	return a
}

func TestEveryGameSpeaksFromCatalogues(t *testing.T) {
	t.Parallel()
	for _, game := range catalog.Games() {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			r := pseudoReader{newClient(t), newProofreader(t)}
			for _, page := range []string{"/play/", "/embed/", "/editor/", "/learn/", "/arena?game=", "/watch?game="} {
				r.open("GET "+page+game.ID, "")
			}
			r.open("GET /learn/"+game.ID+"/plan", "")
			for _, field := range game.Fields {
				r.open("POST /play/"+game.ID, "preset=own&param."+field.Name+"=%3F")
			}
			page := strings.TrimPrefix(r.open("POST /play/"+game.ID, "preset="+game.Presets[0].ID).Request.URL.String(), r.url)
			r.open("POST "+page+"/hint", firstPly)
			r.open("POST "+page+"/maths?ply=0", "")
			r.open("POST "+page+"/poll", `{"message":{"ply":0,"move":"?"}}`)
			socket := r.dial(page + "/ws")
			must(t, socket.WriteJSON(map[string]any{"ply": 0, "strategy": game.Strategies()[0].ID, "plies": 2000}))
			r.hear(r.dial("/api/v1/matches/"+strings.TrimPrefix(page, "/m/")+"/ws"), `"over":true`)
			for _, part := range []string{"", "/frames", "/frames?truth", "/review", "/comparison", "/embed", "/replay.html"} {
				r.open("GET "+page+part, "")
			}
			r.open("POST "+page+"/maths?ply=1", "")
			r.open("POST "+page+"/assessment?ply=1", "")
			r.open("GET /", "")
		})
	}
}

func TestEveryLessonAndPlanSpeaksFromCatalogues(t *testing.T) {
	t.Parallel()
	for _, lesson := range catalog.Course() {
		t.Run(lesson.Game.ID, func(t *testing.T) {
			t.Parallel()
			r := pseudoReader{newClient(t), newProofreader(t)}
			for _, step := range lesson.Steps {
				r.open("GET /learn/"+lesson.Game.ID+"/steps/"+step.ID, "")
			}
			s := inAClass(&accessHall{client: r.client})
			readPages := func() {
				for role, asker := range map[string]int{"teacher": asTeacher, "projector": asProjector, "student": asOwner} {
					r.read(s.ask("POST /class/{code}/"+role+"/poll", "{}", inPseudo(s.cookie(asker))))
				}
			}
			s.class.do(`{"do":"plan","game":%q}`, lesson.Game.ID)
			for entry := range lesson.Plan {
				s.class.do(`{"do":"start","game":%q,"entry":%d}`, lesson.Game.ID, entry+1)
				readPages()
				s.class.do(`{"do":"end"}`)
				readPages()
			}
		})
	}
}
