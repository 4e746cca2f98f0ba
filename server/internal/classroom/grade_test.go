package classroom

import (
	"math"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
)

// candyScore plays tilts on a match's seed, away from any class.
func candyScore(t *testing.T, m *match.View, tilts string) float64 {
	t.Helper()
	position, err := candy.Game.Start(m.Params, games.Deal{Seed: *m.Seed})
	must(t, err)
	for _, tilt := range tilts {
		position, _, err = position.Play(string(tilt))
		must(t, err)
	}
	return float64(position.Scores()[0])
}

func TestTheTimerRanksALockstepRoundAsItStood(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		timed := start(lesson.SoloActivity, "candy", `{"size":5}`)
		timed.Seconds = 20
		n.do(room, timed)
		tilts := map[string]string{"ana": "FFLFFLFF", "bo": "RBLFRBLF"}
		for ply := range 8 {
			for name, own := range tilts {
				n.answer(room, name, ply, own[ply:ply+1])
			}
			n.do(room, Command{Do: "next", Ply: games.Int(ply)})
		}
		n.answer(room, "ana", 8, "B") // in a turn that never closes
		if r := n.viewAs(room, "teacher", ProjectorRole).Round; r.Turn != 9 || r.Turns != 25 || r.Leading.Ply != 8 || r.Going != 3 {
			t.Errorf("the projector has %+v", r)
		}
		if n.seat(room, "ana").Missed || !n.seat(room, "cy").Missed {
			t.Error("the wrong student is told of a missed turn")
		}
		time.Sleep(21 * time.Second)

		seen := n.seat(room, "ana").Match
		best := max(candyScore(t, seen, tilts["ana"]), candyScore(t, seen, tilts["bo"]))
		for name, own := range tilts {
			score := candyScore(t, seen, own)
			if got := n.seat(room, name).Grade; got.Finish != Scored || got.Score != score || got.Turns != 8 || got.Points != int(math.Round(100*score/best)) {
				t.Errorf("%s has %+v, want the score %.0f beside the best of %.0f", name, got, score, best)
			}
		}
		if cy := n.seat(room, "cy"); cy.Total != 0 || cy.NoPoints != MissedMost {
			t.Errorf("the student who never moved has %+v", cy)
		}
		benchmarks := n.analysed(room).Benchmarks
		for _, b := range benchmarks {
			if b.Grade.Turns != 8 {
				t.Errorf("%s is not scored at the students' turn: %+v", b.Strategy, b.Grade)
			}
		}
		var file strings.Builder
		if must(t, room.WriteResults(t.Context(), teacher.Viewer, &file)); benchmarks == nil || !strings.Contains(file.String(), "(stopped after turn 8)") {
			t.Errorf("the strategies have %v, and the results are\n%s", benchmarks, &file)
		}
	})
}

func TestALockstepRoundWithoutATurnGivesNoPoints(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		n.do(room, Command{Do: "end"})
		if got := n.seat(room, "ana").Grade; got.Finish != Unfinished || got.Points != 0 {
			t.Errorf("the result is %+v", got)
		}
	})
}

func TestABoxWhoseCandiesHaveAllLandedIsScored(t *testing.T) {
	inClass(t, "full short", func(t *testing.T, n node, room *Room) {
		n.do(room, Command{Do: "lockstep"})
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		for ply := range 8 {
			if n.answer(room, "full", ply, "L"); ply < 7 {
				n.answer(room, "short", ply, "L")
			}
		}
		if going := n.view(room).Round.Going; going != 1 {
			t.Errorf("%d games would be cut short", going)
		}
		n.do(room, Command{Do: "end"})
		full, short := n.seat(room, "full"), n.seat(room, "short")
		if full.Grade.Finish != Scored || full.Grade.Score != candyScore(t, full.Match, "LLLLLLLLR") || short.Grade.Finish != Unfinished {
			t.Errorf("the full box has %+v, and the other %+v", full.Grade, short.Grade)
		}
	})
}

func TestAStudentIsToldWhyARoundGivesNoPoints(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		want := func(name string, why Reason) {
			t.Helper()
			if got := n.seat(room, name).NoPoints; got != why {
				t.Errorf("%s is told %q, want %q", name, got, why)
			}
		}
		n.do(room, Command{Do: "start", Kind: lesson.PuzzleActivity, Game: "nim"})
		n.join(room, "bo")
		n.do(room, Command{Do: "end"})
		want("ana", "")
		want("bo", JoinedLate)
		n.do(room, Command{Do: "lockstep"})
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		want("bo", InPractice)
		n.do(room, Command{Do: "end"})
		n.do(room, Command{Do: "rehearse", On: true})
		n.do(room, start(lesson.SoloActivity, "nim", `{"piles":[1]}`))
		n.answer(room, "ana", 0, "1 1")
		n.do(room, Command{Do: "rehearse"})
		want("ana", InRehearsal)
		if ana := n.seat(room, "ana"); ana.Grade.Finish != Won || ana.Total != 0 {
			t.Errorf("after the rehearsal the student has %+v", ana)
		}
	})
}

func TestHowManyGamesANewRoundWouldCutShort(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		for kind, want := range map[lesson.ActivityKind]int{lesson.SoloActivity: 3, lesson.PairsActivity: 2, lesson.VoteActivity: 1, lesson.BotsActivity: 3, lesson.PuzzleActivity: 0, lesson.TalkActivity: 0} {
			n.do(room, round2x9(kind))
			during := n.view(room).Round.Going
			if n.do(room, Command{Do: "end"}); during != want || n.view(room).Round.Going != 0 {
				t.Errorf("a round of %s has %d games going, want %d, and then %d", kind, during, want, n.view(room).Round.Going)
			}
		}
	})
}

func TestTheMapOfMistakesLastsThroughItsVotes(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		played := start(lesson.SoloActivity, "nim", `{"piles":[3,5]}`)
		played.Against = "optimal"
		n.do(room, played)
		for name, move := range map[string]string{"ana": "1 1", "bo": "1 1", "cy": "2 1"} {
			n.answer(room, name, 0, move)
		}
		n.do(room, Command{Do: "end"})
		for _, student := range []int{1, 3, 1} {
			n.do(room, Command{Do: "start", Student: games.Int(student)})
			if student == 3 { // as after a restart
				room = n.reopen(room)
			}
			time.Sleep(time.Second)
			r := n.view(room).Round
			if r.Kind != lesson.VoteActivity || r.SourceNumber != 1 || r.SourceStudent != student || !r.Source.Done ||
				len(r.Source.Mistakes) != 2 || r.Source.Mistakes[1].Move != "2 1" {
				t.Fatalf("the vote is %+v, with the map %+v", r, r.Source)
			}
			if n.viewAs(room, "teacher", ProjectorRole).Round.Source != nil || n.viewAs(room, "ana", StudentRole).Round.Source != nil {
				t.Error("the map is not the teacher's alone")
			}
		}
		if n.do(room, played); n.view(room).Round.Source != nil {
			t.Error("the map outlives its votes")
		}
	})
}
