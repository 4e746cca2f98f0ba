//go:build !(amd64 || arm64) || purego

package lanes

// Gather adds the terms' rows of a table to a sum.
func Gather(sum *Row, table []Row, terms []Term) { gatherPlain(sum, table, terms) }

// Forward applies a layer to the positive part of in, and leaves the positive part of the result in out.
func Forward(out *Row, layer *Layer, in *Row) { forwardPlain(out, layer, in) }

// Dot is the sum of the products of two rows.
func Dot(a, b *Row) float32 { return dotPlain(a, b) }
