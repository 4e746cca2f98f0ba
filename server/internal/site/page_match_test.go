package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
)

func TestAClassMatchsPageSaysWhoPlaysAndWhoCanWatch(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo")
	c.do(`{"do":"start","kind":"pairs","game":"nim"}`)
	ana, page := c.as(c.tokens[1]), "/m/"+c.idOf(1)
	body := ana.want("GET "+page, "", "", http.StatusOK, "<span>Bo</span>").body
	for _, untrue := range []string{"Anyone with this link", "First player", "Second player", "embed-code"} {
		if strings.Contains(body, untrue) {
			t.Errorf("the page has %q", untrue)
		}
	}
	ana.want("GET "+page, "", "", http.StatusOK, "Only its players and their teacher can open this link.")
	projector := c.browser(c.Links.Projector)
	projector.want("GET "+page, "", "", http.StatusOK, "<span>Ana</span>")
	c.do(`{"do":"hide-names","on":true}`)
	if strings.Contains(projector.want("GET "+page, "", "", http.StatusOK, "").body, ">Ana") {
		t.Error("the projector shows a name that the teacher has hidden")
	}
	c.do(`{"do":"pause","on":true}`)
	ana.want("GET "+page, "", "", http.StatusOK, "<h2>The class is paused</h2>")
	c.do(`{"do":"pause","on":false}`)
	c.do(`{"do":"end"}`)
	ana.want("GET "+page, "", "", http.StatusOK, page+`/replay" download`)
	ana.want("GET "+page+"/replay", "", "", http.StatusOK, "tiltyard-replay")
}

func TestALockstepMatchsPageAsksForNoMoveAndOwnsUpToAMissedOne(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo")
	c.do(`{"do":"hints","on":true}`)
	c.do(`{"do":"start","kind":"solo","game":"candy","params":{"size":4},"lockstep":true}`)
	ana, id := c.as(c.tokens[1]), c.idOf(1)
	if page := ana.want("GET /m/"+id, "", "", http.StatusOK, "This round is played on the class").body; strings.Contains(page, "Your move") {
		t.Error("the page asks for a move that it cannot take")
	}
	socket := ana.dial("/m/" + id + "/ws")
	c.answers(2, 1, 0, "F", http.StatusOK, "")
	c.do(`{"do":"next"}`)
	c.hear(socket, "Random, playing a missed turn, tilted")
	ana.wantNoOpinion(id, c.tokens[1])
}

func TestTakingOverIsNoUndo(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	show := c.create(`{"game":"nim","params":{"piles":[3,4,5]},"seats":["optimal","easy"],"seed":1}`)
	c.awaitEnd(show)
	taken := c.want("POST /m/"+show.ID+"/branch", "", "ply=2", http.StatusOK, "A person took this game over")
	id := taken.matchID()
	if strings.Contains(taken.body, "taken back") {
		t.Error("the page says that moves were taken back")
	}
	c.want("GET /m/"+id+"/frames", "", "", http.StatusOK, "Perfect, before the takeover, took 2 stones")
	c.want("POST /m/"+id+"/resign", "", "", http.StatusOK, "")
	const marks = `"marks":["known-deal","taken-over"]`
	replay := c.want("GET /m/"+id+"/replay", "", "", http.StatusOK, marks).body
	c.want("GET "+c.make("POST /api/v1/replays", "", replay).api+"/replay", "", "", http.StatusOK, replay)

	// Going back in a match of one's own is still an undo.
	c.want("POST /m/"+id+"/branch", "", "ply=0", http.StatusOK, "Moves were taken back.")
}

func TestATakeoverThatAReleaseStoredAsAnUndoIsMended(t *testing.T) {
	t.Parallel()
	const strategies, person = "lyycixku6qycw6ertcd6me6hsm", "sf6khpsob4ijgam3kvvafqrt6h"
	for parent, undone := range map[string]bool{strategies: false, person: true} {
		const child = "3fvr6rw6j7etq263chxvzpudvx"
		c := openRelease(t, "testdata/release2",
			fmt.Sprintf(`UPDATE matches SET origin = 'branch', origin_id = '%s', undone = TRUE WHERE id = '%s'`, parent, child))
		if got := c.want("GET /api/v1/matches/"+child, "", "", http.StatusOK, "").body; strings.Contains(got, `"undo"`) != undone {
			t.Errorf("a branch of %s is now %s", parent, got)
		}
	}
}

