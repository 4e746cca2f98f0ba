package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// seedOf is the seed of a match that has ended.
func (c client) seedOf(page string) string {
	c.t.Helper()
	var replay struct{ Seed string }
	must(c.t, json.Unmarshal([]byte(c.says(page+"/replay")), &replay))
	return replay.Seed
}

func TestTheDailyDealIsOneForAllAndRanksItsPlayers(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	players, pages, scores := []client{c, c.stranger(), c.stranger()}, []string{}, []int64{}
	for i, tilts := range []string{"FLFR", "B", "FLFR"} {
		players[i].says("/daily", "Play today's deal", "!Score")
		pages = append(pages, players[i].begin("/daily", ""))
		scores = append(scores, players[i].playCandy(pages[i], tilts))
	}
	if c.seedOf(pages[0]) != players[1].seedOf(pages[1]) || scores[0] != scores[2] {
		t.Fatalf("the deals differ: the scores are %v", scores)
	}
	for i, player := range players {
		place := 1
		for _, other := range scores {
			if other > scores[i] {
				place++
			}
		}
		player.says(pages[i]+"/standing", fmt.Sprintf("Place %d of 3.", place), "1 day in a row.", "of 7 strategies")
		player.says("/daily", grouped(scores[i]), "Foresight", "!Play today")
		if again := player.begin("/daily", ""); again != pages[i] {
			t.Errorf("a second try is %s", again)
		}
	}
	pasted := regexp.MustCompile(`(?s)<textarea[^>]*>(.*)</textarea>`).FindStringSubmatch(c.says(pages[0] + "/challenge"))[1]
	shape := `^Tiltyard daily \d+ [A-Z][a-z]+ \d{4}\nHalloween Candy: ` + grouped(scores[0]) + `\n[★☆]{7}\nPlace \d of 3\. 1 day in a row\.\n` + c.url + `/daily$`
	if !regexp.MustCompile(shape).MatchString(pasted) {
		t.Errorf("the result to paste is %q", pasted)
	}

	other := newClient(t)
	page := other.begin("/daily", "")
	if other.playCandy(page, "F"); other.seedOf(page) == c.seedOf(pages[0]) {
		t.Error("another server has the same deal, so it can be learned there")
	}
}

func TestAFinishedDailyTellsOthersNothingOfTheDeal(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	late := c.stranger()
	done, going := c.begin("/daily", ""), late.begin("/daily", "")
	score := c.playCandy(done, "FLFR")
	c.says("/daily", "Foresight") // the strategies have now played the deal
	c.says(done, "Only you can open this link")
	c.want("POST "+done+"/list", "", "listed=true", http.StatusConflict, "only its player")
	secrets := []string{"!" + c.seedOf(done), "!" + path.Base(done), "!" + grouped(score), "!/beside/"}
	for _, open := range []string{"/", "/daily", "/watch?show=nim", going, going + "/frames"} { // a duel has no side by side of its own
		late.says(open, secrets...)
	}
	for _, closed := range []string{done, done + "/replay", done + "/replay.html", done + "/position", done + "/embed", going + "/replay", going + "/comparison", going + "/standing", going + "/challenge"} {
		late.want("GET "+closed, "", "", http.StatusConflict, "")
	}
	// The same deal again is known to its player, and so is no challenge by which a friend could practise.
	again := c.begin(done+"/rematch", "")
	c.playCandy(again, "F")
	c.says(again+"/challenge", "!/c/")
	c.says("/daily", grouped(score), "1 of 1")
}

func TestNoMatchOnTodaysDealIsListed(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	done := c.begin("/daily", "")
	c.playCandy(done, "FLFR")
	again, watch := c.begin(done+"/rematch", ""), "game=candy&player=random&listed=on&seed="
	c.want("POST "+again+"/list", "", "listed=true", http.StatusConflict, "until the day is over")
	c.want("POST /watch", "", watch+c.seedOf(done), http.StatusConflict, "until the day is over")
	c.stranger().says("/watch/lists", "!/m/")
	other := c.begin("/watch", watch+"1")
	c.stranger().says("/watch/lists", other)
}

func TestTheOneDailyTryCannotBeDoubledOrTakenBack(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.says("/daily")
	var pages [6]string
	var presses sync.WaitGroup
	for i := range pages {
		presses.Go(func() { pages[i] = c.send("POST /daily", "", "").Request.URL.Path })
	}
	presses.Wait()
	page := c.begin("/daily", "")
	for _, other := range pages {
		if !strings.HasSuffix(other, page) {
			t.Fatalf("presses at once led to %v", pages)
		}
	}
	c.turn(page, 0, "F")
	c.says("/daily", "Continue")
	c.want("POST "+page+"/undo", "", "ply=1", http.StatusForbidden, "without help and without undo")
	c.want("POST "+page+"/poll", "", `{"message":{"ply":1,"strategy":"best","plies":30}}`, http.StatusOK, "without help")
	c.begin(page+"/resign", "")
	c.says("/daily", "it has no score", "!Play today")
	c.says(page+"/standing", "it has no score")
	c.stranger().says("/daily", "!so far")
}
