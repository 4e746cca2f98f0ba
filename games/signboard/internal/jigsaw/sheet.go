// Package jigsaw puts a square picture back together from square pieces, by their pixels alone.
//
// A picture in colours or greys is grown from the seams whose gradients match best. Line art has no gradients, so its
// seams are judged by a model of strokes that is learned from the pieces, and its layout is found by annealing.
//
// Pieces and places are counted from 0, row by row. No floats are added or multiplied, so a sheet has the same answer
// on every processor. The weights were chosen by trial; ../cmd/measure shows what a change to one does.
package jigsaw

import (
	"bytes"
	"image"
)

// Sheet is an opaque square picture, with its corner at the origin, cut into Grid × Grid pieces. Grid is at most 8.
type Sheet struct {
	Pixels *image.RGBA
	Grid   int
}

// Pieces is how many pieces there are.
func (s Sheet) Pieces() int { return s.Grid * s.Grid }

// Side is the side of a piece in pixels.
func (s Sheet) Side() int { return s.Pixels.Rect.Dx() / s.Grid }

// row is one row of a piece's pixels.
func (s Sheet) row(piece, y int) []uint8 {
	side := s.Side()
	return s.Pixels.Pix[s.Pixels.PixOffset(piece%s.Grid*side, piece/s.Grid*side+y):][:4*side]
}

// Alike reports whether two pieces have the same pixels.
func (s Sheet) Alike(a, b int) bool {
	for y := range s.Side() {
		if !bytes.Equal(s.row(a, y), s.row(b, y)) {
			return false
		}
	}
	return true
}

// twins gives, for each piece, the first one that has the same pixels.
func (s Sheet) twins() []int {
	twins := make([]int, s.Pieces())
	for piece := range twins {
		for !s.Alike(twins[piece], piece) {
			twins[piece]++
		}
	}
	return twins
}

// Arrange makes a new sheet that has the piece layout[place] in each place.
func (s Sheet) Arrange(layout []int) Sheet {
	arranged := Sheet{image.NewRGBA(s.Pixels.Rect), s.Grid}
	for place, piece := range layout {
		for y := range s.Side() {
			copy(arranged.row(place, y), s.row(piece, y))
		}
	}
	return arranged
}

// direction is a side of a piece or a place.
type direction int

const (
	right direction = iota
	down
	left
	up
	directions
)

func (d direction) opposite() direction { return (d + 2) % directions }

// rim is a piece as seen from one of its sides.
type rim struct {
	bytes          []uint8
	length         int
	corner         int // where in bytes the side starts
	onward, inward int // from one pixel to the next
}

func (s Sheet) rim(piece int, d direction) rim {
	side := s.Side()
	r := rim{s.Pixels.Pix, side, s.Pixels.PixOffset(piece%s.Grid*side, piece/s.Grid*side), 4, s.Pixels.Stride}
	if d == right || d == left {
		r.onward, r.inward = r.inward, r.onward
	}
	if d == right || d == down {
		r.corner, r.inward = r.corner+(side-1)*r.inward, -r.inward
	}
	return r
}

// pixel is the colour at a distance along the side and a depth in from it. Depths stop at the far side.
func (r *rim) pixel(along, depth int) []uint8 {
	return r.bytes[r.corner+along*r.onward+min(depth, r.length-1)*r.inward:][:3]
}

// outermost is, for each piece, the red, green and blue of the pixels along one of its sides.
func (s Sheet) outermost(d direction) [][]uint8 {
	all := make([][]uint8, s.Pieces())
	for piece := range all {
		r := s.rim(piece, d)
		for along := range r.length {
			all[piece] = append(all[piece], r.pixel(along, 0)...)
		}
	}
	return all
}

// beside is the place next to one in a square of the given side, if there is one.
func beside(place int, d direction, side int) (int, bool) {
	switch d {
	case right:
		return place + 1, place%side < side-1
	case down:
		return place + side, place < side*(side-1)
	case left:
		return place - 1, place%side > 0
	default:
		return place - side, place >= side
	}
}
