package belief

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	testVases   = 3
	testPlayers = 8
)

// world is one way that a game may be going: the contents of the vases, with the tokens still to be dropped.
type world struct {
	drops  [testPlayers]int // by token
	forged [testVases][]int
}

func (w *world) contents(vase, day int) []int {
	tokens := slices.Clone(w.forged[vase])
	for token := 1; token <= min(day, testPlayers-1); token++ {
		if w.drops[token] == vase {
			tokens = append(tokens, token)
		}
	}
	slices.Sort(tokens)
	return tokens
}

func everyWorld() []*world {
	worlds := make([]*world, int(math.Pow(testVases, testPlayers-1)))
	for code := range worlds {
		w := new(world)
		worlds[code] = w
		for token := 1; token < testPlayers; token++ {
			w.drops[token], code = code%testVases, code/testVases
		}
	}
	return worlds
}

func fraction(worlds []*world, holds func(*world) bool) float64 {
	count := 0
	for _, w := range worlds {
		if holds(w) {
			count++
		}
	}
	return float64(count) / float64(len(worlds))
}

func checkVase(t *testing.T, worlds []*world, day, vase int, now, atTheDraw Vase) {
	t.Helper()
	near := func(what string, got, want float64) {
		t.Helper()
		if math.Abs(got-want) > 1e-9 {
			t.Fatalf("day %d, vase %d: %s is %v, but the deals give %v", day, vase, what, got, want)
		}
	}
	for on, v := range map[int]Vase{day: now, testPlayers: atTheDraw} {
		var mean, square float64
		for unseen, chance := range v.Unseen {
			want := fraction(worlds, func(w *world) bool { return len(w.contents(vase, on)) == v.Known+unseen })
			near("the chance of a count", chance, want)
			mean, square = mean+want*float64(unseen), square+want*float64(unseen*unseen)
		}
		near("the mean", v.Mean, mean)
		near("the variance", v.Variance, square-mean*mean)
	}
	near("the risk", now.Risk(), fraction(worlds, func(w *world) bool {
		tokens := w.contents(vase, testPlayers)
		return len(tokens) != len(slices.Compact(tokens))
	}))
	near("the hazard", now.Hazard, fraction(worlds, func(w *world) bool {
		return slices.Contains(w.contents(vase, testPlayers), now.Forgery)
	}))
	if now.Claimed != slices.Contains(worlds[0].forged[vase], testPlayers) || !now.Claimed && now.Forgery != testPlayers {
		t.Fatalf("day %d, vase %d: %+v after forging %v", day, vase, now, worlds[0].forged[vase])
	}
}

// Plays at random, and keeps the deals that fit all that was seen.
func TestOddsAgainstEveryDeal(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var b Belief
	var odds Odds
	for range 12 {
		worlds := everyWorld()
		actual := worlds[dice.IntN(len(worlds))]
		for b.Reset(testVases, testPlayers); b.Day <= testPlayers; {
			odds.Infer(&b)
			for vase, atTheDraw := range odds.AtTheDraw(&b) {
				checkVase(t, worlds, b.Day, vase, odds.Vases[vase], atTheDraw)
			}
			vase, token := dice.IntN(testVases), 1+dice.IntN(testPlayers)
			if dice.IntN(2) == 0 {
				for _, w := range worlds {
					w.forged[vase] = append(w.forged[vase], token)
				}
				b.Forge(vase, token)
				continue
			}
			seen := actual.contents(vase, b.Day)
			worlds = slices.DeleteFunc(worlds, func(w *world) bool { return !slices.Equal(w.contents(vase, b.Day), seen) })
			b.Look(vase, b.Fresh(nil, vase, seen))
		}
	}
}

func TestAForgeryTakesANumberKnownToBeElsewhere(t *testing.T) {
	var b Belief
	var odds Odds
	b.Reset(3, 9)
	b.Forge(0, 9)
	b.Forge(1, 9)
	b.Look(2, []int{2})
	odds.Infer(&b)
	if v := odds.Vases[0]; v.Forgery != 2 || v.Hazard != 0 {
		t.Errorf("it would forge %d at a hazard of %v, though token 2 was seen in another vase", v.Forgery, v.Hazard)
	}
}

func TestTheDrawAgainstEveryCount(t *testing.T) {
	vases := []Vase{
		{Known: 1, Unseen: []float64{0.5, 0.3, 0.2}, Claimed: true, Doubt: 0.25},
		{Known: 0, Unseen: []float64{0.1, 0.2, 0.3, 0.4}},
		{Known: 2, Unseen: []float64{0.9, 0.1}, Claimed: true},
	}
	var want [3]float64
	for code := range 3 * 4 * 2 {
		counts, chance := make([]int, 3), 1.0
		for i, v := range vases {
			unseen := code % len(v.Unseen)
			counts[i], chance, code = v.Known+unseen, chance*v.Unseen[unseen], code/len(v.Unseen)
		}
		if sorted := slices.Sorted(slices.Values(counts)); sorted[0] < sorted[1] {
			want[slices.Index(counts, sorted[0])] += chance
		}
	}
	for i := range vases {
		if got := Emptiest(vases)[i]; math.Abs(got-want[i]) > 1e-12 {
			t.Errorf("vase %d is the emptiest with chance %v, want %v", i, got, want[i])
		}
	}
	if got := Win(vases); math.Abs(got-0.75*want[0]-want[2]) > 1e-12 {
		t.Errorf("the chance to win is %v, want %v", got, 0.75*want[0]+want[2])
	}
}
