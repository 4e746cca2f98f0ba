package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tiltyard/server/internal/site/request"
)

type homeworkTask struct {
	Kind   string
	Params struct {
		Piles  []int
		Misere bool
	}
	Moves        []string
	Answer       string
	Right        *bool
	Outcome      string
	Hinted, Late bool
}

const nextWeek = 7 * 24 * time.Hour

// set gives the class homework that is due after some time, and returns its path in the API.
func (c *lessonClass) set(due time.Duration, fields string) string {
	c.t.Helper()
	var made struct{ ID int }
	body := fmt.Sprintf(`{"due":%q,%s}`, time.Now().Add(due).In(time.FixedZone("", 9*3600)).Format(time.RFC3339), fields)
	must(c.t, json.Unmarshal([]byte(c.want("POST "+c.api+"/assignments", c.Token, body, http.StatusCreated, "").body), &made))
	return fmt.Sprint(c.api, "/assignments/", made.ID)
}

func (c *lessonClass) tasks(homework string, student int) []homeworkTask {
	c.t.Helper()
	var own struct{ Tasks []homeworkTask }
	must(c.t, json.Unmarshal([]byte(c.want("GET "+homework, c.tokens[student], "", http.StatusOK, "").body), &own))
	return own.Tasks
}

func (c *lessonClass) handIn(homework string, student, task int, text string, status int, says string) {
	c.t.Helper()
	c.want("POST "+homework+"/answers", c.tokens[student], fmt.Sprintf(`{"task":%d,"answer":%q}`, task, text), status, says)
}

// page makes a request as a browser that has a token for its cookie.
func (c *lessonClass) page(token, line, body string) answer {
	c.t.Helper()
	return c.stranger().send(strings.ReplaceAll(line, "{code}", c.Code), "", body, "Cookie", request.CookieName+"="+token)
}

func (c *lessonClass) sees(token, path string, wanted ...string) string {
	c.t.Helper()
	a := c.page(token, "GET "+path, "")
	for _, text := range wanted {
		if text, unwanted := strings.CutPrefix(text, "!"); a.StatusCode != http.StatusOK || strings.Contains(a.body, text) == unwanted {
			_, main, _ := strings.Cut(a.body, "<main")
			c.t.Errorf("%s (%d) and %q, unwanted %t: %.3000s", path, a.StatusCode, text, unwanted, main)
		}
	}
	return a.body
}

// nimLost solves a position by trying everything, with no theory.
func nimLost(piles []int, misere bool, known map[string]bool) bool {
	key := fmt.Sprint(slices.Sorted(slices.Values(piles)))
	if slices.Max(piles) == 0 {
		return !misere
	}
	if _, ok := known[key]; !ok {
		winning, _ := nimMoves(piles, misere, known)
		known[key] = winning == nil
	}
	return known[key]
}

func nimMoves(piles []int, misere bool, known map[string]bool) (winning, losing []string) {
	for pile, stones := range piles {
		for take := 1; take <= stones; take++ {
			after := slices.Clone(piles)
			if after[pile] -= take; nimLost(after, misere, known) {
				winning = append(winning, fmt.Sprint(pile+1, " ", take))
			} else {
				losing = append(losing, fmt.Sprint(pile+1, " ", take))
			}
		}
	}
	return winning, losing
}

func (task homeworkTask) move(right bool) string {
	winning, losing := nimMoves(task.Params.Piles, task.Params.Misere, map[string]bool{})
	if right {
		return winning[0]
	}
	return losing[0]
}

// solve answers a student's Nim puzzles rightly where the pattern has a +, and wrongly where it has a -.
func (c *lessonClass) solve(homework string, student int, pattern string) {
	c.t.Helper()
	for i, task := range c.tasks(homework, student)[:len(pattern)] {
		right := pattern[i] == '+'
		c.handIn(homework, student, i, task.move(right), http.StatusOK, fmt.Sprintf(`{"right":%t}`, right))
	}
}