func TestAMoveFromOneScreenIsTriedAgainWithATaskAndAVerdict(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	move := func(id string, ply int, text string) {
		t.Helper()
		c.want("POST /api/v1/matches/"+id+"/moves", c.cookie(), fmt.Sprintf(`{"ply":%d,"move":%q}`, ply, text), http.StatusOK, "")
	}
	id := c.startAt("nim", "preset=own&param.piles=1+3&opponent=here")
	for ply, text := range []string{"2 1", "2 2", "1 1"} {
		move(id, ply, text)
	}
	retry := c.want("POST /m/"+id+"/retry", "", "ply=1", http.StatusOK, "Can you find it?").matchID()
	c.want("GET /api/v1/matches/"+retry, "", "", http.StatusOK, `"seats":["optimal","human"]`)
	move(retry, 1, "2 1")
	c.want("POST /m/"+retry+"/assessment", "", "", http.StatusOK, `"good":true`)
}

func TestTheReviewNamesWhoReallyMoved(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	// The person leaves 2 2, which wins. From 1 2 the stand-in leaves 1 0, where 1 1 would have won.
	replay := `{"format":"tiltyard-replay","version":1,"game":"nim","rules":1,"params":{"piles":[2,3]},"seed":"7",
		"seats":["human","easy"],"ending":"finished","scores":[0,1],"moves":[
		{"move":"2 1","seat":0,"by":"person"},
		{"move":"1 1","seat":1,"by":"strategy","strategy":"easy"},
		{"move":"2 2","seat":0,"by":"strategy","strategy":"random","help":["auto-play"]},
		{"move":"1 1","seat":1,"by":"strategy","strategy":"easy"}]}`
	m := c.make("POST /api/v1/replays", "", replay)
	page := "GET /m/" + m.ID + "/review"
	c.want(page, "", "", http.StatusOK, "First player made no mistake. Random, standing in, made one mistake. Easy made no mistake.")
	c.want(page, "", "", http.StatusOK, "Move 3 · Random, standing in<")
	if got := c.review(m).Mistakes; len(got) != 1 || got[0].By != "strategy" || got[0].Strategy != "random" {
		t.Errorf("the API says %+v", got)
	}
}

