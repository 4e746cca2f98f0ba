package twopiles

import (
	"cmp"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func TestCoachAgainstTheGameTree(t *testing.T) {
	dice := games.Deal{}.Dice(0)
	for range 200 {
		most := []int{2, 9, maxValue}[dice.IntN(3)]
		v, _ := start(params{A: randomCoins(dice, 1+dice.IntN(5), most), B: randomCoins(dice, 1+dice.IntN(5), most)}, 0)
		for v.Turn != games.Nobody {
			checkMoves(t, v)
			checkPicture(t, v)
			v, _ = play(v, chooseRandom(v, games.Thinking{Rand: dice}).Move)
		}
		checkPicture(t, v)
	}
}

func checkMoves(t *testing.T, v View) {
	t.Helper()
	totals, final := endings(v), bestPlay(v)
	best := final[v.Turn]
	for from, total := range totals {
		w := weigh(v, from, games.Thinking{})
		gametest.CheckMessages(t, w.Why)
		if w.Worth.Value != float64(best) || w.Loss.Value != float64(best-total) || w.Mistake != (total < best) || totals[w.Better] != best {
			t.Fatalf("%+v: the tree says %v, and the assessment of %v is %+v", v, totals, from, w)
		}
	}
	h := hint(v, games.Thinking{})
	gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer)
	if totals[h.Move] != best || len(totals) == 2 && strings.HasPrefix(h.Nudge.String(), "You can win") != (best > final[1-v.Turn]) {
		t.Fatalf("%+v: the tree says %v and %v, and the hint is %+v", v, totals, final, h)
	}
}

func checkPicture(t *testing.T, v View) {
	t.Helper()
	m, totals, final := maths(v, games.Thinking{}).(Maths), endings(v), bestPlay(v)
	if m.Ending != final || m.Totals != [2]int{totals[stackA], totals[stackB]} {
		t.Fatalf("%+v: the tree says %v and %v, and the maths is %+v", v, totals, final, m)
	}
	if reading := gauge(v); cmp.Compare(reading.Height, 0.5) != cmp.Compare(final[0], final[1]) {
		t.Fatalf("%+v ends %v, and the gauge reads %+v", v, final, reading)
	}
	for _, row := range m.Grid {
		at := v
		for _, square := range row {
			best, _ := parse(square.Best)
			if want := bestPlay(at); square.Value != want[0]-at.Totals[0] || at.Turn != games.Nobody && endings(at)[best] != want[at.Turn] {
				t.Fatalf("%+v ends %v, and its square is %+v", at, want, square)
			}
			at, _ = play(at, stackB)
		}
		v, _ = play(v, stackA)
	}
}

func TestCoachSpeaksOfThePosition(t *testing.T) {
	got := weigh(View{A: []int{1}, B: []int{2, 10}}, stackB, games.Thinking{}).Why.String()
	if want := "Taking the 2 from B uncovers the 10, and best play then ends in a loss, 3 to 10. " +
		"Taking the 1 from A gets 8 more: a win, 11 to 2."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTheViewsOfAGameShareOnePlan(t *testing.T) {
	dice := games.Deal{}.Dice(0)
	first, _ := start(params{A: randomCoins(dice, 130, maxValue), B: randomCoins(dice, 70, maxValue)}, 0)
	second, _ := play(first, stackB)
	if second.plan() != first.plan() {
		t.Error("each view made a plan of its own")
	}
	if got, want := maths(first, games.Thinking{}).(Maths).Grid[2][4].Value, textbook(first.A[2:], first.B[4:]); got != want {
		t.Errorf("a square of tall stacks holds %d, want %d", got, want)
	}
}

func TestPuzzlesAreLostByTheOtherMoveAndGreedIsNoGuide(t *testing.T) {
	const deals = 100
	for level := 1; level <= games.PuzzleLevels; level++ {
		greedy := 0
		for seed := range uint64(deals) {
			p, err := Game.Puzzle(level, seed, games.Params{})
			if err != nil {
				t.Fatal(err)
			}
			position, _ := Game.Start(p, games.Deal{})
			v := position.View(0).Value().(View)
			totals, final := endings(v), bestPlay(v)
			if coins := len(v.A) + len(v.B); final[0] <= final[1] || 2*min(totals[stackA], totals[stackB]) >= final[0]+final[1] || coins/3 != level {
				t.Fatalf("level %d: %+v ends %v at best, and its moves get %v", level, v, final, totals)
			}
			if totals[chooseGreedy(v, games.Thinking{}).Move] == final[0] {
				greedy++
			}
		}
		if greedy < deals/4 || greedy > deals*3/5 {
			t.Errorf("level %d: greed solves %d of %d", level, greedy, deals)
		}
	}
}

func BenchmarkCoach(b *testing.B) {
	dice := games.Deal{}.Dice(0)
	p := params{A: randomCoins(dice, maxCoins, maxValue), B: randomCoins(dice, maxCoins, maxValue)}
	v, _ := start(p, 0)
	for _, job := range []struct {
		name string
		do   func()
	}{
		{"first hint", func() { fresh, _ := start(p, 0); hint(fresh, games.Thinking{}) }},
		{"gauge", func() { gauge(v) }},
		{"maths", func() { maths(v, games.Thinking{}) }},
		{"review", func() {
			for at, _ := start(p, 0); at.Turn != games.Nobody; {
				from := chooseRandom(at, games.Thinking{Rand: dice}).Move
				weigh(at, from, games.Thinking{})
				at, _ = play(at, from)
			}
		}},
	} {
		b.Run(job.name, func(b *testing.B) {
			for b.Loop() {
				job.do()
			}
		})
	}
}
