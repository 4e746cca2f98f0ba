package jigsaw

import (
	"math"
	"slices"
)

// No seam gains more than mostGain, or loses more than mostLoss, so that no single one decides a layout.
const (
	mostGain = 2000
	mostLoss = 5000
)

// seams knows how well any two pieces go together.
type seams struct {
	grid int
	// gain[d][a][b] is what a layout gains by having piece b on side d of piece a. It is above 0 only where one of the
	// two has no better match for that side.
	gain [directions][][]int32
	// favourite[d][a] is the best match for side d of piece a.
	favourite  [directions][]int
	neighbours [][]neighbour // of each place
}

type neighbour struct {
	side  direction
	place int
}

// newSeams compares the pieces of a picture in colours or greys.
func newSeams(s Sheet) *seams {
	var borders [directions][]border
	for d := range directions {
		for piece := range s.Pieces() {
			borders[d] = append(borders[d], s.rim(piece, d).border())
		}
	}
	return seamsBy(s, func(d direction, a, b int) int64 { return mismatch(&borders[d][a], &borders[d.opposite()][b]) })
}

// misfit is how badly piece b goes on side d of piece a, which is right or down.
type misfit func(d direction, a, b int) int64

func seamsBy(s Sheet, measure misfit) *seams {
	m := &seams{grid: s.Grid, neighbours: make([][]neighbour, s.Pieces())}
	for place := range s.Pieces() {
		for d := range directions {
			if next, ok := beside(place, d, s.Grid); ok {
				m.neighbours[place] = append(m.neighbours[place], neighbour{d, next})
			}
		}
	}
	m.compare(measure, right)
	m.compare(measure, down)
	return m
}

// compare fills in one direction and its opposite. A seam is judged against the runners-up of its two sides, since
// any two pieces of sky match better than the right two pieces of a forest.
func (m *seams) compare(measure misfit, d direction) {
	n, back := m.grid*m.grid, d.opposite()
	forth, reverse := square[int64](n), square[int64](n)
	for a := range n {
		for b := range n {
			forth[a][b] = measure(d, a, b)
			reverse[b][a] = forth[a][b]
		}
		forth[a][a], reverse[a][a] = math.MaxInt32, math.MaxInt32
	}
	var ahead, behind []int64
	m.favourite[d], ahead = contest(forth)
	m.favourite[back], behind = contest(reverse)
	m.gain[d], m.gain[back] = square[int32](n), square[int32](n)
	for a := range n {
		for b := range n {
			gain := soften((ahead[a]+behind[b])/2-forth[a][b], mostGain, mostLoss)
			m.gain[d][a][b], m.gain[back][b][a] = gain, gain
		}
	}
}

// soften leaves a small number nearly as it is, and keeps a large one between -loss and gain.
func soften(n, gain, loss int64) int32 {
	if n < 0 {
		return int32(n * loss / (loss - n))
	}
	return int32(n * gain / (gain + n))
}

// contest finds, in each row of mismatches, where the least is and what the second least is.
func contest(mismatches [][]int64) (winners []int, runnersUp []int64) {
	for _, row := range mismatches {
		sorted := slices.Sorted(slices.Values(row))
		winners, runnersUp = append(winners, slices.Index(row, sorted[0])), append(runnersUp, sorted[1])
	}
	return winners, runnersUp
}

func square[T any](n int) [][]T { return slices.Collect(slices.Chunk(make([]T, n*n), n)) }

// worth is the sum of the gains of a layout's seams, and weakest the least of them.
func (m *seams) worth(layout []int) (worth, weakest int32) {
	weakest = mostGain
	for place, piece := range layout {
		for _, n := range m.neighbours[place] {
			if n.place > place {
				gain := m.gain[n.side][piece][layout[n.place]]
				worth, weakest = worth+gain, min(weakest, gain)
			}
		}
	}
	return worth, weakest
}