func TestEachStudentHasOtherPuzzlesAndTheFirstAnswerCounts(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
	homework := class.set(nextWeek, `"title":"Week 1","game":"nim","level":2,"puzzles":4`)
	dealt := map[string]bool{}
	for student := 1; student <= 6; student++ {
		for _, task := range class.tasks(homework, student) {
			if dealt[fmt.Sprint(task.Params)] = true; task.Right != nil {
				t.Error("a task is marked before it is answered")
			}
		}
	}
	if len(dealt) != 6*4 {
		t.Errorf("24 tasks have only %d positions", len(dealt))
	}
	before := class.tasks(homework, 1)
	class.handIn(homework, 1, 0, "9 99", http.StatusUnprocessableEntity, "pile")
	class.handIn(homework, 1, 4, "1 1", http.StatusUnprocessableEntity, "from 0 to 3")
	class.want("POST "+homework+"/answers", class.tokens[1], `{"answer":"1 1"}`, http.StatusUnprocessableEntity, "which task")
	class.want("POST "+homework+"/hints", class.tokens[1], `{"task":1}`, http.StatusOK, "hints")
	class.solve(homework, 1, "-+")
	class.handIn(homework, 1, 0, before[0].move(true), http.StatusOK, `{"right":false}`)
	class.handIn(homework, 1, 1, before[1].move(false), http.StatusOK, `{"right":true}`)
	after := class.tasks(homework, 1)
	if fmt.Sprint(after[3]) != fmt.Sprint(before[3]) || *after[0].Right || after[0].Hinted || !*after[1].Right || !after[1].Hinted || after[1].Late {
		t.Errorf("the tasks went from %+v to %+v", before, after)
	}
	class.want("GET "+class.api+"/assignments", class.tokens[1], "", http.StatusOK, `+09:00","count":4,"done":2`)
	if at := class.page(class.tokens[1], "GET /join/{code}/homework/1", "").Request.URL.Path; !strings.HasSuffix(at, "/homework/1/3") {
		t.Errorf("the student goes on at %s", at)
	}
}

func TestALevelWithFewPositionsStillRepeatsNoneForOneStudentOrOneTask(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
	homework := class.set(nextWeek, `"game":"schnitzel","level":1,"puzzles":8`)
	seen := map[string]bool{}
	for student := 1; student <= 8; student++ {
		var own struct {
			Tasks []struct{ Params json.RawMessage }
		}
		must(t, json.Unmarshal([]byte(class.send("GET "+homework, class.tokens[student], "").body), &own))
		for task, dealt := range own.Tasks {
			seen[fmt.Sprintf("student %d %s", student, dealt.Params)], seen[fmt.Sprintf("task %d %s", task, dealt.Params)] = true, true
		}
	}
	if len(seen) != 2*8*8 {
		t.Errorf("%d positions are repeated", 2*8*8-len(seen))
	}
}

func TestHomeworkThatCannotBeSetIsRefused(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana")
	const due = `"due":"2031-01-15T18:00:00+01:00"`
	for body, says := range map[string]string{
		`{"game":"nim","puzzles":3}`:                                            "due date",
		`{"game":"nim","puzzles":3,"due":"2031-01-15 18:00"}`:                   "due date",
		`{"game":"nim",` + due + `}`:                                            "1 to 50 puzzles",
		`{"game":"nim","puzzles":1000000000,` + due + `}`:                       "1 to 50 puzzles",
		`{"game":"nim","puzzles":3,"level":4,` + due + `}`:                      "levels 1 to 3",
		`{"game":"candy","puzzles":3,` + due + `}`:                              "solved",
		`{"game":"chess","puzzles":3,` + due + `}`:                              "chess",
		`{"plan":"nobodys",` + due + `}`:                                        "no plan",
		`{"game":"nim","puzzles":3,"students":[2],` + due + `}`:                 "no such student",
		`{"plan":"nim","title":"` + strings.Repeat("x", 101) + `",` + due + `}`: "100 characters",
	} {
		if a := class.send("POST "+class.api+"/assignments", class.Token, body); a.StatusCode/100 != 4 || !strings.Contains(a.body, says) {
			t.Errorf("%.80s: got %d %s, want %q", body, a.StatusCode, a.body, says)
		}
	}
	class.want("GET "+class.api+"/assignments", class.Token, "", http.StatusOK, `{"assignments":[]}`)
}

