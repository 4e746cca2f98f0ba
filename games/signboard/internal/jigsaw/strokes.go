package jigsaw

import (
	"math"
	"math/bits"
	"slices"
)

// A window is the pixels around one that is being foretold. It has a byte for each of seven lines, with the pixel's own
// in the middle. A byte has the pixel's column in bit reach, the columns before it in the bits below, and is outside if
// the line lies beyond the piece.
type window uint64

const (
	reach   = 4
	outside = 1 << 7
	target  = window(1) << (3*8 + reach)
	eachRow = window(0x01010101010101)
)

// nearness numbers the pixels of a window by how much they tell of the one marked ?. A dot is not looked at.
var nearness = [7]string{
	"..44.",
	".4323",
	"43211",
	"4321?",
	"4321.",
	".432.",
	"..44.",
}

// contexts are ever larger parts of a window.
var contexts = func() (masks [4]window) {
	for line, pixels := range nearness {
		for column, rank := range pixels {
			for level := int(rank - '1'); level >= 0 && level < len(masks); level++ {
				masks[level] |= (1<<column | outside) << (8 * (6 - line))
			}
		}
	}
	return masks
}()

// slide calls visit with the window of each pixel in one column of some lines. Bit 0 of a line is the first column.
func slide(lines []uint64, first int, visit func(window)) {
	w := outside * eachRow
	for i := range len(lines) + 3 {
		next := window(outside)
		if i < len(lines) {
			next = window(lines[i] >> first & (2<<reach - 1))
		}
		if w = w<<8 | next; i >= 3 {
			visit(w & (contexts[len(contexts)-1] | target))
		}
	}
}

// tally counts how often a pixel was paper, and how often ink.
type tally [2]int32

func (w window) ink() int { return int(w & target / target) }

// census counts the windows inside some pieces, each as it is and mirrored.
func census(faces []face, columns int) map[window]int32 {
	seen, blank := map[window]int32{}, int32(0)
	count := func(w window) {
		if w == 0 {
			blank++ // most are, and this spares the map
		} else {
			seen[w]++
		}
	}
	for _, f := range faces {
		mirrored := slices.Clone(f)
		slices.Reverse(mirrored)
		for first := range columns - reach {
			slide(f, first, count)
			slide(mirrored, first, count)
		}
	}
	seen[0] = blank
	return seen
}

// forecaster gives the chance that a pixel is ink from the pixels before it, as learned from a census.
type forecaster struct {
	masks   [len(contexts)]window
	tallies [len(contexts)]map[window]tally
	known   map[window]int32
}

// newForecaster learns to go by the given number of columns before a pixel's own.
func newForecaster(seen map[window]int32, columns int) *forecaster {
	f := &forecaster{known: map[window]int32{}}
	hidden := (1<<(reach-columns) - 1) * eachRow
	for level, mask := range contexts {
		f.masks[level], f.tallies[level] = mask&^hidden, map[window]tally{}
	}
	add := func(level int, w window, more tally) {
		t := f.tallies[level][w&f.masks[level]]
		f.tallies[level][w&f.masks[level]] = tally{t[0] + more[0], t[1] + more[1]}
	}
	for w, n := range seen {
		var t tally
		t[w.ink()] = n
		add(len(contexts)-1, w, t)
	}
	for level := len(contexts) - 1; level > 0; level-- {
		for w, t := range f.tallies[level] {
			add(level-1, w, t)
		}
	}
	return f
}

// likelihood is the logarithm of the chance of a window's target. Each context corrects the smaller one before it, as
// far as it has been seen often enough to be trusted.
func (f *forecaster) likelihood(w window) int32 {
	if l, ok := f.known[w]; ok {
		return l
	}
	const certain, trust, least = 1 << 24, 16, 1 << 8
	chance := int64(certain / 2)
	for level, mask := range f.masks {
		t, ok := f.tallies[level][w&mask]
		if !ok {
			break
		}
		chance = (int64(t[w.ink()])*certain + trust*chance) / (int64(t[0]+t[1]) + trust)
	}
	f.known[w] = fineLog(chance+least) - fineLog(certain)
	return f.known[w]
}

// column is the logarithm of the chance of a whole column of pixels.
func (f *forecaster) column(lines []uint64, first int) (sum int32) {
	blank := f.likelihood(0)
	slide(lines, first, func(w window) {
		if w == 0 {
			sum += blank
		} else {
			sum += f.likelihood(w)
		}
	})
	return sum
}

// bit is the unit of evidence: a likelihood is a logarithm to base 2, times this.
const bit = 1 << 12

// fineLog is bit × log₂ n to within 1% of a bit, plus a constant.
func fineLog(n int64) int32 {
	rough := int32(math.Float32bits(float32(n)) >> 11)
	fraction := rough % bit
	return rough + fraction*(bit-fraction)/bit*355/1024
}

// evidence says, for each piece and each other to its right or below it, how much likelier their pixels are side by
// side than apart. It looks at them in blocks of the given size.
func evidence(whole [directions][]face, along, inward int) [2][][]int32 {
	var faces [directions][]face
	var samples []face
	for side := range directions {
		for _, f := range whole[side] {
			faces[side] = append(faces[side], f.blocks(along, inward, 0))
			for skip := range inward {
				samples = append(samples, f.blocks(along, inward, skip))
			}
		}
	}
	seen := census(samples, (len(whole[right][0])-inward+1)/inward)
	across := newForecaster(seen, reach)
	var alone [reach]*forecaster // for each column of a piece, what can be told of it without the piece before
	for column := range alone {
		alone[column] = newForecaster(seen, column)
	}
	n := len(faces[right])
	both, joined := [2][][]int32{square[int32](n), square[int32](n)}, make([]uint64, len(faces[right][0]))
	for side := range directions {
		for b, after := range faces[side.opposite()] {
			var apart [reach]int32
			for i, line := range after {
				joined[i] = line << reach
			}
			for column := range apart {
				apart[column] = alone[column].column(joined, column)
			}
			for a, before := range faces[side] {
				for i, line := range after {
					joined[i] = line<<reach | bits.Reverse64(before[i])>>(64-reach)
				}
				var sum int32
				for column := 0; column < reach && sum > -20*bit; column++ {
					sum += across.column(joined, column) - apart[column]
				}
				// A seam is read in both directions, and each counts for half.
				if side < left {
					both[side][a][b] += sum / 2
				} else {
					both[side.opposite()][b][a] += sum / 2
				}
			}
		}
	}
	for _, row := range slices.Concat(both[:]...) {
		for b, sum := range row {
			row[b] = soften(int64(sum), 30*bit, 12*bit)
		}
	}
	return both
}
