package lanes

// Squares is each lane's sum of the squared sizes of its groups.
type Squares [Width]uint16

// Sum adds up the lanes.
func (s *Squares) Sum() int64 {
	var sum uint32
	for i := 0; i < Width; i += 4 {
		sum += uint32(s[i]) + uint32(s[i+1]) + uint32(s[i+2]) + uint32(s[i+3])
	}
	return int64(sum)
}

// margin is the room around the cells of a layer, so that no kernel needs to test for the edge of the box.
const margin = MaxSize

type layer [margin + MaxCells + margin]plane

// groups is the scratch space for finding groups.
type groups struct {
	left, up layer // the lanes where a cell has the flavour of its neighbour on that side
	open     layer // where it may yet be the seed of a group
	reached  layer // where it is in the group being measured, of which there is one for each flavour
}

// Score finds every lane's squares exactly.
func (e *Engine) Score(b *Batch, squares *Squares) {
	e.link(b)
	e.kernels.openPairs(&e.groups, b.size)
	e.measure(b, squares, 1, 0)
}

// looseWorth is what Estimate gives a candy that is not in a solid group: as much as if it were one of a pair.
const looseWorth = 2

// Estimate is Score in about half the time. It measures only the groups that hold a 2 × 2 block, which in a large box
// are nearly all that matter. Each candy in such a group is worth the bonus more.
func (e *Engine) Estimate(b *Batch, squares *Squares, bonus int) {
	e.link(b)
	e.kernels.openBlocks(&e.groups, b.size)
	e.measure(b, squares, looseWorth, bonus)
}

func (e *Engine) link(b *Batch) {
	e.settle(b)
	g, n := &e.groups, b.size
	e.kernels.match(&g.left, &b.cells, n*n, 1)
	e.kernels.match(&g.up, &b.cells, n*n, n)
	for i := range n {
		g.left[margin+i*n], g.up[margin+i] = plane{}, plane{}
	}
	// A larger box may have left its bits just past this one.
	end := margin + n*n
	g.left[end] = plane{}
	clear(g.up[end : end+n])
	clear(g.reached[end : end+n])
}

// measure starts each candy at its worth when loose, then grows one open group of each flavour at a time and gives
// its candies their true worth, which is the group's size, and the bonus.
func (e *Engine) measure(b *Batch, squares *Squares, loose, bonus int) {
	cells := b.size * b.size
	squares[0] = uint16(loose * (cells - b.empties))
	for filled := 1; filled < Width; filled *= 2 {
		copy(squares[filled:], squares[:filled])
	}
	for {
		seeded := e.kernels.seed(&e.groups, &b.cells, cells)
		if seeded == 0 {
			return
		}
		e.kernels.flood(&e.groups, b.size)
		for i, tally := range e.kernels.tally {
			if seeded>>i&1 != 0 {
				tally(&e.groups, &b.cells, cells, squares, loose-bonus)
			}
		}
	}
}
