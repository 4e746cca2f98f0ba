// Package poster draws the game's pictures from a random stream.
//
// A stored match holds only its seed, so no picture may ever change: neither a number here, nor the order in which
// numbers are drawn from the stream.
//
// A jigsaw needs something to go by on every piece. So no scene leaves a stretch of flat colour: rays, ridges and
// orbits cross the whole picture, small things are spread evenly, and the light differs from corner to corner.
package poster

import (
	"image"

	"tiltyard/games"
	"tiltyard/games/signboard/internal/paint"
)

const (
	span  = paint.Span
	white = paint.Colour(0xfffaf0)
	night = paint.Colour(0x1b1533)
	gold  = paint.Colour(0xffd24d)
)

// brights are the colours of small things that should stand out.
var brights = []paint.Colour{0xf2483f, 0xff9a2e, 0xffd93b, 0x4cc96a, 0x22b8d6, 0x4a78f0, 0xb05ce6, 0xff6fae}

// Draw paints a picture with the given side in pixels.
func Draw(stream *games.Stream, side int) *image.RGBA {
	a := artist{paint.New(side), stream}
	pick(a, artist.lake, artist.city, artist.sign, artist.space, artist.reef)(a)
	return a.Image()
}

// artist is a canvas with the stream that decides what goes on it.
type artist struct {
	*paint.Canvas
	stream *games.Stream
}

func pick[T any](a artist, choices ...T) T { return choices[a.stream.Below(len(choices))] }

// between draws a number from low to high, both included.
func (a artist) between(low, high int) int { return low + a.stream.Below(high-low+1) }

func (a artist) toss() bool { return a.stream.Below(2) == 0 }

func (a artist) bright() paint.Colour { return pick(a, brights...) }

// scatter picks one spot in each cell of a grid across the picture, so that no stretch of it is left bare.
func (a artist) scatter(columns, rows, top, bottom int, draw func(x, y int)) {
	for row := range rows {
		for column := range columns {
			x := (column*span + a.stream.Below(span)) / columns
			draw(x, top+(row*(bottom-top)+a.stream.Below(bottom-top))/rows)
		}
	}
}

// sky fades through three colours from the top of the picture down to a line.
func (a artist) sky(top, middle, low paint.Colour, horizon int) {
	a.Fade(paint.Box(0, 0, span, horizon), top, middle)
	a.Fade(paint.Box(0, horizon/2, span, horizon-horizon/2), top.Mix(middle, paint.Solid/2), low)
}

// rays is a sunburst of uneven wedges, which reach past every corner.
func (a artist) rays(x, y, count int) paint.Shape {
	const reach = 1600
	var s paint.Shape
	turn := a.between(0, 359)
	for i := range count {
		from := turn + i*360/count
		to := from + a.between(130, 220)/count
		s = append(s, paint.Points(
			x, y, x+paint.Cos(from, reach), y+paint.Sin(from, reach), x+paint.Cos(to, reach), y+paint.Sin(to, reach)))
	}
	return s
}

// swell is a rolling line from the left edge to the right one.
func (a artist) swell(y, height int) []paint.Point {
	long, short := a.between(22, 48), a.between(70, 130)
	first, second := a.between(0, 359), a.between(0, 359)
	var line []paint.Point
	for x := 0; x <= span; x += 16 {
		rise := paint.Sin(first+x*long/100, height) + paint.Sin(second+x*short/100, height/3)
		line = append(line, paint.Point{X: x, Y: y + rise})
	}
	return line
}

// beneath is all that lies under a line across the picture, down to a floor.
func beneath(line []paint.Point, floor int) paint.Shape {
	return paint.Shape{append(paint.Points(span, floor, 0, floor), line...)}
}

// title letters a word, with an outline and a shadow, as large as fits a width.
func (a artist) title(word string, at paint.Pose, width, arch int, face, outline paint.Colour) {
	unit := min(width/(9*len(word)-3), 17)
	at.Percent = 100
	shadow, rim := at, paint.Lettering(word, unit, 3*unit+2, arch)
	shadow.X, shadow.Y = at.X+unit/2, at.Y+2*unit/3
	a.Fill(append(shadow.Put(rim), at.Put(rim)...), outline)
	a.Fade(at.Put(paint.Lettering(word, unit, 7*unit/4, arch)), face.Light(170), face)
}

// stars sprinkles a night sky.
func (a artist) stars(rows, bottom int) {
	a.scatter(11, rows, 0, bottom, func(x, y int) {
		colour := a.bright().Light(180)
		if size := a.between(3, 8); size < 7 {
			a.Fill(paint.Disc(x, y, size), colour)
		} else {
			a.Fill(paint.Star(x, y, a.between(14, 26), 5, 4), colour)
		}
	})
}
