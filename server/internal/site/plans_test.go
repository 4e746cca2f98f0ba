package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/site/request"
)

// planEditor does what web/plans/editor.js does: it sends all the controls of the page that it was last sent.
type planEditor struct {
	client
	path, page string
	headers    []string
}

func (c client) newPlan(lesson string, headers ...string) *planEditor {
	c.t.Helper()
	a := c.send("POST /plans", "", "lesson="+lesson, headers...)
	return &planEditor{c, strings.TrimPrefix(a.Request.URL.String(), c.url), a.body, headers}
}

func attribute(n *html.Node, name string) (string, bool) {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val, true
	}
	return "", false
}

func (e *planEditor) controls() url.Values {
	root, err := html.Parse(strings.NewReader(e.page))
	must(e.t, err)
	values := url.Values{"window": {"test"}}
	for n := range root.Descendants() {
		name, _ := attribute(n, "name")
		value, valued := attribute(n, "value")
		kind, _ := attribute(n, "type")
		_, checked := attribute(n, "checked")
		_, selected := attribute(n, "selected")
		switch {
		case n.Type != html.ElementNode:
		case n.Data == "option" && selected:
			if name, _ = attribute(n.Parent, "name"); !valued {
				value = n.FirstChild.Data
			}
			values.Set(name, value)
		case n.Data == "textarea":
			values.Set(name, cmp.Or(n.FirstChild, &html.Node{}).Data)
		case kind == "checkbox":
			values.Set(name, fmt.Sprint(checked))
		case n.Data == "input":
			values.Set(name, value)
		}
	}
	return values
}

// try sends the controls, with some names and values in place of their own, and returns the refusal if there is one.
func (e *planEditor) try(changes ...string) string {
	e.t.Helper()
	form := e.controls()
	for i := 0; i < len(changes); i += 2 {
		form.Set(changes[i], changes[i+1])
	}
	var reply struct {
		HTML  string
		Error struct{ Message string }
	}
	must(e.t, json.Unmarshal([]byte(e.send("POST "+e.path, "", form.Encode(), append(e.headers, "Accept", "application/json")...).body), &reply))
	e.page = cmp.Or(reply.HTML, e.page)
	return reply.Error.Message
}

func (e *planEditor) set(changes ...string) *planEditor {
	e.t.Helper()
	if refused := e.try(changes...); refused != "" {
		e.t.Fatalf("%v is refused: %s", changes, refused)
	}
	return e
}

func (e *planEditor) file() string { return e.send("GET "+e.path+"/file", "", "", e.headers...).body }

func (e *planEditor) open() string { return e.path + "/" + e.controls().Get("activity") }

func (e *planEditor) activity(place int) plan.Activity {
	var p plan.Plan
	must(e.t, json.Unmarshal([]byte(e.file()), &p))
	return p.Activities[place-1]
}

func withAPlanOf(c *accessHall, game string) *accessScene {
	s := inAClass(c)
	e := s.stranger().newPlan("", "Cookie", request.CookieName+"="+s.tokens[asTeacher]).set("do", "add question").set("game", game).set("do", "share on")
	s.fill["{plan}"], s.fill["{activity}"] = path.Base(e.path), path.Base(e.open())
	s.fill["{token}"] = regexp.MustCompile(`/plans/shared/(\w+)`).FindStringSubmatch(e.page)[1]
	return s
}

func withAPlan(c *accessHall) *accessScene           { return withAPlanOf(c, "nim") }
func withAPictureInAPlan(c *accessHall) *accessScene { return withAPlanOf(c, "signboard") }

var privateLink = regexp.MustCompile(`/teacher/key/\w+`)

func withAPrivateLink(c *accessHall) *accessScene {
	s := inAClass(c)
	s.fill["{token}"] = path.Base(privateLink.FindString(s.ask("GET /class", "", s.cookie(asTeacher)).body))
	return s
}

