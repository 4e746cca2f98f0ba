package classroom

import (
	"fmt"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
)

func piles(list string, moves ...string) plan.Own {
	return plan.Own{Position: &plan.Position{Params: []byte(`{"piles":[` + list + `]}`), Moves: moves}}
}

func (n node) addPlan(activities ...plan.Activity) string {
	n.t.Helper()
	p := plan.Plan{Title: "Week 1"}
	for i, a := range activities {
		p.Insert(i, a)
	}
	id, err := n.library.Add(n.t.Context(), teacher.Viewer, p)
	must(n.t, err)
	return id
}

func TestTheCoachMarksAQuestionOnTheTeachersPosition(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		// After the move the piles are 3, 5 and 7, from which taking any one stone wins.
		n.do(room, Command{Do: "start", Kind: lesson.QuestionActivity, Game: "nim", Own: piles("3,5,9", "3 2")})
		if step := n.viewAs(room, "ana", StudentRole).Round.Step; !step.Explain.IsZero() || step.Maths != nil {
			t.Errorf("a student is given the answer: %+v", step)
		}
		for student, move := range map[string]string{"ana": "1 1", "bo": "3 1", "cy": "3 7"} {
			n.answer(room, student, 0, move)
		}
		n.do(room, Command{Do: "end"})
		room = n.reopen(room)
		n.wantGrades(room, "right 100, right 100, wrong 0")
		if v := n.viewAs(room, "cy", StudentRole); v.Me.Why.IsZero() || v.Round.Step.Explain.IsZero() {
			t.Errorf("the coach gives no reasons: %+v", v.Round.Step)
		}
	})
}

func TestAQuestionWithChoicesNeedsNoBoardAndStaysText(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		ask := Command{Do: "start", Kind: lesson.QuestionActivity, Game: "nim", Own: plan.Own{
			Text: "2 * 3 * 4\n<b>", Prompt: "5 XOR 3?", Choices: []plan.Choice{{Text: "8", Why: "That is the sum."}, {Text: "6"}},
		}}
		wantRefusal(t, room.Command(t.Context(), teacher, ask), refusal.Invalid, "no choice is marked as right")
		ask.Choices[1].Right = true
		n.do(room, ask)
		n.answer(room, "ana", 0, "1")
		n.answer(room, "bo", 0, "2")
		n.do(room, Command{Do: "end"})
		n.wantGrades(room, "wrong 0, right 100")
		v := n.viewAs(room, "ana", StudentRole)
		wantText(t, v.Round.Step.Text, "<p>2 * 3 * 4<br>&lt;b&gt;</p>")
		if wantText(t, v.Me.Why, "<p>That is the sum.</p>"); v.Round.Start != nil {
			t.Error("a board is shown")
		}
	})
}

func TestAGameBeginsAtTheTeachersPosition(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		seed := new(match.Seed(7))
		for _, c := range []struct {
			game     string
			position plan.Position
			ply      int
			practice bool
		}{
			{"nim", plan.Position{Params: []byte(`{"piles":[3,5]}`), Moves: []string{"2 1"}}, 1, false},
			{"twopiles", plan.Position{Seed: seed}, 0, false},
			{"candy", plan.Position{Seed: seed, Moves: []string{"L", "F"}}, 2, true},
			{"candy", plan.Position{Seed: seed}, 0, true},
			{"candy", plan.Position{Params: []byte(`{"size":3}`)}, 0, false},
		} {
			n.do(room, Command{Do: "start", Kind: lesson.SoloActivity, Game: c.game, Own: plan.Own{Position: &c.position}})
			v := n.viewAs(room, "ana", StudentRole)
			want, err := c.position.Play(v.Round.Game)
			must(t, err)
			if m := v.Me.Match; m.Ply != c.ply || v.Round.Practice != c.practice || m.Turn != v.Me.Seat ||
				!c.position.Fresh() && !plan.SameView(m.Board, want.View(m.Turn)) {
				t.Errorf("%s from %+v begins at ply %d with %+v, as practice: %v", c.game, c.position, m.Ply, m.Board, v.Round.Practice)
			}
		}
		for own, why := range map[*plan.Own]string{new(piles("3", "1 3")): "the game is over", new(piles("3", "1 1", "1 5")): `move 2, "1 5"`} {
			wantRefusal(t, room.Command(t.Context(), teacher, Command{Do: "start", Kind: lesson.PairsActivity, Game: "nim", Own: *own}), refusal.Invalid, why)
		}
	})
}

