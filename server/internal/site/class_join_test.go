package site

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tiltyard/server/internal/store/storetest"
)

func TestNamesInAnyScriptAndCodesInAnyCase(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Zoë", "李雷", "محمد", "❤️", "  Ana   María ")
	c.api = "/api/v1/classes/" + strings.ToLower(c.Code[:3]) + "-" + c.Code[3:]
	c.enter(map[string]string{"name": "Zoe"})
	for name, want := range map[string]struct {
		status int
		text   string
	}{
		"ZOE\u0308":             {http.StatusConflict, "is taken"},
		"ａｎａ maría\u200b":       {http.StatusConflict, "is taken"},
		" \u200b\u202e\u3164":   {http.StatusUnprocessableEntity, "type your name"},
		strings.Repeat("é", 41): {http.StatusUnprocessableEntity, "at most 40"},
	} {
		c.want("POST "+c.api+"/students", "", `{"name":"`+name+`"}`, want.status, want.text)
	}
	c.want("POST "+c.api+"/students", c.tokens[1], `{"name":"Zoë"}`, http.StatusCreated, c.tokens[1]) // it came twice
	if students := c.state(c.Token).Students; len(students) != 6 || students[4].Name != "Ana María" {
		t.Errorf("the class is %+v", students)
	}
	c.want("POST "+c.api+"/commands", c.Token, `{"do":"rename","student":1,"name":"李雷"}`, http.StatusConflict, "is taken")
	if name := c.do(`{"do":"rename","student":1,"name":"ZOË"}`).Students[0].Name; name != "ZOË" {
		t.Errorf("the name is %s", name)
	}
}

func TestNamesStayTextInPagesAndSpreadsheets(t *testing.T) {
	t.Parallel()
	names := []string{"=1+1", `<img src=x>"`, "-2,3", "a;@SUM(A1)", "007", "Žofia"}
	c := newClient(t).newClass(names...)
	c.do(`{"do":"start","kind":"pairs","game":"trees"}`)
	for _, role := range []string{"teacher", "projector"} {
		c.do(`{"do":"show","show":"join"}`)
		page := c.browser(c.Links.Teacher).want("POST /class/"+c.Code+"/"+role+"/poll", "", "{}", http.StatusOK, "&lt;img src=x&gt;")
		if strings.Contains(page.body, "<img src=x") {
			t.Errorf("a name is markup on the %s's page", role)
		}
	}
	file := c.want("GET "+c.api+"/results.csv", c.Token, "", http.StatusOK, "").body
	text, marked := strings.CutPrefix(file, "\xef\xbb\xbf")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(t, err)
	if want := `[[name points] ['=1+1 0] ['<img src=x>" 0] ['-2,3 0] [a;'@SUM(A1) 0] ['007 0] [Žofia 0]]`; !marked || fmt.Sprint(rows) != want {
		t.Errorf("the file is %q", file)
	}
}

func TestLockingRemovingAndANewPhone(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo")
	c.do(`{"do":"start","kind":"solo","game":"nim","params":{"piles":[2,2,1]},"against":"optimal"}`)
	c.play(1, "3 1")
	c.do(`{"do":"lock","on":true}`)
	c.want("POST "+c.api+"/students", "", `{"name":"Cy"}`, http.StatusForbidden, "locked")

	old, game := c.tokens[1], c.matchOf(1)
	pass := c.do(`{"do":"hand-over","student":1}`).Students[0].Pass
	c.want("POST "+c.api+"/students", "", `{"pass":"CCCCCC"}`, http.StatusForbidden, "wrong")
	c.tokens[1] = c.enter(map[string]string{"pass": strings.ToLower(pass)})
	c.want("POST "+c.api+"/students", "", `{"pass":"`+pass+`"}`, http.StatusForbidden, "has been used")
	c.want("GET "+c.api, old, "", http.StatusForbidden, "no seat")
	c.want("GET "+game, old, "", http.StatusNotFound, "")
	c.want("GET "+game, c.tokens[1], "", http.StatusOK, `"moves":["3 1"`)

	// A student who joined again under another name can still be handed their own seat.
	c.do(`{"do":"lock"}`)
	twin := c.enter(map[string]string{"name": "Ana B"})
	c.want("POST "+c.api+"/students", twin, `{"pass":"`+c.do(`{"do":"hand-over","student":1}`).Students[0].Pass+`"}`, http.StatusCreated, `"id":1`)
	c.want("GET "+c.api, twin, "", http.StatusOK, `"name":"Ana"`)
	c.do(`{"do":"remove","student":3}`)

	game = c.matchOf(2)
	c.do(`{"do":"remove","student":2}`)
	c.want("POST "+game+"/moves", c.tokens[2], `{"ply":0,"move":"1 1"}`, http.StatusNotFound, "")
	c.wantResults("Ana,0")
}