// A control that read back otherwise than it was drawn would change an activity whenever a note was typed.
func TestEveryActivityOfEveryGameCanBeEditedAndPreviewed(t *testing.T) {
	t.Parallel()
	for _, game := range catalog.Games() {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			p := newProofreader(t)
			e := newClient(t).newPlan("", "Accept-Language", string(text.Pseudo)).set("do", "add choices").set("game", game.ID, "prompt", "?")
			e.set("choice1", "1", "choice2", "2", "right2", "true")
			check := func(what string) {
				t.Helper()
				before := e.set().file()
				if after := e.set().file(); after != before {
					t.Errorf("saving %s again changes\n%s\nto\n%s", what, before, after)
				}
				p.readMarkup(what, e.page)
				if a := p.read(e.send("POST "+e.open()+"/preview?seed=1", "", "{}", e.headers...)); a.StatusCode != http.StatusOK {
					t.Errorf("the preview of %s answers %d: %.2000s", what, a.StatusCode, a.body)
				}
			}
			check("choices")
			e.set("do", "remove-choice 2").set("do", "remove-choice 1")
			p.read(e.send("GET "+e.open()+"/coach", "", "", e.headers...))
			for _, kind := range plan.KindsFor(game) {
				e.set("kind", string(kind))
				check(string(kind))
			}
			for _, preset := range game.Presets {
				e.set("do", "preset", "preset", preset.ID).set()
				want, err := game.Params([]byte(preset.Params))
				must(t, err)
				got, err := game.Params(e.activity(1).Position.Params)
				if must(t, err); !holds(decoded(t, got), decoded(t, want)) || e.controls().Get("preset") == "own" {
					t.Errorf("the preset %s becomes %s", preset.ID, e.activity(1).Position.Params)
				}
			}
		})
	}
}

func decoded(t *testing.T, value any) (again any) {
	encoded, err := json.Marshal(value)
	must(t, cmp.Or(err, json.Unmarshal(encoded, &again)))
	return again
}

func TestEveryStepOfABuiltInPlanCanBeMadeHerOwn(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, l := range catalog.Course() {
		e := c.newPlan(l.Game.ID)
		for i := range l.Plan {
			if a := e.activity(i + 1); a.Step != "" {
				e.set("do", "open "+a.ID).set("do", "own")
				if own := e.activity(i + 1); own.Step != "" || own.Position == nil || !own.Lacks().IsZero() || strings.Contains(own.Text+own.Explain, "**") {
					t.Errorf("%s becomes %+v", a.Step, own)
				}
			}
		}
	}
}

func TestMovesSetAPositionAndCanBeSteppedThrough(t *testing.T) {
	t.Parallel()
	e := newClient(t).newPlan("").set("do", "add question").set("param.piles", "３ 4 5")
	wantMoves := func(want ...string) {
		t.Helper()
		if got := e.activity(1).Position.Moves; !slices.Equal(got, want) {
			t.Errorf("the moves are %q, want %q", got, want)
		}
	}
	page := e.page
	e.set("do", "move 1 1").page = page // the answer is lost, so the move comes again
	e.set("do", "move 1 1").set("do", "move 2 2")
	wantMoves("1 1", "2 2")
	e.set("ply", "0").set("say", "a note").set("do", "forward")
	wantMoves("1 1")
	e.set("do", "move 3 5").set("kind", "talk").set("board", "false").set("kind", "vote")
	wantMoves("1 1", "3 5")
	before := e.file()
	for _, c := range [][3]string{
		{"do", "move 1 9", "Pile 1"}, {"param.piles", "3 x", "“Piles”"}, {"minutes", "5,5", "whole number from 0 to 600"},
		{"title", strings.Repeat("é", 301), "301 characters"}, {"say", "\x00", "NUL"}, {"kind", "dance", "dance"}, {"game", "go", "no game"},
		{"against", "nobody", "nobody"}, {"held", "{", "out of date"}, {"held", `{"Game":"nim","Position":{"params":{"piles":[3,4,5]},"moves":["9 9"]}}`, "Move 1"},
	} {
		if refused := e.try(c[0], c[1]); !strings.Contains(refused, c[2]) || e.file() != before {
			t.Errorf("%s of %.20q is refused with %q, and leaves %s", c[0], c[1], refused, e.file())
		}
	}
	e.set("param.piles", "3 4")
	wantMoves()
}

