package site

import (
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/site/frame"
)

// savedFrames unpacks the frames in a saved replay.
func (a answer) savedFrames(t testing.TB) (frames []frame.JSON) {
	t.Helper()
	lines, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(a.attribute("data-frames"))))
	must(t, err)
	for decoder := json.NewDecoder(lines); ; {
		var f frame.JSON
		err := decoder.Decode(&f)
		if err == io.EOF {
			return frames
		}
		must(t, err)
		frames = append(frames, f)
	}
}

// fetchable matches an address in markup or a style sheet that is not the page's own, other than that of a link.
var fetchable = regexp.MustCompile(`<(?:image|img|use|link|script)\b[^>]* (?:href|src)="(?:[^d#]|d[^a])|url\((?:["']?[./]|["']?http)`)

func TestASavedReplayHoldsEveryFrameAndNoAddress(t *testing.T) {
	t.Parallel()
	for _, game := range catalog.Games() {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			c := newClient(t)
			page := strings.TrimPrefix(c.want("POST /play/"+game.ID, "", "", http.StatusOK, "").Request.URL.String(), c.url)
			id := strings.TrimPrefix(page, "/m/")
			c.want("GET "+page+"/replay.html", "", "", http.StatusConflict, "secret")
			must(t, c.dial(page+"/ws").WriteJSON(map[string]any{"ply": 0, "strategy": "best", "plies": 2000}))
			c.awaitEnd(created{api: "/api/v1/matches/" + id})

			saved := c.want("GET "+page+"/replay.html", "", "", http.StatusOK, "A strategy made some of")
			frames, everything := saved.savedFrames(t), saved.body
			for _, f := range frames {
				everything += f.HTML
			}
			plies := saved.attribute("data-ply")
			if last := frames[len(frames)-1]; fmt.Sprint(last.Ply) != plies || len(frames)%(last.Ply+1) != 0 || !last.Over {
				t.Errorf("%d frames for %s moves", len(frames), plies)
			}
			if found := fetchable.FindString(everything); found != "" {
				t.Errorf("the page would fetch %s", found)
			}
			for _, unwanted := range []string{id, c.http.Jar.Cookies(saved.Request.URL)[0].Value, ">You<"} {
				if strings.Contains(everything, unwanted) {
					t.Errorf("the page holds %s", unwanted)
				}
			}
		})
	}
}

func (c client) longestCandyGame() (request string) {
	m := c.create(`{"game":"candy","params":{"size":10},"seats":["best"],"rival":"random","seed":0}`)
	c.awaitEnd(m)
	c.hear(c.dial(m.api+"/ws"), `"strategy":"random","view"`)
	return "GET /m/" + m.ID + "/replay.html"
}

func TestASavedReplayOfContestCandyIsSmall(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	saved := c.want(c.longestCandyGame(), "", "", http.StatusOK, "")
	t.Logf("%d bytes", len(saved.body))
	if frames := saved.savedFrames(t); len(saved.body) > 1_500_000 || len(frames) != 101 || !strings.Contains(frames[50].HTML, "Why Foresight did that") {
		t.Errorf("%d bytes with %d frames, of which one is %.300s", len(saved.body), len(frames), frames[50].HTML)
	}
}

func BenchmarkSavingContestCandy(b *testing.B) {
	c := newClient(b)
	request := c.longestCandyGame()
	for b.Loop() {
		b.ReportMetric(float64(len(c.want(request, "", "", http.StatusOK, "").body)), "bytes")
	}
}
