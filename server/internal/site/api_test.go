package site

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/site/limit"
)

func TestAGameOfNimWithEveryKindOfRefusal(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","params":{"piles":[1,"2"]},"seats":["human","human"]}`)
	other := c.create(`{"game":"nim","seats":["human","best"]}`)
	socket, moves, first, second := c.dial(m.api+"/ws"), "POST "+m.api+"/moves", m.Tokens[0], m.Tokens[1]
	c.hear(socket, `"ply":0,"turn":0,"over":false,"scores":[0,0],"moves":[]`)
	for _, step := range []struct {
		token, body string
		status      int
		text        string
	}{
		{"", `{"ply":0,"move":"1 1"}`, 401, `{"error":{"code":"unauthorized","message":"`},
		{other.Tokens[0], `{"ply":0,"move":"1 1"}`, 403, "no seat"},
		{second, `{"ply":0,"move":"1 1"}`, 403, "not your turn"},
		{first, `{"ply":0,"move":"1 2"}`, 422, "pile 1 holds only 1"},
		{first, `{"ply":0}`, 422, "a move is a pile and a number"},
		{first, `{"move":"1 1"}`, 422, `\"ply\" is missing`},
		{first, `{"ply":1,"move":"1 1"}`, 409, "moves made is 0, not"},
		{first, `{"ply":4294967296,"move":"1 1"}`, 409, "moves made is 0, not"},
		{first, `{"ply":0,"move":7}`, 400, "move must be a string"},
		{first, `{"ply":"x","move":"1 1"}`, 400, "ply must be a whole number"},
		{first, "{\n\"ply\":0,,", 400, "line 2"},
		{first, `{"ply":"0","move":" 2  1 "}`, 200, `"ply":1,"turn":1,"over":false,"scores":[0,0],"moves":["2 1"]`},
		{first, `{"ply":0,"move":"2 1"}`, 200, `"ply":1,`},
		{first, `{"ply":0,"move":"2 2"}`, 409, `"code":"stale"`},
		{second, `{"ply":0,"move":"2 1"}`, 409, `"code":"stale"`},
		{second, `{"ply":1,"move":"1 1"}`, 200, `"ply":2,`},
		{first, `{"ply":2,"move":"2 1"}`, 200, `"over":true,"ending":"finished","winner":0,"scores":[1,0]`},
		{first, `{"ply":2,"move":"2 1"}`, 200, `"seed":"`},
		{second, `{"ply":3,"move":"2 1"}`, 409, "the match is over"},
	} {
		c.want(moves, step.token, step.body, step.status, step.text)
	}
	if pushes := c.hear(socket, `"over":true`); len(pushes) != 3 {
		t.Errorf("three moves made these pushes: %q", pushes)
	}
	c.want("GET "+m.api+"?ply=1", "", "", 200, `"ply":1,"turn":1,"over":false`)
	c.want("GET "+m.api+"?ply=4", "", "", 422, "plies 0 to 3")
	c.want("GET "+other.api, "", "", 200, `"seats":["human","optimal"]`)
}

func TestBadSetUps(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for body, text := range map[string]string{
		`{"game":"chess","seats":["human"]}`:                               `no game \"chess\"; there are candy, lottery, nim`,
		`{"game":"nim"}`:                                                   `nim needs a list of 2 in \"seats\", and got 0`,
		`{"game":"nim","seats":["human","clever"]}`:                        `nim has no strategy \"clever\"`,
		`{"game":"nim","seats":["human",null]}`:                            "each seat must be",
		`{"game":"nim","seats":["human","easy"],"params":{"piles":[0]}}`:   "at least one stone",
		`{"game":"nim","seats":["human","easy"],"rival":"easy"}`:           "only a game of one seat",
		`{"game":"nim","seats":["human","easy"],"input":"1"}`:              "takes a seed",
		`{"game":"candy","seats":["human"],"seed":-1}`:                     "a seed must be",
		`{"game":"candy","seats":["human"],"seed":"18446744073709551616"}`: "a seed must be",
		`{"game":"candy","seats":["human"],"input":"1 2\n4"}`:              "line 2: flavour 3 of 100 must be from 1 to 3",
		`{"game":"candy","seats":["human"],"input":""}`:                    "the input is empty",
		`{"game":"candy","seats":["human"],"pace_ms":18446744073710}`:      "the pace must be",
	} {
		c.want("POST /api/v1/matches", "", body, 422, text)
	}
	c.want("POST /api/v1/matches", "", `[]`, 400, "must be a JSON object")
	c.want("POST /api/v1/matches", "", strings.Repeat(" ", limit.MaxBody+1), 413, "at most 512 KiB")
	c.want("GET /api/v1/matches/nothing", "", "", 404, `"code":"not-found"`)
	c.want("GET /api/v1/nothing", "", "", 404, `"code":"not-found"`)
	c.want("DELETE /api/v1/games", "", "", 405, `"code":"wrong-method"`)
}

