package jigsaw

import "math/bits"

// outline is what a side of a piece shows from afar.
type outline struct {
	face
	near   uint64 // a bit for each line that has ink in the half of the piece that is nearer the side
	margin int    // how far in the first ink lies
	framed bool   // one line of ink runs the whole length of the side, as a frame does
	solid  bool   // the outermost pixels are all ink
}

func (f face) outline() outline {
	o := outline{face: f, margin: len(f), framed: true, solid: true}
	last := bits.TrailingZeros64(f[0])
	for along, line := range f {
		depth := bits.TrailingZeros64(line)
		if o.margin = min(o.margin, depth); 2*depth < len(f) {
			o.near |= 1 << along
		}
		o.framed = o.framed && line != 0 && last-1 <= depth && depth <= last+1
		o.solid, last = o.solid && depth == 0, depth
	}
	return o
}

// kinship is the weak evidence that two sides met where no stroke crosses: ink tends to lie near ink, and the letters
// of a word are close together and have the same top and foot.
func kinship(a, b outline, d direction) int32 {
	if a.framed && b.framed {
		return 0
	}
	side := len(a.face)
	sum := 2 * bit * bits.OnesCount64(a.near&b.near) / side
	if d == down {
		return int32(sum)
	}
	tops := func(near uint64) uint64 { return near &^ (near<<1 | 1) }
	feet := func(near uint64) uint64 { return near &^ (near>>1 | 1<<(side-1)) }
	for _, ends := range [][2]uint64{{tops(a.near), tops(b.near)}, {feet(a.near), feet(b.near)}} {
		level, nearlyLevel := ends[0]&ends[1], ends[0]&(ends[1]<<1|ends[1]|ends[1]>>1)
		sum += bit * (bits.OnesCount64(level) + bits.OnesCount64(nearlyLevel)) / 2
	}
	gap := side / 2
	for along, line := range a.face {
		gap = min(gap, bits.TrailingZeros64(line)+bits.TrailingZeros64(b.face[along]))
	}
	return int32(sum + 3*bit*(side/2-gap)/(2*side))
}

// scales are the sizes of block in which strokes are followed across a seam, with what each counts for in hundredths.
// Single pixels follow the edge of a stroke, and blocks its course.
var scales = [...]struct {
	along, inward int
	weight        int32
}{{1, 1, 43}, {2, 2, 22}, {1, 3, 31}}

// worths weighs the evidence of a drawing. It is taken to lie on blank paper, so that a layout is worth the same
// wherever it lies in its margins, and gains nothing by being wrapped around the edge.
func (d drawing) worths() *worths {
	faces, blank := d.faces(), d.grid*d.grid
	var outlines [directions][]outline
	for side := range directions {
		faces[side] = append(faces[side], make(face, d.side))
		for _, f := range faces[side] {
			outlines[side] = append(outlines[side], f.outline())
		}
	}
	var strokes [len(scales)][2][][]int32
	for i, scale := range scales {
		strokes[i] = evidence(faces, scale.along, scale.inward)
	}
	w := &worths{grid: d.grid}
	for side := range left {
		seam := func(a, b int) int32 {
			sum := kinship(outlines[side][a], outlines[side.opposite()][b], side)
			for i, scale := range scales {
				sum += strokes[i][side][a][b] * scale.weight / 100
			}
			return sum
		}
		for a := range blank {
			for b := range blank {
				w.seam[side][a][b] = seam(a, b)
			}
			// The edge of the picture may cut a stroke, which blank paper would not, so most of that loss is given back.
			fine := strokes[0][side]
			w.addEdge(side, a, seam(a, blank)-fine[a][blank]*72/100+outlines[side][a].asEdge())
			w.addEdge(side.opposite(), a, seam(blank, a)-fine[blank][a]*72/100+outlines[side.opposite()][a].asEdge())
		}
	}
	for piece, f := range faces[right][:blank] {
		w.pullToMiddle(piece, f)
	}
	return w
}

// asEdge is the evidence that a side lies at the edge of the picture: a margin, or a frame.
func (o outline) asEdge() int32 {
	sum := 3 * bit * o.margin / (2 * len(o.face))
	switch {
	case o.solid:
		sum += 5 * bit
	case o.framed:
		sum += 7 * bit / 4
	}
	return int32(sum)
}

// pullToMiddle makes a piece worth less the further out it lies, by the square root of its share of ink. That settles
// where a drawing lies in its margins.
func (w *worths) pullToMiddle(piece int, f face) {
	ink := 0
	for _, line := range f {
		ink += bits.OnesCount64(line)
	}
	weight := 0 // of 32
	for weight*weight*len(f)*len(f) < 32*32*ink {
		weight++
	}
	for place := range w.grid * w.grid {
		x, y := 2*(place%w.grid)+1-w.grid, 2*(place/w.grid)+1-w.grid
		w.place[w.spot(place)][piece] -= int32(bit * weight * (x*x + y*y) / (8 * w.grid * w.grid))
	}
}
