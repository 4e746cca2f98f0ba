package paint

import (
	"math"
	"testing"
)

func TestShapesCoverTheirAreas(t *testing.T) {
	for name, c := range map[string]struct {
		shape Shape
		area  float64
	}{
		"box":               {Box(101, 203, 333, 77), 333 * 77},
		"over every edge":   {Box(-500, -500, 3000, 3000), Span * Span},
		"outside":           {Box(1100, 0, 200, 200), 0},
		"cut by a corner":   {Disc(0, Span, 400), math.Pi * 400 * 400 / 4},
		"anticlockwise":     {Polygon(100, 100, 100, 700, 900, 700), 600 * 800 / 2},
		"ring":              {Ring(512, 512, 400, 400, 100), math.Pi * (400*400 - 300*300)},
		"overlaps join":     {append(Box(0, 0, 400, 400), Box(200, 200, 400, 400)...), 2*400*400 - 200*200},
		"line":              {Line(100, Points(200, 200, 500, 600)...), 500*100 + math.Pi*50*50},
		"turned and halved": {Pose{X: 512, Y: 512, Percent: 50, Degrees: 33, Mirror: true}.Put(Box(0, 0, 800, 400)), 400 * 200},
	} {
		canvas, area := New(256), 0.0
		canvas.Fill(c.shape, 0xff)
		for _, pixel := range canvas.pixels {
			area += float64(pixel) / 0xff * 16
		}
		if math.Abs(area-c.area) > c.area/100 {
			t.Errorf("%s covers %.0f, want %.0f", name, area, c.area)
		}
	}
}

func TestSinIsClose(t *testing.T) {
	for degrees := -400; degrees < 800; degrees++ {
		if got, want := Sin(degrees, 10000), 10000*math.Sin(float64(degrees)*math.Pi/180); math.Abs(float64(got)-want) > 20 {
			t.Errorf("%d° gives %d, want %.0f", degrees, got, want)
		}
	}
}
