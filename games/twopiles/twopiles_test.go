package twopiles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:       Game,
		Params:     []string{`{"a":[1000],"b":[1000]}`, `{"a":[7],"size":66,"max":1000}`, `{"size":3,"trap":true}`},
		CoachPlies: 20,
		Illegal:    []string{"C", "AB", "A B", "1"},
	})
}

func randomCoins(dice *rand.Rand, size, most int) []int {
	coins := make([]int, size)
	for i := range coins {
		coins[i] = 1 + dice.IntN(most)
	}
	return coins
}

func contestInput(a, b []int) string {
	return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprintf("%d %d\n%v\n%v\n", len(a), len(b), a, b))
}

// endings plays out the whole game tree, and gives the mover's final total after each legal move.
func endings(v View) map[stack]int {
	totals := map[stack]int{}
	for _, from := range []stack{stackA, stackB} {
		if next, err := play(v, from); err == nil {
			totals[from] = bestPlay(next)[v.Turn]
		}
	}
	return totals
}

func bestPlay(v View) [2]int {
	best := v.Totals
	for _, from := range []stack{stackA, stackB} {
		if next, err := play(v, from); err == nil {
			if totals := bestPlay(next); totals[v.Turn] > best[v.Turn] {
				best = totals
			}
		}
	}
	return best
}

func TestSolverAndStrategiesAgainstTheGameTree(t *testing.T) {
	dice := games.Deal{}.Dice(0)
	for range 400 {
		most := []int{2, 9, maxValue}[dice.IntN(3)]
		v := View{A: randomCoins(dice, 1+dice.IntN(6), most), B: randomCoins(dice, 1+dice.IntN(6), most)}
		if got, err := solve(strings.NewReader(contestInput(v.A, v.B))); err != nil || got.Text != fmt.Sprintln(bestPlay(v)[0]) {
			t.Fatalf("%+v: the solver says %q, %v; the tree says %v", v, got.Text, err, bestPlay(v))
		}
		// The line is random, so the memo is asked about positions off its own path.
		var memo any
		for v.Turn != games.Nobody {
			choice, want := chooseOptimal(v, games.Thinking{Memo: memo, Explain: true}), endings(v)
			if want[choice.Move] < want[choice.Move.other()] || fmt.Sprint(choice.Reasons) != fmt.Sprintf("{%v}", want) {
				t.Fatalf("%+v: optimal plays %v because of %v; the tree says %v", v, choice.Move, choice.Reasons, want)
			}
			memo = choice.Memo
			slip, ok := blunder(v, games.Thinking{Memo: memo, Rand: dice})
			if ok != (len(want) == 2 && want[stackA] != want[stackB]) || ok && slip == choice.Move {
				t.Fatalf("%+v: the blunder is %v, %v; the tree says %v", v, slip, ok, want)
			}
			v, _ = play(v, chooseRandom(v, games.Thinking{Rand: dice}).Move)
		}
	}
}

// textbook is the contest's own recurrence: the first player's total, with the turn told by parity.
func textbook(a, b []int) int {
	grid := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		grid[i] = make([]int, len(b)+1)
		for j := len(b); j >= 0; j-- {
			var options []int
			first := 1 - (i+j)%2
			if i < len(a) {
				options = append(options, grid[i+1][j]+first*a[i])
			}
			if j < len(b) {
				options = append(options, grid[i][j+1]+first*b[j])
			}
			if slices.Sort(options); options != nil {
				grid[i][j] = options[first*(len(options)-1)]
			}
		}
	}
	return grid[0][0]
}