func TestAWindowDoesNotUndoAnothersChange(t *testing.T) {
	t.Parallel()
	first := newClient(t).newPlan("nim")
	second := *first
	first.set("say", "from home")
	if refused := second.try("window", "second", "title", "from school"); !strings.Contains(refused, "another window") || first.activity(1).Say != "from home" {
		t.Errorf("the second window is told %q", refused)
	}
}

func TestAPositionIsTakenOnlyFromWhatItsTeacherMaySee(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	e := c.newPlan("").set("do", "add question")
	take := func(link string) string { return e.try("do", "take", "source", link) }
	wantPosition := func(game, want string) {
		t.Helper()
		if a := e.activity(1); a.Game != game || !holds(decoded(t, a.Position), decoded(t, json.RawMessage(want))) {
			t.Errorf("the position of %s is %v, want %s", a.Game, decoded(t, a.Position), want)
		}
	}

	candy := c.create(`{"game":"candy","params":{"size":3},"seats":["human"],"seed":"18446744073709551615"}`)
	c.move(candy, 0, 0, "L")
	c.move(candy, 0, 1, "F")
	dealt := c.create(`{"game":"twopiles","seats":["human","human"]}`)
	class := c.newClass("Ann")
	class.do(accessSolo)
	class.do(`{"do":"end"}`)
	for link, want := range map[string]string{
		"/m/" + candy.ID: "deal is secret", "/m/" + dealt.ID: "deal is secret", "/m/" + class.state(class.tokens[1]).Me.Match: "no such match",
		"https://example.org/": "not a link", "/play/nim?pile=3": "pile",
	} {
		if refused := take(link); !strings.Contains(refused, want) {
			t.Errorf("%s is refused with %q, want %q", link, refused, want)
		}
	}
	c.want("POST "+candy.api+"/resign", candy.Tokens[0], "", http.StatusOK, "")
	take(" " + c.url + "/m/" + candy.ID + "?ply=1 ")
	wantPosition("candy", `{"params":{"size":3},"seed":"18446744073709551615","moves":["L"]}`)
	e.set("do", "forward")
	wantPosition("candy", `{"moves":["L","F"]}`)
	take("https://example.org/play/nim?piles=1,3,4&moves=3+1")
	wantPosition("nim", `{"params":{"piles":[1,3,4]},"moves":["3 1"]}`)
}

func TestASharedLinkCopiesUntilItIsTakenBack(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	hers := c.newPlan("nim").set("do", "share on")
	link := regexp.MustCompile(`/plans/shared/\w+`).FindString(hers.page)
	colleague := c.stranger()
	copied := colleague.want("POST "+link, "", "", http.StatusOK, "Play a neighbour")
	his := &planEditor{client: colleague, path: strings.TrimPrefix(copied.Request.URL.String(), c.url), page: copied.body}
	if his.set("title", "His"); hers.activity(1).Title != "Play a neighbour" || strings.Contains(his.page, "/plans/shared/") {
		t.Error("the copy is tied to the original")
	}
	hers.set("do", "share off").set("do", "share on")
	colleague.want("GET "+link, "", "", http.StatusNotFound, "no longer shared")
	c.want("POST "+hers.path+"/delete", "", "", http.StatusOK, "")
	if his.activity(1).Title != "His" {
		t.Error("the copy has gone with the original")
	}
}

func TestAClassHasAName(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("POST /api/v1/classes", "", `{"name":" 4.B  Matematika ","language":"en-XA"}`, http.StatusCreated, `"language":"en-XA","links"`)
	c.want("POST /api/v1/classes", "", `{"name":" 4.B  Matematika "}`, http.StatusCreated, `"name":"4.B Matematika"`)
	c.want("POST /api/v1/classes", "", "", http.StatusCreated, `"language":"en"`)
	c.want("POST /api/v1/classes", "", `{"name":"`+strings.Repeat("x", 61)+`"}`, http.StatusUnprocessableEntity, "at most 60")
	code := path.Base(c.want("POST /class", "", "name=%3Cb%3E4.A", http.StatusOK, "&lt;b&gt;4.A").Request.URL.Path)
	c.want("POST /class/"+code+"/name", "", "name=5.A", http.StatusOK, ">5.A<")
	c.want("POST /class/"+code+"/name", "", "name=+", http.StatusOK, ">"+code+"<")
}

