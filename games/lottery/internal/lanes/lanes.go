// Package lanes is the arithmetic of a small neural network, on rows of 64 numbers.
//
// Each operation has a plain version here, and versions in assembly for AVX and for NEON. All agree to the last bit: they
// add in the same order, and round every product before adding it. The conversions to float32 below are what forbids
// the compiler to fuse a product with a sum, which it otherwise does on arm64.
package lanes

// Width is the length of a row.
const Width = 64

// Row is a layer's activations, or the weights that leave one input.
type Row [Width]float32

// Layer holds a row of weights for each input, and then the biases.
type Layer [Width + 1]Row

// Term is a multiple of one row of a table.
type Term struct {
	Row    uint32
	Weight float32
}

func addScaled(sum, row *Row, weight float32) {
	for i := 0; i < Width; i += 4 {
		sum[i] += float32(weight * row[i])
		sum[i+1] += float32(weight * row[i+1])
		sum[i+2] += float32(weight * row[i+2])
		sum[i+3] += float32(weight * row[i+3])
	}
}

func gatherPlain(sum *Row, table []Row, terms []Term) {
	for _, term := range terms {
		addScaled(sum, &table[term.Row], term.Weight)
	}
}

func forwardPlain(out *Row, layer *Layer, in *Row) {
	*out = layer[Width]
	for i, x := range in {
		if x > 0 {
			addScaled(out, &layer[i], x)
		}
	}
	for i, x := range out {
		out[i] = max(x, 0)
	}
}

func dotPlain(a, b *Row) float32 {
	var s [8]float32
	for i := range a {
		s[i%8] += float32(a[i] * b[i])
	}
	return ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]))
}