func run(t testing.TB, p games.Params, seed uint64, first, second string) games.Totals {
	t.Helper()
	players := make([]games.Player, 2)
	for seat, name := range []string{first, second} {
		var err error
		if players[seat], err = Game.Player(name); err != nil {
			t.Fatal(err)
		}
	}
	result, err := Game.Run(p, games.Deal{Seed: seed}, players, games.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTallPastedStacksPlayOutToTheTextbookTotal(t *testing.T) {
	dice := games.Deal{}.Dice(1)
	for _, size := range [][2]int{{63, 64}, {64, 65}, {200, 128}, {1, maxCoins}, {maxCoins, 1}, {maxCoins, maxCoins}} {
		a, b := randomCoins(dice, size[0], maxValue), randomCoins(dice, size[1], maxValue)
		p, err := Game.Paste(contestInput(a, b))
		if err != nil {
			t.Fatal(err)
		}
		result, want := run(t, p, 0, "optimal", "optimal"), textbook(a, b)
		if result.Stopped || result.Scores[0] != int64(want) || outcome(a, b)[0] != want {
			t.Errorf("%v: play gives %+v and the solver %v, want %d", size, result, outcome(a, b), want)
		}
	}
}

// luckiestGreed tries every way in which a greedy first player and a perfect second one can settle their ties.
func luckiestGreed(v View) int {
	if v.Turn == games.Nobody {
		return v.Totals[0] - v.Totals[1]
	}
	appeal := endings(v)
	for from := range appeal {
		if v.Turn == 0 {
			appeal[from] = v.left()[from][0]
		}
	}
	var leads []int
	for from := range appeal {
		if next, _ := play(v, from); appeal[from] >= appeal[from.other()] {
			leads = append(leads, luckiestGreed(next))
		}
	}
	return slices.Max(leads)
}

func TestGreedyLeadAgainstTheGameTree(t *testing.T) {
	dice := games.Deal{}.Dice(2)
	for range 500 {
		v := View{A: randomCoins(dice, 1+dice.IntN(5), 4), B: randomCoins(dice, 1+dice.IntN(5), 4)}
		if got, want := greedyLead(v.A, v.B), luckiestGreed(v); got != want {
			t.Fatalf("%+v: got %d, want %d", v, got, want)
		}
	}
}

func TestEveryPresetIsWonAndGreedLosesTheTraps(t *testing.T) {
	for _, preset := range Game.Presets {
		p, err := Game.Params([]byte(preset.Params))
		if err != nil {
			t.Fatal(err)
		}
		trap := slices.Contains([]string{"trap", "three", "treasury"}, preset.ID)
		for seed := range uint64(200) {
			if s := run(t, p, seed, "optimal", "optimal").Scores; s[0] <= s[1] {
				t.Fatalf("%s, seed %d: best play ends %v", preset.ID, seed, s)
			}
			if s := run(t, p, seed, "greedy", "optimal").Scores; trap && s[0] >= s[1] {
				t.Fatalf("%s, seed %d: greed ends %v", preset.ID, seed, s)
			}
		}
	}
}

func TestDealsKeepAGivenStackOrSayThatThereIsNone(t *testing.T) {
	v, err := start(params{B: []int{3, 1, 4}, Size: 6, Max: 5}, 0)
	if err != nil || !slices.Equal(v.B, []int{3, 1, 4}) || len(v.A) != 6 || slices.Max(v.A) > 5 {
		t.Errorf("dealt %+v, %v", v, err)
	}
	if v, err := start(params{Size: maxCoins, Max: maxValue, Trap: true}, 0); err != nil || len(v.B) != maxCoins {
		t.Errorf("the largest trap has %d coins in B, %v", len(v.B), err)
	}
	// Greed is best with one coin a stack. And beside two other coins, the first player must uncover the 1000.
	for _, p := range []params{{Size: 1, Max: 9, Trap: true}, {A: []int{1, 1000}, Size: 2, Max: 9}} {
		if v, err := start(p, 0); err == nil {
			t.Errorf("%+v has no deal, yet got %+v", p, v)
		}
	}
}

func TestTheFirstSamplesThreePlays(t *testing.T) {
	for moves, want := range map[string]string{"ABB": "[11 2]", "BAB": "[12 1]", "bba": "[3 10]", "AA": "stack A is empty"} {
		v := View{A: []int{1}, B: []int{2, 10}}
		var err error
		for _, letter := range moves {
			from, _ := parse(string(letter))
			v, err = play(v, from)
		}
		if fmt.Sprint(v.Totals) != want && fmt.Sprint(err) != want {
			t.Errorf("%s ends %v, %v; want %s", moves, v.Totals, err, want)
		}
	}
}

func TestSolve(t *testing.T) {
	for _, c := range []struct{ input, answer, problem string }{
		{input: "1 2\n1\n2 10\n", answer: "11\n"},
		{input: "\ufeff5\t5\r\n\r\n2 4 5 4 2\r\n2 8 3 4 5", answer: "21\n"},
		{input: "1 2\n1\n2\n", problem: "line 3: the input ends where a coin's value should follow (coin 2 of 2 in stack B)"},
		{input: "1 2\n1\n2 10\n7", problem: `line 4: extra input "7" after the last coin of stack B`},
		{input: "1 1001\n", problem: "line 1: the size of stack B must be from 1 to 1000, not 1001"},
		{input: "1 1\n0\n5", problem: "line 2: a coin's value must be from 1 to 1000, not 0 (coin 1 of 1 in stack A)"},
	} {
		got, err := solve(strings.NewReader(c.input))
		if got.Text != c.answer || err != nil && err.Error() != c.problem {
			t.Errorf("%q gives %q, %v", c.input, got.Text, err)
		}
	}
}

func BenchmarkContestSize(b *testing.B) {
	dice := games.Deal{}.Dice(0)
	v := View{A: randomCoins(dice, maxCoins, maxValue), B: randomCoins(dice, maxCoins, maxValue)}
	input, memo := contestInput(v.A, v.B), planFor(v, nil)
	p, err := Game.Paste(input)
	if err != nil {
		b.Fatal(err)
	}
	for _, job := range []struct {
		name string
		do   func()
	}{
		{"solve", func() { _, _ = solve(strings.NewReader(input)) }},
		{"move without memo", func() { chooseOptimal(v, games.Thinking{Explain: true}) }},
		{"move with memo", func() { chooseOptimal(v, games.Thinking{Memo: memo, Explain: true}) }},
		{"game of easy and optimal", func() { run(b, p, 0, "easy", "optimal") }},
	} {
		b.Run(job.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				job.do()
			}
		})
	}
}
