package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"tiltyard/server/internal/catalog"
)

const smallNim = `"game":"nim","params":{"piles":[1,2]},"against":"optimal"`

func TestARoundKeepsItsMatchesPrivateAndItsDealSecret(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo")
	c.do(`{"do":"lockstep","on":false}`)
	if !c.do(`{"do":"start","kind":"solo","game":"lottery","params":{"vases":2,"players":2}}`).Round.Practice {
		t.Error("a game of chance outside lockstep is not labelled as practice")
	}
	c.play(1, "1 0", "2 2")
	game := c.matchOf(1)
	for _, token := range []string{"", c.tokens[2], c.newClass().Token} {
		c.want("GET "+game, token, "", http.StatusNotFound, "")
	}
	for _, token := range []string{c.tokens[1], c.Token} {
		if shown := c.want("GET "+game, token, "", http.StatusOK, `"over":true`).body; strings.Contains(shown, `"seed"`) || strings.Contains(shown, `"opened"`) {
			t.Errorf("a finished match opens the deal of a round that goes on: %s", shown)
		}
		for _, request := range []string{"GET %s/replay", "GET %s/review", "GET %s/truth", "GET %s/comparison", "POST %s/rematches", "POST %s/branches"} {
			c.want(fmt.Sprintf(request, game), token, `{"ply":0}`, http.StatusConflict, "until the round is over")
		}
	}
	c.browser(c.Links.Projector).want("GET "+strings.Replace(game, "/api/v1/matches", "/m", 1), "", "", http.StatusOK, "")

	c.do(`{"do":"end"}`)
	seed := regexp.MustCompile(`"seed":"\d+"`).FindString(c.want("GET "+game, c.tokens[1], "", http.StatusOK, `"opened"`).body)
	replay := c.want("GET "+c.matchOf(2)+"/replay", c.tokens[2], "", http.StatusOK, seed).body
	c.want("GET "+c.make("POST /api/v1/replays", "", replay).api, "", "", http.StatusOK, `"ending":"unfinished"`)
	c.want("GET "+game, c.tokens[2], "", http.StatusNotFound, "")

	c.do(`{"do":"start","kind":"solo","game":"lottery","params":{"vases":2,"players":2}}`)
	c.do(`{"do":"end"}`)
	if strings.Contains(c.want("GET "+c.matchOf(1), c.Token, "", http.StatusOK, `"seed"`).body, seed) {
		t.Error("the next round has the same deal")
	}
}

func TestTheServerEnforcesHintsUndoAndThePause(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo", "Cy")
	c.do(`{"do":"start","kind":"solo",` + smallNim + `}`)
	game, ana := c.matchOf(1), c.tokens[1]
	for _, path := range []string{"/hint", "/autoplay", "/branches"} {
		c.want("POST "+game+path, ana, `{"ply":0}`, http.StatusForbidden, "the teacher has turned")
	}
	c.want("POST "+game+"/moves", c.Token, `{"ply":0,"move":"2 1"}`, http.StatusForbidden, "no seat")
	c.do(`{"do":"hints","on":true}`)
	c.do(`{"do":"undo","on":true}`)
	c.do(`{"do":"pause","on":true}`)
	for _, path := range []string{"/moves", "/hint", "/autoplay", "/branches", "/resign"} {
		c.want("POST "+game+path, ana, `{"ply":0,"move":"2 1"}`, http.StatusConflict, "paused")
	}
	c.do(`{"do":"pause","on":false}`)

	c.want("POST "+game+"/hint", ana, `{"ply":0}`, http.StatusOK, `"move":"2 1"`)
	c.play(1, "2 1")
	c.await("the reply", func(s classState) bool { return s.Students[0].Status == "working" })
	c.want("POST "+game+"/autoplay", ana, `{"ply":2}`, http.StatusOK, "")
	before := c.matchOf(2)
	c.want("POST "+before+"/branches", c.tokens[2], `{"ply":0}`, http.StatusCreated, "")
	c.await("the undo", func(s classState) bool { return !strings.HasSuffix(before, s.Students[1].Match) })
	c.want("GET "+c.matchOf(2), c.tokens[3], "", http.StatusNotFound, "")
	c.play(2, "2 2")
	c.play(3, "2 2")
	c.enter(map[string]string{"name": "Di"})
	c.play(4, "2 2")
	c.await("the ends", func(s classState) bool { return statusesOf(t, s) == "done done done done" })
	c.do(`{"do":"end"}`)
	c.wantResults("Ana,0,won (with hints; unranked: a strategy stood in),", "Bo,0,lost (unranked: took moves back),", "Cy,0,lost,0",
		"Di,0,lost (unranked: joined late),")
}

