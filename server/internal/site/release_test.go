package site

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tiltyard/server/internal/match"
)

// Each folder in testdata holds a database that a release wrote, and the replay files of its matches, named NAME-ID.json.

func openRelease(t *testing.T, folder string) client {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(folder)))
	return clientOn(t, filepath.Join(dir, "matches.db"))
}

func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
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
	const id = "6z2qfp47zadv7w3q3cnyoy2a5b"
	c := openRelease(t, "testdata/release1")
	c.want("POST /m/"+id+"/invite/cdd689e5eb3b1ef4c67e699c5d6b1a6b", "", "", 200, "Second player to move")
	c.want("POST /api/v1/matches/"+id+"/moves", "KV6BEM3SV4CZIUK53FIS4LNQBY", `{"ply":1,"move":"2 2"}`, 200, `"winner":1`)
}
