package classroom

import (
	"fmt"
	"testing"
	"time"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
)

func TestHerOwnPlanIsHomeworkThatKeepsItsKeyUntilItIsDue(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		choices := plan.Own{Prompt: "Is 0 even?", Choices: []plan.Choice{{Text: "No", Why: "Divide it by 2."}, {Text: "Yes", Right: true}}, Explain: "It is 2 × 0."}
		twins := plan.Own{Position: &plan.Position{Params: []byte(`{"piles":[2,5]}`)}}
		id, err := n.Library().Add(t.Context(), teacher.Viewer, plan.Plan{Title: "Parity", Activities: []plan.Activity{
			{ID: "a", Kind: lesson.QuestionActivity, Game: "nim", Title: "Zero", Own: choices},
			{ID: "b", Kind: lesson.QuestionActivity, Game: "nim", Own: twins},
			{ID: "c", Kind: lesson.PairsActivity, Game: "nim", Title: "Play your neighbour", Own: twins},
			{ID: "d", Kind: lesson.PuzzleActivity, Game: "nim", Title: "Yours alone", Level: 1},
			{ID: "e", Kind: lesson.BotsActivity, Game: "nim", Title: "Robots", Own: twins},
		}})
		must(t, err)
		homework, leftOut, err := room.SetHomework(t.Context(), teacher.Viewer, Material{Plan: id}, time.Now().Add(time.Minute), nil)
		must(t, err)
		must(t, n.Library().Delete(t.Context(), teacher.Viewer, id))
		room = n.reopen(room)
		own, err := room.OpenHomework(t.Context(), match.Bearer("ana"), homework)
		must(t, err)
		task := func(i int) Exercise {
			e, err := own.Task(t.Context(), i)
			must(t, err)
			return e
		}
		wantText(t, fmt.Sprint(own.Title, leftOut), "Parity [Robots]")
		wantText(t, fmt.Sprint(task(0).Title, task(0).HasBoard(), task(2).Title, task(3).Title), "Zero false Play a game Yours alone")

		wantRefusal(t, own.Answer(t.Context(), 0, nil, "3"), refusal.Illegal, "from 1 to 2")
		must(t, own.Answer(t.Context(), 0, nil, "1"))
		must(t, own.Answer(t.Context(), 1, nil, "1 1"))
		told := func(e Exercise) string { return fmt.Sprint(e.Right, e.Why, e.Explain, e.Maths != nil) }
		wantText(t, told(task(0)), "[] <p>Divide it by 2.</p>  false")
		wantText(t, told(task(1)), "[]   false")

		time.Sleep(2 * time.Minute)
		wantText(t, told(task(0)), "[2] <p>Divide it by 2.</p> <p>It is 2 × 0.</p> false")
		wantText(t, task(1).Right, "[2 3]")
		must(t, own.Answer(t.Context(), 2, nil, "2 5"))
		if game := task(2); task(1).Late || !game.Late || game.Grade.Finish != Lost {
			t.Errorf("the game is %+v", game)
		}
	})
}

func TestTheLastSecondIsInTime(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, _ node, room *Room) {
		due := time.Now().Truncate(time.Minute).Add(2*time.Minute - time.Second)
		homework, _, err := room.SetHomework(t.Context(), teacher.Viewer, Material{Game: "nim", Puzzles: 2}, due, nil)
		must(t, err)
		own, err := room.OpenHomework(t.Context(), match.Bearer("ana"), homework)
		must(t, err)
		for task, after := range []time.Duration{999 * time.Millisecond, time.Second} {
			time.Sleep(time.Until(due.Add(after)))
			must(t, own.Answer(t.Context(), task, nil, "1 1"))
			e, err := own.Task(t.Context(), task)
			if must(t, err); e.Late != (task == 1) || own.Overdue() != e.Late {
				t.Errorf("at %s the answer is late: %t, and the homework overdue: %t", time.Now().Format(time.StampMilli), e.Late, own.Overdue())
			}
		}
	})
}
