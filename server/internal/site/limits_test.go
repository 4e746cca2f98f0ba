package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tiltyard/games"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/web"
)

// refusedAfter sends a request until it is refused at a limit, which must come after so many and say why.
func (c client) refusedAfter(least int, request, body, reason string) {
	c.t.Helper()
	for sent := range least + 10 { // a rate allows a few more as time passes
		if a := c.send(request, "", body); a.StatusCode >= http.StatusBadRequest {
			wait, _ := strconv.Atoi(a.Header.Get("Retry-After"))
			if a.StatusCode != http.StatusTooManyRequests || sent < least || wait < 1 || !strings.Contains(a.body, reason) {
				c.t.Fatalf("%s gives %s after %d, with a wait of %d: %.2000s", request, a.Status, sent, wait, a.body)
			}
			return
		}
	}
	c.t.Fatalf("%s is not refused after %d", request, least)
}

func TestAHundredStudentsAtOneAddressJoinAndPlayBesideANoisyOne(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass()
	c.do(`{"do":"start","kind":"solo","game":"nim","params":{"piles":[90,90]},"against":"optimal"}`)
	assets := regexp.MustCompile(`/assets/[^/]+/`).FindString(c.want("GET /join", "", "", 200, "").body)
	scripts, err := fs.Glob(web.Files, "*/*.js")
	must(t, err)

	noisy := c.stranger()
	noisy.http.Transport = &http.Transport{MaxIdleConnsPerHost: 100}
	noisy.want("GET /join/"+c.Code, "", "", 200, "")
	var refused atomic.Bool
	var crowd sync.WaitGroup
	for range 100 {
		crowd.Go(func() {
			for sent := 0; !refused.Load() && sent < 1000; sent++ {
				if a := noisy.send("GET /nowhere", "", "", "Accept", "application/json"); strings.Contains(a.body, "Too many requests from you:") {
					refused.Store(true)
				}
			}
		})
	}
	if crowd.Wait(); !refused.Load() {
		t.Fatal("a flood was not refused")
	}

	for i := range 100 {
		crowd.Go(func() {
			student := c.stranger()
			student.http.Transport = &http.Transport{DisableCompression: true}
			student.want("GET /join/"+c.Code, "", "", 200, "")
			for file := range 45 {
				student.want("GET "+assets+"web/"+scripts[file%len(scripts)], "", "", 200, "")
			}
			student.want("POST /join/"+c.Code, "", fmt.Sprint("name=Student+", i), 200, "")
			student.hear(student.dial("/class/"+c.Code+"/student/ws"), "parts")
			move := `{"message":{"send":{"round":1,"ply":0,"answer":"1 1"}}}`
			student.want("POST /class/"+c.Code+"/student/poll", "", move, 200, `{"answer":true,"ply":0}`)
		})
	}
	crowd.Wait()
	if joined := len(c.state(c.Token).Students); joined != 100 {
		t.Errorf("%d students have joined", joined)
	}
}

func TestAScriptPlaysTheLongestGameAndHundredsMoreWithoutPausing(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.http.Transport = &http.Transport{DisableCompression: true}
	m := c.create(`{"game":"nim","params":{"piles":[5000]},"seats":["human","human"]}`)
	for ply := range games.MaxPlies {
		c.move(m, ply%2, ply, "1 1")
	}
	c.make("POST /api/v1/replays", "", c.want("GET "+m.api+"/replay", "", "", 200, `"ending":"stopped"`).body)
	for range 300 {
		m := c.create(`{"game":"nim","params":{"piles":[1,1]},"seats":["human","optimal"]}`)
		c.move(m, 0, 0, "1 1")
	}
}