func TestAnExpiredTimerLeavesAMatchUnfinished(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana")
	c.do(`{"do":"start","kind":"solo",` + smallNim + `}`)
	c.do(`{"do":"timer","seconds":1}`)
	c.await("the timer", func(s classState) bool { return s.Round.Over })
	c.answers(1, 1, 0, "2 1", http.StatusConflict, "over")
	c.want("GET "+c.matchOf(1), c.Token, "", http.StatusOK, `"ending":"unfinished"`)
	c.wantResults("Ana,0,unfinished,0")
}

func TestPairsWithABotForAnOddOrEmptySeat(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo", "Cy")
	c.do(`{"do":"hints","on":true}`)
	state := c.do(`{"do":"start","kind":"pairs","game":"nim","params":{"piles":[1,1]},"against":"optimal"}`)
	seats := map[string][]int{}
	for _, s := range state.Students {
		seats[s.Match] = append(seats[s.Match], s.ID)
	}
	for _, students := range seats {
		if len(students) == 1 {
			c.want("GET "+c.matchOf(students[0]), c.Token, "", http.StatusOK, `"seats":["human","optimal"]`)
			continue
		}
		first, second := students[0], students[1]
		if c.state(c.tokens[first]).Me.Status == "waiting" {
			first, second = second, first
		}
		c.want("POST "+c.matchOf(first)+"/hint", c.tokens[first], `{"ply":0}`, http.StatusForbidden, "two people")
		c.answers(second, 1, 0, "1 1", http.StatusForbidden, "not your turn")
		c.do(`{"do":"remove","student":%d}`, first)
		c.await("the bot's move", func(classState) bool {
			return strings.Contains(c.send("GET "+c.matchOf(second), c.Token, "").body, `"ply":1`)
		})
		if c.send("POST "+c.api+"/answers", c.tokens[second], `{"round":1,"ply":1,"answer":"1 1"}`).StatusCode != http.StatusOK {
			c.answers(second, 1, 1, "2 1", http.StatusOK, "")
		}
		c.do(`{"do":"end"}`)
		if me := c.state(c.tokens[second]).Me; me.Points != 100 || me.Result.Outcome != "won" {
			t.Errorf("the student who stayed has %+v", me)
		}
	}
	if len(seats) != 2 {
		t.Errorf("three students sit at %v", seats)
	}
}

func TestAVoteCountsOneAnswerASeatAndTheTeacherBreaksATie(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo", "Cy")
	game := "/api/v1/matches/" + c.do(`{"do":"start","kind":"vote",`+smallNim+`}`).Round.Match
	c.want("POST "+c.api+"/commands", c.Token, `{"do":"next","ply":0}`, http.StatusUnprocessableEntity, "nobody has voted")
	c.want("POST "+game+"/moves", c.tokens[1], `{"ply":0,"move":"2 2"}`, http.StatusForbidden, "no seat")
	c.answers(1, 1, 0, "2 9", http.StatusUnprocessableEntity, "illegal-move")
	for _, move := range []string{"1 1", "2 2", " 2  2", "2 2"} {
		c.answers(1, 1, 0, move, http.StatusOK, "")
	}
	c.answers(2, 1, 0, "2 1", http.StatusOK, "")
	if own, all := c.state(c.tokens[3]).Round.Votes, c.state(c.Token).Round.Votes; own != nil || fmt.Sprint(all) != "[{2 1 1 false} {2 2 1 false}]" {
		t.Errorf("a student sees the votes %v, and the teacher %v", own, all)
	}
	c.want("POST "+c.api+"/commands", c.Token, `{"do":"next","ply":0}`, http.StatusUnprocessableEntity, "tied")
	c.want("POST "+c.api+"/commands", c.Token, `{"do":"next","ply":0,"move":"1 1"}`, http.StatusConflict, "most votes")
	for range 2 {
		c.do(`{"do":"next","ply":0,"move":"2 1"}`)
	}
	c.answers(3, 1, 0, "2 2", http.StatusConflict, "too late")
	c.await("the reply", func(s classState) bool { return s.Round.Ply == 2 })
	c.want("GET "+game+"/moves", c.tokens[3], "", http.StatusOK, `{"move":"2 1","seat":0,"by":"vote"}`)
}

