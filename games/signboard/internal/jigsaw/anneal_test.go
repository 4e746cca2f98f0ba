package jigsaw

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/combin"
)

// randomWorths has no two pieces alike.
func randomWorths(dice *rand.Rand, grid int) (w *worths, twins []int) {
	w = &worths{grid: grid}
	for a := range spots {
		for b := range spots {
			w.seam[right][a][b], w.seam[down][a][b] = dice.Int32N(12*bit)-6*bit, dice.Int32N(12*bit)-6*bit
			w.place[a][b] = dice.Int32N(bit)
		}
		twins = append(twins, a)
	}
	return w, twins
}

func (w *worths) plainSum(layout []int) (sum int32) {
	for place, piece := range layout {
		sum += w.place[place/w.grid*maxGrid+place%w.grid][piece]
		if place%w.grid > 0 {
			sum += w.seam[right][layout[place-1]][piece]
		}
		if place >= w.grid {
			sum += w.seam[down][layout[place-w.grid]][piece]
		}
	}
	return sum
}

func TestAnnealingKeepsEachPieceAndATrueAccount(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for grid := 3; grid <= maxGrid; grid++ {
		a, layout := newAnnealer(randomWorths(dice, grid)), dice.Perm(grid*grid)
		pieces := slices.Sorted(slices.Values(layout))
		a.start(layout)
		for move := range 1000 {
			a.cool(1, 50*bit, 0)
			for place := range layout {
				layout[place] = int(a.now[a.spot(place)])
			}
			if !slices.Equal(slices.Sorted(slices.Values(layout)), pieces) || a.worth != a.plainSum(layout) {
				t.Fatalf("grid %d, move %d: %v is worth %d, not %d", grid, move, layout, a.plainSum(layout), a.worth)
			}
		}
	}
}

func TestAnnealingFindsTheBestOfAllLayouts(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for round := range 3 {
		a := newAnnealer(randomWorths(dice, 3))
		most, layout := int32(math.MinInt32), make([]int, 9)
		for all := combin.NewPermutationGenerator(9, 9); all.Next(); {
			most = max(most, a.plainSum(all.Permutation(layout)))
		}
		a.search()
		a.refine(a.layout())
		if got := a.plainSum(a.layout()); got != most || a.runnerUp >= most {
			t.Errorf("round %d: the best is %d, and it found %d, with a runner-up of %d", round, most, got, a.runnerUp)
		}
	}
}

func TestFineLogIsALogarithm(t *testing.T) {
	for n := int64(1); n < 1<<25; n += n/7 + 1 {
		if got, want := float64(fineLog(n)-fineLog(1))/bit, math.Log2(float64(n)); math.Abs(got-want) > 0.01 {
			t.Errorf("log₂ %d is %.3f, not %.3f", n, want, got)
		}
	}
}