func TestLatenessFollowsTheDueDateInTheTeachersZone(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana")
	homework := class.set(-time.Minute, `"game":"nim","puzzles":2`)
	if class.solve(homework, 1, "+"); !class.tasks(homework, 1)[0].Late {
		t.Error("an answer after the date is not late")
	}
	class.sees(class.Token, "/class/{code}/progress", `aria-label="right, late"`, `aria-label="overdue"`)
	// A date is moved in the zone in which it was set, with that zone's summer time, wherever the browser is now.
	class.page(class.Token, "POST /class/{code}/homework", "idea=nim+1&puzzles=1&zone=Europe/Bratislava&due=2099-01-01T08:00")
	for day, offset := range map[string]string{"2099-01-15": "+01:00", "2099-07-15": "+02:00"} {
		for id, offset := range map[string]string{"1": "+09:00", "2": offset} {
			class.page(class.Token, "POST /class/{code}/homework/"+id, "do=due&zone=America/Lima&due="+day+"T18:00")
			class.want("GET "+class.api+"/assignments/"+id, class.tokens[1], "", http.StatusOK, day+"T18:00:59"+offset)
		}
	}
	class.sees(class.Token, "/class/{code}/homework/1", "UTC+09:00")
	class.sees(class.Token, "/class/{code}/homework/2", "Europe/Bratislava")
	class.do(`{"do":"close","assignment":2,"on":true}`)
	if class.tasks(homework, 1)[0].Late {
		t.Error("an answer is still late after the date was moved")
	}
	class.do(`{"do":"close","assignment":1,"on":true}`)
	class.handIn(homework, 1, 1, "1 1", http.StatusConflict, "closed")
	class.sees(class.tokens[1], "/join/{code}/homework", "nothing to do")
}

// Every built-in lesson and plan can be set, opened and printed.
func TestLessonsAndPlansAreHomework(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana")
	for _, game := range []string{"nim", "schnitzel", "trees", "twopiles", "heaps", "candy", "lottery", "signboard"} {
		for _, fields := range []string{`"lesson":true,"game":%q`, `"plan":%q`} {
			homework := class.set(nextWeek, fmt.Sprintf(fields, game))
			id := homework[strings.LastIndex(homework, "/"):]
			class.sees(class.tokens[1], "/join/{code}/homework"+id, `data-open`)
			class.sees(class.Token, "/class/{code}/homework"+id, "Ana")
			if kinds := fmt.Sprint(class.tasks(homework, 1)); regexp.MustCompile("pairs|vote").MatchString(kinds) {
				t.Errorf("%s has tasks that need a class: %s", game, kinds)
			}
			if a := class.page(class.Token, "GET /class/{code}/worksheet?homework="+id[1:], ""); a.StatusCode != http.StatusOK && !strings.Contains(a.body, "on paper") {
				t.Errorf("the worksheet of %s: %d", game, a.StatusCode)
			}
		}
	}
}

func TestAGameAtHomeGoesOnWhereItWasAndShowsItsFirstMistake(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana", "Bo")
	homework := class.set(nextWeek, `"lesson":true,"game":"nim"`) // it begins with a game on piles of 3 and 4
	for student := 1; student <= 2; student++ {
		for range 2 {
			class.want("POST "+homework+"/answers", class.tokens[student], `{"task":0,"ply":0,"answer":"1 2"}`, http.StatusOK, `"moves":["1 2","2 3"]`)
		}
		class.handIn(homework, student, 0, "1 1", http.StatusOK, `"outcome":"lost"`)
	}
	class.sees(class.Token, "/class/{code}/progress/1/2", "Bo", "The first mistake: move 1", "After 0 of 4 moves")
	class.sees(class.Token, "/class/{code}/progress/1", "Take 2 from pile 1", "Move 1 · 2 students")
}

