package lesson_test

import (
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/nim"
	"tiltyard/server/internal/lesson"
)

const sample = `order: 1
idea: Twins
about: Equal piles.
steps:
  - id: ask
    kind: pick
    title: Who wins?
    text: Look *closely*. <b>Then</b> answer.
    prompt: Who wins?
    board: {params: {piles: [3, 3]}, moves: [1 1]}
    choices:
      - {text: I do, right: true, then: [2 1], means: {outcome: won}}
      - {text: They do, why: Copy them., means: {after: [2 1], outcome: won}}
    explain: Make twins.
    claims:
      - {view: {piles: [2, 3]}}
  - id: take
    kind: move
    title: Take
    text: Three moves win.
    prompt: Find one.
    board: {params: {piles: [1, 3, 3]}}
    answers:
      - {moves: [1  1], right: true, why: Twins.}
      - {moves: [2 3], why: Too many.}
    explain: Good.
  - id: win
    kind: play
    title: Win
    text: Play.
    prompt: Win.
    board: {params: {piles: [1, 2]}}
    goal: {against: optimal, win: true, missed: Make twins.}
    explain: Good.
plan:
  - {minutes: 40, title: Ask, say: Think., round: {kind: question, step: ask}}
  - {minutes: 5, title: Play, say: Go., round: {kind: solo, preset: classic, against: easy}}
`

func edited(t *testing.T, from, to string) (*lesson.Lesson, error) {
	t.Helper()
	if !strings.Contains(sample, from) {
		t.Fatalf("the sample has no %q", from)
	}
	return lesson.Parse(nim.Game, strings.Replace(sample, from, to, 1), nil)
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"), strings.TrimSpace(sample)} {
		l, err := lesson.Parse(nim.Game, text, nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := l.Verify(); err != nil {
			t.Error(err)
		}
		step := l.Step("ask")
		if html := step.Text.String(); !strings.Contains(html, "<em>closely</em>") || strings.Contains(html, "<b>") {
			t.Errorf("the text is %q", html)
		}
		if step.Seat() != 1 || l.Plan[0].Activity.Step != step || l.Plan[1].Activity.Params.Text("piles") != "3 4 5" {
			t.Errorf("the learner has seat %d, and the plan is %+v", step.Seat(), l.Plan)
		}
	}
}

func TestAFaultyFileIsRefusedWithItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{sample, "", "it needs an order"},
		{"about:", "abuot:", "line 3: field abuot not found"},
		{"id: take", "id: ask", `two steps have the id "ask"`},
		{"id: take", "id: Take it", "small letters"},
		{"kind: move", "kind: quiz", `not "quiz"`},
		{"kind: move", "kind: read", "only a move has answers"},
		{"  - id: take", "  -\n  - id: take", "is empty"},
		{"piles: [3, 3]", "heaps: [3, 3]", `no setting "heaps"`},
		{"moves: [1 1]", "moves: [1 4]", `step "ask": move 1, "1 4": pile 1 holds only 3`},
		{"then: [2 1]", "then: [3 1]", "choice 1: move 1"},
		{"I do, right: true", "I do, why: No.", "a right one"},
		{"why: Copy them., ", "", "lacks steps.ask.choices.2.why"},
		{"moves: [2 3]", "moves: [2 4]", `answer "2 4"`},
		{"piles: [1, 2]}", "piles: [1]}, moves: [1 1]", "its game is over"},
		{"piles: [1, 2]}", "piles: [1, 2]}, waiting: true", "waiting only in a read or a pick"},
		{"against: optimal, ", "", "needs a strategy"},
		{", missed: Make twins.", "", "lacks steps.win.goal.missed"},
		{"Find one.", "Find one.\n    otherwise_shows: {outcome: lost}", "lacks steps.take.otherwise"},
		{"title: Take", "title: [Take]", "line 19: cannot unmarshal"},
		{"title: Take", "title: Take\n    say: Go.", "line 20: field say not found"},
		{"title: Win\n", "title: Win\n    otherwise: No.\n", "has steps.win.otherwise, which nothing in the lesson uses"},
		{"{minutes: 40", "{id: 2, minutes: 40", `two entries of the plan have the id "2"`},
		{"{minutes: 40", "{id: a.b, minutes: 40", "small letters"},
		{"minutes: 40", "minutes: 0", `plan entry "1": it needs minutes`},
		{"minutes: 40", "minutes: 41", "takes 46 minutes, not 45"},
		{"step: ask", "step: gone", `there is no step "gone"`},
		{"step: ask", "step: win", "a question needs a step"},
		{"step: ask", "step: ask, level: 2", "no use for"},
		{"kind: question, step: ask", "kind: puzzle, level: 4", "from 1 to 3"},
		{"kind: question", "kind: dance", `not "dance"`},
		{"preset: classic", "preset: grand", `there is no preset "grand"`},
		{"preset: classic", "preset: classic, step: win", "either a step or a preset"},
		{"against: easy", "against: nobody", `no strategy "nobody"`},
		{"kind: solo", "kind: pairs", "against each other"},
		{"kind: solo, preset: classic", "kind: bots, step: win", "bots play a preset"},
	} {
		if _, err := edited(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestEachKindOfFalseClaimIsCaught(t *testing.T) {
	const claim = "{view: {piles: [2, 3]}}"
	for _, c := range [][3]string{
		{claim, "{outcome: lost}", `step "ask", claim 1: the position is not lost`},
		{claim, "{params: {piles: [1, 2, 3]}, outcome: won}", "is not won"},
		{claim, "{worth: 0}", "is 1, not 0"},
		{claim, "{move: 2 3, worth: 1}", "is 0, not 1"},
		{claim, "{good: [2 2]}", `"2 2" is a mistake`},
		{claim, "{bad: [2 1]}", `"2 1" is no mistake`},
		{claim, "{legal: [1 3]}", `"1 3" is illegal`},
		{claim, "{illegal: [1 2]}", `"1 2" is legal`},
		{claim, "{strategy: optimal, move: 1 1}", `optimal plays "2 1"`},
		{claim, "{players: [optimal, optimal], scores: [1, 0]}", "the scores are [0 1]"},
		{claim, "{players: [optimal, optimal], deals: 5, mean: 0.5, within: 0.4}", "the mean is 0"},
		{claim, "{lines: 9, using: [1 1, 2 1]}", "there are 10 lines"},
		{claim, "{view: {piles: [2, 4]}}", "view.piles[1] is 3, not 4"},
		{claim, "{view: {piles: [2]}}", "view.piles is [2 3]"},
		{claim, "{view: {misere: true}}", "view.misere is false"},
		{claim, "{maths: {Nonsense: 1}}", "maths has no Nonsense"},
		{claim, "{after: [2 1]}", "claims nothing"},
		{claim, "{mean: 1}", "a mean goes with"},
		{"means: {outcome: won}", "means: {outcome: lost}", `choice "I do": the position is not lost`},
		{"[2 1], outcome: won", "[2 1], outcome: lost", "marked wrong, but what it means is true"},
		{"[2 1], outcome: won", "[2 9], outcome: won", "holds only 3"},
		{"moves: [2 3]", "moves: [2 1]", `"2 1" is no mistake`},
		{"moves: [1  1]", "moves: [2 2]", `"2 2" is a mistake`},
		{"then: [2 1]", "then: [2 1], shows: {view: {piles: [2, 3]}}", `what choice "I do" shows: view.piles[1] is 2, not 3`},
		{"then: [2 1]", "then: [2 1], shows: {maths: {xor: 0}}", "no maths is shown"},
		{"then: [2 1]", "then: [2 1], shows: {after: [1 1], outcome: won}", "takes no params"},
		{"Twins.}", "Twins., shows: {view: {piles: [0, 3, 3]}, outcome: won}}", `after ["1 1"]: the position is not won`},
		{"Too many.}", "Too many., shows: {view: {piles: [1, 0, 3]}}}", `after ["2 3" "3 2"]: view.piles[2] is 1, not 3`},
		{"Twins.}\n", "Twins., shows: {maths: {xor: 1}}}\n    maths: answered\n#", "maths.xor is 0, not 1"},
		{"Twins.}\n", "Twins., shows: {maths: {xor: 0}}}\n    maths: solution\n#", "maths.xor is 1, not 0"},
		{"Find one.", "Find one.\n    otherwise: They take a pile.\n    otherwise_shows: {view: {last: {count: 3}}}", "what another wrong move shows"},
		{"piles: [1, 2]", "piles: [2, 2]", "meets it in only 0 of 1"},
	} {
		l, err := edited(t, c[0], c[1])
		if err != nil {
			t.Fatal(err)
		}
		if err := l.Verify(); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAMoveIsJudgedByTheFileAndThenByTheCoach(t *testing.T) {
	for _, c := range []struct {
		otherwise, move string
		right           bool
		why             string
	}{
		{"", " 1 1", true, "Twins."},
		{"", "2 3", false, "Too many."},
		{"", "3 1", true, ""},
		{"", "3 2", false, "pile 3"},
		{"otherwise: Look again.", "3 2", false, "Look again."},
		{"otherwise: Look again.", "3 1", true, ""},
	} {
		l, err := edited(t, "prompt: Find one.", "prompt: Find one.\n    "+c.otherwise)
		if err != nil {
			t.Fatal(err)
		}
		answer, err := l.Step("take").Judge(c.move)
		if err != nil || answer.Right != c.right || !strings.Contains(answer.Why.String(), c.why) || c.why == "" && !answer.Why.IsZero() {
			t.Errorf("%+v: got %+v, %v", c, answer, err)
		}
		if _, err := l.Step("take").Judge("1 2"); err == nil {
			t.Error("an illegal move was judged")
		}
	}
}

func TestAPuzzleSaysWhenItsRulesAreNotTheUsualOnes(t *testing.T) {
	seen := map[bool]int{}
	for seed := range uint64(40) {
		step, err := lesson.Puzzle(nim.Game, 2, seed, games.Params{})
		if err != nil {
			t.Fatal(err)
		}
		misere := step.Board.Position.View(0).Value().(nim.View).Misere
		if seen[misere]++; strings.Contains(step.Text.String(), "last stone loses") != misere {
			t.Errorf("puzzle %d says %q", seed, step.Text)
		}
	}
	if len(seen) != 2 {
		t.Errorf("the puzzles were all of one kind: %v", seen)
	}
}
