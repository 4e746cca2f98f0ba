package site

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

// markup would leave an attribute or a text if it were not escaped, and a spreadsheet would run it.
const markup = `=1;=2" xss='1'><xss>&lt;`

// wantText checks a page, or JSON that carries HTML, and reports whether the markup is there as text.
func wantText(t *testing.T, what string, a answer) bool {
	t.Helper()
	return wantTextWith(t, what, a, http.StatusOK)
}

func wantTextWith(t *testing.T, what string, a answer, status int) bool {
	t.Helper()
	if a.StatusCode != status {
		t.Fatalf("%s: got %d %.300s, want %d", what, a.StatusCode, a.body, status)
	}
	page := a.body
	if strings.HasPrefix(a.Header.Get("Content-Type"), "application/json") {
		var value any
		must(t, json.Unmarshal([]byte(a.body), &value))
		page = htmlIn(value)
	}
	for _, escape := range []string{`<xss`, `" xss`, `xss='`} {
		if i := strings.Index(page, escape); i >= 0 {
			t.Errorf("%s has markup: %.200s", what, page[max(0, i-100):])
		}
	}
	return strings.Contains(page, html.EscapeString(markup))
}

// htmlIn collects what a page's script would put in the document as HTML.
func htmlIn(value any) (all string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			all += htmlIn(item)
		}
	case map[string]any:
		for key, item := range value {
			if text, ok := item.(string); ok && (key == "html" || key == "panel") {
				all += text
			}
			all += htmlIn(item)
		}
	}
	return all
}

// wantNoFormula reads a file as spreadsheets do, some of which set cells apart by semicolons.
func wantNoFormula(t *testing.T, file string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\ufeff"))).ReadAll()
	must(t, err)
	if !strings.Contains(fmt.Sprint(rows), "<xss>") {
		t.Errorf("the name is not in %s", file)
	}
	for _, row := range rows {
		for _, cell := range strings.Split(strings.Join(row, ";"), ";") {
			if strings.HasPrefix(strings.TrimSpace(cell), "=") {
				t.Errorf("a formula in %q", row)
			}
		}
	}
}

func TestAStudentsNameStaysText(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, game := range catalog.Games() {
		class := c.newClass(markup+" Ann", markup+" Bob")
		as := func(token, line, body string) answer {
			return c.stranger().send(line, "", body, "Cookie", request.CookieName+"="+token)
		}
		look := func(when string) {
			t.Helper()
			when, code, id := game.ID+", "+when+": ", class.Code, class.state(class.tokens[1]).Me.Match
			for role, token := range map[string]string{"teacher": class.Token, "projector": class.Token, "student": class.tokens[1]} {
				shown := wantText(t, when+role, as(token, "POST /class/"+code+"/"+role+"/poll", "{}"))
				if !shown && (role != "projector" || !strings.Contains(when, "round")) {
					t.Errorf("%sthe %s is not shown the name", when, role)
				}
			}
			wantText(t, when+"the student's page", as(class.tokens[1], "GET /join/"+code, ""))
			if id != "" {
				wantText(t, when+"the match", as(class.Token, "GET /m/"+id, ""))
			}
		}
		look("joining")
		kind := map[int]string{1: "solo", 2: "pairs"}[len(game.Seats)]
		class.do(`{"do":"lockstep","on":false}`)
		class.do(`{"do":"start","kind":%q,"game":%q}`, kind, game.ID)
		look("a round")
		class.do(`{"do":"show","show":"student","student":1}`)
		look("one board on the wall")
		class.do(`{"do":"end"}`)
		look("after the round")
		class.do(`{"do":"show","show":"standings"}`)
		look("the standings of the round")
		wantNoFormula(t, c.want("GET "+class.api+"/results.csv", class.Token, "", http.StatusOK, "").body)

		again := as(match.NewToken(), "POST /join/"+class.Code, url.Values{"name": {markup + " Ann"}}.Encode())
		if !wantTextWith(t, "a name that is taken", again, http.StatusConflict) {
			t.Error("the form forgets a name that is taken")
		}
	}
}

func TestAProgramsNameStaysText(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	c := clientOn(t, path)
	db, err := store.Open(t.Context(), path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	for _, game := range []*games.Game{catalog.Board("candy").Game, catalog.Board("nim").Game} { // scores, and a duel
		params, err := game.Params(nil)
		must(t, err)
		plan, err := arenaPlan(game, params, "0-3", "random", "best")
		must(t, err)
		plan.Budget.Playouts = 100
		plan, err = plan.Checked()
		must(t, err)
		plan.Entrants[0].Name = markup
		run, err := arena.Local{Plan: plan, Jobs: 1, Store: db}.Play(t.Context())
		must(t, err)
		wantText(t, "the list of runs", c.send("GET /arena", "", ""))
		if !wantText(t, "the run", c.send("GET /arena/"+run.ID, "", "")) {
			t.Errorf("%s: the run does not name the program", game.ID)
		}
		wantText(t, "a game of the run", c.send("POST /arena/"+run.ID+"/replay?seed=0&lineup=0", "", ""))
		wantNoFormula(t, c.want("GET /api/v1/arena/"+run.ID+"/results.csv", "", "", http.StatusOK, "").body)
	}
}

func TestAReplaysLabelsAndReasonsStayText(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	post := func(r match.Replay) answer {
		return c.send("POST /watch/open", "", url.Values{"replay": {jsonOf(t, r)}}.Encode())
	}
	for _, game := range catalog.Games() {
		for _, label := range []func(*match.Replay){
			func(r *match.Replay) { r.Seats[0] = "program:" + markup },
			func(r *match.Replay) { r.Moves[0].Strategy = markup },
			func(r *match.Replay) { r.Moves[0].Help = []string{markup} },
			func(r *match.Replay) { r.Moves[0].By = markup },
			func(r *match.Replay) { r.Moves[0].Move = markup },
			func(r *match.Replay) { r.Ending = markup },
		} {
			r := sampleOf(t, game).replay()
			label(&r)
			wantTextWith(t, game.ID+": the refusal", post(r), http.StatusUnprocessableEntity)
		}

		// A strategy's own reasons have the fields that its board reads. Each text in them is spoilt in turn.
		r := sampleOf(t, game).replay()
		r.Seats[0], r.Marks = match.ProgramName(markup), []string{markup}
		for i := range r.Moves {
			texts := strings.Split(string(r.Moves[i].Reasons), `":"`)
			if spoilt := 1 + i%len(texts); spoilt < len(texts) {
				texts[spoilt] = strings.Trim(jsonOf(t, markup), `"`) + texts[spoilt]
			}
			r.Moves[i].Reasons = json.RawMessage(strings.Join(texts, `":"`))
		}
		page := post(r)
		wantText(t, game.ID+": the match", page)
		wantText(t, game.ID+": its frames", c.send("GET "+strings.TrimPrefix(page.Request.URL.Path, "/yard")+"/frames", "", ""))
	}
}