func TestAPrivateLinkSharesAPageUntilItIsReplaced(t *testing.T) {
	t.Parallel()
	laptop := newClient(t)
	phone, school, colleague := laptop.stranger(), laptop.stranger(), laptop.stranger()
	makeClass := func(c client, name string) string {
		return strings.TrimPrefix(c.want("POST /class", "", "name="+name, http.StatusOK, "").Request.URL.String(), c.url)
	}
	linkOf := func(c client) string { return privateLink.FindString(c.send("GET /class", "", "").body) }
	classLink := func(c client, class string) string {
		return regexp.MustCompile(`id=\\"teacher-link\\"[^>]*(/class/\w+/key/\w+)`).FindStringSubmatch(c.send("POST "+class+"/teacher/poll", "", "{}").body)[1]
	}
	opens := func(c client, want bool, pages ...string) {
		t.Helper()
		for _, page := range pages {
			if got := c.send("GET "+page, "", "").StatusCode == http.StatusOK; got != want || strings.Contains(c.send("GET /class", "", "").body, page) != want {
				t.Errorf("%s opens: %v, want %v", page, got, want)
			}
		}
	}

	// The phone brings what it made before, and each then has what the other makes.
	a, week1, b, week2 := makeClass(laptop, "A"), laptop.newPlan("").path, makeClass(phone, "B"), phone.newPlan("").path
	link := linkOf(laptop)
	phone.want("GET "+link, "", "", http.StatusOK, "classes: 1; plans: 1")
	opens(phone, false, a, week1)
	phone.want("POST "+link, "", "", http.StatusOK, "2 browsers")
	later := makeClass(phone, "C")
	all := []string{a, b, later, week1, week2}
	opens(laptop, true, all...)
	opens(phone, true, all...)

	// A school's computer is left behind by one teacher, and then opened by another, who gets nothing of hers.
	school.want("POST "+linkOf(phone), "", "", http.StatusOK, "3 browsers")
	there, his := makeClass(school, "D"), makeClass(colleague, "E")
	school.want("GET "+linkOf(colleague), "", "", http.StatusOK, "will leave it")
	school.want("POST "+linkOf(colleague), "", "", http.StatusOK, "2 browsers")
	all = append(all, there)
	opens(school, false, all...)
	opens(colleague, false, all...)
	opens(school, true, his)
	opens(laptop, true, all...)

	// Her link outlives the browser that showed it.
	laptop.want("POST /teacher/leave", "", "", http.StatusOK, "no longer has")
	phone.want("POST /teacher/leave", "", "", http.StatusOK, "no longer has")
	opens(laptop, false, all...)
	laptop.want("POST "+link, "", "", http.StatusOK, "Only this browser")
	phone.want("POST "+link, "", "", http.StatusOK, "2 browsers")
	opens(phone, true, all...)

	// Revoking a class's links leaves her own browsers in it.
	laptop.want("POST "+b+"/teacher/poll", "", `{"message":{"command":{"do":"revoke"}}}`, http.StatusOK, "")
	opens(phone, true, b)

	// A new link shuts the phone out, also of the class's link that it has seen, and leaves a colleague his class.
	seen := classLink(phone, a)
	phone.want("GET "+classLink(colleague, his), "", "", http.StatusOK, "")
	laptop.want("POST /teacher/replace", "", "", http.StatusOK, "Somebody else also teaches")
	phone.want("POST "+link, "", "", http.StatusNotFound, "revoked")
	phone.want("GET "+seen, "", "", http.StatusForbidden, "revoked")
	opens(phone, false, append(all, his)...)
	opens(laptop, true, append(all, his)...)
	opens(colleague, true, his)
	laptop.stranger().want("GET "+classLink(colleague, his), "", "", http.StatusOK, "")
}

