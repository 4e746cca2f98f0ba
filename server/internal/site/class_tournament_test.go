package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tiltyard/server/internal/site/live"
)

// botNews is a message on a bot's line.
type botNews struct {
	Turn *struct {
		Ply  int
		View struct{ Piles []int }
	}
	Waiting bool
	Done    any
	Refusal string
}

// answer takes a stone from the first pile that has any.
func (n botNews) answer() string {
	return fmt.Sprintf(`{"ply":%d,"move":"%d 1"}`, n.Turn.Ply, slices.IndexFunc(n.Turn.View.Piles, func(pile int) bool { return pile > 0 })+1)
}

// phone is a browser that has joined the class.
func (c *lessonClass) phone(name string) client {
	c.t.Helper()
	phone := c.stranger()
	phone.want("GET /join/"+c.Code, "", "", http.StatusOK, "")
	phone.want("POST /join/"+c.Code, "", url.Values{"name": {name}}.Encode(), http.StatusOK, "")
	return phone
}

// playTournament answers on a bot's socket until its run is done.
func playTournament(t testing.TB, line *websocket.Conn) {
	for {
		var news botNews
		err := line.ReadJSON(&news)
		if news.Turn != nil {
			err = line.WriteMessage(websocket.TextMessage, []byte(news.answer()))
		}
		if err != nil || news.Refusal != "" || news.Done != nil && news.Done != true {
			t.Errorf("a bot's run ends with %+v, %v", news, err)
		}
		if err != nil || news.Done != nil {
			return
		}
	}
}

type tournamentState struct {
	Played, Games int
	Table         []struct {
		Name             string
		Played, Forfeits int
	}
	Final *struct{ Finalists []int }
}

func (c *lessonClass) tournament(token string) tournamentState {
	c.t.Helper()
	var class struct {
		Round struct{ Tournament tournamentState }
	}
	must(c.t, json.Unmarshal([]byte(c.want("GET "+c.api, token, "", http.StatusOK, "").body), &class))
	return class.Round.Tournament
}

// wantCleanTournament checks that every game was played to its end.
func (c *lessonClass) wantCleanTournament(games int) {
	c.t.Helper()
	cup := c.tournament(c.Token)
	for _, row := range cup.Table {
		if row.Forfeits > 0 {
			c.t.Errorf("%s has forfeited %d games", row.Name, row.Forfeits)
		}
	}
	if cup.Played != games || cup.Games != games || cup.Final == nil {
		c.t.Errorf("the tournament is %+v, want %d games", cup, games)
	}
}

func TestABotThatPollsPlaysOneOnASocket(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Cy")
	c.want("POST "+c.api+"/commands", c.Token, `{"do":"start","kind":"tournament","game":"nim","swiss":11}`, http.StatusUnprocessableEntity, "up to 10 Swiss rounds")
	c.do(`{"do":"start","kind":"tournament","game":"nim","swiss":2}`)
	path, poller := "/class/"+c.Code+"/bot", c.phone("Bo")
	line := c.phone("Ana").dial(path + "?round=1")
	c.hear(line, `"waiting":true`)
	poller.want("POST "+path+"/poll?round=1", "", "{}", http.StatusOK, `"waiting":true`)
	var bots sync.WaitGroup
	defer bots.Wait()
	bots.Go(func() { playTournament(t, line) })
	c.do(`{"do":"next"}`)
	for body := "{}"; ; {
		var reply struct{ Messages []botNews }
		must(t, json.Unmarshal([]byte(poller.want("POST "+path+"/poll?round=1", "", body, http.StatusOK, "").body), &reply))
		last := reply.Messages[len(reply.Messages)-1]
		if body = "{}"; last.Turn != nil {
			body = `{"message":` + last.answer() + `}`
		} else if !last.Waiting {
			break
		}
	}
	c.await("the end", func(s classState) bool { return s.Round.Over })
	c.wantCleanTournament(4*2 + 2)
	if seen := c.tournament(c.tokens[1]).Table; len(seen) != 2 || strings.Contains(fmt.Sprint(seen), "Ana") {
		t.Errorf("a student without a bot sees the rows %v, and not only the pacesetters'", seen)
	}
}

func TestABotThatHasLostItsNetworkIsSoonOffline(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass()
	c.do(`{"do":"start","kind":"tournament","game":"nim"}`)
	line := c.phone("Ana").dial("/class/" + c.Code + "/bot?round=1")
	line.SetPingHandler(func(string) error { return nil })
	must(t, line.SetReadDeadline(time.Now().Add(live.UsualSilence/2)))
	var err error
	for err == nil {
		_, _, err = line.NextReader()
	}
	if !websocket.IsCloseError(err, websocket.CloseAbnormalClosure) {
		t.Errorf("a socket that answers no ping ends with %v", err)
	}
}

// BenchmarkNimTournament has 30 browsers at one address play all against all, under the usual limits. Each has its page's
// socket open beside its bot's, and the projector is on. Their bots make the games as long as they can be.
func BenchmarkNimTournament(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		c := newClient(b).newClass()
		c.do(`{"do":"start","kind":"tournament","game":"nim","preset":"classic"}`)
		follow := func(page *websocket.Conn) {
			for err := error(nil); err == nil; {
				_, _, err = page.NextReader()
			}
		}
		wall := c.stranger()
		wall.want("GET "+c.Links.Projector, "", "", http.StatusOK, "")
		go follow(wall.dial("/class/" + c.Code + "/projector/ws"))
		var bots sync.WaitGroup
		for i := range 30 {
			phone := c.phone(fmt.Sprint("Student ", i))
			go follow(phone.dial("/class/" + c.Code + "/student/ws"))
			line := phone.dial("/class/" + c.Code + "/bot?round=1")
			c.hear(line, `"waiting":true`)
			must(b, line.SetReadDeadline(time.Now().Add(10*time.Minute)))
			bots.Go(func() { playTournament(b, line) })
		}
		b.StartTimer()
		c.do(`{"do":"next"}`)
		bots.Wait()
		c.await("the grades", func(s classState) bool { return s.Round.Over })
		c.wantCleanTournament(33*32 + 2)
		if strings.Contains(c.log.String(), "a limit is refusing") {
			b.Error("the class has met a limit")
		}
	}
}
