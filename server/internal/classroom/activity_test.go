package classroom

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/store"
)

// A kind whose method is misspelt would silently lack the interface.
func TestWhatEachKindDoes(t *testing.T) {
	want := map[lesson.ActivityKind]string{
		lesson.SoloActivity:       "arranger benchmarker collector grader selfPaced task",
		lesson.PairsActivity:      "arranger grader groupwork task",
		lesson.VoteActivity:       "arranger benchmarker collector groupwork task",
		lesson.QuestionActivity:   "asker grader selfPaced task",
		lesson.PuzzleActivity:     "asker dealer grader selfPaced task",
		lesson.BotsActivity:       "benchmarker botPlayer grader selfPaced task",
		lesson.TournamentActivity: "botPlayer collector grader groupwork staged task",
		lesson.TalkActivity:       "selfPaced",
	}
	for _, name := range lesson.ActivityKinds() {
		if kinds[name] == nil || strings.Contains(plan.KindTitle(name).String()+plan.KindName(name).String(), "[") {
			t.Fatalf("%s lacks its code or its words", name)
		}
		var does []string
		for _, part := range []reflect.Type{
			reflect.TypeFor[arranger](), reflect.TypeFor[asker](), reflect.TypeFor[benchmarker](), reflect.TypeFor[botPlayer](),
			reflect.TypeFor[collector](), reflect.TypeFor[dealer](), reflect.TypeFor[grader](), reflect.TypeFor[groupwork](),
			reflect.TypeFor[selfPaced](), reflect.TypeFor[staged](), reflect.TypeFor[task](),
		} {
			if reflect.TypeOf(kinds[name]).Implements(part) {
				does = append(does, part.Name())
			}
		}
		if got := strings.Join(does, " "); got != want[name] {
			t.Errorf("%s is %q, want %q", name, got, want[name])
		}
	}
}

func TestSimulatedStudentsTakePartInEveryTask(t *testing.T) {
	inClass(t, "", func(t *testing.T, n node, room *Room) {
		n.do(room, Command{Do: "rehearse", On: true})
		for _, cmd := range []Command{
			round2x9(lesson.SoloActivity), start(lesson.SoloActivity, "candy", `{"size":3}`), round2x9(lesson.PairsActivity), round2x9(lesson.VoteActivity),
			ask("one-two-three"), {Do: "start", Kind: lesson.PuzzleActivity, Game: "nim"}, botsRound("nim", `{"piles":[1,2]}`, 1),
		} {
			n.do(room, cmd)
			pass(30*time.Second, room, "teacher")
			idle := func(s Student) bool { return !s.Answered && (s.Match == nil || s.Match.Ply == 0) }
			if slices.ContainsFunc(n.view(room).Students, idle) {
				t.Errorf("in %s of %s some have done nothing", cmd.Kind, cmd.Game)
			}
		}
	})
}

func TestAPlanLeadsFromEachEntryToTheNext(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		next := Command{Do: "start", Game: "nim", Entry: 1}
		plan := n.lessonPlan("nim").Activities
		for i, planned := range plan {
			n.do(room, next)
			n.do(room, Command{Do: "end"})
			room = n.reopen(room)
			r := n.view(room).Round
			if wantText(t, r.Title, planned.Title.String()); r.Plan != "nim" || r.Entry != i+1 || len(r.Actions) != min(1, len(plan)-1-i) {
				t.Fatalf("entry %d is %+v", i+1, r)
			}
			for _, action := range r.Actions {
				next = action.Command
			}
		}
	})
}

func TestAnAttemptOutlastsItsRound(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		for _, answer := range []string{"4", "1"} {
			n.do(room, ask("one-two-three"))
			n.answer(room, "ana", 0, answer)
		}
		stored, err := n.config.Store.Attempts(t.Context(), room.id, 1, 2)
		must(t, err)
		first, second := stored[0][0], stored[1][0]
		if first.Answer != "4" || first.Points != fullMarks || second.Answer != "1" || second.Finish != "" {
			t.Errorf("the attempts are %+v", stored)
		}
	})
}

func TestRoundsGoOnAroundAnAssignmentThatStudentsPace(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		attempts := []store.Attempt{{Student: 1, Answer: "1 2"}}
		n.do(room, ask("one-two-three"))
		must(t, room.edit(t.Context(), func(c *class) error {
			c.Assign(&store.Assignment{Deadline: now() + 1000}, &store.Activity{Kind: "puzzle", Game: "nim"}, &store.Activity{Kind: "solo", Game: "candy"})
			c.Name, c.Attempts[2] = "4.B", attempts
			return nil
		}))
		for _, number := range []int{1, 2} {
			room = n.reopen(room)
			n.answer(room, "ana", 0, "4")
			if v := n.view(room); v.Round.Number != number || v.Name != "4.B" {
				t.Errorf("class %s is in round %d, want %d", v.Name, v.Round.Number, number)
			}
			n.do(room, ask("one-two-three"))
		}
		stored, err := n.config.Store.LoadClass(t.Context(), room.id)
		must(t, err)
		kept, err := n.config.Store.Attempts(t.Context(), room.id, 3, 3)
		must(t, err)
		if stored.Assignments[1].Ended || !slices.Equal(kept[0], attempts) || n.seat(room, "ana").Total != 2*fullMarks {
			t.Errorf("the work is %+v", stored.Work)
		}
	})
}

func TestRobotsTakeTheLanguageOfTheClassAndHiddenNamesThatOfTheReader(t *testing.T) {
	inClass(t, "", func(t *testing.T, n node, _ *Room) {
		pseudo := text.WithLanguage(t.Context(), text.Pseudo)
		room, err := n.Create(pseudo, teacher, "")
		must(t, err)
		room = n.reopen(room)
		n.do(room, Command{Do: "rehearse", On: true})
		n.do(room, Command{Do: "hide-names", On: true})
		n.do(room, round2x9(lesson.SoloActivity))
		wantText(t, n.view(room).Students[0].Name, text.Pseudo.FromSource("Robot 1"))
		wantText(t, n.viewAs(room, "teacher", ProjectorRole).Students[0].Match.Seats[0].Name, "Student 1")
		wall, err := room.View(pseudo, teacher.Viewer, ProjectorRole)
		must(t, err)
		wantText(t, wall.Students[0].Match.Seats[0].Name, text.Pseudo.FromSource("Student 1"))
	})
}
