package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store/storetest"
)

// Each folder in testdata holds a database that a release wrote, and the replay files of its matches, named NAME-ID.json.

func openRelease(t *testing.T, folder string, statements ...string) client {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(folder)))
	file := filepath.Join(dir, "matches.db")
	for _, statement := range statements {
		_, err := storetest.SQL(t, file).Exec(statement)
		must(t, err)
	}
	return clientOn(t, file)
}

func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/*/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %v, %v", files, err)
	}
	for _, file := range files {
		c := openRelease(t, filepath.Dir(file))
		saved, err := os.ReadFile(file)
		must(t, err)
		_, id, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".json"), "-")
		for _, id := range []string{id, c.make("POST /api/v1/replays", "", string(saved)).ID} {
			var want, got match.Replay
			must(t, json.Unmarshal(saved, &want))
			must(t, json.Unmarshal([]byte(c.want("GET /api/v1/matches/"+id+"/replay", "", "", 200, "").body), &got))
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s comes back as %+v", file, got)
			}
			c.want("GET /m/"+id+"/frames", "", "", 200, "table-head")
		}
	}
}

func TestAnUnfinishedMatchOfTheFirstReleaseGoesOn(t *testing.T) {
	t.Parallel()
	const id = "6z2qfp47zadv7w3q3cnyoy2a5b"
	c := openRelease(t, "testdata/release1")
	c.want("POST /m/"+id+"/invite/cdd689e5eb3b1ef4c67e699c5d6b1a6b", "", "", 200, "Second player to move")
	c.want("POST /api/v1/matches/"+id+"/moves", "KV6BEM3SV4CZIUK53FIS4LNQBY", `{"ply":1,"move":"2 2"}`, 200, `"winner":1`)
}

func TestTheMatchesClassAndRunOfTheSecondReleaseGoOn(t *testing.T) {
	t.Parallel()
	const (
		folder   = "testdata/release2"
		hinted   = "/api/v1/matches/3fvr6rw6j7etq263chxvzpudvx" // its player has had a hint, and has yet to move
		listed   = "lyycixku6qycw6ertcd6me6hsm"
		run      = "/api/v1/arena/33ku5tn6vy2beg55ceta6bbvjg"
		runsGame = "ercmdl33hcchvkg2izorqlpotf"
	)
	// The class would otherwise be deleted for having been idle since the release.
	c := openRelease(t, folder, fmt.Sprint("UPDATE classes SET active_at = ", time.Now().UnixMilli()))
	wantSheet := func(path, token, file string) {
		t.Helper()
		saved, err := os.ReadFile(filepath.Join(folder, file))
		must(t, err)
		got := strings.ReplaceAll(c.want("GET "+path+"/results.csv", token, "", 200, "").body, "\r", "")
		if path == run { // it has gained a column, which is empty for games that were not timed
			got = strings.NewReplacer(",wall_ms\n", "\n", ",\n", "\n").Replace(got)
		}
		if got != string(saved) {
			t.Errorf("%s comes back as\n%s", file, got)
		}
	}

	c.want("GET /watch", "", "", 200, listed)
	c.want("POST "+hinted+"/moves", "AXC6R4NOHARG33HGBB74APKPAY", `{"ply":0,"move":"2 1"}`, 200, "")
	c.want("GET "+hinted+"/moves", "", "", 200, `"help":["hint"]`)

	wantSheet(run, "", "arena.csv")
	c.want("GET "+run, "", "", 200, `"state":"finished"`)
	c.want("POST "+run+"/replays", "", `{"seed":3,"lineup":0}`, 200, runsGame)
	c.want("GET /m/"+runsGame, "", "", 200, "")
	c.want("GET "+strings.TrimPrefix(run, "/api/v1")+"?sort=-time", "", "", 200, `<button name="seed" value="3">`)

	// Its sixth round is candy in lockstep, and only Ana has answered the second turn.
	class := &lessonClass{client: c, api: "/api/v1/classes/J4RFM7", Token: "3BAO5A6JPKIBUXKJCIHED5EONF", tokens: []string{
		"", "FJMZ5WSYYS3UYUM7YWLIUTGDPU", "F5EVAYH5V3CTP63UU4Y5QPY6MK", "6R6R3DLESRFAV3DKNVLIAIZZN6",
	}}
	wantSheet(class.api, class.Token, "class.csv")
	class.browser(class.state(class.Token).Links.Teacher).want("POST /class/J4RFM7/teacher/poll", "", "{}", 200, "李雷")
	class.answers(2, 6, 1, "R", 200, "")
	class.answers(3, 6, 1, "B", 200, "")
	class.await("the third turn", func(s classState) bool { return s.Round.Ply == 2 })
	class.do(`{"do":"end"}`)
	c.want("GET "+class.matchOf(1), class.Token, "", 200, `"moves":["F","L"]`)
}
