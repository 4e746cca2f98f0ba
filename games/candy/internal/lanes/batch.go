// Package lanes plays 256 games of candy at once.
//
// Games that differ only in where their candies land can all be tilted the same way. So each cell is kept as two
// planes of bits, with one bit, or lane, for each game, and every rule becomes a few logical operations on planes.
// The kernels that do this exist in assembly for AVX2 and for NEON, and in portable Go. All give the same bits.
package lanes

//go:generate go run ./gen

const (
	// Width is the number of games in a batch.
	Width = 256
	// MaxSize is the most cells along a side of a box. The fewest is 3.
	MaxSize = 12
	// MaxCells is the most cells in a box.
	MaxCells = MaxSize * MaxSize

	words = Width / 64
)

// Tilt is a wall to slide toward.
type Tilt uint8

// The tilts, in the order of the game's own moves. Opposite walls differ in the lowest bit.
const (
	Front Tilt = iota
	Back
	Left
	Right
	// Tilts is the number of tilts.
	Tilts = 4
)

// Parallel reports whether two tilts are the same or opposite.
func (t Tilt) Parallel(u Tilt) bool { return t>>1 == u>>1 }

// plane has one bit for each lane.
type plane [words]uint64

// cell holds a flavour from 1 to 3, or 0 for none, as its low and its high bit.
type cell [2]plane

type grid [MaxCells]cell

// walk orders a grid as lines that run away from one wall: cell i of line k is at first + k*across + i*step.
type walk struct{ size, first, step, across int }

func walkFrom(wall Tilt, n int) walk {
	switch wall {
	case Front:
		return walk{n, 0, n, 1}
	case Back:
		return walk{n, n * (n - 1), -n, 1}
	case Left:
		return walk{n, 0, 1, n}
	}
	return walk{n, n - 1, -1, n}
}

// Batch is a box in each lane, just after a tilt.
//
// Tilting back and forth never changes the order of a line, so such tilts are only noted: the candies are stored
// against one wall, and may really lie against the opposite one.
type Batch struct {
	cells   grid
	size    int
	empties int
	stored  Tilt
	gravity Tilt
	_       [46]byte // keeps the cells of the batches in a slice on whole cache lines
}

// Copy makes b the same as another batch, without touching the cells that a small box leaves unused.
func (b *Batch) Copy(from *Batch) {
	copy(b.cells[:], from.cells[:from.size*from.size])
	b.size, b.empties, b.stored, b.gravity = from.size, from.empties, from.stored, from.gravity
}

// Empties is the number of empty cells in each lane.
func (b *Batch) Empties() int { return b.empties }

// Engine works on batches. It holds scratch space, so each goroutine needs its own.
type Engine struct {
	groups  groups
	landing landing
	walk    walk
	kernels *kernels
}

// New returns the fastest engine for this processor.
func New() *Engine { return &Engine{kernels: fastest()} }

// NewPortable returns an engine that uses no assembly.
func NewPortable() *Engine { return &Engine{kernels: &portable} }

// Start puts the same box in every lane and tilts it. The box lists its flavours row by row, with 0 for none.
func (e *Engine) Start(b *Batch, size int, box []uint8, t Tilt) {
	b.size, b.empties = size, 0
	for i, flavour := range box {
		low, high := -uint64(flavour&1), -uint64(flavour>>1)
		b.cells[i] = cell{{low, low, low, low}, {high, high, high, high}}
		if flavour == 0 {
			b.empties++
		}
	}
	e.pack(b, t)
	b.gravity = t
}

// Step lands a candy in each lane and then tilts.
//
// A lane's rank counts the empty cells from 0 along the lines of the last tilt: the top or the left line first, and
// within a line from the wall that the candies have slid away from.
func (e *Engine) Step(b *Batch, flavour uint8, ranks Ranks, t Tilt) { e.step(b, flavour, ranks, t, t) }

// Play lands each of the flavours where the futures say, and makes the tilt of the same index after it.
func (e *Engine) Play(b *Batch, flavours []uint8, tilts []Tilt, futures Futures) {
	decks, last := shuffledDecks(), 0
	for i, flavour := range flavours {
		// Storing the candies where this run of parallel tilts ends saves moving them there afterwards.
		for last = max(last, i); last+1 < len(flavours) && tilts[last+1].Parallel(tilts[i]); {
			last++
		}
		e.step(b, flavour, futures.ranks(decks, b.empties), tilts[i], tilts[last])
	}
}

func (e *Engine) step(b *Batch, flavour uint8, ranks Ranks, t, store Tilt) {
	k, turns := &e.kernels.bySize[b.size], !t.Parallel(b.gravity) && b.empties > 1
	if turns {
		e.settle(b)
	}
	e.walk = walkFrom(b.stored, b.size)
	e.landing.flavour = [2]uint64{-uint64(flavour & 1), -uint64(flavour >> 1)}
	k.pick(&b.cells, &e.walk, &e.landing, ranks.deck, ranks.word)
	switch {
	case turns:
		for bit, set := range e.landing.flavour {
			if set != 0 {
				k.scatter(&b.cells, &e.walk, &e.landing, bit)
			}
		}
		e.pack(b, store)
	case b.gravity == b.stored:
		k.stack(&b.cells, &e.walk, &e.landing)
	default:
		k.shove(&b.cells, &e.walk, &e.landing)
	}
	b.gravity = t
	b.empties--
}

func (e *Engine) pack(b *Batch, wall Tilt) {
	e.walk, b.stored = walkFrom(wall, b.size), wall
	e.kernels.bySize[b.size].pack(&b.cells, &e.walk)
}

// settle stores the candies where they really lie.
func (e *Engine) settle(b *Batch) {
	if b.stored != b.gravity && b.empties > 0 {
		e.pack(b, b.gravity)
	}
}

// Box returns one lane's box, in the form that Start takes.
func (e *Engine) Box(b *Batch, lane int) []uint8 {
	e.settle(b)
	box := make([]uint8, b.size*b.size)
	for i := range box {
		c := &b.cells[i]
		box[i] = uint8(c[0][lane/64]>>(lane%64)&1 | c[1][lane/64]>>(lane%64)&1<<1)
	}
	return box
}

// Portable reports whether the engine uses no assembly, which makes it about twenty times as slow.
func (e *Engine) Portable() bool { return e.kernels == &portable }
