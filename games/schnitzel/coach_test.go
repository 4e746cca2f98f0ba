package schnitzel

import (
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

// answers lists the moves that the search finds winning, and counts all the moves.
func answers(v View, wins []bool) (winning []games.Int, moves int) {
	for take := min(v.N, v.Left); take < v.M && take <= v.Left; take++ {
		if moves++; !wins[v.Left-take] {
			winning = append(winning, take)
		}
	}
	return winning, moves
}

func TestCoachAgainstBruteForce(t *testing.T) {
	for m := games.Int(2); m <= 9; m++ {
		for n := games.Int(1); n < m; n++ {
			wins := search(40, n, m)
			for k := games.Int(1); k <= 40; k++ {
				checkCoach(t, params{k, n, m}.first(), wins)
			}
		}
	}
}

func checkCoach(t *testing.T, v View, wins []bool) {
	t.Helper()
	winning, _ := answers(v, wins)
	won, drawn := wins[v.Left], maths(v, games.Thinking{}).(Maths)
	// This includes the amounts that are more than a nearly empty plate holds, and clear it.
	for take := games.Int(1); take < v.M; take++ {
		next, err := play(v, take)
		if err != nil {
			continue
		}
		w := weigh(v, take, games.Thinking{})
		gametest.CheckMessages(t, w.Why)
		if w.Mistake != (won && wins[next.Left]) || w.Mistake && !slices.Contains(winning, w.Better) {
			t.Fatalf("%+v: the winning moves are %v, and the assessment of %d is %+v", v, winning, take, w)
		}
	}
	if drawn.Won != won || won && (drawn.Least != winning[0] || drawn.Most != slices.Max(winning)) {
		t.Fatalf("%+v: the winning moves are %v, and the maths is %+v", v, winning, drawn)
	}
	h := hint(v, games.Thinking{})
	gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer)
	if won != slices.Contains(winning, h.Move) || won != strings.HasPrefix(h.Nudge.String(), "You can win") || won != (coach.Gauge(v).Leader == 0) {
		t.Fatalf("%+v: the winning moves are %v; the hint is %+v and the gauge %+v", v, winning, h, coach.Gauge(v))
	}
}

func TestCoachFlagsTheStatementsTwoMistakes(t *testing.T) {
	v := params{17, 1, 6}.first()
	for ply, take := range []games.Int{2, 5, 4, 1, 5} {
		want := map[int]string{
			0: "Eating 2 gave the win away: it left 15, which is 3 more than a multiple of 6. Eating 5 wins: it leaves 12, a multiple of 6.",
			1: "Eating 5 gave the win away: it left 10, which is 4 more than a multiple of 6. Eating 3 wins: it leaves 12, a multiple of 6.",
		}[ply]
		if w := weigh(v, take, games.Thinking{}); w.Why.String() != want || w.Mistake != (want != "") {
			t.Errorf("ply %d: %+v", ply, w)
		}
		v, _ = play(v, take)
	}
	if !slices.Equal(scores(v), []int64{1, 0}) {
		t.Errorf("Adam should win, but the scores are %v", scores(v))
	}
}

func TestPuzzlesFitThePlatterAndMostMovesLoseThem(t *testing.T) {
	for level := 1; level <= games.PuzzleLevels; level++ {
		for seed := range uint64(200) {
			p, err := Game.Puzzle(level, seed, games.Params{})
			v := startFrom(t, p, err).View(0).Value().(View)
			winning, moves := answers(v, search(v.K, v.N, v.M))
			if winning == nil || 2*len(winning) >= moves || v.K < v.M || v.K > 40 || (v.N > 1) != (level == 3) {
				t.Fatalf("level %d: %+v is won by %v of %d moves", level, v, winning, moves)
			}
		}
	}
}
