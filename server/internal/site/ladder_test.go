package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"image/jpeg"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
)

// begin posts a form that leads to a match, and returns the match's path.
func (c client) begin(form, body string) string {
	c.t.Helper()
	return strings.TrimPrefix(c.want("POST "+form, "", body, http.StatusOK, `id="match"`).Request.URL.String(), c.url)
}

// cookieNamed is the value of one of the client's cookies, or "".
func (c client) cookieNamed(name string) string {
	r, err := http.NewRequest(http.MethodGet, c.url+"/", nil)
	must(c.t, err)
	for _, cookie := range c.http.Jar.Cookies(r.URL) {
		if cookie.Name == name {
			return cookie.Value
		}
	}
	return ""
}

// turn makes a move as a page does.
func (c client) turn(page string, ply int, move string) {
	c.t.Helper()
	if a := c.want("POST "+page+"/poll", "", fmt.Sprintf(`{"message":{"ply":%d,"move":%q}}`, ply, move), http.StatusOK, ""); strings.Contains(a.body, `"refusal":`) {
		c.t.Fatalf("move %q at ply %d: %s", move, ply, a.body)
	}
}

// playNim plays the first seat from a ply, by the rule of the nim-sum or against it.
func (c client) playNim(page string, well bool) {
	c.t.Helper()
	socket := c.dial(strings.Replace(page, "/m/", "/api/v1/matches/", 1) + "/ws")
	for played := -1; ; {
		var m struct {
			Ply, Turn int
			Over      bool
			View      struct{ Piles []games.Int }
		}
		_, message, err := socket.ReadMessage()
		must(c.t, err)
		if must(c.t, json.Unmarshal(message, &m)); m.Over {
			return
		}
		if m.Turn != 0 || m.Ply <= played {
			continue
		}
		var sum games.Int
		for _, pile := range m.View.Piles {
			sum ^= pile
		}
		move := ""
		for i, pile := range m.View.Piles {
			if well && pile^sum < pile {
				move = fmt.Sprint(i+1, " ", pile-(pile^sum))
			} else if move == "" && pile > 0 {
				move = fmt.Sprint(i+1, " 1")
			}
		}
		c.turn(page, m.Ply, move)
		played = m.Ply
	}
}

// winNim starts a match of Nim from a form, and wins it.
func (c client) winNim(form string) string {
	c.t.Helper()
	page := c.begin("/play/nim", form)
	c.playNim(page, true)
	return page
}

// playCandy tilts a small box by some letters in turn, and returns the score.
func (c client) playCandy(page, tilts string) (score int64) {
	c.t.Helper()
	for ply := range 25 {
		c.turn(page, ply, string(tilts[ply%len(tilts)]))
	}
	var replay struct{ Scores []int64 }
	must(c.t, json.Unmarshal([]byte(c.want("GET "+page+"/replay", "", "", http.StatusOK, "").body), &replay))
	return replay.Scores[0]
}

// says checks that a page has each of some texts, or for one that starts with "!" that it has not.
func (c client) says(path string, texts ...string) string {
	c.t.Helper()
	body := html.UnescapeString(c.want("GET "+path, "", "", http.StatusOK, "").body)
	for _, text := range texts {
		if absent, not := strings.CutPrefix(text, "!"); strings.Contains(body, absent) == not {
			_, main, _ := strings.Cut(body, "<main")
			c.t.Fatalf("%s fails %q:\n%.3000s", path, text, regexp.MustCompile(`<svg.*?</svg>`).ReplaceAllString(cmp.Or(main, body), ""))
		}
	}
	return body
}

func grouped(n int64) string { return text.Of(n).String() }

func TestAMedalIsWonOnceAndLeadsToTheNextRung(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.says("/", "!Your next step", `name="opponent" value="random"`)
	first := c.winNim("opponent=medium")
	c.says(first+"/standing", "You win the medal for beating Medium!", "Opponent 3 of 5")
	c.says(c.winNim("opponent=medium&preset=dealt")+"/standing", "You have the medal for beating Medium already.")
	c.says(first+"/standing", "You win the medal")
	c.says("/", "Your next step", "Next opponent: Hard")
	c.says("/ladder/nim", "1 of 5 medals", first)
	c.says("/ladder/trees", "0 of 5 medals")
	c.stranger().says("/ladder/nim", "0 of 5 medals")
	if got := c.stranger().says(first + "/standing"); got != "" {
		t.Errorf("a spectator is told %q", got)
	}

	// No page asks about these, as if each were closed with its last move.
	c.winNim("opponent=best")
	c.says("/", "Next opponent: Random")
	for _, opponent := range []string{"random", "easy", "hard"} {
		c.winNim("opponent=" + opponent)
	}
	c.says("/", "You have every medal.", "Halloween Candy</b> <small>Next opponent: Random")
}

