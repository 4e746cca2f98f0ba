package value

import (
	"math"

	"tiltyard/games/lottery/internal/lanes"
)

// Vase is what the network is told about one vase.
type Vase struct {
	Tokens  float32 // how many it is expected to hold
	Spread  float32 // the standard deviation of that
	Risk    float32 // the chance of a number standing in it twice
	Claimed bool    // it holds the player's own number
}

// A quantity is fed in by sharing a weight of 1 between the two knots that it lies between, each of which has a row.
// Knots are close together where the game is decided: among the emptiest vases, and on the last nights.
var (
	nightKnots = [...]float32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 23, 26, 29, 32, 36, 40, 45, 50, 56, 62,
		70, 80, 90, 100, 130, 170, 230, 300}
	vaseKnots   = [...]float32{2, 3, 4, 6, 8, 11, 15, 20, 25, 30}
	futureKnots = [...]float32{0, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 9, 14, 25, 50, 150}
)

const (
	gapKnots    = 27
	nearKnots   = 17 // those of the gaps at which it matters whether a vase could win
	spreadKnots = 14
)

// The blocks of the input table.
const (
	nightRows     = 0
	vaseRows      = nightRows + len(nightKnots)
	futureRows    = vaseRows + len(vaseKnots)
	gapRows       = futureRows + len(futureKnots) // what all spreads have in common, so that rare ones learn from it
	countRows     = gapRows + gapKnots
	unclaimedRows = countRows + gapKnots*spreadKnots
	riskRows      = unclaimedRows + nearKnots*spreadKnots
	inputRows     = riskRows + nearKnots*spreadKnots
)

// place is a position along an axis: a knot, and how far it is from there to the next.
type place struct {
	knot int
	part float32
}

func placeAt(position float32, knots int) place {
	knot := min(int(position), knots-2)
	return place{knot, min(position-float32(knot), 1)}
}

func placeAmong(x float32, knots []float32) place {
	knot := 0
	for knot < len(knots)-2 && x >= knots[knot+1] {
		knot++
	}
	return place{knot, min((x-knots[knot])/(knots[knot+1]-knots[knot]), 1)}
}

// placeGap has knots at each half token up to 8, at each token up to 14, and at every fourth up to 30.
func placeGap(gap float32) place {
	switch {
	case gap < 8:
		return placeAt(float32(2*gap), gapKnots)
	case gap < 14:
		return placeAt(gap+8, gapKnots)
	}
	return placeAt(float32((gap+74)/4), gapKnots)
}

// placeSpread has knots at each quarter up to 2, at each half up to 3, and at 5, 7 and 9.
func placeSpread(spread float32) place {
	switch {
	case spread < 2:
		return placeAt(float32(4*spread), spreadKnots)
	case spread < 3:
		return placeAt(float32(2*(spread+2)), spreadKnots)
	}
	return placeAt(float32((spread+17)/2), spreadKnots)
}

func appendLine(terms []lanes.Term, block int, at place, weight float32) []lanes.Term {
	row, low, high := uint32(block+at.knot), weight*(1-at.part), weight*at.part
	return append(terms, lanes.Term{Row: row, Weight: low}, lanes.Term{Row: row + 1, Weight: high})
}

func appendGrid(terms []lanes.Term, block int, gap, spread place, weight float32) []lanes.Term {
	block += gap.knot * spreadKnots
	return appendLine(appendLine(terms, block, spread, weight*(1-gap.part)), block+spreadKnots, spread, weight*gap.part)
}

// AppendClock appends the inputs for the number of vases and the moves left, the last day's included.
func AppendClock(terms []lanes.Term, vases, moves int) []lanes.Term {
	future := float32(max(moves-2, 0)) / float32(vases) // the tokens that each vase can still expect
	terms = appendLine(terms, nightRows, placeAmong(float32(moves), nightKnots[:]), 1)
	terms = appendLine(terms, vaseRows, placeAmong(float32(vases), vaseKnots[:]), 1)
	return appendLine(terms, futureRows, placeAmong(future, futureKnots[:]), 1)
}

// AppendVase appends the inputs for so many vases alike; a negative number takes them away again. Only differences
// between counts decide the game, so a count is given as its gap above the floor, which is the least of them.
func AppendVase(terms []lanes.Term, v Vase, floor, copies float32) []lanes.Term {
	gap, spread := placeGap(v.Tokens-floor), placeSpread(v.Spread)
	terms = appendGrid(appendLine(terms, gapRows, gap, copies), countRows, gap, spread, copies)
	if gap.knot >= nearKnots-1 {
		return terms
	}
	if !v.Claimed {
		terms = appendGrid(terms, unclaimedRows, gap, spread, copies)
	}
	if v.Risk > 0 {
		terms = appendGrid(terms, riskRows, gap, spread, copies*v.Risk)
	}
	return terms
}

// AppendPosition appends all the inputs for a position.
func AppendPosition(terms []lanes.Term, vases []Vase, moves int) []lanes.Term {
	floor := float32(math.MaxFloat32)
	for _, v := range vases {
		floor = min(floor, v.Tokens)
	}
	terms = AppendClock(terms, len(vases), moves)
	for _, v := range vases {
		terms = AppendVase(terms, v, floor, 1)
	}
	return terms
}
