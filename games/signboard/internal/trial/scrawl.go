package trial

import (
	"image"
	"image/draw"
	"math"
	"math/cmplx"
	"math/rand/v2"
)

// Style is how a scrawl meets the edge of its picture.
type Style int

// The styles.
const (
	Bare    Style = iota // strokes may run off the edge
	Framed               // a ruled frame lies a few pixels in
	Edged                // a ruled frame is the edge itself
	Margins              // the outer pieces are blank, or nearly
	Styles
)

func (s Style) String() string { return [...]string{"bare", "framed", "edged", "margins"}[s] }

// Scrawl is line art that shares no code with the game's signs: rows of made-up letters under scribbles, from a round
// brush 1 to 6 pixels wide. Nothing sees to it that its pieces can be told apart.
func Scrawl(dice *rand.Rand, style Style) *image.RGBA {
	b := brush{image.NewRGBA(image.Rect(0, 0, Side, Side)), dice, 0.6 + 2.4*dice.Float64()}
	draw.Draw(b.picture, b.picture.Rect, image.White, image.Point{}, draw.Src)
	margin := 8.0
	switch style {
	case Framed:
		b.frame(2 + dice.IntN(9))
	case Edged:
		b.frame(0)
	case Margins:
		margin = b.between(28, 40)
	}
	rows := 3 + dice.IntN(2)
	height := (Side - 2*margin) / float64(rows)
	for row := range rows {
		width := height * b.between(0.5, 0.7)
		for x := margin; x+width <= Side-margin; x += width {
			b.letter(complex(x, margin+height*(float64(row)+0.1)), 0.8*width, 0.8*height)
		}
	}
	if style == Bare {
		margin = -8
	}
	for range 6 + dice.IntN(9) {
		b.scribble(margin)
	}
	return b.picture
}

// brush paints at points that are complex numbers: x + iy.
type brush struct {
	picture *image.RGBA
	dice    *rand.Rand
	radius  float64
}

func (b brush) between(low, high float64) float64 { return low + (high-low)*b.dice.Float64() }

func (b brush) dab(at complex128) {
	for y := int(imag(at) - b.radius); y <= int(imag(at)+b.radius); y++ {
		for x := int(real(at) - b.radius); x <= int(real(at)+b.radius); x++ {
			if cmplx.Abs(complex(float64(x)+0.5, float64(y)+0.5)-at) <= b.radius {
				b.picture.Set(x, y, image.Black)
			}
		}
	}
}

func (b brush) frame(inset int) {
	outer := b.picture.Rect.Inset(inset)
	draw.Draw(b.picture, outer, image.Black, image.Point{}, draw.Src)
	draw.Draw(b.picture, outer.Inset(int(2*b.radius)), image.White, image.Point{}, draw.Src)
}

// letter is a few joined curves between the corners of a box and the middles of its sides.
func (b brush) letter(corner complex128, width, height float64) {
	point := func() complex128 {
		return corner + complex(width*float64(b.dice.IntN(3))/2+b.between(-1, 1), height*float64(b.dice.IntN(3))/2+b.between(-1, 1))
	}
	from := point()
	for range 3 {
		via, to := point(), point()
		for step := range 200 {
			t := complex(float64(step)/199, 0)
			b.dab((1-t)*(1-t)*from + 2*t*(1-t)*via + t*t*to)
		}
		from = to
	}
}

// scribble wanders about, and turns back at a margin.
func (b brush) scribble(margin float64) {
	at := complex(b.between(margin, Side-margin), b.between(margin, Side-margin))
	heading, bend := b.between(0, 2*math.Pi), 0.0
	for range 200 + b.dice.IntN(500) {
		bend = 0.98*bend + 0.005*b.dice.NormFloat64()
		heading += bend
		next := at + cmplx.Rect(0.5, heading)
		if min(real(next), imag(next)) < margin || max(real(next), imag(next)) > Side-margin {
			heading += 2
			continue
		}
		at = next
		b.dab(at)
	}
}
