//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

// Gather adds the terms' rows of a table to a sum.
func Gather(sum *Row, table []Row, terms []Term) {
	if !cpu.X86.HasAVX {
		gatherPlain(sum, table, terms)
	} else if !gatherAVX(sum, table, terms) {
		panic("lanes: a term's row is outside the table")
	}
}

// Forward applies a layer to the positive part of in, and leaves the positive part of the result in out.
func Forward(out *Row, layer *Layer, in *Row) {
	if cpu.X86.HasAVX {
		forwardAVX(out, layer, in)
	} else {
		forwardPlain(out, layer, in)
	}
}

// Dot is the sum of the products of two rows.
func Dot(a, b *Row) float32 {
	if cpu.X86.HasAVX {
		return dotAVX(a, b)
	}
	return dotPlain(a, b)
}

//go:noescape
func gatherAVX(sum *Row, table []Row, terms []Term) (ok bool)

//go:noescape
func forwardAVX(out *Row, layer *Layer, in *Row)

//go:noescape
func dotAVX(a, b *Row) float32
