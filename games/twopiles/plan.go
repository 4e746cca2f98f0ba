package twopiles

// plan is the best move from every position that two stacks can lead to. A position is the number of coins left in
// each, so one plan serves for the rest of a game whoever moves.
//
// It keeps a bit for each position and no totals, which makes 128 KB of the contest's largest game instead of 4 MB.
// A total is found again by following the moves.
type plan struct {
	a, b   int      // the coins that it covers
	stride int      // words in a row
	takeB  []uint64 // a row for each number of coins left in A, with a bit for each number left in B, from 1
}

// newPlan fills the grid backwards from the empty stacks. A cell's value is the mover's lead over the coins that are
// left: the coin taken, less the lead that this hands to the other player. Ties go to A.
func newPlan(a, b []int) *plan {
	p := &plan{a: len(a), b: len(b), stride: (len(b) + 63) / 64}
	p.takeB = make([]uint64, len(a)*p.stride)
	// Both run from the bottom of B up, and leads starts as the row in which A is empty.
	coins, leads := make([]int, len(b)), make([]int, len(b))
	for y, lead := 0, 0; y < len(b); y++ {
		coins[y] = b[len(b)-1-y]
		lead = coins[y] - lead
		leads[y] = lead
	}
	onlyA := 0
	for x := range a {
		top := a[len(a)-1-x]
		onlyA = top - onlyA
		lead := onlyA
		for word := range p.stride {
			from, to := word*64, min(word*64+64, len(b))
			p.takeB[x*p.stride+word], lead = fillRun(top, lead, coins[from:to], leads[from:to])
		}
	}
	return p
}

// fillRun moves up to 64 cells of leads on by one row, given the lead of the cell before them, and returns their bits
// and the last lead. It takes each bit from a sign, since a branch here would be guessed wrong half the time.
func fillRun(top, lead int, coins, leads []int) (bits uint64, last int) {
	leads = leads[:len(coins)]
	for y, coin := range coins {
		viaA, viaB := top-leads[y], coin-lead
		bits = bits>>1 | uint64(viaA-viaB)&(1<<63)
		lead = max(viaA, viaB)
		leads[y] = lead
	}
	return bits >> (64 - len(coins)), lead
}

// planFor is the memo if that is a plan which reaches the position, and a new plan otherwise.
func planFor(v View, memo any) *plan {
	left := v.left()
	if p, ok := memo.(*plan); ok && p.a >= len(left[stackA]) && p.b >= len(left[stackB]) {
		return p
	}
	return newPlan(left[stackA], left[stackB])
}

func (p *plan) best(left [2][]int) stack {
	x, y := len(left[stackA])-1, len(left[stackB])-1
	switch {
	case x < 0:
		return stackB
	case y < 0:
		return stackA
	}
	return stack(p.takeB[x*p.stride+y/64] >> (y % 64) & 1)
}

// shares is what the mover and the other player get of the coins left, if the mover takes from a stack that is not
// empty and both play their best after that.
func (p *plan) shares(left [2][]int, from stack) (got [2]int) {
	for ply := range len(left[stackA]) + len(left[stackB]) {
		got[ply%2] += left[from][0]
		left[from] = left[from][1:]
		from = p.best(left)
	}
	return got
}

// outcome is each seat's total when both play their best on two stacks.
func outcome(a, b []int) [2]int {
	p, left := newPlan(a, b), [2][]int{a, b}
	return p.shares(left, p.best(left))
}
