// Package paint fills smooth-edged shapes on a square canvas.
//
// Stored matches depend on every pixel, so it uses integers only, none of them past 32 bits, and no drawing library
// whose rounding might change.
package paint

import "image"

const (
	// Span is the canvas's side in the units that shapes are given in, whatever its side in pixels.
	Span = 1024
	// Solid is full opacity, and the whole of a mix.
	Solid = 256

	across = 64 // steps of coverage along a pixel
	down   = 4  // scan lines through a pixel
)

// Colour is 0xRRGGBB.
type Colour uint32

// Mix goes from c toward other by share, out of Solid.
func (c Colour) Mix(other Colour, share int) Colour {
	s := Colour(min(max(share, 0), Solid))
	redBlue := (c&0xff00ff*(Solid-s) + other&0xff00ff*s + 0x800080) >> 8 & 0xff00ff
	green := (c&0xff00*(Solid-s) + other&0xff00*s + 0x8000) >> 8 & 0xff00
	return redBlue | green
}

// Light mixes in white.
func (c Colour) Light(share int) Colour { return c.Mix(0xfffdf5, share) }

// Dark mixes in a bluish black, as shade out of doors is.
func (c Colour) Dark(share int) Colour { return c.Mix(0x100c28, share) }

// Canvas is a picture being painted.
type Canvas struct {
	side   int
	pixels []Colour
	// steps holds, while a shape is filled, how its coverage changes from each pixel to the next.
	steps []int32
}

// New makes a black canvas with a side in pixels, of at most 512.
func New(side int) *Canvas {
	return &Canvas{side: side, pixels: make([]Colour, side*side), steps: make([]int32, side*(side+2))}
}

// Fill paints a shape in one colour.
func (c *Canvas) Fill(s Shape, colour Colour) { c.fill(s, colour, colour, Solid) }

// Glaze paints a shape that lets what is beneath show through.
func (c *Canvas) Glaze(s Shape, colour Colour, opacity int) { c.fill(s, colour, colour, opacity) }

// Fade paints a shape whose colour changes from its top to its bottom.
func (c *Canvas) Fade(s Shape, top, bottom Colour) { c.fill(s, top, bottom, Solid) }

func (c *Canvas) fill(s Shape, top, bottom Colour, opacity int) {
	var box image.Rectangle
	for _, outline := range s {
		for i, p := range outline {
			box = box.Union(c.edge(p, outline[(i+1)%len(outline)]))
		}
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		colour := top.Mix(bottom, (y-box.Min.Y)*Solid/box.Dy())
		row, steps := c.pixels[y*c.side:][:c.side], c.steps[y*(c.side+2):]
		var winding int32
		for x := box.Min.X; x < min(box.Max.X, c.side); x++ {
			if winding += steps[x]; winding == 0 {
				continue
			}
			if share := min(int(max(winding, -winding)), Solid) * opacity / Solid; share == Solid {
				row[x] = colour
			} else {
				row[x] = row[x].Mix(colour, share)
			}
		}
		clear(steps[box.Min.X:box.Max.X])
	}
}

// edge records where a side of an outline crosses each scan line, and returns the steps that it touched.
func (c *Canvas) edge(from, to Point) image.Rectangle {
	x0, y0 := from.X*c.side*across/Span, from.Y*c.side*down/Span
	x1, y1 := to.X*c.side*across/Span, to.Y*c.side*down/Span
	sign := 1
	if y0 > y1 {
		x0, y0, x1, y1, sign = x1, y1, x0, y0, -1
	}
	first, end := max(y0, 0), min(y1, c.side*down)
	if first >= end {
		return image.Rectangle{}
	}
	inside := func(x int) int { return min(max(x, 0), c.side*across) }
	for y := first; y < end; y++ {
		x := inside(x0 + (x1-x0)*(2*(y-y0)+1)/(2*(y1-y0)))
		at := y/down*(c.side+2) + x/across
		c.steps[at] += int32(sign * (across - x%across))
		c.steps[at+1] += int32(sign * (x % across))
	}
	return image.Rect(inside(min(x0, x1))/across, first/down, inside(max(x0, x1))/across+2, (end-1)/down+1)
}

// Glow paints a light that has the given opacity at its centre, and none at its radius.
func (c *Canvas) Glow(centreX, centreY, radius int, colour Colour, opacity int) {
	cx, cy, r := centreX*c.side/Span, centreY*c.side/Span, max(radius*c.side/Span, 1)
	perSquare := Solid << 16 / (r * r)
	for y := max(cy-r, 0); y < min(cy+r, c.side); y++ {
		row := c.pixels[y*c.side:][:c.side]
		for x := max(cx-r, 0); x < min(cx+r, c.side); x++ {
			if left := r*r - (x-cx)*(x-cx) - (y-cy)*(y-cy); left > 0 {
				near := left * perSquare >> 16
				row[x] = row[x].Mix(colour, near*near*opacity>>16)
			}
		}
	}
}

// Image copies the canvas out.
func (c *Canvas) Image() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, c.side, c.side))
	for i, colour := range c.pixels {
		*(*[4]uint8)(picture.Pix[4*i:]) = [4]uint8{uint8(colour >> 16), uint8(colour >> 8), uint8(colour), 0xff}
	}
	return picture
}