func TestClassesOfTheLastReleaseAreOnTheirTeachersPage(t *testing.T) {
	t.Parallel()
	c, _ := openReleasedClasses(t)
	const code, token = "4PKCTF", "KRODPMNLJEYKSVGKKGEP2SJRUQ"
	page := c.stranger().send("GET /class", "", "", "Cookie", request.CookieName+"="+token).body
	c.want("POST "+privateLink.FindString(page), "", "", http.StatusOK, ">"+code+"<")
	c.want("GET /class/"+code, "", "", http.StatusOK, code)
}

// upload sends a form with a file, as a browser with a token.
func (c client) upload(address, token string, fields url.Values, name string, content []byte) answer {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for field := range fields {
		must(c.t, form.WriteField(field, fields.Get(field)))
	}
	file, err := form.CreateFormFile(name, "file.json")
	must(c.t, err)
	_, err = file.Write(content)
	must(c.t, cmp.Or(err, form.Close()))
	return c.stranger().send("POST "+address, "", body.String(), "Content-Type", form.FormDataContentType(), "Cookie", request.CookieName+"="+token)
}

func TestAClassPlaysOnFromAReplayOfAContestsInput(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ann")
	played := c.create(fmt.Sprintf(`{"game":"candy","seats":["human"],"input":%q}`, strings.Repeat("1 2 3 1 ", 25)+strings.Repeat("\n1", 100)))
	c.move(played, 0, 0, "R")
	c.move(played, 0, 1, "B")
	view := func(match, token string) any {
		var m struct{ View any }
		must(t, json.Unmarshal([]byte(c.want("GET "+match, token, "", http.StatusOK, "").body), &m))
		return m.View
	}
	want := view(played.api, played.Tokens[0])
	c.want("POST "+played.api+"/resign", played.Tokens[0], "", http.StatusOK, "")
	replay := c.send("GET "+played.api+"/replay", "", "").body

	e := c.stranger().newPlan("", "Cookie", request.CookieName+"="+c.Token).set("do", "add solo")
	form := e.controls()
	form.Set("do", "replay")
	for content, refusal := range map[string]string{replay[:len(replay)/2]: "line", e.file(): "is a plan", strings.Replace(replay, `"rules":1`, `"rules":9`, 1): "version 9"} {
		if a := c.upload(e.path, c.Token, form, "replay", []byte(content)); a.StatusCode/100 != 4 || !strings.Contains(a.body, refusal) {
			t.Errorf("%.60s is answered with %d %s", content, a.StatusCode, a.body)
		}
	}
	var reply struct{ HTML string }
	must(t, json.Unmarshal([]byte(c.upload(e.path, c.Token, form, "replay", []byte("\ufeff"+replay)).body), &reply))
	e.page = reply.HTML
	e.set("ply", "2")
	c.do(`{"do":"start","plan":%q,"entry":1}`, path.Base(e.path))
	if got := view(c.matchOf(1), c.tokens[1]); want == nil || !holds(got, want) {
		t.Errorf("the class begins at %v, want %v", got, want)
	}
}

// importPlan opens a plan's file as a browser with a token, and returns the plan's id.
func (c client) importPlan(token string, content []byte) string {
	c.t.Helper()
	a := c.upload("/plans/open", token, nil, "file", content)
	if a.StatusCode != http.StatusOK {
		c.t.Fatalf("the file is refused: %s", a.body)
	}
	return path.Base(a.Request.URL.Path)
}

