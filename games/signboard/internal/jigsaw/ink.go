package jigsaw

import (
	"math/bits"
	"slices"
)

// drawing is a sheet of line art: for each pixel, row by row, 1 for ink and 0 for paper.
type drawing struct {
	pixels     []uint8
	grid, side int // the pieces along a side of the sheet, and the pixels along a side of a piece
}

// asDrawing reads a sheet as ink on paper, if that is what it shows. Other tones may occur along the strokes, as they
// do in a smoothed drawing or a JPEG file, but they may not fill any area.
func asDrawing(s Sheet) (drawing, bool) {
	width := s.Pixels.Rect.Dx()
	tones := make([]int32, width*width)
	var counts [256]int
	for at := range tones {
		p := s.Pixels.Pix[s.Pixels.PixOffset(at%width, at/width):]
		tones[at] = (5*int32(p[0]) + 9*int32(p[1]) + 2*int32(p[2])) / 16
		counts[tones[at]]++
	}
	paper, ink := int32(slices.Index(counts[:], slices.Max(counts[:]))), slices.Min(tones)
	if lightest := slices.Max(tones); lightest-paper > paper-ink {
		ink = lightest
	}
	contrast := abs(ink - paper)
	d, strokes, shaded := drawing{make([]uint8, len(tones)), s.Grid, s.Side()}, 0, 0
	for at, tone := range tones {
		if 2*abs(tone-paper) > contrast {
			d.pixels[at] = 1
			strokes++
		}
		if 16*abs(tone-paper) <= contrast || 8*abs(tone-ink) <= contrast {
			continue
		}
		var steepest int32
		for _, step := range [...]int{-3, -1, 1, 3, -3 * width, -width, width, 3 * width} {
			steepest = max(steepest, abs(tone-tones[min(max(at+step, 0), len(tones)-1)]))
		}
		if 4*steepest < contrast {
			shaded++
		}
	}
	if d.side < narrowestPiece || 4*shaded >= strokes || 50*shaded >= len(tones) {
		return drawing{}, false
	}
	return d.shrunk(min(d.side/(1+(width-1)/widestSheet), widestPiece)), true
}

// shrunk is the drawing in blocks of several pixels, each of which is ink if any of its pixels is.
func (d drawing) shrunk(side int) drawing {
	from, to := d.grid*d.side, d.grid*side
	small := drawing{make([]uint8, to*to), d.grid, side}
	for y := range from {
		row := small.pixels[y*side/d.side*to:]
		for x, pixel := range d.pixels[y*from:][:from] {
			if pixel != 0 {
				row[x*side/d.side] = 1
			}
		}
	}
	return small
}

// In pixels: narrower pieces have too little to learn from, and wider pieces or sheets are shrunk.
const narrowestPiece, widestPiece, widestSheet = 16, 64, 384

// face is a piece as seen from one of its sides. Each number is a line of pixels that runs in from that side, with the
// outermost in its lowest bit.
type face []uint64

func (d drawing) face(piece int, side direction) face {
	width := d.grid * d.side
	corner, onward, inward := piece/d.grid*d.side*width+piece%d.grid*d.side, 1, width
	if side == right || side == left {
		onward, inward = inward, onward
	}
	if side == right || side == down {
		corner, inward = corner+(d.side-1)*inward, -inward
	}
	f := make(face, d.side)
	for along := range f {
		for depth := range d.side {
			f[along] |= uint64(d.pixels[corner+along*onward+depth*inward]) << depth
		}
	}
	return f
}

// blocks leaves out a face's outermost pixels, and makes one of each block of the rest. It is ink if any of them is.
func (f face) blocks(along, inward, skip int) face {
	coarse := make(face, len(f)/along)
	for i, line := range f[:len(coarse)*along] {
		for line >>= skip; line != 0; {
			block := bits.TrailingZeros64(line) / inward
			coarse[i/along] |= 1 << block
			line &^= 1<<(inward*(block+1)) - 1
		}
	}
	return coarse
}

// faces has every piece from every side.
func (d drawing) faces() (all [directions][]face) {
	for side := range directions {
		for piece := range d.grid * d.grid {
			all[side] = append(all[side], d.face(piece, side))
		}
	}
	return all
}