func TestMatchesThatWaitOnStrategiesAreLimitedUntilTheyEnd(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const paced = `{"game":"candy","seats":["human"],"pace_ms":10000}`
	m, other := c.create(paced), c.create(paced)
	c.want("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":0,"strategy":"random"}`, 200, "")
	// A match's token is a visitor of its own, so it is the programs without one that run out.
	const show = `{"game":"candy","seats":["random"],"pace_ms":10000}`
	c.refusedAfter(500, "POST /api/v1/matches", show, "too many matches from your network are waiting on strategies")
	c.create(paced)
	c.want("POST "+other.api+"/autoplay", other.Tokens[0], `{"ply":0,"strategy":"random"}`, 200, "")
	c.want("POST /play/candy", "", "player=random&opponent=alone", 200, "")

	// Auto-play counts too, so a token with 49 more is refused until one of them ends.
	for range 49 {
		c.make("POST /api/v1/matches", m.Tokens[0], show)
	}
	c.want("POST /api/v1/matches", m.Tokens[0], show, 429, "from you are")
	c.want("POST "+m.api+"/resign", m.Tokens[0], "", 200, "")
	c.eventually("POST /api/v1/matches", m.Tokens[0], show, 201)
}

// eventually sends a request until it is no longer refused at a limit.
func (c client) eventually(request, token, body string, status int) {
	c.t.Helper()
	for began := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		a := c.send(request, token, body)
		if a.StatusCode == status {
			return
		}
		if a.StatusCode != http.StatusTooManyRequests || time.Since(began) > 30*time.Second {
			c.t.Fatalf("%s gives %s: %.500s", request, a.Status, a.body)
		}
	}
}

func TestAProgramsMatchesHaveOneOwnerThatNoTokenStandsFor(t *testing.T) {
	t.Parallel()
	db := storetest.New(t)
	c := clientOn(t, db)
	m := c.create(`{"game":"nim","params":{"piles":[1]},"seats":["human","human"]}`)
	c.move(m, 0, 0, "1 1")
	c.make("POST "+m.api+"/branches", "", `{"ply":0}`)
	c.make("POST "+m.api+"/rematches", "", "")
	c.make("POST /api/v1/replays", "", c.want("GET "+m.api+"/replay", "", "", 200, "").body)
	var owners int
	var owner string
	must(t, storetest.SQL(t, db).QueryRow(`SELECT COUNT(DISTINCT owner), MIN(owner) FROM matches`).Scan(&owners, &owner))
	if owners != 1 || owner == "" || strings.Contains(owner, "127.0.0.1") {
		t.Errorf("there are %d owners, such as %q", owners, owner)
	}
	if a := c.send("POST /m/"+m.ID+"/list", "", "listed=true", "Cookie", request.CookieName+"="+owner); a.StatusCode != http.StatusForbidden {
		t.Errorf("the owner's name as a cookie gives %s", a.Status)
	}
}

func TestWhatIsStoredIsLimited(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("GET /class", "", "", 200, "")
	c.refusedAfter(20, "POST /class", "", "<p>Too many new classes from you: try again in")
	c.stranger().want("POST /class", "", "", 200, "")

	m := c.create(`{"game":"nim","params":{"piles":[50]},"seats":["human","human"]}`)
	for ply := range 50 {
		c.move(m, ply%2, ply, "1 1")
	}
	replay := c.want("GET "+m.api+"/replay", "", "", 200, "").body
	heavy := strings.ReplaceAll(replay, `"by":"person"`, `"by":"person","reasons":{"x":"`+strings.Repeat("x", 8<<10-100)+`"}`)
	class := c.newClass()
	for i := range 100 {
		class.enter(map[string]string{"name": strconv.Itoa(i)})
	}
	class.do(`{"do":"start","kind":"vote","game":"nim"}`)
	m = c.make("POST /api/v1/replays", class.Token, heavy)
	branches := 0
	for branches < 30 && c.send("POST "+m.api+"/branches", class.Token, `{"ply":0}`).StatusCode == http.StatusCreated {
		branches++
	}
	if branches < 19 || branches == 30 {
		t.Errorf("a match that counts as 50 was branched %d times", branches)
	}

	// A round counts a match for each student, and one that is refused leaves the last one going.
	c.want("POST "+class.api+"/commands", class.Token, `{"do":"start","kind":"solo","game":"nim"}`, 429, "too many new matches from you")
	if round := class.state(class.Token).Round; round.Number != 1 || round.Over {
		t.Errorf("the round is %+v", round)
	}
}

func TestArenaRunsAreLimitedThoughEachHasItsOwnToken(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const long = `{"game":"candy","strategies":["best"],"seeds":"0-99999"}`
	var run struct{ ID, Token string }
	must(t, json.Unmarshal([]byte(c.want("POST /api/v1/arena", "", long, 201, "").body), &run))
	c.refusedAfter(19, "POST /api/v1/arena", long, "too many arena runs from your network are going")
	c.want("POST /api/v1/arena/"+run.ID+"/cancel", run.Token, "", 200, "")
	c.eventually("POST /api/v1/arena", "", long, 201)
}

func TestSocketsAndSlowRequestsAreLimitedUntilTheyClose(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","seats":["human","human"]}`)
	c.want("GET /editor/nim", "", "", 200, "")
	var watching, bot *websocket.Conn
	for range 32 {
		watching, bot = c.dial("/m/"+m.ID+"/ws"), c.dial("/editor/nim/match")
		c.hear(bot, `"turn"`)
	}
	open := func() (status int) {
		conn, response, _ := (&websocket.Dialer{Jar: c.http.Jar}).Dial("ws"+c.url[len("http"):]+"/m/"+m.ID+"/ws", nil)
		must(t, response.Body.Close())
		if conn != nil {
			must(t, conn.Close())
		}
		return response.StatusCode
	}
	if status := open(); status != http.StatusTooManyRequests {
		t.Errorf("one socket more gives %d", status)
	}
	c.want("POST /m/"+m.ID+"/poll", "", "{}", 200, "frame")
	c.hear(c.dial("/editor/nim/match"), `{"code":"too-many","refusal":"Too many slow requests from you are under way`)
	for _, request := range []string{
		"GET /m/ID/review", "GET /m/ID/comparison", "POST /m/ID/hint", "POST /m/ID/maths", "GET /m/ID/frames",
		"GET /api/v1/matches/ID/picture", "POST /learn/nim/puzzles/1/1", "POST /arena/ID/replay", "POST /watch/open",
	} {
		c.refusedAfter(0, strings.Replace(request, "ID", m.ID, 1), "", "slow requests from you")
	}
	c.stranger().want("GET /m/"+m.ID+"/frames", "", "", 200, "")
	c.stranger().dial("/m/" + m.ID + "/ws")

	must(t, errors.Join(watching.Close(), bot.Close()))
	c.eventually("GET /m/"+m.ID+"/frames", "", "", 200)
	for began := time.Now(); open() != http.StatusSwitchingProtocols; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			t.Fatal("a closed socket keeps its place")
		}
	}
}

