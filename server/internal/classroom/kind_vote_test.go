package classroom

import (
	"testing"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

func TestAVotePlaysTheCommonestMoveAndGradesNobody(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		next := func(move string) error { return room.Command(t.Context(), teacher, Command{Do: "next", Move: move}) }
		n.do(room, start(lesson.VoteActivity, "nim", `{"piles":[2]}`))
		wantRefusal(t, next(""), refusal.Invalid, "nobody has voted")
		wantRefusal(t, n.send(room, "ana", 1, "1 1"), refusal.Stale, "its turn has closed")
		n.answer(room, "ana", 0, "1 1")
		n.answer(room, "bo", 0, "1 2")
		n.wantStatuses(room, "waiting waiting working", "ana", "bo", "cy")
		n.wantActions(room, "Break the tie: 1 1", "Break the tie: 1 2", "End the round")
		wantRefusal(t, next(""), refusal.Invalid, "choose one of 1 1, 1 2")
		if r := n.viewAs(room, "cy", StudentRole).Round; r.Running != nil || r.Tally != nil || !r.Board.Seats[0].WholeClass {
			t.Errorf("a student who has yet to vote has %+v", r)
		}

		room = n.reopen(room)
		n.answer(room, "cy", 0, "1 2")
		n.wantActions(room, "Play the vote: 1 2", "End the round")
		wantText(t, n.view(room).Round.EndWarning, "The class's game is still going. End this round all the same?")
		wantRefusal(t, next("1 1"), refusal.Stale, "the most votes")
		for range 2 { // the command may come twice
			n.do(room, Command{Do: "next"})
		}
		r := n.view(room).Round
		if wantText(t, r.Tally, "[{1 2 2 false} {1 1 1 false}]"); r.Chosen != "1 2" || r.Open || r.BoardGrade.Finish != Won {
			t.Errorf("the round is %+v", r)
		}
		n.do(room, Command{Do: "end"})
		if n.wantGrades(room, ""); n.analysed(room).Benchmarks == nil {
			t.Error("the class is compared with no strategy")
		}
	})
}

func TestTheTeacherBreaksATie(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, round2x9(lesson.VoteActivity))
		n.answer(room, "ana", 0, "1 1")
		n.answer(room, "bo", 0, "2 5")
		n.do(room, n.view(room).Round.Actions[1].Command)
		if played := n.view(room).Round.Board.Entry(0).Move; played != "2 5" {
			t.Errorf("the class has played %s", played)
		}
	})
}