func TestWrongCodesCannotLockTheClassOut(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	c := clientOn(t, path).newClass()
	// The teacher of a second class is somewhere else, and nobody here has joined it.
	far := c.newClass()
	db := storetest.SQL(t, path)
	_, err := db.Exec(`DELETE FROM class_keys WHERE role = 'address' AND class_id = (SELECT id FROM classes WHERE code = $1)`, far.Code)
	must(t, err)
	_, err = db.Exec(`UPDATE classes SET revision = revision + 1`)
	must(t, err)
	far.do(`{"do":"hints","on":true}`)

	wrong := func() int { return c.send("POST /api/v1/classes/AAAAAA/students", "", `{"name":"x"}`).StatusCode }
	for tries := 0; wrong() != http.StatusTooManyRequests; tries++ {
		if tries > 100 {
			t.Fatal("wrong codes are not limited")
		}
	}
	for i := range 100 {
		c.enter(map[string]string{"name": fmt.Sprint("Student ", i)})
	}
	// A guess is earned back every two seconds, and the right code must not come just after one.
	refused := func() bool {
		for wrong() != http.StatusTooManyRequests {
			continue
		}
		return c.send("GET "+far.api, "", "").StatusCode == http.StatusTooManyRequests
	}
	if first := refused(); !first && !refused() {
		t.Error("an address that is out of guesses can still find a class")
	}
	far.want("GET "+far.api, far.Token, "", http.StatusOK, "")
}

func TestPrivateLinksWorkOnOtherDevicesUntilTheyAreRevoked(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana")
	page := "/class/" + c.Code
	laptop, wall := c.browser(c.Links.Teacher), c.browser(c.Links.Projector)
	const pause = `{"message":{"command":{"do":"pause","on":true}}}`
	wall.want("POST "+page+"/projector/poll", "", pause, http.StatusOK, "Only the teacher")
	for _, request := range []string{"GET " + page, "GET " + page + "/results.csv", "POST " + page + "/teacher/poll", "POST " + page + "/delete"} {
		wall.want(request, "", "{}", http.StatusForbidden, "the teacher")
	}
	laptop.want("POST "+page+"/teacher/poll", "", pause, http.StatusOK, "Let them go on")

	socket := wall.dial(page + "/projector/ws")
	fresh := c.do(`{"do":"revoke"}`).Links
	c.hear(socket, `"gone":true`)
	laptop.want("GET "+page, "", "", http.StatusForbidden, "")
	for _, link := range []string{c.Links.Teacher, c.Links.Projector} {
		c.stranger().want("GET "+link, "", "", http.StatusForbidden, "revoked")
	}
	c.browser(fresh.Teacher).want("GET "+page+"/results.csv", "", "", http.StatusOK, "Ana")
}

func TestHiddenNamesNeverReachTheProjector(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Anastasia", "Bohumil")
	wall := c.browser(c.Links.Projector)
	c.do(`{"do":"hide-names","on":true}`)
	for _, command := range []string{
		`{"do":"show","show":"join"}`, `{"do":"start","kind":"pairs","game":"nim"}`, `{"do":"show","show":"student","student":1}`,
		`{"do":"end"}`, `{"do":"show","show":"standings"}`,
	} {
		c.do("%s", command)
		if shown := wall.want("POST /class/"+c.Code+"/projector/poll", "", "{}", http.StatusOK, "").body; strings.Contains(shown, "Anastasia") || strings.Contains(shown, "Bohumil") {
			t.Errorf("after %s the projector shows a name", command)
		}
	}
}

func TestAClassThatPhonesCannotReachSaysSo(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass()
	c.browser(c.Links.Teacher).want("POST /class/"+c.Code+"/teacher/poll", "", "{}", http.StatusOK, "Phones cannot reach this page")
}

func TestDeletingAClassLeavesNothingOfIt(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	c := clientOn(t, path).newClass("Ana", "Bo")
	c.do(`{"do":"undo","on":true}`)
	c.do(`{"do":"start","kind":"solo","game":"nim"}`)
	c.play(1, "1 1")
	c.want("POST "+c.matchOf(1)+"/branches", c.tokens[1], `{"ply":0}`, http.StatusCreated, "")
	game := c.matchOf(2)
	c.do(`{"do":"end"}`)
	c.want("GET "+game+"/comparison", c.Token, "", http.StatusOK, "optimal")

	c.want("DELETE "+c.api, c.tokens[1], "", http.StatusForbidden, "")
	c.want("DELETE "+c.api, c.Token, "", http.StatusOK, "")
	c.want("GET "+c.api, c.Token, "", http.StatusNotFound, "")
	c.want("GET "+game, c.Token, "", http.StatusNotFound, "")
	db := storetest.SQL(t, path)
	for _, table := range []string{
		"classes", "teachers", "class_keys", "students", "assignments", "activities", "attempts", "attendance", "matches", "seats", "moves", "deals",
	} {
		var rows int
		if must(t, db.QueryRow("SELECT count(*) FROM "+table).Scan(&rows)); rows > 0 {
			t.Errorf("%d rows are left in %s", rows, table)
		}
	}
}