func TestAQuestionShowsItsVotesAndThenTheTruth(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo", "Cy")
	for range 2 { // the second is the same command again
		c.do(`{"do":"start","round":0,"kind":"question","game":"schnitzel","step":"four-left"}`)
	}
	c.answers(1, 1, 0, "9", http.StatusUnprocessableEntity, "from 1 to 4")
	c.answers(1, 1, 0, "4", http.StatusOK, "")
	c.answers(2, 1, 0, "1", http.StatusOK, "")
	c.do(`{"do":"reveal"}`)
	c.answers(3, 1, 0, "4", http.StatusConflict, "too late")
	if votes := fmt.Sprint(c.state(c.tokens[3]).Round.Votes); votes != "[{1 1 false} {4 1 false}]" {
		t.Errorf("before the truth the votes are %s", votes)
	}
	c.do(`{"do":"end"}`)
	c.want("GET "+c.api, c.tokens[3], "", http.StatusOK, `{"answer":"4","count":1,"right":true}`)
	c.wantResults("Ana,100,right,100", "Bo,0,wrong,0", "Cy,0,no answer,0")
}

func TestInLockstepNobodySeesATurnEarly(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo", "Cy")
	c.do(`{"do":"start","kind":"solo","game":"candy","params":{"size":3}}`)
	at := func(student, ply int) {
		c.want("GET "+c.matchOf(student), c.tokens[student], "", http.StatusOK, fmt.Sprintf(`"ply":%d,"turn"`, ply))
	}
	c.want("POST "+c.matchOf(1)+"/moves", c.tokens[1], `{"ply":0,"move":"F"}`, http.StatusForbidden, "as an answer")
	c.answers(1, 1, 0, "F", http.StatusOK, "")
	c.answers(2, 1, 0, "L", http.StatusOK, "")
	c.answers(1, 1, 1, "F", http.StatusConflict, "")
	at(1, 0)
	c.do(`{"do":"next","ply":0}`)
	c.want("GET "+c.matchOf(3), c.Token, "", http.StatusOK, `"marks":["missed"]`)
	c.enter(map[string]string{"name": "Di"})
	at(4, 1)
	c.do(`{"do":"hints","on":true}`)
	c.want("POST "+c.matchOf(1)+"/hint", c.tokens[1], `{"ply":1}`, http.StatusOK, "nudge")
	c.want("POST "+c.matchOf(1)+"/autoplay", c.tokens[1], `{"ply":1}`, http.StatusForbidden, "as an answer")
	// Cy and Di are offline, and are not waited for again.
	for ply := 1; ply < 9; ply++ {
		c.answers(1, 1, ply, "F", http.StatusOK, "")
		at(1, ply)
		c.answers(2, 1, ply, "L", http.StatusOK, "")
		c.await("the turn", func(classState) bool {
			return strings.Contains(c.send("GET "+c.matchOf(4), c.Token, "").body, fmt.Sprintf(`"ply":%d,"turn"`, ply+1))
		})
	}
	c.want("GET "+c.matchOf(2), c.Token, "", http.StatusOK, `"moves":["L","L","L","L","L","L","L","L","L"]`)
	best := 0
	for _, s := range c.do(`{"do":"end"}`).Students {
		best = max(best, s.Points)
	}
	if best != 100 {
		t.Errorf("the best has %d points", best)
	}
	c.want("GET "+c.api+"/results.csv", c.Token, "", http.StatusOK, "(turns missed: 9; unranked: missed most turns),\r\nDi")
}