func TestAFloodOfMessagesClosesItsSocketWithTheReason(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","seats":["human","human"]}`)
	conns := make([]*websocket.Conn, 200)
	for i := range conns {
		conns[i] = c.dial(m.api + "/ws")
		c.hear(conns[i], "ply")
	}
	ends := make(chan error, len(conns))
	for _, conn := range conns {
		go func() {
			_, _, err := conn.ReadMessage()
			ends <- err
		}()
		go func() {
			for range 500 {
				if conn.WriteMessage(websocket.TextMessage, nil) != nil {
					return
				}
			}
		}()
	}
	for range conns { // a socket that is closed with messages unread may be reset before its goodbye arrives
		if err := <-ends; websocket.IsCloseError(err, websocket.CloseTryAgainLater) && strings.Contains(err.Error(), "too many messages") {
			return
		}
	}
	t.Error("no socket was told why it was closed")
}

func TestBodiesAreLimitedWhetherOrNotTheySayTheirLength(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","seats":["human","human"]}`)
	for path, most := range map[string]int{
		"/api/v1/replays": limit.MaxReplay, "/watch/open": limit.MaxReplay, "/api/v1/matches": limit.MaxBody, "/play/nim": limit.MaxBody,
		"/m/" + m.ID + "/undo": limit.MaxBody, "/m/" + m.ID + "/retry": limit.MaxBody, "/m/" + m.ID + "/poll": live.MaxPoll,
	} {
		for _, size := range []int{most, most + 1} {
			for _, body := range []io.Reader{strings.NewReader(strings.Repeat("x", size)), io.MultiReader(strings.NewReader(strings.Repeat("x", size)))} {
				response, err := c.http.Post(c.url+path, "application/x-www-form-urlencoded", body)
				must(t, err)
				must(t, response.Body.Close())
				if refused := response.StatusCode == http.StatusRequestEntityTooLarge; refused != (size > most) {
					t.Errorf("%d bytes in a %T to %s give %s", size, body, path, response.Status)
				}
			}
		}
	}
}
