package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"tiltyard/games/text"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/live"
)

// editorTalk is what the server said to a bot, but for its turns.
type editorTalk struct {
	Done    json.RawMessage
	Refusal string
	Run     struct{ URL string }
	Summary string
	frames  []string
	words   []string
}

// playBot gives the same answer, such as `"move":"F"`, at every turn until the server has had its last word.
func (c client) playBot(path, answer string) (talk editorTalk) {
	c.t.Helper()
	c.want("GET /editor/nim", "", "", 200, "")
	for conn := c.dial(path); talk.Done == nil && talk.Refusal == ""; {
		message := struct {
			*editorTalk
			Turn   *struct{ Ply int }
			Frame  *frame.JSON
			Result *editorResultJSON
		}{editorTalk: &talk}
		must(c.t, conn.ReadJSON(&message))
		switch {
		case message.Turn != nil:
			must(c.t, conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"ply":%d,%s}`, message.Turn.Ply, answer)))
		case message.Frame != nil:
			talk.frames = append(talk.frames, message.Frame.HTML)
		case message.Result != nil:
			talk.words = append(talk.words, message.Result.Word)
		}
	}
	return talk
}

func (c client) replayOf(talk editorTalk) string {
	c.t.Helper()
	var done struct{ URL string }
	must(c.t, json.Unmarshal(talk.Done, &done))
	id := strings.TrimPrefix(done.URL, "/yard/m/")
	c.want("GET /m/"+id, "", "", 200, "Your bot")
	c.want("GET /api/v1/matches/"+id, "", "", 200, `"origin":{"kind":"editor"`)
	return c.want("GET /api/v1/matches/"+id+"/replay", "", "", 200, "").body
}

func TestABotsMatchIsShownAndKept(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	talk := c.playBot("/editor/candy/match?preset=contest&seed=0", `"move":"F"`)
	if len(talk.frames) != 101 || !strings.Contains(talk.frames[100], "Your bot scored 110,648") {
		t.Errorf("%d frames, the last of which lacks the contest's known score", len(talk.frames))
	}
	c.make("POST /api/v1/replays", "", c.replayOf(talk))
}

func TestABotsIllegalMoveEndsItsMatchWithTheReason(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	talk := c.playBot("/editor/nim/match?seat=1&opponent=best", `"move":"9 1"`)
	if !strings.Contains(string(talk.Done), "There is no pile 9") {
		t.Errorf("the last word was %s %s", talk.Done, talk.Refusal)
	}
	replay := c.replayOf(talk)
	for _, want := range []string{`"seats":["optimal","program:Your_bot"]`, `"resigner":1`, `"move":"1 2"`} {
		if !strings.Contains(replay, want) {
			t.Errorf("no %s in %s", want, replay)
		}
	}
}

func TestASetOfSeedsBecomesARunOfTheArena(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	talk := c.playBot("/editor/candy/seeds?preset=contest&seeds=0-2", `"move":"F"`)
	if len(talk.words) != 3 || talk.words[0] != "110,648" || talk.frames != nil {
		t.Fatalf("%q and %d frames; %s", talk.words, len(talk.frames), talk.Refusal)
	}
	total := 0
	for _, word := range talk.words {
		score, err := strconv.Atoi(strings.ReplaceAll(word, ",", ""))
		must(t, err)
		total += score
	}
	mean := text.Number(t.Context(), (total+1)/3)
	if talk.Summary != "A mean score of "+mean {
		t.Errorf("%q from %q", talk.Summary, talk.words)
	}
	c.want("GET "+strings.TrimPrefix(talk.Run.URL, "/yard"), "", "", 200, mean)
}

func TestADuelsSetPlaysBothSeats(t *testing.T) {
	t.Parallel()
	// With one stone, whoever moves first wins.
	talk := newClient(t).playBot("/editor/nim/seeds?preset=own&param.piles=1&seeds=4,7&strategy=random", `"move":"1 1"`)
	if talk.Summary != "2 won of 4" || !slices.Equal(talk.words, []string{"won", "lost", "won", "lost"}) {
		t.Errorf("%q from %q; %s", talk.Summary, talk.words, talk.Refusal)
	}
}

func TestASetStopsWhenItsBotKeepsFailing(t *testing.T) {
	t.Parallel()
	talk := newClient(t).playBot("/editor/lottery/seeds?seeds=0-99", `"fault":"time-limit"`)
	if !slices.Equal(talk.words, []string{"too slow", "too slow", "too slow"}) || !strings.Contains(talk.Refusal, "3 games in a row") {
		t.Errorf("%q, then %q", talk.words, talk.Refusal)
	}
}

func TestTheEditorSaysWhatItWillNotPlay(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for path, want := range map[string]string{
		"chess/match":                    "no such game",
		"nim/match?seed=-1":              "A seed must be a whole number",
		"nim/match?seat=2":               "no seat",
		"nim/match?opponent=grandmaster": "no strategy",
		"nim/match?preset=huge":          "no such preset",
		"nim/seeds?seeds=0-200":          "at most 200 seeds",
		"nim/seeds?seeds=all":            "neither a seed nor a range",
		"nim/seeds?seeds=1&strategy=":    "no strategy",
		"nim/seeds?seeds=1-200&strategy=random&strategy=easy&strategy=best": "1,200 games",
		"schnitzel/match?preset=own&param.k=9000&param.n=1&param.m=2":       "at least 9000 moves",
	} {
		if talk := c.playBot("/editor/"+path, `"move":""`); !strings.Contains(talk.Refusal, want) {
			t.Errorf("%s: %q", path, talk.Refusal)
		}
	}
	c.want("GET /editor/chess", "", "", 404, "")
	c.want("GET /editor/nim/pictures/1", "", "", 404, "no picture")
	c.want("GET /editor/signboard/pictures/1", "", "", 200, "PNG")
}

func TestABotsSocketsSpeakTheirReadersLanguage(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("GET /editor/nim", "", "", 200, "")
	for path, sentences := range map[string][]string{
		"match?seed=1":                  {"to move", "There is no pile 9"},
		"seeds?seeds=1&strategy=random": {"Moving first against Random", "illegal", "0 won of 2"},
	} {
		dialer, header := websocket.Dialer{Jar: c.http.Jar}, http.Header{"Accept-Language": {string(text.Pseudo)}}
		conn, response, err := dialer.Dial("ws"+strings.TrimPrefix(c.url, "http")+"/editor/nim/"+path, header)
		must(t, err)
		must(t, response.Body.Close())
		var heard []byte
		for !bytes.Contains(heard, []byte(`{"done":`)) {
			_, raw, err := conn.ReadMessage()
			must(t, err)
			var message struct{ Turn *struct{ Ply int } }
			must(t, json.Unmarshal(raw, &message))
			if heard = append(heard, raw...); message.Turn != nil {
				must(t, conn.WriteJSON(map[string]any{"ply": message.Turn.Ply, "move": "9 1"}))
			}
		}
		must(t, conn.Close())
		for _, sentence := range sentences {
			if want := text.Pseudo.FromSource(sentence); !bytes.Contains(heard, []byte(want)) {
				t.Errorf("%s: no %q", path, want)
			}
		}
	}
}

func TestOnlyTheWorkerMayEvaluateCode(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	policy := func(path string) string {
		return c.want("GET "+path, "", "", 200, "").Header.Get("Content-Security-Policy")
	}
	if got := policy("/editor/worker.js"); got != "default-src 'none'; script-src 'unsafe-eval'" {
		t.Errorf("the worker's policy is %q", got)
	}
	if got := policy("/editor/nim"); got == "" || strings.Contains(got, "eval") {
		t.Errorf("the page's policy is %q", got)
	}
}

func TestAnOverlongMessageClosesABotsSocket(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	conn := c.dial("/editor/nim/match")
	c.hear(conn, `"turn":{`)
	must(t, conn.WriteJSON(map[string]any{"ply": 0, "move": strings.Repeat("1", live.MaxMessage)}))
	if _, _, err := conn.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("got %v", err)
	}
}