func TestAlwaysUpOnSeedZeroScoresAsInTheContest(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"candy","seats":["human"],"seed":0}`)
	for ply := range 100 {
		c.move(m, 0, ply, "F")
	}
	c.want("GET "+m.api, "", "", 200, `"over":true,"ending":"finished","scores":[110648]`)
}

// Each game's first preset is played by strategies, drawn at every ply, written to a file and read back.
func TestEveryGameEndsIsDrawnAndSurvivesAReplayFile(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	var list struct {
		Games []struct {
			ID      string
			Seats   int
			Presets []struct{ Params json.RawMessage }
		}
	}
	must(t, json.Unmarshal([]byte(c.want("GET /api/v1/games", "", "", 200, `"id":"best"`).body), &list))
	if len(list.Games) != len(catalog.Boards) {
		t.Fatalf("%d games are listed", len(list.Games))
	}
	for _, game := range list.Games {
		seats, _ := json.Marshal([]string{"best", "random"}[:game.Seats])
		m := c.create(fmt.Sprintf(`{"game":%q,"params":%s,"seats":%s}`, game.ID, game.Presets[0].Params, seats))
		c.awaitEnd(m)
		for _, path := range []string{"/m/" + m.ID, "/m/" + m.ID + "/frames", "/play/" + game.ID} {
			c.want("GET "+path, "", "", 200, "class=")
		}
		if game.Seats == 1 {
			c.want("GET /m/"+m.ID+"/comparison", "", "", 200, `class="standings"`)
		}
		for _, asset := range []string{"static/boards/%s/board.css", "web/boards/%s/board.js"} {
			c.want("GET /assets/any/"+fmt.Sprintf(asset, game.ID), "", "", 200, "{")
		}
		file := c.want("GET "+m.api+"/replay", "", "", 200, "").body
		imported := c.make("POST /api/v1/replays", "", "\ufeff"+strings.ReplaceAll(file, "\n", "\r\n"))
		c.want("GET "+imported.api+"/replay", "", "", 200, file)
		c.want("GET /m/"+imported.ID, "", "", 200, "imported from a file")
	}
}

func TestADamagedReplayIsRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"nim","params":{"piles":[2,2]},"seats":["human","human"],"seed":1}`)
	c.move(m, 0, 0, "1 2")
	c.move(m, 1, 1, "2 2")
	file := c.want("GET "+m.api+"/replay", "", "", 200, "").body
	for _, damage := range [][3]string{
		{`"version":1`, `"version":2`, "a newer Tiltyard"},
		{`"rules":1`, `"rules":2`, "version 2 of the rules"},
		{`"rules":1`, `"rules":null`, `must have \"rules\"`},
		{`tiltyard-replay`, `other`, "not a Tiltyard replay"},
		{`"seed":"1",`, ``, "either a seed or an input"},
		{`"move":"2 2"`, `"move":"2 3"`, "ply 1 of the replay is illegal: pile 2 holds only 2"},
		{`"move":"2 2"`, `"move":"2 1"`, "do not lead to its ending"},
		{`"piles":[2,2]`, `"piles":[2]`, "goes on after the game's end"},
		{`"scores":[0,1]`, `"scores":[1,0]`, "not what it says"},
		{`"by":"person"`, `"by":"<b>"`, `ply 0 of the replay: \"by\" must be`},
		{`"seat":1`, `"seat":"0"`, "the turn of seat 1, not 0"},
		{`["human",`, `["<b>",`, "seat 0 of the replay"},
		{`["human",`, `["best",`, "an alias"},
		{`"by":"person"`, `"by":"strategy","reasons":[1]`, "reasons must be a JSON object"},
	} {
		c.want("POST /api/v1/replays", "", strings.Replace(file, damage[0], damage[1], 1), 422, damage[2])
	}
	c.want("POST /api/v1/replays", "", file[:len(file)/2], 400, "not valid JSON")
}

func TestHelpIsRecordedAndIsOffBetweenTwoPeople(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	people := c.create(`{"game":"nim","seats":["human","human"]}`)
	c.want("POST "+people.api+"/autoplay", people.Tokens[0], `{"ply":0}`, 403, "between two people")
	c.want("POST "+people.api+"/branches", people.Tokens[0], `{"ply":0}`, 403, "no undo")
	c.want("POST "+people.api+"/resign", people.Tokens[1], "", 200, `"ending":"resigned","winner":0,"scores":[1,0]`)

	m := c.create(`{"game":"nim","params":{"piles":[3,4,5]},"seats":["human","optimal"]}`)
	socket := c.dial(m.api + "/ws")
	c.want("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":0,"plies":1}`, 200, "")
	c.hear(socket, `"ply":2,"turn":0`)
	c.want("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":0,"plies":1}`, 200, `"ply":2,`)
	c.want("GET "+m.api+"/moves", "", "", 200, `[{"move":"1 2","seat":0,"by":"strategy","strategy":"optimal","help":["auto-play"],"reasons":{`)
	c.want("POST "+m.api+"/autoplay", m.Tokens[0], `{"ply":2}`, 200, `"marks":["auto-play"]`)
	c.hear(socket, `"winner":0`)
	c.want("GET "+m.api+"/comparison", m.Tokens[0], "", 200, `"against":"optimal","standings":[{"strategy":"optimal","scores":[1,0]`)
}
