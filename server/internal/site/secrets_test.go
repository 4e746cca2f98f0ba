package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/live"
)

// everything gathers all that a stranger can read of a match, with its id taken out.
func (c client) everything(m created) string {
	var all []string
	for _, path := range []string{m.api, m.api + "/moves", "/m/" + m.ID, "/m/" + m.ID + "/frames"} {
		all = append(all, c.want("GET "+path, "", "", 200, "").body)
	}
	all = append(all, c.hear(c.dial(m.api+"/ws"), "ply")[0], c.hear(c.dial("/m/"+m.ID+"/ws"), "ply")[0])
	return strings.NewReplacer(m.ID, "", "m"+m.ID[:4]+"-", "").Replace(strings.Join(all, "\n"))
}

func TestTwoDealsThatDifferOnlyInTheUnseenLookTheSame(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, game := range []struct {
		setup, rival string
		deals        [2]string
		moves        []string
	}{
		{
			`"game":"candy","params":{"size":3},"rival":"rule"`, `"rival":{"strategy":"rule","view"`,
			[2]string{"1 2 3 1 2 3 1 2 3  4 5 6 1 1 1 1 1 1", "1 2 3 1 2 3 1 2 3  4 5 6 6 5 4 3 2 1"}, []string{"L", "B"},
		},
		{
			`"game":"lottery","params":{"vases":3,"players":7},"rival":"hybrid"`, `"rival"`,
			[2]string{"1 2 2 3 1 1", "1 3 3 2 2 3"}, []string{"2 5", "3 7", "1 0"},
		},
	} {
		var seen [2]string
		for i, deal := range game.deals {
			m := c.create(fmt.Sprintf(`{%s,"seats":["human"],"input":%q}`, game.setup, deal))
			c.hear(c.dial(m.api+"/ws"), game.rival)
			for ply, move := range game.moves {
				c.move(m, 0, ply, move)
			}
			seen[i] = c.everything(m)
		}
		if seen[0] != seen[1] {
			t.Errorf("the deals of {%s} can be told apart", game.setup)
		}
	}
}

func TestTheDealStaysSecretThroughAnUndo(t *testing.T) {
	t.Parallel()
	const seed = "18446744073709551557"
	c := newClient(t)
	m := c.create(`{"game":"lottery","params":{"vases":2,"players":3},"seats":["human"],"seed":"` + seed + `"}`)
	secret := func(m created) {
		t.Helper()
		for _, route := range []string{"/replay", "/truth", "/comparison"} {
			c.want("GET "+m.api+route, m.Tokens[0], "", 409, `"code":"secret"`)
		}
		c.want("POST "+m.api+"/rematches", m.Tokens[0], "", 409, `"code":"secret"`)
		if all := c.everything(m); strings.Contains(all, seed) || strings.Contains(all, `"opened"`) || strings.Contains(all, "vase opened") {
			t.Error("the seed or the vases' contents can be read")
		}
	}
	c.move(m, 0, 0, "1 0")
	secret(m)
	c.want("POST "+m.api+"/branches", "", `{"ply":0}`, 401, "")
	c.want("POST "+m.api+"/branches", "stranger", `{"ply":0}`, 403, "")

	branch := c.make("POST "+m.api+"/branches", m.Tokens[0], `{"ply":0}`)
	c.want("GET "+m.api, "", "", 200, `"ending":"abandoned"`)
	c.want("POST "+m.api+"/branches", "", `{"ply":0}`, 409, `"code":"secret"`)
	secret(m)
	secret(branch)

	for ply, move := range []string{"2 1", "2 2", "1 3"} {
		c.move(branch, 0, ply, move)
	}
	c.want("GET "+branch.api, "", "", 200, `"seed":"`+seed+`","marks":["known-deal","undo"]`)
	c.want("GET "+m.api+"/truth?ply=0", "", "", 200, `"opened"`)

	// Now anybody may take it over, in a match that is marked and has its own secrets.
	taken := c.make("POST "+branch.api+"/branches", "", `{"ply":2}`)
	secret(taken)
	c.move(taken, 0, 2, "2 3")
	c.want("GET "+branch.api, "", "", 200, `"moves":["2 1","2 2","1 3"]`)
}

func TestAnInvitationHandsOverASeatOnceAndIsNeverLogged(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","seats":["human","human"]}`)
	invitation, token := m.Invitations[0], m.Invitations[0][strings.LastIndex(m.Invitations[0], "/")+1:]
	if strings.Contains(c.everything(m), token) {
		t.Error("a spectator is shown the invitation")
	}
	c.stranger().want("GET "+invitation, "", "", 200, "Take the seat")
	joined := c.want("POST "+invitation, "", "", 200, "Your move")
	c.want("POST "+invitation, "", "", 200, "Your move")
	c.stranger().want("POST "+invitation, "", "", 403, "used already")
	c.want("POST "+m.api+"/moves", m.Tokens[0], `{"ply":0,"move":"1 1"}`, 403, "no seat")

	cookie := joined.Request.Response.Cookies()[0]
	if !cookie.HttpOnly || cookie.Path != "/yard" || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %v", cookie)
	}
	for _, secret := range []string{token, m.Tokens[0], cookie.Value} {
		if log := c.log.String(); strings.Contains(log, secret) || !strings.Contains(log, "/invite/") {
			t.Errorf("the log has a token, or lacks the requests:\n%s", log)
		}
	}
}

func (c client) cookie() string {
	c.t.Helper()
	site, err := url.Parse(c.url)
	must(c.t, err)
	return c.http.Jar.Cookies(site)[0].Value
}

