package jigsaw

import "slices"

// Study is all that the pixels of a sheet tell: the plan of [Assemble], and how well any two pieces go together.
type Study struct {
	Plan
	Homes []int // for each piece, its place in the plan
	Twins []int // for each piece, the first one that has the same pixels
	seams *seams
}

// NewStudy studies a sheet. It keeps no hold on the pixels.
func NewStudy(s Sheet) *Study {
	twins := s.twins()
	m, layout, unsure := arrange(s, twins)
	study := &Study{Plan: Plan{layout, m.steps(layout), unsure}, Twins: twins, seams: m}
	for piece := range layout {
		study.Homes = append(study.Homes, slices.Index(layout, piece))
	}
	return study
}

// Seam is where two places meet.
type Seam struct {
	First, Second int // the second is to the right of the first, or below it
	// Match runs from 0 to 1. It is ½ for a pair that meets as smoothly as the second-best partners of its two sides do.
	Match float64
	Fits  bool // the plan has the same two pieces side by side
}

// Seams lists the seams of a layout.
func (s *Study) Seams(layout []int) []Seam {
	grid := s.seams.grid
	planned := map[[3]int]bool{}
	list := make([]Seam, 0, 2*grid*(grid-1))
	pair := func(layout []int, place int, n neighbour) [3]int {
		return [3]int{s.Twins[layout[place]], s.Twins[layout[n.place]], int(n.side)}
	}
	for place := range layout {
		for _, n := range s.seams.neighbours[place] {
			if n.place > place {
				planned[pair(s.Layout, place, n)] = true
			}
		}
	}
	for place, piece := range layout {
		for _, n := range s.seams.neighbours[place] {
			if n.place < place {
				continue
			}
			gain, limit := s.seams.gain[n.side][piece][layout[n.place]], mostGain
			if gain < 0 {
				limit = mostLoss
			}
			list = append(list, Seam{place, n.place, (1 + float64(gain)/float64(limit)) / 2, planned[pair(layout, place, n)]})
		}
	}
	return list
}
