package jigsaw

import (
	"math"
	"slices"
)

// ByRows is the first way that comes to mind. It fills the places in reading order, each with the piece whose
// outermost pixels are nearest in colour to those above and to the left, and never takes a piece back. It tries every
// piece in the first corner.
func ByRows(s Sheet) Plan {
	across, below := s.distances(right), s.distances(down)
	var plan Plan
	least := math.MaxInt
	for corner := range s.Pieces() {
		layout, laid, total := []int{corner}, make([]bool, s.Pieces()), 0
		laid[corner] = true
		for place := 1; place < s.Pieces(); place++ {
			costs := make([]int, s.Pieces())
			for piece := range costs {
				if place%s.Grid > 0 {
					costs[piece] += across[layout[place-1]][piece]
				}
				if place >= s.Grid {
					costs[piece] += below[layout[place-s.Grid]][piece]
				}
				if laid[piece] {
					costs[piece] = math.MaxInt
				}
			}
			piece := slices.Index(costs, slices.Min(costs))
			layout, laid[piece], total = append(layout, piece), true, total+costs[piece]
		}
		if total < least {
			plan.Layout, least = layout, total
		}
	}
	for place := range plan.Layout {
		plan.Steps = append(plan.Steps, Step{Place: place})
	}
	return plan
}

// distances sums, for each piece and each other on one side of it, the squared differences of the pixels that meet.
func (s Sheet) distances(d direction) [][]int {
	sums, facing := square[int](s.Pieces()), s.outermost(d.opposite())
	for a, side := range s.outermost(d) {
		for b, other := range facing {
			for i, value := range side {
				gap := int(value) - int(other[i])
				sums[a][b] += gap * gap
			}
		}
	}
	return sums
}