func TestEditingAPlanLeavesWorkThatWasSetAlone(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		id := n.addPlan(
			plan.Activity{Title: "First", Kind: lesson.QuestionActivity, Game: "nim", Own: piles("1,2")},
			plan.Activity{Title: "Second", Kind: lesson.SoloActivity, Game: "candy"},
		)
		n.do(room, Command{Do: "start", Plan: id, Entry: 1})
		_, err := n.library.Edit(t.Context(), teacher.Viewer, id, plan.Window{}, func(p *plan.Plan) error {
			p.Activities[0].Title, p.Activities[0].Own = "Changed", piles("2,1")
			p.Insert(1, plan.Activity{Title: "Between", Kind: lesson.TalkActivity, Game: "nim"})
			return nil
		})
		must(t, err)
		room = n.reopen(room)
		n.answer(room, "ana", 0, "2 1")
		n.do(room, Command{Do: "end"})
		n.wantActions(room, "Next: Between")

		must(t, n.library.Delete(t.Context(), teacher.Viewer, id))
		room = n.reopen(room)
		n.wantGrades(room, "right 100")
		n.wantActions(room)
		wantText(t, n.view(room).Round.Title, "First")
	})
}

func TestAPlanServesOnlyItsTeacherAndTheClassesThatSheOpensItIn(t *testing.T) {
	inClass(t, "", func(t *testing.T, n node, room *Room) {
		id, colleague := n.addPlan(plan.Activity{Kind: lesson.TalkActivity, Game: "nim"}), caller("colleague")
		_, err := room.Admit(t.Context(), n.view(room).TeacherLink, colleague)
		must(t, err)
		for _, cmd := range []Command{{Do: "plan", Plan: id}, {Do: "start", Plan: id, Entry: 1}} {
			wantRefusal(t, room.Command(t.Context(), colleague, cmd), refusal.Invalid, "no plan")
		}
		n.do(room, Command{Do: "plan", Plan: id})
		must(t, room.Command(t.Context(), colleague, Command{Do: "start", Plan: id, Entry: 1}))
		wantText(t, n.viewAs(room, "colleague", TeacherRole).Plans[0].Title, "Week 1")
		if v := n.viewAs(room, "colleague", ProjectorRole); v.Plans != nil || v.Plan.Activities != nil {
			t.Error("the projector is given her notes")
		}
	})
}

func TestACopyOfALessonsPlanSetsTheSameRounds(t *testing.T) {
	inClass(t, "", func(t *testing.T, n node, room *Room) {
		for _, l := range n.course {
			id, err := n.library.Add(t.Context(), teacher.Viewer, plan.CopyLesson(t.Context(), l))
			must(t, err)
			for entry := range games.Int(len(l.Plan)) {
				describe := func(plan string) string {
					d := &draft{class: room.class.Load(), cmd: Command{Plan: plan, Entry: entry + 1}}
					d.Seed = 99
					must(t, room.followEntry(t.Context(), teacher.Viewer, d))
					must(t, room.design(t.Context(), d))
					return fmt.Sprint(n.titleOf(&d.round), d.Kind, string(d.Params), d.Opening, d.Against, d.Step, d.Level, d.Seeds, d.Lockstep, d.Practice && d.game.Chance)
				}
				if original, copied := describe(l.Game.ID), describe(id); copied != original || strings.Contains(copied, "<") {
					t.Errorf("%s: the copy of %s is %s", l.Game.ID, original, copied)
				}
			}
		}
	})
}
