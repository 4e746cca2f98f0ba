package lanes

// depthBits is the number of binary digits in a count of the cells of one line.
const depthBits = 4

// landing is where a candy comes down in each lane.
type landing struct {
	hit     [MaxSize]plane            // the lanes in which it lands in each line
	depth   [MaxSize][depthBits]plane // in those lanes, its distance from the line's empty end
	flavour [2]uint64                 // each bit of its flavour, repeated
}

// lineKernels move candies. All but pack need them to lie against the wall that the walk starts from.
type lineKernels struct {
	// pack slides the candies to the walk's wall.
	pack func(g *grid, w *walk)
	// pick works out the landing from the ranks that start at a word of a deck.
	pick func(g *grid, w *walk, l *landing, d *deck, word int)
	// stack puts the candy in the first empty cell of its line.
	stack func(g *grid, w *walk, l *landing)
	// shove puts it against the wall, and moves the rest of its line along.
	shove func(g *grid, w *walk, l *landing)
	// scatter sets one bit of the very cell that it lands on.
	scatter func(g *grid, w *walk, l *landing, bit int)
}

// kernels is all the work on planes, for one kind of processor.
type kernels struct {
	bySize [MaxSize + 1]lineKernels
	// match marks the cells that have the flavour of the cell so far behind them. It skips those that have no such cell.
	match func(same *layer, g *grid, cells, behind int)
	// openPairs opens a cell of every group of two or more, and openBlocks of every group with a 2 × 2 block. Both
	// leave nothing reached.
	openPairs, openBlocks func(s *groups, size int)
	// seed closes the cells that were reached, and reaches the first open cell of each flavour instead. It returns a
	// bit for each flavour that any lane had one of.
	seed func(s *groups, g *grid, cells int) int
	// flood spreads what is reached over whole groups.
	flood func(s *groups, size int)
	// tally, for each flavour, counts the n candies reached in a lane and adds n × (n - loose) to its squares.
	tally [3]func(s *groups, g *grid, cells int, squares *Squares, loose int)
}
