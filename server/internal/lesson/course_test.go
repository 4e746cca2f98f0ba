package lesson_test

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/schnitzel"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
)

func course(t *testing.T) []*lesson.Lesson {
	t.Helper()
	all, err := lesson.Course(catalog.Games())
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryGameHasALessonThatEndsInAChallenge(t *testing.T) {
	all := course(t)
	if len(all) != len(catalog.Games()) {
		t.Errorf("%d games have %d lessons", len(catalog.Games()), len(all))
	}
	for i, l := range all {
		if i > 0 && l.Order <= all[i-1].Order {
			t.Errorf("%s is not after %s in the course", l.Game.ID, all[i-1].Game.ID)
		}
		if first, last := l.Steps[0], l.Steps[len(l.Steps)-1]; first.Kind != lesson.Play || !last.Goal.Challenge() {
			t.Errorf("%s must begin with a game and end with a challenge", l.Game.ID)
		}
		if !slices.ContainsFunc(l.Steps, func(s *lesson.Step) bool { return s.Maths == lesson.Always }) {
			t.Errorf("%s never shows its maths", l.Game.ID)
		}
		for _, s := range l.Steps {
			checked := s.Claims != nil || slices.ContainsFunc(s.Choices, func(c lesson.Choice) bool { return c.Means != nil })
			if l.Game.HasPuzzles() && (s.Kind == lesson.Pick || s.Kind == lesson.Read) && !checked {
				t.Errorf("%s is solved, yet its step %q claims nothing", l.Game.ID, s.ID)
			}
		}
	}
}

func TestEveryAnswerThatMovesTheBoardSaysWhatItShows(t *testing.T) {
	for _, l := range course(t) {
		for _, s := range l.Steps {
			if slices.ContainsFunc(s.Choices, func(c lesson.Choice) bool { return c.Then != nil && c.Shows == nil }) ||
				slices.ContainsFunc(s.Answers, func(a lesson.Answer) bool { return a.Shows == nil }) ||
				!s.Otherwise.IsZero() && s.OtherwiseShows == nil {
				t.Errorf("%s, step %q: an answer has no claim about what it shows", l.Game.ID, s.ID)
			}
		}
	}
}

// Wherever the mint falls after the right tilt, it is beside another. After any other tilt, it is beside none.
func TestSteeringTheMintDoesWhatTheStepAsks(t *testing.T) {
	l, err := lesson.Load(candy.Game)
	if err != nil {
		t.Fatal(err)
	}
	const mint = 2
	step := l.Step("steer")
	for _, answer := range step.Answers {
		after, _, err := step.Board.Position.Play(answer.Moves[0])
		if err != nil {
			t.Fatal(err)
		}
		v, flavours := after.View(0).Value().(candy.View), map[image.Point]int{}
		point := func(cell int) image.Point { return image.Pt(cell%v.Size(), cell/v.Size()) }
		for earlier := 1; earlier < v.Landed(); earlier++ {
			flavours[point(v.Cell(earlier))] = v.Flavour(earlier)
		}
		for cell := range v.Size() * v.Size() {
			beside := slices.ContainsFunc([]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}, func(way image.Point) bool {
				return flavours[point(cell).Add(way)] == mint
			})
			if flavours[point(cell)] == 0 && (beside != answer.Right || v.Flavour(v.Landed()) != mint) {
				t.Errorf("after %s, a candy of flavour %d on cell %d is beside a mint: %t", answer.Moves[0], v.Flavour(v.Landed()), cell, beside)
			}
		}
	}
}

func TestEachPlanFillsAClassWithThingsThatExist(t *testing.T) {
	for _, l := range course(t) {
		minutes := 0
		for _, entry := range l.Plan {
			minutes += entry.Minutes
			r := entry.Activity
			if r.StepID != "" && !slices.Contains(l.Steps, r.Step) {
				t.Errorf("%s: %q has lost its step", l.Game.ID, entry.Title)
			}
			if r.Preset == "" {
				continue
			}
			if _, err := l.Game.Start(r.Params, games.Deal{}); err != nil {
				t.Errorf("%s: %q cannot be dealt: %v", l.Game.ID, entry.Title, err)
			}
		}
		if minutes != 45 {
			t.Errorf("the plan of %s takes %d minutes", l.Game.ID, minutes)
		}
	}
}

func TestAllThatTheLessonsClaimIsTrue(t *testing.T) {
	for _, l := range course(t) {
		t.Run(l.Game.ID, func(t *testing.T) {
			if err := l.Verify(); err != nil {
				t.Error(err)
			}
		})
	}
}

// The solved games are quick enough to try each falsehood by itself.
func TestTurningAnyClaimOfARealLessonRoundIsCaught(t *testing.T) {
	opposite := strings.NewReplacer("won", "lost", "lost", "won", "good", "bad", "bad", "good", "worth: ", "worth: 1", "scores: [", "scores: [1")
	claims, tried := regexp.MustCompile(`outcome: (won|lost)|\b(good|bad): \[|worth: |scores: \[`), 0
	for _, game := range catalog.Games() {
		if !game.HasPuzzles() {
			continue
		}
		for _, at := range claims.FindAllStringIndex(game.Lesson, -1) {
			before, claim := game.Lesson[:at[0]], game.Lesson[at[0]:at[1]]
			line := before[strings.LastIndex(before, "\n"):]
			if claim == "scores: [" && strings.Contains(line, "means:") && !strings.Contains(line, "right: true") {
				continue // a wrong choice's number is as wrong after a change
			}
			l, err := lesson.Parse(game, before+opposite.Replace(claim)+game.Lesson[at[1]:], game.Files)
			if err != nil {
				continue // the claim now has good, or bad, twice
			}
			if tried++; l.Verify() == nil {
				t.Errorf("%s, line %d: the opposite of %q passes", game.ID, strings.Count(before, "\n")+1, claim)
			}
		}
	}
	if tried < 60 {
		t.Errorf("only %d falsehoods were tried", tried)
	}
}

func TestAPuzzleTakesEveryWinningMoveAndExplainsEveryOther(t *testing.T) {
	several := 0
	for seed := range uint64(90) {
		step, err := lesson.Puzzle(schnitzel.Game, 1+int(seed%games.PuzzleLevels), seed, games.Params{})
		if err != nil {
			t.Fatal(err)
		}
		plate, right := step.Board.Position.View(0).Value().(schnitzel.View), 0
		wins := make([]bool, plate.K+1)
		for left := games.Int(1); left <= plate.K; left++ {
			for take := plate.N; take < plate.M; take++ {
				wins[left] = wins[left] || !wins[max(left-take, 0)]
			}
		}
		for take := plate.N; take < plate.M; take++ {
			answer, err := step.Judge(fmt.Sprint(take))
			if want := !wins[plate.K-take]; err != nil || answer.Right != want || !want && answer.Why.IsZero() {
				t.Fatalf("taking %d of %+v: %+v, %v", take, plate, answer, err)
			}
			if answer.Right {
				right++
			}
		}
		if right == 0 {
			t.Errorf("%+v has no answer", plate)
		} else if right > 1 {
			several++
		}
	}
	if several == 0 {
		t.Error("no puzzle had more than one answer")
	}
}
