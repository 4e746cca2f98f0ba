package classroom

import (
	"runtime"
	"testing"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

func TestEachStudentPlaysTheirOwnMatch(t *testing.T) {
	inClass(t, "ana bo cy di", func(t *testing.T, n node, room *Room) {
		n.do(room, Command{Do: "undo", On: true})
		n.do(room, start(lesson.SoloActivity, "nim", `{"piles":[3]}`))
		n.join(room, "late")
		for name, move := range map[string]string{"ana": "1 3", "bo": "1 2", "late": "1 3"} {
			n.answer(room, name, 0, move)
		}
		n.wantStatuses(room, "done done working working done", "cy", "di")
		if got := n.view(room).Students[1]; got.Grade != nil || got.MatchGrade.Finish != Lost {
			t.Errorf("before the end the student who lost has %+v", got)
		}
		di := match.Bearer("di")
		_, err := n.host.Branch(t.Context(), n.seat(room, "di").Match.ID, di, di, 0)
		must(t, err)
		n.wantActions(room, "End the round")
		n.answer(room, "di", 0, "1 3")
		wantText(t, n.view(room).Round.EndWarning, "One game is still going. End this round all the same?")
		n.do(room, Command{Do: "end"})
		n.wantGrades(n.reopen(room), "won 100, lost 0, unfinished 0, won 0 took-back, won 0 joined-late")
	})
}

func TestATurnInLockstepIsPlayedOnceAllHaveAnsweredOrTheTeacherGoesOn(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		n.answer(room, "ana", 0, "F")
		n.answer(room, "ana", 0, "L")
		wantRefusal(t, n.send(room, "ana", 1, "F"), refusal.Stale, "its turn has closed")
		if ply := n.seat(room, "ana").Match.Ply; ply != 0 {
			t.Errorf("a student sees ply %d before the others", ply)
		}
		wantText(t, n.view(room).Round.Progress, "{1 2 true 1 9}")

		room = n.reopen(room)
		n.answer(room, "bo", 0, "R")
		n.answer(room, "ana", 1, "B")
		n.wantActions(room, "Go on without the rest", "End the round")
		n.do(room, n.view(room).Round.Actions[0].Command)
		if ana, bo := n.seat(room, "ana"), n.seat(room, "bo"); ana.Match.Entry(0).Move != "L" || ana.Match.Entry(1).Move != "B" || !bo.Missed {
			t.Errorf("the students have %+v and %+v", ana, bo)
		}
	})
}

func TestAnAnswerToATurnThatHasOnlyJustOpenedIsTaken(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		room.reconciling.Lock() // the turn closes, and its moves cannot be made yet
		must(t, room.edit(t.Context(), func(c *class) error {
			c.latest().Closed++
			return nil
		}))
		answered := make(chan error, 1)
		go func() { answered <- room.Answer(t.Context(), match.Bearer("ana"), 1, 1, "F") }()
		for range 1000 {
			runtime.Gosched()
		}
		room.reconciling.Unlock()
		must(t, <-answered)
	})
}
