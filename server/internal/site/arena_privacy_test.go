package site

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"tiltyard/games/play"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

const commandSecret = "hunter2"

// wantNoWayBack looks at a game of a run, and at a match that somebody made from it, for the run's id or its command.
func (c client) wantNoWayBack(run, game string) {
	c.t.Helper()
	branch := c.make("POST /api/v1/matches/"+game+"/branches", "", `{"ply":1}`).ID
	paths := []string{"/", "/arena", "/watch", "/api/v1/matches/" + game + "/replay"}
	for _, id := range []string{game, branch} {
		paths = append(paths, "/m/"+id, "/m/"+id+"/frames", "/api/v1/matches/"+id, "/api/v1/matches/"+id+"/moves")
	}
	for _, path := range paths {
		if body := c.want("GET "+path, "", "", http.StatusOK, "").body; strings.Contains(body, run) || strings.Contains(body, commandSecret) {
			c.t.Errorf("%s gives the run away", path)
		}
	}
}

func TestOnlyItsLinkLeadsToARunFromTheCommandLine(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	c := clientOn(t, path)
	db, err := store.Open(t.Context(), path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	game := catalog.Board("candy").Game
	params, err := game.Params(nil)
	must(t, err)
	plan, err := arenaPlan(game, params, "5")
	must(t, err)
	plan.Entrants = []arena.Entrant{{Name: "./bot"}, {Name: "env API_KEY=" + commandSecret + " python3 bot.py"}}
	crash := func(context.Context, uint64, arena.Lineup) (arena.Played, error) {
		return arena.Played{Scores: []int64{0}, Moves: []string{"F", "L"}, Ruling: arena.Ruling{Verdict: string(play.Crashed)}}, nil
	}
	run, err := arena.Local{Plan: plan, Jobs: 1, Store: db, Referee: crash}.Play(t.Context())
	must(t, err)

	c.want("GET /arena/"+run.ID, "", "", http.StatusOK, commandSecret)
	c.want("GET /arena/"+run.ID, "", "", http.StatusOK, "Its replays call it “Program 2”")
	var opened struct{ ID string }
	must(t, json.Unmarshal([]byte(c.want("POST /api/v1/arena/"+run.ID+"/replays", "", `{"seed":5,"lineup":1}`, http.StatusOK, "").body), &opened))
	c.want("GET /m/"+opened.ID, "", "", http.StatusOK, "Program 2")
	c.stranger().wantNoWayBack(run.ID, opened.ID)
}

func TestGamesThatAnEarlierReleaseOpenedLoseTheirCommands(t *testing.T) {
	t.Parallel()
	const (
		run, game = "33ku5tn6vy2beg55ceta6bbvjg", "ercmdl33hcchvkg2izorqlpotf"
		other     = "lyycixku6qycw6ertcd6me6hsm" // a match that did not come from the arena
		branch    = "3fvr6rw6j7etq263chxvzpudvx" // it stands in for one that was made from the game
		named     = "SET strategy = 'program:env_API_KEY=" + commandSecret + "_python3_bot.py'"
	)
	c := openRelease(t, "testdata/release2",
		"UPDATE arena_runs SET driver = 'command', owner = ''",
		"UPDATE matches SET ending = 'abandoned', deal_id = (SELECT deal_id FROM matches WHERE id = '"+game+"') WHERE id = '"+branch+"'",
		"UPDATE seats "+named+" WHERE seat = 0 AND match_id IN ('"+game+"', '"+branch+"')",
		"UPDATE moves "+named+" WHERE match_id = '"+game+"'",
		"UPDATE seats SET strategy = 'program:Kept' WHERE match_id = '"+other+"'")
	for _, id := range []string{game, branch} {
		c.want("GET /api/v1/matches/"+id, "", "", http.StatusOK, `"program:The_program"`)
	}
	c.want("GET /api/v1/matches/"+other, "", "", http.StatusOK, `"program:Kept"`)
	c.want("GET /arena/"+run, "", "", http.StatusOK, "Finished")
	c.wantNoWayBack(run, game)
}