func TestAStudentSeesNoKeyAndNobodyElsesWork(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Anastasia", "Bartholomew")
	lesson, theirs := class.set(nextWeek, `"lesson":true,"game":"nim"`), class.set(nextWeek, `"game":"nim","puzzles":1,"students":[1]`)
	const task, key = "/join/{code}/homework/1/3", "Take 4 from pile 2" // the step copycat
	class.handIn(lesson, 1, 2, "2 4", http.StatusOK, `{"right":true}`)
	class.sees(class.tokens[2], task, "!The right answer", "!Anastasia", `!id="result"`)
	class.want("POST "+lesson+"/hints", class.tokens[2], `{"task":2}`, http.StatusOK, "hints")
	class.handIn(lesson, 2, 2, "2 1", http.StatusOK, `{"right":false}`)
	class.sees(class.tokens[2], task, "after the due date", "!The right answer:", "!Anastasia")
	if own := class.send("GET "+lesson, class.tokens[2], "").body; strings.Contains(own, "2 4") || strings.Contains(own, `"right":true`) {
		t.Errorf("the API tells %s", own)
	}
	class.want("GET "+theirs, class.tokens[2], "", http.StatusNotFound, "")
	class.sees(class.tokens[2], "/join/{code}/homework", "/homework/1", "!/homework/2")
	class.do(`{"do":"enrol"}`)
	if own := class.send("GET "+class.api, class.tokens[2], "").body; strings.Contains(own, "card") {
		t.Errorf("a student is told %s", own)
	}

	class.page(class.Token, "POST /class/{code}/homework/1", "do=due&due=2020-01-01T08:00")
	class.sees(class.tokens[2], task, "The right answer: "+key)
	class.sees(class.tokens[2], "/join/{code}/homework/1/6", "!The right answer") // it has not been answered
}

func TestTheGridNamesWhatIsMissedAndSetsPractice(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana", "Bo", "Cy")
	class.do(`{"do":"start","kind":"question","game":"nim","step":"balance"}`)
	class.answers(2, 1, 0, "1 1", http.StatusOK, "")
	class.do(`{"do":"start","kind":"solo","against":"optimal",` + accessNim + `}`)
	class.play(3, "3 5")
	class.do(`{"do":"start","kind":"talk","game":"nim"}`)
	homework := class.set(nextWeek, `"game":"nim","level":2,"puzzles":6`)
	class.solve(homework, 1, "---+++") // she has learnt it
	class.solve(homework, 2, "-")      // with the round's question, twice
	class.solve(homework, 3, "+")

	const idea = "Nim: Balancing three piles by XOR"
	class.sees(class.Token, "/class/{code}/progress", idea, "1 of 3 students", `name="students" value="2"`, ">3/6<", ">0/2<")
	class.sees(class.Token, "/class/{code}/progress?student=1", "None so far")
	class.sees(class.Token, "/class/{code}/progress?student=2", "Wrong in 2 of the last 2")
	class.sees(class.Token, "/class/{code}/progress/1", "Take 1 from pile 1", "The right answer: Take 1 from pile 2")
	class.sees(class.Token, "/class/{code}/progress/2", "Take 5 from pile 3", "Move 1 · 1 student")
	if at := class.page(class.Token, "GET /class/{code}/progress/2/3", "").Request.URL.Path; !strings.Contains(at, "/m/") {
		t.Errorf("a game's cell opens %s", at)
	}
	class.sees(class.Token, "/class/{code}/progress/4/2", "Result: wrong", "The answer given: Take")

	class.page(class.Token, "POST /class/{code}/progress", "game=nim&level=2&students=2&zone=Asia/Tokyo")
	class.want("GET "+class.api+"/assignments", class.tokens[2], "", http.StatusOK, `T23:59:59+09:00","count":5`)
	class.want("GET "+class.api+"/assignments/5", class.tokens[1], "", http.StatusNotFound, "")
	class.sees(class.Token, "/class/{code}/progress", "waiting for them")
	class.solve(class.api+"/assignments/5", 2, "+++")
	class.sees(class.Token, "/class/{code}/progress", "None so far")
}

