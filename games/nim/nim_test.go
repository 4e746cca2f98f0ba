package nim

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:       Game,
		Params:     []string{`{"piles":[1]}`, `{"piles":[0,"1000000000000000000",7],"misere":true}`},
		CoachPlies: 20,
		Illegal:    []string{"1 4", "4 1", "0 1", "1 0", "1", "1 1.5"},
	})
}

// searcher knows nothing of XOR: it tries every move under the game's own rules.
type searcher map[string]bool

func (s searcher) moverWins(v View) bool {
	key := fmt.Sprint(v.Piles, v.Misere)
	if wins, ok := s[key]; ok {
		return wins
	}
	s[key] = false
	for pile, size := range v.Piles {
		for count := range size {
			s[key] = s[key] || s.wins(v, move{pile + 1, count + 1})
		}
	}
	return s[key]
}

func (s searcher) wins(v View, m move) bool {
	next, err := play(v, m)
	if err != nil {
		panic(err)
	}
	if next.Turn == games.Nobody {
		return scores(next)[v.Turn] == 1
	}
	return !s.moverWins(next)
}

func TestTheoryAndOptimalAgainstBruteForce(t *testing.T) {
	search := searcher{}
	for code := 1; code < 8*8*8*8; code++ {
		piles := []games.Int{games.Int(code & 7), games.Int(code >> 3 & 7), games.Int(code >> 6 & 7), games.Int(code >> 9)}
		for _, misere := range []bool{false, true} {
			v, dice := View{Piles: piles, Misere: misere}, games.Deal{}.Dice(code)
			wins, m := search.moverWins(v), chooseOptimal(v, games.Thinking{Rand: dice}).Move
			if won(piles, misere) != wins || search.wins(v, m) != wins {
				t.Fatalf("%+v: the search says won is %v; the theory says %v and plays %v", v, wins, won(piles, misere), m)
			}
			if !wins && (m.Count != 1 || piles[m.Pile-1] != slices.Max(piles)) {
				t.Fatalf("%+v is lost, and %v does not drag it out", v, m)
			}
			if slip, ok := blunder(v, games.Thinking{Rand: dice}); ok && (!wins || search.wins(v, slip)) {
				t.Fatalf("%+v: %v throws nothing away", v, slip)
			}
		}
	}
}

func TestLevelsErrAtTheirRates(t *testing.T) {
	const tries = 5000
	v, search := View{Piles: []games.Int{3, 4, 5}}, searcher{}
	rates := map[string]float64{"easy": 0.5, "medium": 0.25, "hard": 0.1, "optimal": 0}
	for _, strategy := range strategies()[1:] {
		slips := 0.0
		for ply := range tries {
			if !search.wins(v, strategy.Choose(v, games.Thinking{Rand: games.Deal{}.Dice(ply)}).Move) {
				slips++
			}
		}
		if math.Abs(slips/tries-rates[strategy.ID]) > 0.02 {
			t.Errorf("%s errs at %v, want %v", strategy.ID, slips/tries, rates[strategy.ID])
		}
	}
}

func TestDealtPilesAreWon(t *testing.T) {
	search := searcher{}
	for seed := range uint64(20) {
		if v, _ := start(params{Misere: seed%2 == 0}, seed); !search.moverWins(v) {
			t.Errorf("seed %d deals %+v, which is lost", seed, v)
		}
	}
}

func TestSolve(t *testing.T) {
	for input, want := range map[string]string{
		"3\n3 4 5\n":                   "first\n",
		"\ufeff3\r\n\r\n1\t2\t3":       "second\n",
		"3\n1 1 1\nmisere\n":           "second\n",
		"3\n1 1 1\nnormal\n":           "first\n",
		"2 1 1 misere":                 "first\n",
		"1 1\nmisere\nnormal":          `line 3: extra input "normal" after the kind of play`,
		"1 1000000000000000000":        "first\n",
		"3\n1 2\n":                     "line 2: the input ends where a pile's size should follow (pile 3 of 3)",
		"1\n1\n2\n":                    `line 3: extra input "2" after the last pile`,
		"1000001\n":                    "line 1: the number of piles must be from 1 to 1000000, not 1000001",
		"1\n1e3":                       `line 2: a pile's size must be a whole number in plain digits, not "1e3" (pile 1 of 1)`,
		strings.Repeat("1", 1_000_000): "line 1: more than 4096 characters without a space",
	} {
		solution, err := solve(strings.NewReader(input))
		if err != nil {
			solution.Text = err.Error()
		}
		if solution.Text != want {
			t.Errorf("%.30q gives %q, want %q", input, solution.Text, want)
		}
	}
}
