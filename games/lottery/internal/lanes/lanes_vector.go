//go:build (amd64 || arm64) && !purego

package lanes

import "golang.org/x/sys/cpu"

var vector = cpu.X86.HasAVX || cpu.ARM64.HasASIMD

// Gather adds the terms' rows of a table to a sum.
func Gather(sum *Row, table []Row, terms []Term) {
	if !vector {
		gatherPlain(sum, table, terms)
	} else if !gatherVector(sum, table, terms) {
		panic("lanes: a term's row is outside the table")
	}
}

// Forward applies a layer to the positive part of in, and leaves the positive part of the result in out.
func Forward(out *Row, layer *Layer, in *Row) {
	if vector {
		forwardVector(out, layer, in)
	} else {
		forwardPlain(out, layer, in)
	}
}

// Dot is the sum of the products of two rows.
func Dot(a, b *Row) float32 {
	if vector {
		return dotVector(a, b)
	}
	return dotPlain(a, b)
}

//go:noescape
func gatherVector(sum *Row, table []Row, terms []Term) (ok bool)

//go:noescape
func forwardVector(out *Row, layer *Layer, in *Row)

//go:noescape
func dotVector(a, b *Row) float32
