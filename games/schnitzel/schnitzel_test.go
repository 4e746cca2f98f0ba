package schnitzel

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game: Game,
		Params: []string{
			`{"k":1,"n":1,"m":2}`, `{"k":2,"n":5,"m":9}`, `{"k":"1000000000000000000"}`, `{"n":40}`, `{"m":2}`,
			`{"k":"1000000000000000000","n":"999999999999999999","m":"1000000000000000000"}`,
		},
		CoachPlies: 20,
		Illegal:    []string{"0", "6", "18", "1 1", "1.5"},
	})
}

// search knows neither the formula nor the game's code. It says for each pile up to k whether its mover wins.
func search(k, n, m games.Int) []bool {
	wins := make([]bool, k+1)
	for left := games.Int(1); left <= k; left++ {
		wins[left] = left < n
		for take := n; take < m && take <= left; take++ {
			wins[left] = wins[left] || !wins[left-take]
		}
	}
	return wins
}

func TestSolverAndStrategiesAgainstBruteForce(t *testing.T) {
	for m := games.Int(2); m <= 12; m++ {
		for n := games.Int(1); n < m; n++ {
			wins := search(70, n, m)
			for k := games.Int(1); k <= 70; k++ {
				checkPosition(t, params{k, n, m}.first(), wins)
			}
		}
	}
}

func checkPosition(t *testing.T, v View, wins []bool) {
	t.Helper()
	solution, err := solve(strings.NewReader(fmt.Sprint(v.K, v.N, v.M)))
	if err != nil || (solution.Text == "adam\n") != wins[v.K] {
		t.Fatalf("%+v: the search says won is %v; the solver says %q, %v", v, wins[v.K], solution.Text, err)
	}
	var slips []games.Int
	for take := v.N; wins[v.K] && take < v.M && take <= v.K; take++ {
		if wins[v.K-take] {
			slips = append(slips, take)
		}
	}
	take, want := chooseOptimal(v, games.Thinking{}).Move, v.N
	if wins[v.K] {
		want = min(v.K, max(v.N, v.K%(v.N+v.M-1)))
	}
	if take != want || wins[v.K-take] == wins[v.K] {
		t.Fatalf("%+v: optimal takes %d, want %d", v, take, want)
	}
	dice := games.Deal{}.Dice(int(v.K))
	for range 5 {
		if slip, ok := blunder(v, games.Thinking{Rand: dice}); ok != (slips != nil) || ok && !slices.Contains(slips, slip) {
			t.Fatalf("%+v: the blunder is %d, %v, but the losing moves are %v", v, slip, ok, slips)
		}
	}
}

func TestWhatAMoveMayName(t *testing.T) {
	// With n = 4 and m = 7: for each pile, what the moves 1 to 8 take from it, or 0 if they are refused.
	for left, want := range map[games.Int][]games.Int{
		2: {0, 2, 0, 2, 2, 2, 0, 0},
		4: {0, 0, 0, 4, 0, 0, 0, 0},
		5: {0, 0, 0, 4, 5, 0, 0, 0},
		9: {0, 0, 0, 4, 5, 6, 0, 0},
	} {
		got := make([]games.Int, len(want))
		for i := range got {
			if next, err := play(params{left, 4, 7}.first(), games.Int(i+1)); err == nil {
				got[i] = next.Last.Count
				if next.Left != left-got[i] || next.Eaten != [2]games.Int{got[i], 0} {
					t.Errorf("%d from %d leads to %+v", i+1, left, next)
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("from %d the moves take %v, want %v", left, got, want)
		}
	}
}

func TestDealsKeepWhatWasGivenAndAreWonByAdam(t *testing.T) {
	for _, given := range []params{
		{}, {K: 1}, {K: 24}, {K: 900}, {N: 7}, {M: 2}, {M: 30}, {N: 2, M: 3}, {K: 60, N: 5}, {K: 60, M: 7},
		{K: maxAmount}, {N: maxAmount - 1}, {M: maxAmount}, {K: maxAmount, N: 1}, {N: 4e17, M: 9e17},
	} {
		for seed := range uint64(100) {
			v, err := start(given, seed)
			kept := func(given, got games.Int) bool { return 1 <= got && got <= maxAmount && (given == 0 || got == given) }
			if err != nil || !kept(given.K, v.K) || !kept(given.N, v.N) || !kept(given.M, v.M) || v.N >= v.M {
				t.Fatalf("%+v, seed %d: dealt %+v, %v", given, seed, v, err)
			}
			if !won(v) || v.K < 1000 && !search(v.K, v.N, v.M)[v.K] {
				t.Fatalf("%+v, seed %d: %+v is lost", given, seed, v)
			}
		}
	}
	if v, err := start(params{K: 10, M: 2}, 0); err == nil {
		t.Errorf("Adam cannot win 10 taken one at a time, yet got %+v", v)
	}
}

func startFrom(t *testing.T, p games.Params, err error) games.Position {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	position, err := Game.Start(p, games.Deal{})
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func TestAdamCanWinEveryPreset(t *testing.T) {
	for _, preset := range Game.Presets {
		p, err := Game.Params([]byte(preset.Params))
		if !won(startFrom(t, p, err).View(0).Value().(View)) {
			t.Errorf("%s is lost", preset.ID)
		}
	}
}

func TestShortestCountsTheLargestBites(t *testing.T) {
	for input, want := range map[string]int64{"1 3 5": 1, "10000 1 6": 2000, "10001 1 6": 2001, "1000000000000000000 1 2": 1e18} {
		p, err := Game.Paste(input)
		if got := startFrom(t, p, err).Shortest(); got != want {
			t.Errorf("%s takes at least %d moves, not %d", input, want, got)
		}
	}
}

func TestHugeNumbersAreStringsInJSON(t *testing.T) {
	p, err := Game.Paste("999999999999999999 2 999999999999999997")
	got, err := json.Marshal(startFrom(t, p, err).View(0))
	want := `{"k":"999999999999999999","n":2,"m":"999999999999999997","left":"999999999999999999","eaten":[0,0],"turn":0,"last":null}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestSolve(t *testing.T) {
	for _, c := range [][2]string{
		{"17 1 6\n", "adam\n"},
		{"\ufeff\r\n18\t1\r\n\r\n6", "dedko\n"},
		{"1000000000000000000 1 2", "dedko\n"},
		{"999999999999999999 1 2", "adam\n"},
		{"1000000000000000000 999999999999999999 1000000000000000000", "dedko\n"},
		{"", "line 1: the input ends where k should follow"},
		{"17\n1\n", "line 2: the input ends where m should follow"},
		{"17 1 6\n2\n", `line 2: extra input "2" after k, n and m`},
		{"17\n6\n6", "line 3: m must be greater than n, since a move takes at least n and fewer than m; n is 6 and m is 6"},
		{"1000000000000000001 1 6", "line 1: k must be from 1 to 1000000000000000000, not 1000000000000000001"},
	} {
		solution, err := solve(strings.NewReader(c[0]))
		got := solution.Text
		if err != nil {
			got = err.Error()
		}
		if got != c[1] {
			t.Errorf("%q gives %q, want %q", c[0], got, c[1])
		}
	}
}