func TestTheGradebookHasDatesTitlesAndAnswers(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass(markup, "0012")
	class.do(`{"do":"start","kind":"question","game":"nim","step":"twins"}`)
	class.answers(2, 1, 0, "4", http.StatusOK, "")
	class.do(`{"do":"end"}`)
	class.want("POST "+class.api+"/assignments", class.Token, jsonOf(t, map[string]any{"title": markup, "game": "nim", "puzzles": 2, "due": "2099-01-15T18:30:00+09:00"}), http.StatusCreated, "")
	homework := class.api + "/assignments/2"
	class.solve(homework, 1, "+-")

	for _, language := range []string{"en-XA", "en"} {
		book, err := excelize.OpenReader(strings.NewReader(class.send("GET "+class.api+"/results.xlsx", class.Token, "", "Accept-Language", language).body))
		if must(t, err); language != "en" {
			continue
		}
		want := map[string]string{
			"Marks!A4": markup, "Marks!A5": "0012", "Marks!E1": "Round 1 · Nim", "Marks!E3": "1. Twins", "Marks!G3": "2. Puzzle, level 1", "Marks!E5": "1", "Marks!F1": markup,
			"Marks!F2": "1/15/99 18:30", "Marks!F4": "1", "Marks!G4": "0", "Marks!G5": "", "Homework!B3": "2", "Homework!B4": "1", "Homework!B5": "",
			"Answers!H3": "4", "Answers!I2": "no answer", "Answers!H4": class.tasks(homework, 1)[0].Answer, "Answers!I6": "wrong",
		}
		for place, value := range want {
			sheet, cell, _ := strings.Cut(place, "!")
			got, err := book.GetCellValue(sheet, cell)
			if formula, _ := book.GetCellFormula(sheet, cell); got != value || err != nil || formula != "" {
				t.Errorf("%s is %q with the formula %q, want %q", place, got, formula, value)
			}
		}
	}
	for _, path := range []string{"students", "homework", "homework/2", "progress", "progress?student=1", "progress/3", "progress/3/1", "worksheet?homework=2"} {
		if !wantText(t, path, class.page(class.Token, "GET /class/{code}/"+path, "")) {
			t.Errorf("%s has neither the name nor the title", path)
		}
	}
	for _, path := range []string{"homework", "homework/2/1"} {
		wantText(t, path, class.page(class.tokens[1], "GET /join/{code}/"+path, ""))
	}
	wantText(t, "a pasted list", class.page(class.Token, "POST /class/{code}/students", url.Values{"do": {"check"}, "list": {"Ana\nBo\n</textarea>" + markup}}.Encode()))
}

func TestAWorksheetHasTwoVersionsAndATrueKey(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass()
	const path = "/class/{code}/worksheet?idea=nim+1&puzzles=6&sheet=7"
	sheet := class.sees(class.Token, path, "Whoever takes the last stone wins.")
	if class.sees(class.Token, path) != sheet {
		t.Error("the same address gives another sheet")
	}
	problems, key, _ := strings.Cut(sheet, `id="key"`)
	answers := regexp.MustCompile(`</b>Take (\d+) from pile (\d)</h3>`).FindAllStringSubmatch(key, -1)
	boards, positions := strings.Split(problems, `class="drawn`)[1:], map[string]bool{}
	if len(boards) != 12 || len(answers) != 12 || strings.Contains(problems, "</b>Take") {
		t.Fatalf("there are %d boards and %d answers", len(boards), len(answers))
	}
	for i, board := range boards {
		var task homeworkTask
		for _, count := range regexp.MustCompile(`class='nim-count'[^>]*>(\d+)<`).FindAllStringSubmatch(board, -1) {
			task.Params.Piles = append(task.Params.Piles, int(count[1][0]-'0'))
		}
		if positions[fmt.Sprint(task.Params)] = true; task.move(true) != answers[i][2]+" "+answers[i][1] {
			t.Errorf("the key to %v is %s", task.Params.Piles, answers[i][0])
		}
	}
	if len(positions) != 12 {
		t.Errorf("12 problems have %d positions", len(positions))
	}
}

