package jigsaw

import (
	"math/rand/v2"
	"slices"
)

// How often a picture is grown from a single piece, and how often from a fragment of the best so far.
const (
	sowings   = 24
	regrowths = 160
)

// Plan is a way to put a sheet together.
type Plan struct {
	Layout []int  // the piece for each place
	Steps  []Step // every place, in an order to fill them in
	Unsure bool   // another layout fits about as well, or a better one may have been missed
}

// Step is one place of a plan.
type Step struct {
	Place int
	// Mutual lists the pieces around the place that are its piece's best match, and have it as theirs.
	Mutual []int
}

// Assemble finds the layout whose seams show least. Its steps start where it is surest, and grow outward.
func Assemble(s Sheet) Plan { return NewStudy(s).Plan }

// doubt is the lead over the next best layout below which a plan is unsure.
const doubt = 2 * bit

// arrange finds the best layout that it can, and says whether it is unsure of it.
func arrange(s Sheet, twins []int) (m *seams, layout []int, unsure bool) {
	if d, ok := asDrawing(s); ok {
		w := d.worths()
		a := newAnnealer(w, twins)
		agreed := a.search()
		a.refine(a.layout())
		m = seamsBy(s, func(d direction, first, second int) int64 { return -int64(w.seam[d][first][second]) / 8 })
		return m, a.layout(), !agreed || a.runnerUp > a.most-doubt
	}
	m = newSeams(s)
	layout = m.search()
	if _, weakest := m.worth(layout); weakest > 0 {
		return m, layout, false
	}
	a := newAnnealer(m.worths(s, layout), twins)
	a.refine(layout)
	closer, unsure := a.layout(), a.runnerUp > a.most-doubt
	if s.crisp() {
		return m, closer, unsure
	}
	// The closer look goes by single pixels, which noise upsets. So here it may only cast doubt.
	return m, layout, unsure || !slices.EqualFunc(layout, closer, func(p, q int) bool { return twins[p] == twins[q] })
}

func (m *seams) search() []int {
	// The dice are fixed, so that a player who forgets a plan finds the same one again.
	dice, p := rand.NewPCG(1, 2), newPatch(m)
	below := func(n int) int { return int(dice.Uint64() % uint64(n)) }
	var best []int
	var most int32
	polished := map[int32]bool{} // by worth: most regrowths end in a layout that has been seen
	for round := range sowings + regrowths {
		part := slices.Repeat([]int{none}, m.grid*m.grid)
		if round < sowings {
			part[0] = round * len(part) / sowings
		} else {
			m.keep(part, best, below)
		}
		layout := p.grow(part)
		rough, _ := m.worth(layout)
		if polished[rough] {
			continue
		}
		polished[rough] = true
		m.polish(layout)
		if worth, weakest := m.worth(layout); best == nil || worth >= most {
			if best, most = layout, worth; weakest > 0 {
				break // every seam is a best match
			}
		}
	}
	return best
}

// keep copies a fragment of a layout into an empty part: a rectangle, all but a rectangle, or what hangs together by
// seams better than one picked by chance.
func (m *seams) keep(part, layout []int, below func(int) int) {
	start, corner := below(len(layout)), below(len(layout))
	if kind := below(3); kind > 0 {
		between := func(n, a, b int) bool { return min(a, b) <= n && n <= max(a, b) }
		for place, piece := range layout {
			inside := between(place%m.grid, start%m.grid, corner%m.grid) && between(place/m.grid, start/m.grid, corner/m.grid)
			if inside == (kind == 1) {
				part[place] = piece
			}
		}
		if slices.Max(part) != none {
			return
		}
	}
	n := m.neighbours[corner][0]
	least := m.gain[n.side][layout[corner]][layout[n.place]]
	part[start] = layout[start]
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, n := range m.neighbours[queue[0]] {
			if part[n.place] == none && m.gain[n.side][layout[queue[0]]][layout[n.place]] > least {
				part[n.place], queue = layout[n.place], append(queue, n.place)
			}
		}
	}
}

func (m *seams) steps(layout []int) []Step {
	// A place's pull is the gain of its seams with the places before it. Each seam counts for something, so that the
	// picture grows in one piece.
	pull, waiting := make([]int32, len(layout)), make([]int, len(layout))
	for place := range waiting {
		waiting[place] = place
	}
	next := slices.MaxFunc(waiting, func(a, b int) int { return int(m.around(layout, a) - m.around(layout, b)) })
	var steps []Step
	for {
		step, piece := Step{Place: next}, layout[next]
		for _, n := range m.neighbours[next] {
			other := layout[n.place]
			pull[n.place] += max(m.gain[n.side][piece][other], 1)
			if m.favourite[n.side][piece] == other && m.favourite[n.side.opposite()][other] == piece {
				step.Mutual = append(step.Mutual, other)
			}
		}
		steps = append(steps, step)
		if waiting = slices.DeleteFunc(waiting, func(place int) bool { return place == next }); len(waiting) == 0 {
			return steps
		}
		next = slices.MaxFunc(waiting, func(a, b int) int { return int(pull[a] - pull[b]) })
	}
}