func TestTheOddStudentOfPairsWinsOrLosesLikeTheRest(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana")
	c.do(`{"do":"start","kind":"pairs","game":"twopiles","params":{"a":[1],"b":[2,10]},"against":"optimal"}`)
	c.play(1, "B", "A")
	c.do(`{"do":"end"}`)
	c.wantResults("Ana,0,lost,0")
}

func TestABotThatIsCutShortGoesOnWhereItWas(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass()
	phone := c.stranger()
	phone.want("GET /join/"+c.Code, "", "", http.StatusOK, "")
	phone.want("POST /join/"+c.Code, "", "name=Ana", http.StatusOK, "")
	c.do(`{"do":"start","kind":"bots","game":"candy","params":{"size":3},"seeds":1}`)
	tilt := func(from, until int) {
		socket := phone.dial("/class/" + c.Code + "/bot?round=1")
		for ply := from; ply < 9; ply++ {
			heard := c.hear(socket, `"turn"`)
			if all := strings.Join(heard, ""); !strings.Contains(all, fmt.Sprintf(`{"ply":%d,`, ply)) || strings.Contains(all, "seed") {
				t.Fatalf("at ply %d the bot is told %s", ply, all)
			}
			if ply == until {
				return // and the socket stays open, as a scout's would
			}
			must(t, socket.WriteJSON(map[string]any{"ply": ply, "move": "F"}))
		}
		c.hear(socket, `"done"`)
	}
	tilt(0, 6)
	tilt(6, 9)
	tilt(9, 9)
	if me := c.do(`{"do":"end"}`).Students[0]; me.Points != 100 {
		t.Errorf("the student has %+v", me)
	}
}

func TestABotScoresTheSameByRequestsAsOnASocket(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass()
	var phones [2]client
	for i, name := range []string{"Ana", "Bo"} {
		phones[i] = c.stranger()
		phones[i].want("GET /join/"+c.Code, "", "", http.StatusOK, "")
		phones[i].want("POST /join/"+c.Code, "", "name="+name, http.StatusOK, "")
	}
	c.do(`{"do":"start","kind":"bots","game":"nim","params":{"piles":[1,1,1,1,1]},"seeds":2}`)
	socket, poll := phones[0].dial("/class/"+c.Code+"/bot?round=1"), "POST /class/"+c.Code+"/bot/poll?round=1"
	body := "{}"
	for turn := range 6 {
		heard := c.hear(socket, `"turn"`)
		all := `{"messages":[` + strings.ReplaceAll(strings.Join(heard, ","), "\n", "") + "]}"
		phones[1].want(poll, "", body, http.StatusOK, all)
		if turn == 4 { // neither a reload nor a move that comes twice takes the game back or forth
			phones[1].want(poll, "", body, http.StatusOK, "refusal")
			phones[1].want(poll, "", "{}", http.StatusOK, strings.TrimSpace(heard[len(heard)-1]))
		}
		var news botNews
		must(t, json.Unmarshal([]byte(heard[len(heard)-1]), &news))
		answer := news.answer()
		must(t, socket.WriteJSON(json.RawMessage(answer)))
		body = `{"message":` + answer + "}"
	}
	c.hear(socket, `"done"`)
	phones[1].want(poll, "", body, http.StatusOK, `{"done":true}`)
	if students := c.do(`{"do":"end"}`).Students; students[0].Points != 100 || students[1].Points != 100 {
		t.Errorf("the students have %+v", students)
	}
}