func TestHerTextStaysTextWhereverItGoes(t *testing.T) {
	t.Parallel()
	const words = `"=1+1 <script>*a* {count} `
	c := newClient(t).newClass("Ann")
	id := c.importPlan(c.Token, []byte(strings.ReplaceAll(`{"format":"tiltyard-plan","version":1,"title":@plan","activities":[
		{"kind":"question","game":"nim","title":@title","text":@text","prompt":@prompt","explain":@secret explanation","say":@private note",
			"choices":[{"text":@wrong","why":@secret reason"},{"text":@right","right":true}]},
		{"kind":"talk","game":"candy","text":@talk"},
		{"kind":"pairs","game":"nim","title":"With a neighbour","position":{"params":{"piles":[2,3]},"moves":["1 1"]}}]}`, "@", words)))
	read := func(token, line, body string, absent ...string) string {
		t.Helper()
		a := c.page(token, line, body)
		shown := html.UnescapeString(a.body)
		if a.StatusCode != http.StatusOK || strings.Contains(a.body, "<script>*") || strings.Contains(shown, "<em>a") ||
			slices.ContainsFunc(absent, func(words string) bool { return strings.Contains(shown, words) }) {
			t.Errorf("%s answers %d %s", line, a.StatusCode, a.body)
		}
		return shown
	}
	has := func(page string, ends ...string) {
		t.Helper()
		for _, end := range ends {
			if !strings.Contains(page, words[1:]+end) {
				t.Errorf("her %s is not as she typed it in %s", end, page)
			}
		}
	}
	class, student := "/class/"+c.Code, c.tokens[1]
	has(read(c.Token, "GET /plans/"+id, ""), "plan", "title", "private note")
	c.do(`{"do":"plan","plan":%q}`, id)
	c.do(`{"do":"start","plan":%q,"entry":1}`, id)
	has(read(c.Token, "POST "+class+"/teacher/poll", "{}"), "private note", "prompt")
	has(read(c.Token, "POST "+class+"/projector/poll", "{}", "secret", "private"), "title", "text", "wrong")
	has(read(student, "POST "+class+"/student/poll", `{"message":{"send":{"round":1,"answer":"1"}}}`, "secret", "private"), "title", "text", "wrong")
	c.do(`{"do":"end"}`)
	has(read(student, "POST "+class+"/student/poll", "{}", "private"), "secret reason", "secret explanation")

	homework := path.Base(c.set(time.Hour, fmt.Sprintf(`"plan":%q`, id)))
	task := "/join/" + c.Code + "/homework/" + homework
	has(read(student, "GET "+task+"/1", "", "secret", "private"), "prompt", "right")
	has(read(student, "GET "+task+"/2", ""), "talk")
	read(student, "GET "+task+"/3", "", "neighbour") // at home it is a game against a strategy
	has(read(c.Token, "GET "+class+"/worksheet?homework="+homework, "", "private"), "prompt")
	has(read(c.Token, "GET "+class+"/progress", ""), "title")
	has(read(c.Token, "GET "+class+"/progress/1/1", ""), "wrong")
}

// When a move takes 1, 3 or 4, the heaps that lose are those that leave 0 or 2 when divided by 7.
func TestHerOwnHeapGameIsAskedAndDealt(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ann", "Bob")
	e := c.stranger().newPlan("", "Cookie", request.CookieName+"="+c.Token).set("do", "add question").set("game", "heaps")
	e.set("param.rules", "1,3,4", "param.sizes", "10").set("do", "add puzzle")
	if got := strings.Count(e.page, "Take 1, 3 or 4 · "); got != 2 {
		t.Errorf("%d of the two activities are named for her rule", got)
	}
	c.do(`{"do":"start","plan":%q,"entry":1}`, path.Base(e.path))
	for student, move := range map[int]string{1: "1 7 0", 2: "1 6 0"} {
		c.want("POST "+c.api+"/answers", c.tokens[student], fmt.Sprintf(`{"round":1,"answer":%q}`, move), http.StatusOK, "")
	}
	c.do(`{"do":"end"}`)
	c.want("GET "+c.api, c.tokens[1], "", http.StatusOK, `"outcome":"right"`)
	c.want("GET "+c.api, c.tokens[2], "", http.StatusOK, `"outcome":"wrong"`)
	c.do(`{"do":"start","plan":%q,"entry":2}`, path.Base(e.path))
	c.want("GET "+c.api, c.tokens[1], "", http.StatusOK, `"rules":"1,3,4"`)
}
