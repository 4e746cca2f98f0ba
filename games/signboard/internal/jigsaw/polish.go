package jigsaw

import "slices"

// polish mends what growing leaves wrong, in place: a band that is out of step with the rest, or two pieces in each
// other's places.
func (m *seams) polish(layout []int) {
	rows := lines{m, layout, right, down, 1, m.grid}
	columns := lines{m, layout, down, right, m.grid, 1}
	for improved := true; improved; {
		chosen, best := rows, rows.bestRoll()
		if other := columns.bestRoll(); other.gain > best.gain {
			chosen, best = columns, other
		}
		if improved = best.gain > 0; improved {
			chosen.apply(best)
		} else {
			improved = m.trade(layout)
		}
	}
}

// lines reads a layout as rows, or as columns.
type lines struct {
	*seams
	layout        []int
	along, across direction
	step, stride  int // from one place to the next in a line, and from one line to the next
}

func (l lines) at(line, i int) int { return l.layout[line*l.stride+i*l.step] }

// roll exchanges two stretches that follow each other, from start to cut and from cut to end, in a band of lines.
type roll struct {
	first, last     int
	start, cut, end int
	gain            int32
}

func (l lines) bestRoll() roll {
	var best roll
	for start := range l.grid {
		for cut := start + 1; cut < l.grid; cut++ {
			for end := cut + 1; end <= l.grid; end++ {
				if r := l.bestBand(roll{start: start, cut: cut, end: end}); r.gain > best.gain {
					best = r
				}
			}
		}
	}
	return best
}

// bestBand finds the lines in which a roll gains most. Seams inside the band move with it, so this is a search for the
// run with the greatest sum.
func (l lines) bestBand(r roll) roll {
	best := r
	var opening int32 // what the seam above a line gains if the band starts there
	for line := range l.grid {
		if line == 0 || opening > r.gain {
			r.first, r.gain = line, opening
		}
		r.last, r.gain = line, r.gain+l.rejoin(r, line)
		var closing int32
		if line+1 < l.grid {
			closing, opening = l.shear(r, line)
		}
		if r.gain+closing > best.gain {
			best = r
			best.gain += closing
		}
	}
	return best
}

// rejoin is what a roll gains within one line.
func (l lines) rejoin(r roll, line int) int32 {
	gain := l.gain[l.along]
	head, tail := l.at(line, r.start), l.at(line, r.end-1)
	before, after := l.at(line, r.cut-1), l.at(line, r.cut)
	sum := gain[tail][head] - gain[before][after]
	if r.start > 0 {
		outside := gain[l.at(line, r.start-1)]
		sum += outside[after] - outside[head]
	}
	if r.end < l.grid {
		outside := l.at(line, r.end)
		sum += gain[before][outside] - gain[tail][outside]
	}
	return sum
}

// shear is what the seam between a line and the next gains if only the one is rolled, and if only the next is.
func (l lines) shear(r roll, line int) (this, next int32) {
	gain := l.gain[l.across]
	for i, from := r.start, r.cut; i < r.end; i, from = i+1, from+1 {
		if from == r.end {
			from = r.start
		}
		above, below := gain[l.at(line, i)], l.at(line+1, i)
		this += gain[l.at(line, from)][below] - above[below]
		next += above[l.at(line+1, from)] - above[below]
	}
	return this, next
}

func (l lines) apply(r roll) {
	old := slices.Clone(l.layout)
	for line := r.first; line <= r.last; line++ {
		for i := range r.end - r.start {
			from := r.start + (r.cut-r.start+i)%(r.end-r.start)
			l.layout[line*l.stride+(r.start+i)*l.step] = old[line*l.stride+from*l.step]
		}
	}
}

// trade makes every swap of two pieces that gains, and reports whether there was one. It tries only the pieces that
// have a poor seam.
func (m *seams) trade(layout []int) (traded bool) {
	var doubtful []int
	for place, piece := range layout {
		poor := func(n neighbour) bool { return m.gain[n.side][piece][layout[n.place]] <= 0 }
		if slices.ContainsFunc(m.neighbours[place], poor) {
			doubtful = append(doubtful, place)
		}
	}
	for i, a := range doubtful {
		for _, b := range doubtful[:i] {
			before := m.aroundBoth(layout, a, b)
			layout[a], layout[b] = layout[b], layout[a]
			if m.aroundBoth(layout, a, b) > before {
				traded = true
			} else {
				layout[a], layout[b] = layout[b], layout[a]
			}
		}
	}
	return traded
}

// aroundBoth is the gain of the seams of two places. A seam between them counts once.
func (m *seams) aroundBoth(layout []int, a, b int) int32 {
	sum := m.around(layout, a)
	for _, n := range m.neighbours[b] {
		if n.place != a {
			sum += m.gain[n.side][layout[b]][layout[n.place]]
		}
	}
	return sum
}

// around is the gain of the seams of one place.
func (m *seams) around(layout []int, place int) int32 {
	var sum int32
	for _, n := range m.neighbours[place] {
		sum += m.gain[n.side][layout[place]][layout[n.place]]
	}
	return sum
}
