package classroom

import (
	"testing"

	"tiltyard/games"
	"tiltyard/games/nim"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

func TestAPuzzleIsDealtOnceAndJudgedByTheCoach(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, Command{Do: "start", Kind: lesson.PuzzleActivity, Game: "nim", Level: 2})
		r := n.viewAs(room, "ana", StudentRole).Round
		if r.Step.Maths != nil || !r.Asks {
			t.Errorf("while it is open a student has %+v", r)
		}
		hint, err := nim.Game.Hint(*r.Start, games.Thinking{})
		must(t, err)

		room = n.reopen(room)
		n.answer(room, "ana", 0, hint.Move)
		n.do(room, Command{Do: "end"})
		n.wantGrades(room, "right 100, no-answer 0")
		if n.viewAs(room, "ana", StudentRole).Round.Step.Maths == nil {
			t.Error("the truth comes without its maths")
		}
	})
}

func TestAPuzzleNeedsASolvedGameAndALevel(t *testing.T) {
	inClass(t, "", func(t *testing.T, _ node, room *Room) {
		for game, level := range map[string]games.Int{"candy": 1, "nim": games.PuzzleLevels + 1} {
			err := room.Command(t.Context(), teacher, Command{Do: "start", Kind: lesson.PuzzleActivity, Game: game, Level: level})
			wantRefusal(t, err, refusal.Invalid, "puzzles have the levels")
		}
	})
}

func TestAPuzzleKeepsTheTeachersRules(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		start := Command{Do: "start", Kind: lesson.PuzzleActivity, Game: "nim", Params: []byte(`{"piles":[0]}`)}
		wantRefusal(t, room.Command(t.Context(), teacher, start), refusal.Invalid, "at least one stone")

		start.Params = []byte(`{"misere":true}`)
		n.do(room, start)
		r := n.viewAs(n.reopen(room), "ana", StudentRole).Round
		if !r.Start.Value().(nim.View).Misere || r.Params.Text("piles") == "" {
			t.Errorf("the puzzle is %+v", r.Start.Value())
		}
	})
}
