// Package policy plans tilts from the flavours alone, without looking at the box. Playouts follow such plans.
//
// A plan's worth is modelled as a sum over its turns, each adding weights that depend on the last few tilts and the
// flavours around that turn. The best plan under that model, from any turn on and after any tilts, then follows from
// one pass of dynamic programming. Flavours here are roles: 1 belongs at the back, 2 on the right and 3 on the left.
package policy

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"tiltyard/games/candy/internal/lanes"
)

// History is what the model remembers of the tilts so far: the last three, newest in the lowest bits, and above them
// one bit for the way that the box last went across the oldest of those. That bit says which corner was emptiest.
type History uint8

const (
	histories = 128
	// Edges is the number of ways to follow a history with a tilt.
	Edges = histories * lanes.Tilts
)

// After is the history with one more tilt.
func (h History) After(t lanes.Tilt) History {
	corner := h >> 6
	if oldest := lanes.Tilt(h >> 4 & 3); !oldest.Parallel(lanes.Tilt(h >> 2 & 3)) {
		corner = History(oldest & 1)
	}
	return corner<<6 | h&15<<2 | History(t)
}

// Edge is the index, in a row of a table, of a tilt after this history.
func (h History) Edge(t lanes.Tilt) int { return int(h)*lanes.Tilts + int(t) }

// phaseEnds cuts a game into phases, by the percentage of the box that is still empty. Play changes fastest at the end.
var phaseEnds = [...]int{4, 10, 19, 33, 55, 78, 92, 100}

const (
	pairs = 3 * 3
	// Phases is the number of phases. Each has an equal run of a table's rows.
	Phases = len(phaseEnds)
	// Rows is the number of rows in a table.
	Rows = Phases * 2 * pairs
	// Unit is the number of points of score in one unit of weight.
	Unit = 8
)

// Table is the model's weights.
type Table [Rows][Edges]int16

// RowsAt gives the two rows that count for the tilt after a candy, counted from 0. The first is chosen by the flavours
// of that candy and the next, and the second by those of the two before.
func RowsAt(roles []uint8, turn int) [2]int {
	n, phase := len(roles), 0
	for (n-1-turn)*100 > phaseEnds[phase]*n {
		phase++
	}
	role := func(t int) int { return int(roles[min(max(t, 0), n-1)] - 1) }
	first := phase * 2 * pairs
	return [2]int{first + role(turn)*3 + role(turn+1), first + pairs + role(turn-2)*3 + role(turn-1)}
}

// Making the table again takes minutes, so it is not left to go generate: go run ../cmd/train -o table.bin
//
//go:embed table.bin
var learned []byte

// Learned is the table that the command train fitted on the contest's box. It must not be changed.
var Learned = sync.OnceValue(func() *Table {
	table := new(Table)
	for i := range Rows * Edges {
		table[i/Edges][i%Edges] = int16(binary.LittleEndian.Uint16(learned[2*i:]))
	}
	return table
})
