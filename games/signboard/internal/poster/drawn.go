package poster

import (
	"image"
	"slices"

	"tiltyard/games"
	"tiltyard/games/signboard/internal/paint"
)

// DrawByHand letters a sign in black ink on white, with no tone between. It is to be cut into grid × grid pieces, and
// gets curls until lines tie each of them to its neighbours.
func DrawByHand(stream *games.Stream, side, grid int) *image.RGBA {
	a := artist{paint.New(side), stream}
	a.Fill(paint.Box(0, 0, span, span), 0xffffff)
	p := pen{a, a.between(9, 14), a.between(0, 359), a.between(0, 359)}
	p.frame()
	lines := pick(a,
		[3]string{"XMAS", "CONTEST", "TODAY"}, [3]string{"FRESH", "BREAD", "DAILY"}, [3]string{"BOOK", "SALE", "INSIDE"},
		[3]string{"WINTER", "MARKET", "AHEAD"}, [3]string{"PUZZLE", "CLUB", "FRIDAY"}, [3]string{"HOT", "COCOA", "HERE"},
		[3]string{"MIND", "THE", "GOOSE"}, [3]string{"SCHOOL", "FAIR", "SUNDAY"}, [3]string{"BACK IN", "FIVE", "MINUTES"},
	)
	for i, word := range lines {
		y := 215 + 297*i + a.between(-18, 18)
		p.word(word, y)
		if i > 0 {
			p.loops(y - 148)
		}
	}
	for range grid * grid {
		picture := p.inked()
		piece := slices.IndexFunc(ties(picture, grid), func(n int) bool { return n < 3 })
		if piece < 0 {
			return picture
		}
		at := barestSeam(picture, grid, piece).Mul(span).Div(side)
		p.doodle(at.X+a.between(-16, 16), at.Y+a.between(-16, 16))
	}
	return p.inked()
}

// pen draws lines that waver as a hand's do.
type pen struct {
	artist
	width          int
	phaseX, phaseY int
}

func (p pen) draw(s paint.Shape) {
	for _, outline := range s {
		for i, q := range outline {
			outline[i].X += paint.Sin(p.phaseX+q.Y+q.X/3, 9) + paint.Sin(p.phaseY+3*q.Y, 3)
			outline[i].Y += paint.Sin(p.phaseY+q.X-q.Y/3, 9) + paint.Sin(p.phaseX+3*q.X, 3)
		}
	}
	p.Fill(s, 0)
}

// inked is the drawing so far, with each pixel made black or white.
func (p pen) inked() *image.RGBA {
	picture := p.Image()
	for i, value := range picture.Pix {
		picture.Pix[i] = value >> 7 * 0xff
	}
	return picture
}

// frame is four strokes that cross at the corners. Each slants, so that no stretch of it is like another.
func (p pen) frame() {
	for side := range 4 {
		from, to := p.between(22, 40), p.between(56, 76)
		if p.toss() {
			from, to = to, from
		}
		var line []paint.Point
		for along := 24; along <= span-24; along += 16 {
			in := from + (to-from)*along/span
			line = append(line, [...]paint.Point{
				{X: along, Y: in}, {X: along, Y: span - in}, {X: in, Y: along}, {X: span - in, Y: along},
			}[side])
		}
		p.draw(paint.Line(p.width, line...))
	}
}

// word writes across the sign, a letter at a time.
func (p pen) word(word string, y int) {
	pitch, slope, weight := min(820/len(word), 200), p.between(-5, 5), p.width+p.between(5, 14)
	for i := range word {
		x := (2*i + 1 - len(word)) * pitch / 2
		at := paint.Pose{X: span/2 + x, Y: y + x*slope/100 + p.between(-10, 10), Percent: p.between(92, 108), Degrees: p.between(-7, 7)}
		p.draw(at.Put(paint.Lettering(word[i:i+1], pitch/9+2, weight, 0)))
	}
}

// loops is a flourish from one side of the frame to the other.
func (p pen) loops(y int) {
	turn, phase, size, slope := p.between(15, 21), p.between(0, 359), p.between(24, 38), p.between(-4, 4)
	var line []paint.Point
	for x := 70; x <= span-70; x += 6 {
		phase += turn + p.between(-3, 3)
		line = append(line, paint.Point{X: x + paint.Cos(phase, size), Y: y + (x-span/2)*slope/100 + paint.Sin(phase, size)})
	}
	p.draw(paint.Line(p.width-2, line...))
}

// doodle is a curl or a star.
func (p pen) doodle(x, y int) {
	size := p.between(36, 54)
	line := paint.Star(0, 0, size, size*2/5, 5)[0]
	line = append(line, line[0])
	if p.between(0, 2) > 0 {
		line = nil
		for angle := 60; angle <= 620; angle += 15 {
			line = append(line, paint.Point{X: paint.Cos(angle, size*angle/560), Y: paint.Sin(angle, size*angle/560)})
		}
	}
	p.draw(paint.Pose{X: x, Y: y, Percent: 100, Degrees: p.between(0, 359), Mirror: p.toss()}.Put(paint.Line(p.width-2, line...)))
}

// ties counts, for each piece, the lines that run on from it into other pieces.
func ties(picture *image.RGBA, grid int) []int {
	counts, side := make([]int, grid*grid), picture.Rect.Dx()/grid
	ink := func(x, y int) bool { return picture.RGBAAt(x, y).R == 0 }
	for seam := side; seam < grid*side; seam += side {
		var wasAcross, wasDown bool
		for i := range grid * side {
			across, down := ink(seam-1, i) && ink(seam, i), ink(i, seam-1) && ink(i, seam)
			if piece := i/side*grid + seam/side; across && !wasAcross {
				counts[piece-1]++
				counts[piece]++
			}
			if piece := seam/side*grid + i/side; down && !wasDown {
				counts[piece-grid]++
				counts[piece]++
			}
			wasAcross, wasDown = across, down
		}
	}
	return counts
}

// barestSeam is the middle of the seam of a piece that has the least ink around it.
func barestSeam(picture *image.RGBA, grid, piece int) image.Point {
	side := picture.Rect.Dx() / grid
	var barest image.Point
	least := side * side
	for _, step := range []image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		cell := image.Pt(piece%grid, piece/grid)
		if !cell.Add(step).In(image.Rect(0, 0, grid, grid)) {
			continue
		}
		middle, ink := cell.Mul(2).Add(step).Add(image.Pt(1, 1)).Mul(side).Div(2), 0
		for at := range 24 * 24 {
			if picture.RGBAAt(middle.X-12+at%24, middle.Y-12+at/24).R == 0 {
				ink++
			}
		}
		if ink < least {
			barest, least = middle, ink
		}
	}
	return barest
}
