package candy

// box is the plain engine, which the rules run on. A cell is 0 when empty; what else it holds is up to the caller.
type box struct {
	size  int
	cells [maxSize * maxSize]uint8 // row by row from the top left
}

func newBox(size int) box { return box{size: size} }

// place puts a value on the rank-th empty cell, counted from 1.
func (b *box) place(rank int, value uint8) {
	for i, cell := range b.cells[:b.size*b.size] {
		if cell == 0 {
			if rank--; rank == 0 {
				b.cells[i] = value
				return
			}
		}
	}
}

// tilt slides everything as far as it goes.
func (b *box) tilt(t tilt) {
	n := b.size
	// The first line starts at the cell wall and runs away from the wall by step; the next line is across further on.
	wall, step, across := 0, n, 1
	switch t {
	case front:
	case back:
		wall, step = n*(n-1), -n
	case left:
		step, across = 1, n
	case right:
		wall, step, across = n-1, -1, n
	}
	for range n {
		to := wall
		for i, from := 0, wall; i < n; i, from = i+1, from+step {
			if value := b.cells[from]; value != 0 {
				b.cells[from] = 0
				b.cells[to] = value
				to += step
			}
		}
		wall += across
	}
}

// eachGroup calls visit with the cells of each connected group of equal values. The slice is used again after the call.
func (b box) eachGroup(visit func(cells []uint8)) {
	n := b.size
	var queue [maxSize * maxSize]uint8
	for first, value := range b.cells[:n*n] {
		if b.cells[first] == 0 {
			continue
		}
		group := queue[:0]
		join := func(cell int, inside bool) {
			if inside && b.cells[cell] == value {
				b.cells[cell] = 0
				group = append(group, uint8(cell))
			}
		}
		join(first, true)
		for i := 0; i < len(group); i++ {
			cell := int(group[i])
			join(cell-n, cell >= n)
			join(cell+n, cell < n*(n-1))
			join(cell-1, cell%n > 0)
			join(cell+1, cell%n < n-1)
		}
		visit(group)
	}
}

// squares sums the squared sizes of the groups in a box of flavours.
func (b box) squares() (sum int64) {
	b.eachGroup(func(cells []uint8) { sum += int64(len(cells) * len(cells)) })
	return sum
}

// score is the contest's score for a sum of squares: a million when each flavour forms one group.
func score(squares int64, flavours []uint8) int64 {
	var totals [flavourCount + 1]int64
	for _, flavour := range flavours {
		totals[flavour]++
	}
	var perfect int64
	for _, total := range totals {
		perfect += total * total
	}
	return (2_000_000*squares + perfect) / (2 * perfect)
}