func TestOnlyAnUnaidedWinOnANewDealIsAMedal(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	helped := func(action, body string) string {
		page := c.begin("/play/nim", "opponent=random")
		c.want("POST "+page+action, "", body, http.StatusOK, "")
		c.playNim(page, true)
		return page
	}
	undone := c.begin("/play/nim", "opponent=random")
	c.turn(undone, 0, "1 1")
	undone = c.begin(undone+"/undo", "ply=1")
	c.playNim(undone, true)
	lost := c.begin("/play/nim", "opponent=optimal")
	c.playNim(lost, false)
	again := c.begin(lost+"/rematch", "")
	c.playNim(again, true)
	resigned := c.begin(c.begin("/play/nim", "opponent=random")+"/resign", "")
	for page, why := range map[string]string{
		helped("/hint", firstPly):  "A game with help wins no medal.",
		helped("/maths?ply=0", ""): "A game with help wins no medal.",
		undone:                     "A game with an undo wins no medal.",
		lost:                       "Beat Perfect without help",
		resigned:                   "Beat Random without help",
		again:                      "chosen or seen before",

		c.winNim("opponent=hard&seed=3"):                   "chosen or seen before",
		c.winNim("opponent=hard&preset=own&param.piles=1"): "your own settings",
	} {
		c.says(page+"/standing", why)
	}
	both := c.begin("/play/nim", "opponent=here")
	for ply, move := range []string{"1 3", "2 4", "3 5"} {
		c.turn(both, ply, move)
	}
	c.says(both+"/standing", "!medal")
	c.says("/me", "0 medals")
}

func TestASoloMedalNeedsAHigherScoreAndTheBestScoreIsKept(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	var best int64
	won := false
	for _, tilts := range []string{"F", "FLFR", "B", "LBRF", "FR", "L", "FFLR", "BLFR"} {
		page := c.begin("/play/candy", "opponent=random")
		score := c.playCandy(page, tilts)
		var comparison struct {
			Standings []struct {
				Strategy string
				Scores   []int64
			}
		}
		must(t, json.Unmarshal([]byte(c.says(strings.Replace(page, "/m/", "/api/v1/matches/", 1)+"/comparison")), &comparison))
		rival := comparison.Standings[len(comparison.Standings)-1].Scores[0]
		medal, record := "Random has "+grouped(rival), "Your best: "+grouped(best)
		if won {
			medal = "already"
		} else if won = score > rival; won {
			medal = "You win the medal for beating Random!"
		}
		if score > best {
			best, record = score, "Your best score!"
		}
		c.says(page+"/standing", medal, record)
	}
	c.says("/ladder/candy", grouped(best))
}

func TestEveryGameHasALadderWhoseRungsStart(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, game := range catalog.Games() {
		rungs := regexp.MustCompile(`name="opponent" value="([^"]+)"`).FindAllStringSubmatch(c.says("/ladder/"+game.ID), -1)
		if len(rungs) < 3 {
			t.Fatalf("%s has %d rungs", game.ID, len(rungs))
		}
		c.begin("/play/"+game.ID, "opponent="+rungs[0][1])
	}
	c.want("GET /ladder/chess", "", "", http.StatusNotFound, "")
}

func TestLinksHavePreviews(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	picture := regexp.MustCompile(`property="og:image" content="([^"]+)"`)
	for path, title := range map[string]string{
		"/": "Tiltyard", "/daily": "The daily deal: Halloween Candy", "/play/trees": "", "/learn": "",
		c.winNim("opponent=easy"): "Nim: First player and Easy",
	} {
		page := c.stranger().says(path, `property="og:title" content="`+title, `property="og:description"`)
		address := picture.FindStringSubmatch(page)[1]
		size, err := jpeg.DecodeConfig(strings.NewReader(c.want("GET "+address, "", "", http.StatusOK, "").body))
		if !strings.HasPrefix(address, c.url) || err != nil || size.Width != 1200 || size.Height != 630 {
			t.Errorf("%s has the picture %s: %+v, %v", path, address, size, err)
		}
	}
	if c.stranger().want("GET /", "", "", http.StatusOK, "").Header.Get("Set-Cookie") != "" || c.cookieNamed(request.SharedCookie) != "" {
		t.Error("a cookie was given that nothing needs")
	}
}

func TestMatchesOfTheFirstReleaseCountForMedals(t *testing.T) {
	t.Parallel()
	// They were all auto-played. Here they are one person's, who made the moves of Nim unaided.
	c := openRelease(t, "testdata/release1",
		`UPDATE seats SET holder = '`+match.Bearer("old").Key()+`' WHERE strategy = ''`,
		`UPDATE moves SET help = '' WHERE match_id IN (SELECT id FROM matches WHERE game = 'nim')`)
	for path, want := range map[string]string{"/me": ">1 medal<", "/ladder/nim": "/m/b2mwlyvoljzw2ddmoaxyzr3pjs"} {
		if page := c.send("GET "+path, "", "", "Cookie", request.CookieName+"=old"); !strings.Contains(page.body, want) {
			t.Errorf("%s has no %s", path, want)
		}
	}
}
