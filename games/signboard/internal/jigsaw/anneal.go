package jigsaw

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// maxGrid is the most pieces along a side.
const maxGrid = 8

const spots = maxGrid * maxGrid

// board is a layout in rows of maxGrid spots, whatever the grid, so that a set of places is the bits of one number.
type board [spots]uint8

// worths says what any layout is worth: the sum of its seams, and of each piece in its place.
type worths struct {
	grid  int
	seam  [2][spots][spots]int32 // by right or down, the first piece and the second
	place [spots][spots]int32    // by spot and piece
}

func (w *worths) spot(place int) int { return place/w.grid*maxGrid + place%w.grid }

// addEdge adds to what a piece is worth in the places where one of its sides is the edge of the picture.
func (w *worths) addEdge(side direction, piece int, worth int32) {
	for place := range w.grid * w.grid {
		if _, inner := beside(place, side, w.grid); !inner {
			w.place[w.spot(place)][piece] += worth
		}
	}
}

// annealer looks for the layout that is worth most, by sliding groups of pieces.
type annealer struct {
	*worths
	twins  []int // for each piece, the first that has the same pixels
	dice   *rand.PCG
	whole  uint64                     // the spots that are in use
	wrap   [3 * maxGrid]int           // a row or column plus the grid, brought back on to the board
	likely [directions][spots][]uint8 // each piece's partners on each side, from the best down

	now, next board
	spotOf    [spots]int
	seams     [2][spots]int32 // what the seam to the right of each spot, and below it, is worth now
	worth     int32

	best           board
	most, runnerUp int32 // the worth of best, and of the best layout seen that looks different
}

func newAnnealer(w *worths, twins []int) *annealer {
	a := &annealer{worths: w, twins: twins, dice: rand.NewPCG(1, 2), most: math.MinInt32, runnerUp: math.MinInt32}
	a.whole = rectangle(0, 0, w.grid-1, w.grid-1)
	for i := range a.wrap {
		a.wrap[i] = i % w.grid
	}
	for d := range directions {
		for piece := range w.grid * w.grid {
			fit := func(other uint8) int32 { return w.fit(uint8(piece), d, other) }
			for other := range w.grid * w.grid {
				if other != piece {
					a.likely[d][piece] = append(a.likely[d][piece], uint8(other))
				}
			}
			slices.SortStableFunc(a.likely[d][piece], func(p, q uint8) int { return cmp.Compare(fit(q), fit(p)) })
		}
	}
	return a
}

const firstColumn = 0x0101010101010101

// rectangle is the spots between two corners, both included.
func rectangle(x0, y0, x1, y1 int) uint64 {
	return (2<<x1 - 1<<x0) * (firstColumn >> (maxGrid * (maxGrid - 1 - y1 + y0)) << (maxGrid * y0))
}

func (a *annealer) below(n int) int { return int(a.dice.Uint64() >> 32 * uint64(n) >> 32) }

// start begins again from a layout.
func (a *annealer) start(layout []int) {
	a.now, a.seams, a.worth = board{}, [2][spots]int32{}, 0
	for place, piece := range layout {
		a.next[a.spot(place)] = uint8(piece)
		a.worth += a.place[a.spot(place)][0]
	}
	a.accept(a.whole, a.change(a.whole))
}

// layout is the best that has been seen.
func (a *annealer) layout() []int {
	layout := make([]int, a.grid*a.grid)
	for place := range layout {
		layout[place] = int(a.best[a.spot(place)])
	}
	return layout
}

// search anneals again and again, each time for longer, and reports whether enough runs ended on the best layout.
// The effort is counted in moves, so that the answer does not depend on the machine.
func (a *annealer) search() (agreed bool) {
	const runs, enough = 16, 3
	hits := 0
	for run := 0; run < runs && hits < enough; run++ {
		before, moves := a.most, (300+40*run)*a.grid*a.grid
		a.start(rand.New(a.dice).Perm(a.grid * a.grid))
		a.cool(moves, 4*bit, 3*bit/2)
		a.cool(moves/4, 3*bit/2, 0)
		if a.most-bit > before {
			hits = 0
		}
		if a.worth >= a.most-bit {
			hits++
		}
	}
	return hits > 1
}

// refine looks closely at the layouts near a good one, for a better one and for the runner-up.
func (a *annealer) refine(layout []int) {
	for _, heat := range []int32{bit, bit / 2, 0} {
		a.start(layout)
		a.cool(120*len(layout), heat, 0)
		layout = a.layout()
	}
}

// cool tries some moves while the temperature falls evenly. A move that loses as much as the temperature is made half
// of the time.
func (a *annealer) cool(moves int, from, to int32) {
	for i := range moves {
		moved := a.slide(a.propose())
		if moved == 0 {
			continue
		}
		change := a.change(moved)
		heat := int64(from) + int64(to-from)*int64(i)/int64(moves)
		if change >= 0 || int64(change)*bit >= heat*int64(fineLog(int64(a.below(1<<20)+1))-fineLog(1<<20)) {
			a.accept(moved, change)
		} else {
			a.consider(a.worth + change)
			a.next = a.now
		}
	}
}

// fit is what it is worth to have one piece on a side of another.
func (w *worths) fit(piece uint8, side direction, other uint8) int32 {
	if side < left {
		return w.seam[side][piece][other]
	}
	return w.seam[side.opposite()][other][piece]
}

