package jigsaw

import "math"

// Brightness, then two differences of colour.
const channels = 3

// level is how far off the guess of even a flat piece may be.
const level = 24

// guess is what one side of a piece expects a channel to be at one spot of its seam, in sixteenths of a level.
type guess struct {
	value    int32
	variance int32 // how far off it may well be, squared
}

// border is a side's guesses along its length, for each channel.
type border [channels][]guess

// border reads a side of a piece at several scales. Single pixels follow thin lines; blocks see through noise, and
// through the 8 × 8 patterns that JPEG leaves.
func (r rim) border() border {
	var b border
	for scale := 1; scale <= min(8, r.length); scale *= 2 {
		outer, middle, inner := r.strip(scale, 0), r.strip(scale, 1), r.strip(scale, 2)
		for c := range channels {
			b[c] = append(b[c], guesses(outer[c], middle[c], inner[c])...)
		}
	}
	return b
}

// strip averages a line of square blocks that runs along a side, a number of blocks in from it.
func (r rim) strip(scale, depth int) (values [channels][]int32) {
	area := int32(scale * scale)
	for c := range values {
		values[c] = make([]int32, r.length/scale)
	}
	for block := range r.length / scale {
		var red, green, blue int32
		for u := range scale {
			for v := range scale {
				p := r.pixel(block*scale+u, depth*scale+v)
				red, green, blue = red+int32(p[0]), green+int32(p[1]), blue+int32(p[2])
			}
		}
		bright := 5*red + 9*green + 2*blue
		for c, sum := range [channels]int32{bright, (16*blue - bright) * 9 / 16, (16*red - bright) * 11 / 16} {
			values[c][block] = sum / area
		}
	}
	return values
}

// guesses carries the slope of three strips on toward the seam. A guess is as unsure as the picture is busy near it.
func guesses(outer, middle, inner []int32) []guess {
	last := len(outer) - 1
	busy, total := make([]int32, len(outer)), int32(0)
	for i, value := range outer {
		slope, bend := abs(value-middle[i]), abs(value-2*middle[i]+inner[i])
		sideways := abs(value-outer[max(i-1, 0)]) + abs(value-outer[min(i+1, last)])
		busy[i] = (2*slope + bend + sideways) / 4
		total += busy[i]
	}
	all := make([]guess, len(outer))
	for i, value := range outer {
		doubt := (busy[max(i-1, 0)] + 2*busy[i] + busy[min(i+1, last)] + total/int32(len(outer))) / 4
		// The seam is half a strip away, but only half of that is gone: noise makes slopes look steeper than they are.
		all[i] = guess{value + (value-middle[i])/4, doubt*doubt + level*level}
	}
	return all
}

// mismatch is how unlikely it is that two sides met, as a logarithm. Its tails are long, so that an outline that
// happens to lie on the seam does not outweigh the rest of it.
func mismatch(a, b *border) int64 {
	// JPEG keeps colour far worse than brightness.
	weights := [channels]int64{4, 1, 1}
	var sum int64
	for c, weight := range weights {
		var miss, width int32
		others := b[c][:len(a[c])]
		for i, g := range a[c] {
			gap, variance := g.value-others[i].value, g.variance+others[i].variance
			miss += log(variance + gap*gap)
			width += log(variance)
		}
		sum += weight * int64(4*miss-3*width)
	}
	return sum / int64(len(a[0]))
}

// log is 256 × log₂ n, roughly and plus a constant: a float's exponent and the start of its fraction are just that.
func log(n int32) int32 { return int32(math.Float32bits(float32(n)) >> 15) }

func abs(n int32) int32 { return max(n, -n) }
