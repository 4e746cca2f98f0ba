package classroom

import (
	"strings"
	"testing"
	"time"

	"tiltyard/games/nim"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

func ask(step string) Command {
	return Command{Do: "start", Kind: lesson.QuestionActivity, Game: "nim", Step: step}
}

func TestAQuestionKeepsItsVotesAndThenItsTruthUntilTheTeacherSays(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		n.do(room, ask("one-two-three"))
		wantRefusal(t, n.send(room, "ana", 0, "5"), refusal.Illegal, "from 1 to 4")
		n.answer(room, "ana", 0, "2")
		n.answer(room, "ana", 0, "4")
		n.answer(room, "bo", 0, "1")
		n.wantStatuses(room, "done done working", "ana", "bo", "cy")
		n.wantActions(room, "Reveal the votes")
		wantText(t, n.view(room).Round.EndWarning, "Only 2 of 3 have answered. End this round all the same?")
		wantText(t, n.view(room).Round.Running, "[{1 1 false} {4 1 false}]")
		wall := n.viewAs(room, "teacher", ProjectorRole)
		if r := wall.Round; r.Running != nil || r.Tally != nil || wall.Students[0].Answer != "" || !r.Step.Explain.IsZero() || len(r.Step.Choices) != 4 {
			t.Errorf("while it is open the projector has %+v", wall)
		}

		n.do(room, Command{Do: "reveal"})
		wantRefusal(t, n.send(room, "cy", 0, "4"), refusal.Stale, "the votes are in")
		n.wantActions(room, "Reveal the truth")
		bo := n.viewAs(room, "bo", StudentRole)
		if wantText(t, bo.Round.Tally, "[{1 1 false} {4 1 false}]"); bo.Me.Grade != nil || !bo.Me.Why.IsZero() {
			t.Errorf("before the truth a student has %+v", bo.Me)
		}

		n.do(room, Command{Do: "end"})
		for range 2 { // the reasons are worked out again after a restart
			n.wantGrades(room, "right 100, wrong 0, no-answer 0")
			bo = n.viewAs(room, "bo", StudentRole)
			wantText(t, bo.Round.Tally, "[{1 1 false} {2 0 false} {3 0 false} {4 1 true}]")
			if !strings.Contains(bo.Me.Why.String(), "That leaves 2 and 3.") || bo.Round.Step.Explain.IsZero() {
				t.Errorf("the student who was wrong is told %q and %q", bo.Me.Why, bo.Round.Step.Explain)
			}
			room = n.reopen(room)
		}
	})
}

func TestTheRightMoveIsShownAlthoughNobodyMadeIt(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		n.do(room, ask("copycat"))
		wantRefusal(t, n.send(room, "ana", 0, "1 9"), refusal.Illegal, "")
		n.answer(room, "ana", 0, "1 1")
		n.do(room, Command{Do: "end"})
		wantText(t, n.view(room).Round.Tally, "[{1 1 1 false} {2 4 0 true}]")
	})
}

func TestAQuestionsTimerShowsTheVotesAndNotTheTruth(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		timed := ask("copycat")
		timed.Seconds = 10
		n.do(room, timed)
		n.answer(room, "ana", 0, "2 4")
		pass(12*time.Second, room, "ana")
		r := n.view(room).Round
		if wantText(t, r.Tally, "[{2 4 1 false}]"); r.Open || r.Over {
			t.Errorf("the round is %+v", r)
		}
	})
}

func TestAQuestionNeedsAStepThatAsks(t *testing.T) {
	inClass(t, "", func(t *testing.T, _ node, room *Room) {
		for _, step := range []string{"", "rule"} {
			wantRefusal(t, room.Command(t.Context(), teacher, ask(step)), refusal.Invalid, "that ask something")
		}
	})
}

func TestAnAnswerInFullWidthIsCountedWithThePlainOnes(t *testing.T) {
	taught, err := lesson.Load(nim.Game)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ step, typed, want string }{{"twins", "　４", "4"}, {"copycat", "２　４", "2 4"}} {
		if got, err := checkAnswer(taught.Step(c.step), c.typed); got != c.want {
			t.Errorf("%q is counted as %q, want %q: %v", c.typed, got, c.want, err)
		}
	}
}