// wish picks a spot whose piece should move, and the column and row to move it to. Mostly that is beside a piece that
// has it among its best partners, and has no much better one there now.
func (a *annealer) wish() (from, x, y int) {
	for range 8 {
		x, y = a.below(a.grid), a.below(a.grid)
		piece, d := a.now[y*maxGrid+x], direction(a.below(int(directions)))
		partner := a.likely[d][piece][a.below(1+a.below(maxGrid))]
		x, y = x+[...]int{1, 0, -1, 0}[d], y+[...]int{0, 1, 0, -1}[d]
		enough := int32(2 * bit) // beyond the edge, from where the piece wraps around
		if min(x, y) >= 0 && max(x, y) < a.grid {
			there := a.now[y*maxGrid+x]
			if a.twins[there] == a.twins[partner] {
				continue
			}
			enough = a.fit(piece, d, there) - 3*bit
		}
		if a.fit(piece, d, partner) > enough {
			return a.spotOf[partner], x, y
		}
	}
	return a.spot(a.below(a.grid * a.grid)), a.below(a.grid), a.below(a.grid)
}

// propose picks a group of spots, and how far to slide it.
func (a *annealer) propose() (group uint64, dx, dy int) {
	from, x, y := a.wish()
	fx, fy := from%maxGrid, from/maxGrid
	dx, dy = a.wrap[x-fx+a.grid], a.wrap[y-fy+a.grid]
	if dx == 0 && dy == 0 {
		return 0, 0, 0
	}
	switch kind := a.below(100); {
	case kind < 15:
		return 1 << from, dx, dy
	case kind < 35:
		last := a.grid - 1
		extent := func(room int) int { return min(room, a.below(1+a.below(2*a.grid))) }
		return rectangle(fx-extent(fx), fy-extent(fy), fx+extent(last-fx), fy+extent(last-fy)), dx, dy
	case kind < 99:
		return a.joinedTo(from), dx, dy
	}
	return a.whole, dx, dy
}

// joinedTo is the spots that hang together with one by seams above a level that is picked by chance.
func (a *annealer) joinedTo(from int) uint64 {
	least := int32(a.below(10 * bit))
	group := uint64(1) << from
	for waiting := group; waiting != 0; {
		at := bits.TrailingZeros64(waiting)
		var near uint64
		if a.seams[right][at] > least {
			near |= 2 << at
		}
		if a.seams[down][at] > least {
			near |= 1 << maxGrid << at
		}
		if at >= 1 && a.seams[right][at-1] > least {
			near |= 1 << (at - 1)
		}
		if at >= maxGrid && a.seams[down][at-maxGrid] > least {
			near |= 1 << (at - maxGrid)
		}
		waiting, group = waiting&(waiting-1)|near&^group, group|near
	}
	return group
}

// slide moves a group in next, around the board's edges if need be. The pieces in its way go back to the spots that it
// has left. It returns the spots that changed.
func (a *annealer) slide(group uint64, dx, dy int) uint64 {
	step := func(at, dx, dy int) int { return a.wrap[at/maxGrid+dy]*maxGrid + a.wrap[at%maxGrid+dx] }
	var covered uint64
	for rest := group; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros64(rest)
		to := step(at, dx, dy)
		a.next[to], covered = a.now[at], covered|1<<to
	}
	for rest := covered &^ group; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros64(rest)
		to := at
		for covered>>to&1 != 0 {
			to = step(to, a.grid-dx, a.grid-dy)
		}
		a.next[to] = a.now[at]
	}
	return group | covered
}

// touching is the spots whose seam on one side, right or down, touches a set of spots.
func (a *annealer) touching(set uint64, d direction) (firsts uint64, step int) {
	if d == right {
		return (set | set>>1) & rectangle(0, 0, a.grid-2, a.grid-1), 1
	}
	return (set | set>>maxGrid) & (a.whole >> maxGrid), maxGrid
}

// change is how much more next is worth than now.
func (a *annealer) change(moved uint64) (sum int32) {
	for rest := moved; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros64(rest)
		sum += a.place[at][a.next[at]] - a.place[at][a.now[at]]
	}
	for d := range left {
		rest, step := a.touching(moved, d)
		for ; rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros64(rest)
			sum += a.seam[d][a.next[at]][a.next[at+step]] - a.seams[d][at]
		}
	}
	return sum
}

func (a *annealer) accept(moved uint64, change int32) {
	a.now, a.worth = a.next, a.worth+change
	for rest := moved; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros64(rest)
		a.spotOf[a.now[at]] = at
	}
	for d := range left {
		rest, step := a.touching(moved, d)
		for ; rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros64(rest)
			a.seams[d][at] = a.seam[d][a.now[at]][a.now[at+step]]
		}
	}
	a.consider(a.worth)
}

// consider keeps next if it is the best so far, and its worth if it is the second best.
func (a *annealer) consider(worth int32) {
	if worth <= a.runnerUp {
		return
	}
	if !slices.EqualFunc(a.next[:], a.best[:], func(p, q uint8) bool { return a.twins[p] == a.twins[q] }) {
		a.runnerUp = min(worth, a.most)
	}
	if worth > a.most {
		a.best, a.most = a.next, worth
	}
}