func TestTheReviewLeadsWithThreeMovesAndFoldsTheRest(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"candy","params":{"size":4},"seats":["random"],"seed":3}`)
	c.awaitEnd(m)
	var mistakes []match.Mistake
	for _, mistake := range c.review(m).Mistakes {
		mistakes = append(mistakes, mistake.Mistake)
	}
	if len(mistakes) < 5 {
		t.Fatalf("%d mistakes are too few for this test", len(mistakes))
	}
	slices.SortFunc(mistakes, func(a, b match.Mistake) int { return cmp.Compare(b.Loss.Value, a.Loss.Value) })
	slices.SortFunc(mistakes[3:], func(a, b match.Mistake) int { return a.Ply - b.Ply })
	page := c.want("GET /m/"+m.ID+"/review", "", "", http.StatusOK, "The 3 moves that mattered most").body
	listed := regexp.MustCompile(`data-mistake="(\d+)"`).FindAllStringSubmatch(page, -1)
	for i, mistake := range mistakes {
		if want := fmt.Sprint(mistake.Ply + 1); len(listed) != len(mistakes) || listed[i][1] != want {
			t.Fatalf("the page lists %v, and number %d should be move %s", listed, i+1, want)
		}
	}
	if leading, _, _ := strings.Cut(page, `id="other-mistakes"`); strings.Count(leading, "data-mistake") != 3 {
		t.Error("not exactly three mistakes are unfolded")
	}
	if unfolded := regexp.MustCompile(`(?s)<details.*?</details>`).ReplaceAllString(page, ""); strings.Contains(unfolded, "±") {
		t.Errorf("an error is in sight: %s", unfolded)
	}
}

func TestSkillNeverGivesUpMoreThanThereWas(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	var atTheBound int
	for seed := range 12 {
		m := c.create(fmt.Sprintf(`{"game":"lottery","params":{"vases":3,"players":8},"seats":["random"],"seed":%d}`, seed))
		c.awaitEnd(m)
		a := c.review(m).Account
		if expected := a.Par.Value + a.Skill.Value; expected < 0 || expected > a.Par.Value {
			t.Errorf("seed %d: %+v", seed, a)
		} else if expected == 0 {
			atTheBound++
		}
	}
	if atTheBound == 0 {
		t.Error("no game threw everything away, so the bound was not tried")
	}
}

func TestEachReplayDownloadsUnderItsOwnName(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	m := c.create(`{"game":"lottery","params":{"vases":3,"players":8},"seats":["hybrid:x=4"]}`)
	c.awaitEnd(m)
	for _, path := range []string{m.api, "/m/" + m.ID} {
		_, params, err := mime.ParseMediaType(c.want("GET "+path+"/replay", "", "", http.StatusOK, "").Header.Get("Content-Disposition"))
		if want := "lottery-hybrid_x_4-" + m.ID[:8] + ".json"; err != nil || params["filename"] != want {
			t.Errorf("%s: got %v, %v, want %s", path, params, err, want)
		}
	}
}

func TestEveryMatchCanBeReachedFromTheHomePage(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	friend := c.want("POST /play/nim", "", "opponent=friend", http.StatusOK, "").matchID()
	want := []string{friend}
	for i := range 3 * 8 {
		id := c.want("POST /play/nim", "", "", http.StatusOK, "").matchID()
		if want = append(want, id); i%2 == 0 {
			c.want("POST /m/"+id+"/resign", "", "", http.StatusOK, "")
		}
	}
	c.want("GET /", "", "", http.StatusOK, friend)
	line, older := regexp.MustCompile(`id="line-(\w+)"`), regexp.MustCompile(`rel="next" href="/yard([^"#]+)`)
	var got []string
	for queue, seen := []string{"/"}, map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		page := c.want("GET "+queue[0], "", "", http.StatusOK, "").body
		for _, found := range line.FindAllStringSubmatch(page, -1) {
			got = append(got, found[1])
		}
		for _, found := range older.FindAllStringSubmatch(page, -1) {
			if !seen[found[1]] {
				seen[found[1]], queue = true, append(queue, found[1])
			}
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("%d of %d matches can be reached", len(got), len(want))
	}
	c.want("GET /?finished=0", "", "", http.StatusUnprocessableEntity, "from 1 to")
}

// bigForest stores a match of trees whose every frame is large: eight of the widest trees lose a twig each in turn.
func (c client) bigForest(plies int) created {
	tree := func(twigs int) string { return "(" + strings.Repeat("()", twigs) + ")" }
	var trees, moves []string
	for range 8 {
		trees = append(trees, tree(199))
	}
	for ply := range plies {
		moves = append(moves, fmt.Sprintf(`{"move":"%d %s","seat":%d,"by":"person"}`, 1+ply%8, tree(198-ply/8), ply%2))
	}
	params, err := json.Marshal(trees)
	must(c.t, err)
	return c.make("POST /api/v1/replays", "", fmt.Sprintf(`{"format":"tiltyard-replay","version":1,"game":"trees","rules":1,"seed":"1",
		"params":{"trees":%s},"seats":["human","human"],"moves":[%s],"ending":"resigned","resigner":0,"scores":[0,1]}`, params, strings.Join(moves, ",")))
}

func TestLargeFramesComeAFewAtATimeAndNoneIsLeftOut(t *testing.T) {
	t.Parallel()
	const plies = 20
	c := newClient(t)
	m := c.bigForest(plies)
	for _, page := range []string{"/m/" + m.ID, "/m/" + m.ID + "/beside/" + m.ID} {
		known, requests := map[int]bool{}, 0
		for ply := plies; ply >= 0; ply-- {
			if known[ply] {
				continue
			}
			var run struct{ Frames []frame.JSON }
			must(t, json.Unmarshal([]byte(c.want(fmt.Sprintf("GET %s/frames?ply=%d", page, ply), "", "", http.StatusOK, "").body), &run))
			size := 0
			for _, frame := range run.Frames {
				known[frame.Ply], size = true, size+len(frame.HTML)
			}
			if requests++; !known[ply] || size > 1<<20 {
				t.Fatalf("%s at ply %d: %d frames of %d bytes", page, ply, len(run.Frames), size)
			}
		}
		if requests < 2 || requests > plies/2+1 {
			t.Errorf("%s: stepping back through %d frames took %d requests", page, plies+1, requests)
		}
	}
}
