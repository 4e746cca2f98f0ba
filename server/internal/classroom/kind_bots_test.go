package classroom

import (
	"testing"
	"time"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

func TestABotPlaysEachSeedOnceAndIsGradedByItsMean(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, botsRound("candy", `{"size":3}`, 2))
		wantRefusal(t, n.send(room, "ana", 0, "F"), refusal.Invalid, "takes no answers")
		must(t, (&scriptedBot{move: "F"}).play(t.Context(), room, "ana"))

		room = n.reopen(room)
		again := &scriptedBot{move: "L"}
		if must(t, again.play(t.Context(), room, "ana")); again.plies != nil {
			t.Errorf("a second bot plays the plies %v", again.plies)
		}
		pass(time.Minute, room, "ana", "bo")
		n.wantStatuses(room, "done working", "bo")
		if ana := n.seat(room, "ana"); ana.Played != 2 || ana.Answer != "" {
			t.Errorf("before the end the student has %+v", ana)
		}
		wantText(t, n.view(room).Round.EndWarning, "Only 1 of 2 bots have played all their seeds. End this round all the same?")
		n.do(room, Command{Do: "end"})
		n.wantGrades(room, "scored 100, no-answer 0")
		if all := n.analysed(room).Benchmarks; len(all) != len(n.view(room).Round.Game.Strategies()) || all[0].Grade.Score == 0 {
			t.Errorf("the strategies have %+v", all)
		}
	})
}

func TestABotPlaysOnlyInARoundForBots(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		wantRefusal(t, room.Command(t.Context(), teacher, botsRound("nim", `{}`, MaxSeeds+1)), refusal.Invalid, "from 1 to 10 seeds")
		n.do(room, round2x9(lesson.SoloActivity))
		wantRefusal(t, (&scriptedBot{move: "1 1"}).play(t.Context(), room, "ana"), refusal.Invalid, "not for bots")
	})
}