func TestNoTokenIsStoredOrLogged(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := clientOn(t, filepath.Join(dir, "db")).newClass("Ana", "Bo")
	teacher, projector, student, editor, runner := c.browser(c.Links.Teacher), c.browser(c.Links.Projector), c.stranger(), c.stranger(), c.stranger()
	c.do(`{"do":"start","kind":"solo","game":"nim","params":{"piles":[2,2,1]},"against":"optimal"}`)
	c.play(1, "3 1")
	usedPass, openPass := c.do(`{"do":"hand-over","student":1}`).Students[0].Pass, c.do(`{"do":"hand-over","student":2}`).Students[1].Pass
	student.want("GET /join/"+c.Code+"?pass="+usedPass, "", "", 200, usedPass)
	student.want("POST /join/"+c.Code, "", "pass="+usedPass, 200, "")
	for role, browser := range map[string]client{"teacher": teacher, "projector": projector, "student": student} {
		conn := browser.dial("/class/" + c.Code + "/" + role + "/ws")
		c.hear(conn, "parts")
		must(t, conn.Close())
	}
	c.want("GET "+c.Links.Teacher+"/more", "", "", 404, "")
	c.want("POST "+c.Links.Projector, "", "", 405, "")

	editor.playBot("/editor/nim/match", `"move":"9 1"`)
	editor.playBot("/editor/candy/seeds?seeds=0", `"move":"F"`)
	runner.want("POST /arena", "", "game=nim&strategy=random&strategy=optimal&seeds=0-1", 200, "")
	var run struct{ Token string }
	must(t, json.Unmarshal([]byte(c.want("POST /api/v1/arena", "", `{"game":"candy","strategies":["rule"],"seeds":"0"}`, 201, "").body), &run))
	m := c.create(`{"game":"nim","seats":["human","human"]}`)

	files, err := os.ReadDir(dir)
	must(t, err)
	var stored string
	for _, file := range files { // the write-ahead log has every version of every row
		data, err := os.ReadFile(filepath.Join(dir, file.Name()))
		must(t, err)
		stored += string(data)
	}
	log := c.log.String()
	if !strings.Contains(log, "/key/{link}") {
		t.Errorf("the log lacks the requests:\n%s", log)
	}
	for name, token := range map[string]string{
		"a seat's token": m.Tokens[0], "an invitation": path.Base(m.Invitations[1]),
		"the teacher's token": c.Token, "the teacher's link": path.Base(c.Links.Teacher), "the teacher's cookie": teacher.cookie(),
		"the projector's link": path.Base(c.Links.Projector), "the projector's cookie": projector.cookie(),
		"a student's token": c.tokens[2], "a student's cookie": student.cookie(), "a used pass": usedPass, "an open pass": openPass,
		"a run's token": run.Token, "a run's cookie": runner.cookie(), "the editor's cookie": editor.cookie(),
	} {
		if inFile, inLog := strings.Contains(stored, token), strings.Contains(log, token); inFile || inLog {
			t.Errorf("%s is in the database: %v, or in the log: %v", name, inFile, inLog)
		}
		// Finding the hash shows that the search can find what is there. A pass is hashed together with its class's id.
		hashed := strings.Contains(stored, match.Bearer(token).Key()) || strings.Contains(stored, fmt.Sprintf("%x", sha256.Sum256([]byte(token))))
		if !hashed && !strings.HasSuffix(name, "pass") {
			t.Errorf("the hash of %s is not in the database", name)
		}
	}
}

func TestOtherSitesPagesAreRefused(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","seats":["human","human"]}`)
	for _, header := range [][]string{{"Origin", "https://elsewhere.example"}, {"Sec-Fetch-Site", "cross-site"}} {
		for _, request := range []string{"POST /play/nim", "POST /api/v1/matches", "POST " + m.Invitations[1]} {
			if a := c.send(request, "", "", header...); a.StatusCode != http.StatusForbidden {
				t.Errorf("%s with %v gives %s", request, header, a.Status)
			}
		}
	}
	for _, path := range []string{m.api + "/ws", "/m/" + m.ID + "/ws"} {
		_, response, err := websocket.DefaultDialer.Dial("ws"+c.url[len("http"):]+path, http.Header{"Origin": {"https://elsewhere.example"}})
		if err == nil || response.StatusCode != http.StatusForbidden {
			t.Errorf("%s was opened from elsewhere: %v", path, err)
		}
		must(t, response.Body.Close())
	}
	if policy := c.send("GET /", "", "").Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") {
		t.Errorf("the content policy is %q", policy)
	}
}

func TestAPagesSocketTakesMovesOnlyFromItsSeat(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	page := strings.TrimPrefix(c.want("POST /play/candy", "", "opponent=alone", 200, "Your move").Request.URL.String(), c.url)
	own, spectator := c.dial(page+"/ws"), c.stranger().dial(page+"/ws")
	for _, step := range []struct {
		conn            *websocket.Conn
		message, answer string
	}{
		{spectator, `{"ply":0,"move":"F"}`, "Only a player"},
		{spectator, `{"ply":0,"strategy":"rule"}`, "Only a player"},
		{own, `nonsense`, "cannot be read"},
		{own, `{"ply":0,"move":"U"}`, "A move is F"},
		{own, `{"ply":0,"move":"F"}`, `{"answer":true,"ply":1}`},
		{own, `{"ply":0,"move":"B"}`, "moves made is 1, not 0"},
	} {
		must(t, step.conn.WriteMessage(websocket.TextMessage, []byte(step.message)))
		c.hear(step.conn, step.answer)
	}
	c.hear(spectator, "Player tilted up")
	must(t, spectator.WriteMessage(websocket.TextMessage, make([]byte, live.MaxMessage+1)))
	if _, _, err := spectator.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("a message past the limit gives %v", err)
	}
}
