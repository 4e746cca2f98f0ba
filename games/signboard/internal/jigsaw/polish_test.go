package jigsaw

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomSeams(dice *rand.Rand, grid int) *seams {
	pixels := image.NewRGBA(image.Rect(0, 0, 4*grid, 4*grid))
	for i := range pixels.Pix {
		pixels.Pix[i] = uint8(dice.IntN(256))
	}
	return newSeams(Sheet{pixels, grid})
}

func TestTheBestRollIsTheBestOfAllTried(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for round := range 40 {
		grid := 3 + round%4
		m, layout := randomSeams(dice, grid), dice.Perm(grid*grid)
		before, _ := m.worth(layout)
		for _, l := range []lines{{m, layout, right, down, 1, grid}, {m, layout, down, right, grid, 1}} {
			gainOf := func(r roll) int32 {
				rolled := l
				rolled.layout = slices.Clone(layout)
				rolled.apply(r)
				after, _ := m.worth(rolled.layout)
				return after - before
			}
			var most int32
			for n := range grid * grid * grid * grid * grid {
				digit := func() (d int) { d, n = n%grid, n/grid; return d }
				r := roll{first: digit(), last: digit(), start: digit(), cut: digit(), end: digit() + 1}
				if r.first <= r.last && r.start < r.cut && r.cut < r.end {
					most = max(most, gainOf(r))
				}
			}
			if best := l.bestRoll(); best.gain != most || gainOf(best) != most {
				t.Fatalf("round %d: %+v really gains %d, and the best gains %d", round, best, gainOf(best), most)
			}
		}
	}
}

func TestGrowingKeepsItsFragmentTogetherAndUsesEachPieceOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for round := range 60 {
		grid := 3 + round%6
		m, part := randomSeams(dice, grid), slices.Repeat([]int{none}, grid*grid)
		m.keep(part, dice.Perm(grid*grid), dice.IntN)
		layout, shifts := newPatch(m).grow(part), map[image.Point]bool{}
		for place, piece := range part {
			if slices.Index(layout, place) < 0 {
				t.Fatalf("round %d: %v lacks piece %d", round, layout, place)
			}
			if now := slices.Index(layout, piece); piece != none {
				shifts[image.Pt(now%grid-place%grid, now/grid-place/grid)] = true
			}
		}
		if len(shifts) != 1 {
			t.Fatalf("round %d: %v was broken up in %v", round, part, layout)
		}
	}
}
