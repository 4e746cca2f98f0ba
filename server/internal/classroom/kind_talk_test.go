package classroom

import (
	"testing"
	"time"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

func TestATalkShowsAStepAndAsksForNothing(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		n.do(room, Command{Do: "start", Kind: lesson.TalkActivity, Game: "nim", Step: "bundles"})
		r := n.viewAs(room, "ana", StudentRole).Round
		if r.Playable || r.Graded || r.Start == nil || r.Step.Maths == nil || !r.Step.Prompt.IsZero() || r.Step.Choices != nil {
			t.Errorf("a student has %+v with the step %+v", r, r.Step)
		}
		wantRefusal(t, n.send(room, "ana", 0, "1"), refusal.Invalid, "takes no answers")
		wantRefusal(t, room.Command(t.Context(), teacher, Command{Do: "reveal"}), refusal.Invalid, "only a question")
		wantRefusal(t, room.Command(t.Context(), teacher, Command{Do: "next"}), refusal.Stale, "not choosing a move")
		pass(time.Minute, room, "ana")
		n.wantStatuses(room, "here", "ana")
		n.wantActions(room)
		n.do(room, Command{Do: "rehearse", On: true}) // which any other kind of round would have to end for
		if me := n.seat(room, "ana"); me.Grade != nil || me.NoPoints != "" {
			t.Errorf("afterwards the student has %+v", me)
		}
	})
}
