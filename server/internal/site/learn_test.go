package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
)

func learnPost(c client, path, body string) (reply learnReply) {
	c.t.Helper()
	got := c.want("POST "+path, "", body, http.StatusOK, "")
	must(c.t, json.Unmarshal([]byte(got.body), &reply))
	return reply
}

func TestEveryAnswerOfEveryLessonIsJudgedAndExplained(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	course, err := lesson.Course(catalog.Games())
	must(t, err)
	for _, taught := range course {
		for _, step := range taught.Steps {
			check := func(body string, right bool) {
				reply := learnPost(c, "/learn/"+taught.Game.ID+"/steps/"+step.ID, body)
				if (reply.Result == "right") != right || reply.Words == "" || reply.Active {
					t.Errorf("%s, %s, %s: %q, %q", taught.Game.ID, step.ID, body, reply.Result, reply.Words)
				}
				shown := strings.Contains(reply.Frames[len(reply.Frames)-1].HTML, "data-maths")
				if want := step.Maths == lesson.Always || (step.Maths == lesson.Answered || step.Maths == lesson.Solution) && right; shown != want {
					t.Errorf("%s, %s, %s: the maths is shown: %t", taught.Game.ID, step.ID, body, shown)
				}
			}
			for i, choice := range step.Choices {
				check(fmt.Sprintf(`{"choice":%d}`, i), choice.Right)
			}
			for _, answer := range step.Answers {
				check(fmt.Sprintf(`{"move":%q}`, answer.Moves[0]), answer.Right)
			}
		}
	}
}

func TestTheNumbersThatAQuestionWasAboutStayOnTheScreen(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	sheet := func(page string) string {
		_, sheet, _ := strings.Cut(page, `aria-label="The maths" data-maths>`)
		sheet, _, _ = strings.Cut(sheet, "</section>")
		return sheet
	}
	const futures = "/learn/candy/steps/ask-the-futures"
	// The lesson's own rule step has the position of Two Piles' question.
	for _, q := range []struct{ path, asked, move string }{
		{futures, futures, "R"}, {futures, futures, "F"}, {"/learn/twopiles/steps/your-choice", "/learn/twopiles/steps/rule", "A"},
	} {
		asked := sheet(c.want("GET "+q.asked, "", "", http.StatusOK, "").body)
		reply := learnPost(c, q.path, fmt.Sprintf(`{"move":%q}`, q.move))
		board, after := reply.Frames[len(reply.Frames)-1].HTML, sheet(reply.Frames[len(reply.Frames)-1].HTML)
		if asked == "" || !strings.Contains(after, asked) || !strings.Contains(after, "Before your move") {
			t.Errorf("after %s, %s shows %.300s", q.move, q.path, after)
		}
		if strings.Count(board, "data-maths") != 1 {
			t.Errorf("after %s, the board of %s has the marks of another position", q.move, q.path)
		}
	}
}

func TestEachLearnerIsAnsweredInTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, turn := range []struct{ path, body, says string }{
		{"/learn/nim/steps/twins", `{"choice":0}`, "Twins again!"},
		{"/learn/nim/steps/twins", `{"choice":3}`, "Twins are a trap."},
		{"/learn/nim/steps/twins", `{}`, "You would move next"},
		{"/learn/schnitzel/steps/four-left", `{"choice":0}`, "Grandpa wins"},
		{"/learn/twopiles/steps/your-choice", `{"move":"A"}`, "Before your move"},
		{"/learn/nim/steps/rule", `{}`, "This step does not take that."},
	} {
		for _, language := range []text.Language{text.Pseudo, text.English} {
			got := c.send("POST "+turn.path, "", turn.body, "Accept-Language", string(language), "Accept", "application/json").body
			if want := language.FromSource(turn.says); !strings.Contains(got, want) {
				t.Errorf("%s %s in %s does not say %q: %.300s", turn.path, turn.body, language, want, got)
			}
		}
	}
}

func TestEveryLinkOfAPlanLeadsSomewhere(t *testing.T) {
	t.Parallel()
	c, link, seen := newClient(t), regexp.MustCompile(`class="chip" href="/yard([^"]+)"`), 0
	for _, game := range catalog.Games() {
		for _, found := range link.FindAllStringSubmatch(c.send("GET /learn/"+game.ID+"/plan", "", "").body, -1) {
			seen++
			c.want("GET "+strings.ReplaceAll(found[1], "&amp;", "&"), "", "", http.StatusOK, "")
		}
	}
	if seen < 50 {
		t.Errorf("the plans have only %d links", seen)
	}
}

func TestALostLotteryIsTriedAgainOnNewTokens(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	end := func(try int) learnReply {
		looks := strings.Repeat(`"1 0",`, 22)
		return learnPost(c, "/learn/lottery/steps/challenge", fmt.Sprintf(`{"try":%d,"moves":[%s"1 24"],"move":"1 24"}`, try, looks))
	}
	first := end(0)
	if first.Result != "wrong" || !strings.Contains(first.Words, "bad luck") || first.Slip != nil {
		t.Errorf("a token forged twice ends in %q: %s", first.Result, first.Words)
	}
	if end(0).Frames[0] != first.Frames[0] || end(1).Frames[0] == first.Frames[0] {
		t.Error("a try must keep its deal, and the next get another")
	}
}

func TestLearnRefusesWhatItCannotDoAndSaysWhy(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const play, pick = "POST /learn/nim/steps/challenge", "POST /learn/nim/steps/twins"
	for _, want := range []struct {
		request, body string
		status        int
		words         string
	}{
		{"GET /learn/chess", "", 404, "no lesson"},
		{"GET /learn/nim/steps/gone", "", 404, "no step"},
		{"GET /learn/candy/puzzles/1", "", 404, "has no puzzles"},
		{"GET /learn/nim/puzzles/4/1", "", 404, "from 1 to 3"},
		{"GET /learn/nim/puzzles/1/-1", "", 404, "whole number"},
		{"GET /learn/nim/steps/twins/picture?try=0", "", 404, "has no picture"},
		{"GET /learn/signboard/steps/pairs/picture?try=x", "", 400, "whole number"},
		{"GET /learn/signboard/steps/pairs/picture?try=0", "", 200, "PNG"},
		{play, `{"move":`, 400, "not valid JSON"},
		{play, `{"move":"1 9"}`, 200, "Pile 1 holds only 5."},
		{play, `{"moves":["1 9"]}`, 422, "holds only 5"},
		{play, `{"moves":["1 1"],"hint":true}`, 422, "turn of yours"},
		{play, `{"moves":[` + strings.Repeat(`"1 1",`, 400) + `"1 1"]}`, 413, "at most 400 moves"},
		{pick, `{"choice":4}`, 422, "from 0 to 3"},
		{pick, `{"move":"1 1"}`, 422, "does not take"},
		{"POST /learn/nim/steps/copycat", `{"hint":true}`, 422, "does not take"},
		{"POST /learn/nim/steps/copycat", `{"moves":["1 1","1 1"],"move":"2 6"}`, 422, "does not take"},
		{"POST /learn/nim/steps/rule", `{}`, 422, "does not take"},
	} {
		c.want(want.request, "", want.body, want.status, want.words)
	}
}
