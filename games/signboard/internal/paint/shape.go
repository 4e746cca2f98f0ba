package paint

import "slices"

// Point is a place on the canvas, from the top left, in units of which Span make a side.
type Point struct{ X, Y int }

// Shape is a set of closed outlines. Where outlines that run the same way overlap they join, and one that runs the
// other way cuts a hole. All that this package makes run clockwise.
type Shape [][]Point

// Sin is the sine of an angle in degrees, times a length. It is Bhaskara's approximation, good to 0.2%.
func Sin(degrees, length int) int {
	d := (degrees%360 + 360) % 360
	if d >= 180 {
		d, length = d-180, -length
	}
	return length * 4 * d * (180 - d) / (40500 - d*(180-d))
}

// Cos is the cosine of an angle in degrees, times a length.
func Cos(degrees, length int) int { return Sin(degrees+90, length) }

// Points pairs up coordinates: x, y, x, y and so on.
func Points(xy ...int) []Point {
	points := make([]Point, len(xy)/2)
	for i := range points {
		points[i] = Point{xy[2*i], xy[2*i+1]}
	}
	return points
}

// Polygon is the shape with the given corners.
func Polygon(xy ...int) Shape { return Shape{Points(xy...)} }

// Box is a rectangle.
func Box(x, y, width, height int) Shape {
	return Polygon(x, y, x+width, y, x+width, y+height, x, y+height)
}

// Arc is part of an ellipse, clockwise from one angle to another, where 0° is to the right.
func Arc(x, y, rx, ry, from, to int) []Point {
	steps := 1 + (to-from)*min(10+max(rx, ry)/4, 60)/360
	points := make([]Point, steps+1)
	for i := range points {
		angle := from + (to-from)*i/steps
		points[i] = Point{x + Cos(angle, rx), y + Sin(angle, ry)}
	}
	return points
}

// Oval is an ellipse.
func Oval(x, y, rx, ry int) Shape { return Shape{Arc(x, y, rx, ry, 0, 360)} }

// Disc is a circle.
func Disc(x, y, radius int) Shape { return Oval(x, y, radius, radius) }

// Ring is an elliptical band, lying inside the given radii.
func Ring(x, y, rx, ry, width int) Shape {
	hole := Arc(x, y, rx-width, ry-width, 0, 360)
	slices.Reverse(hole)
	return append(Oval(x, y, rx, ry), hole)
}

// Star has its first point straight up.
func Star(x, y, outer, inner, points int) Shape {
	outline := make([]Point, 2*points)
	for i := range outline {
		angle, radius := i*180/points-90, [2]int{outer, inner}[i%2]
		outline[i] = Point{x + Cos(angle, radius), y + Sin(angle, radius)}
	}
	return Shape{outline}
}

// Line is a stroke through some points, with round ends and corners.
func Line(width int, points ...Point) Shape {
	var s Shape
	for i, p := range points {
		s = append(s, Disc(p.X, p.Y, width/2)...)
		if i == 0 {
			continue
		}
		q := points[i-1]
		length := 2 * max(root((p.X-q.X)*(p.X-q.X)+(p.Y-q.Y)*(p.Y-q.Y)), 1)
		dx, dy := (p.Y-q.Y)*width/length, (q.X-p.X)*width/length
		s = append(s, Points(q.X+dx, q.Y+dy, p.X+dx, p.Y+dy, p.X-dx, p.Y-dy, q.X-dx, q.Y-dy))
	}
	return s
}

// root is the square root, rounded down.
func root(n int) int {
	r := 0
	for bit := 1 << 14; bit > 0; bit >>= 1 {
		if (r+bit)*(r+bit) <= n {
			r += bit
		}
	}
	return r
}

// Pose says where a shape that was drawn around the origin goes.
type Pose struct {
	X, Y    int
	Percent int // its size
	Degrees int // clockwise
	Mirror  bool
}

// Put returns a shape moved into the pose.
func (p Pose) Put(s Shape) Shape {
	const one = 4096
	sin, cos := Sin(p.Degrees, one*p.Percent/100), Cos(p.Degrees, one*p.Percent/100)
	moved := make(Shape, len(s))
	for i, outline := range s {
		moved[i] = make([]Point, len(outline))
		for j, q := range outline {
			if p.Mirror {
				q.X = -q.X
			}
			moved[i][j] = Point{p.X + (q.X*cos-q.Y*sin+one/2)>>12, p.Y + (q.X*sin+q.Y*cos+one/2)>>12}
		}
	}
	return moved
}