func TestTheCommonestMistakeBecomesAVote(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana", "Bo", "Cy", "Di")
	c.do(`{"do":"start","kind":"solo","game":"schnitzel","params":{"k":17,"n":1,"m":6},"against":"optimal"}`)
	for student, move := range []string{"3", "2", "2", "5"} {
		c.play(student+1, move)
	}
	c.want("POST "+c.api+"/commands", c.Token, `{"do":"start","student":2,"ply":0}`, http.StatusConflict, "once its round is over")
	c.do(`{"do":"end"}`)
	teacher := c.browser(c.Links.Teacher)
	pushes := c.hear(teacher.dial("/class/"+c.Code+"/teacher/ws"), "Put it to the class")
	groups := regexp.MustCompile(`class=\\"note\\"[^>]*>([A-Za-z, ]+)</p> ?<button`).FindAllStringSubmatch(pushes[len(pushes)-1], -1)
	if len(groups) != 2 || groups[0][1] != "Bo, Cy" || groups[1][1] != "Ana" {
		t.Errorf("the mistakes are grouped as %q", groups)
	}
	state := c.do(`{"do":"start","student":2,"ply":0}`)
	if state.Round.Match == "" || !strings.Contains(string(state.Round.View), `"left":17`) {
		t.Errorf("the vote is %+v", state.Round)
	}
}

func TestEveryEntryOfEveryPlanCanBeRehearsed(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana")
	c.do(`{"do":"rehearse","on":true}`)
	pages := map[string]client{"teacher": c.browser(c.Links.Teacher), "projector": c.browser(c.Links.Projector), "student": c.stranger()}
	pages["student"].want("GET /join/"+c.Code, "", "", http.StatusOK, "Your name")
	pages["student"].want("POST /join/"+c.Code, "", "name=Bo", http.StatusOK, "classes/student.js")
	look := func() {
		for role, page := range pages {
			page.want("POST /class/"+c.Code+"/"+role+"/poll", "", "{}", http.StatusOK, "Rehearsal")
		}
	}
	for _, game := range catalog.Games() {
		entry := 1
		for ; c.send("POST "+c.api+"/commands", c.Token, fmt.Sprintf(`{"do":"start","game":%q,"entry":%d}`, game.ID, entry)).StatusCode == http.StatusOK; entry++ {
			look()
			c.do(`{"do":"end"}`)
			look()
		}
		c.want("POST "+c.api+"/commands", c.Token, fmt.Sprintf(`{"do":"start","game":%q,"entry":%d}`, game.ID, entry),
			http.StatusUnprocessableEntity, fmt.Sprint("entries 1 to ", entry-1, `"`))
	}
	c.do(`{"do":"start","kind":"puzzle","game":"nim"}`)
	c.await("the robots' answers", func(s classState) bool { return strings.Count(statusesOf(t, s), "done") > 5 })
	c.do(`{"do":"end"}`)
	c.wantResults("Ana,0", "Bo,0")
	if left := c.do(`{"do":"rehearse","on":false}`).Students; len(left) != 2 {
		t.Errorf("after the rehearsal the class is %+v", left)
	}
}

func TestARoundThatCannotBePlayedEndsNothing(t *testing.T) {
	t.Parallel()
	c := newClient(t).newClass("Ana")
	c.do(`{"do":"start","kind":"solo",` + smallNim + `}`)
	for round, text := range map[string]string{
		`"kind":"pairs","game":"candy"`:                       "game for one",
		`"kind":"puzzle","game":"candy"`:                      "only the games that are solved",
		`"kind":"bots","game":"nim","seeds":11`:               "from 1 to 10",
		`"kind":"solo","game":"nim","params":{"piles":[0]}`:   "at least one stone",
		`"kind":"solo","game":"nim","against":"me"`:           "no strategy",
		`"kind":"solo","game":"nim","seconds":99999`:          "a timer takes",
		`"kind":"question","game":"nim","step":"no-such-one"`: "no step",
		`"kind":"quiz","game":"nim"`:                          "a round's kind",
	} {
		c.want("POST "+c.api+"/commands", c.Token, `{"do":"start",`+round+`}`, http.StatusUnprocessableEntity, text)
	}
	if round := c.state(c.Token).Round; round.Number != 1 || !round.Open {
		t.Errorf("the round is now %+v", round)
	}
}