func TestHomeworkSpeaksFromCatalogues(t *testing.T) {
	t.Parallel()
	class, p := newClient(t).newClass("Ann"), newProofreader(t)
	read := func(token, line, body string) {
		p.read(class.stranger().send(strings.ReplaceAll(line, "{code}", class.Code), "", body, "Cookie", request.CookieName+"="+token, "Accept-Language", "en-XA"))
	}
	class.set(-time.Hour, `"lesson":true,"game":"nim","puzzles":2`)
	for task := 1; task <= 11; task++ {
		path := fmt.Sprint(" /join/{code}/homework/1/", task)
		read(class.tokens[1], "GET"+path, "")
		for _, turn := range []string{`{"hint":true}`, `{"answer":"1"}`, `{"answer":"1 1"}`, `{"answer":"1 1","ply":2}`, `{"answer":"1 1","ply":4}`} {
			read(class.tokens[1], "POST"+path, turn)
		}
		read(class.Token, fmt.Sprint("GET /class/{code}/progress/", task), "")
		read(class.Token, fmt.Sprint("GET /class/{code}/progress/", task, "/1"), "")
	}
	for _, path := range []string{"progress", "progress?student=1", "homework", "homework/1?set&left-out=2", "worksheet?homework=1"} {
		read(class.Token, "GET /class/{code}/"+path, "")
	}
	read(class.tokens[1], "GET /join/{code}/homework", "")
}

func TestOfAnswersThatRaceOnlyOneCounts(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana")
	homework := class.set(nextWeek, `"game":"nim","level":2,"puzzles":5`)
	var opening sync.WaitGroup
	opened := make([]string, 4)
	for device := range opened {
		opening.Go(func() { opened[device] = class.send("GET "+homework, class.tokens[1], "").body })
	}
	if opening.Wait(); len(slices.Compact(opened)) != 1 {
		t.Fatalf("one student's devices are dealt %q", opened)
	}
	for i, task := range class.tasks(homework, 1) {
		var sending sync.WaitGroup
		replies := make([]string, 6)
		for device := range replies {
			body := fmt.Sprintf(`{"task":%d,"answer":%q}`, i, task.move(device%2 == 0))
			sending.Go(func() {
				replies[device] = strings.TrimSpace(class.send("POST "+homework+"/answers", class.tokens[1], body).body)
			})
		}
		sending.Wait()
		if want := fmt.Sprintf(`{"right":%t}`, *class.tasks(homework, 1)[i].Right); !slices.Equal(slices.Compact(replies), []string{want}) {
			t.Errorf("task %d stands as %s, and the replies were %q", i, want, replies)
		}
	}
}

func TestTheWallAndTheGridKnowWhoOnARosterIsIll(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana")
	class.do(`{"do":"enrol","names":["Bo"]}`)
	class.state(class.tokens[1])
	if wall := class.page(class.Token, "POST /class/{code}/projector/poll", "{}").body; !strings.Contains(wall, "Ana") || strings.Contains(wall, "Bo<") {
		t.Errorf("the wall says %s", wall)
	}
	class.do(`{"do":"start","kind":"solo","game":"candy","params":{"size":3}}`)
	class.answers(1, 1, 0, "L", http.StatusOK, "")
	class.await("the next turn", func(s classState) bool { return s.Round.Ply == 1 })
	class.do(`{"do":"end"}`)
	class.sees(class.Token, "/class/{code}/progress", `class="score" href="/yard/class/`+class.Code+`/progress/1/1"`, `aria-label="unfinished, missed most turns"`)
}
