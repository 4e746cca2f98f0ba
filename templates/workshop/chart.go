package workshop

import (
	"strconv"

	"tiltyard/games/heaps/grundy"
)

// The chart's plot, in its own units.
const (
	chartWidth  = 600
	chartHeight = 150
)

// chart is a dot for the value of each size, far enough to show a period set in or fail to.
type chart struct {
	last, top int64
	dots      []byte // a path
	from      int64  // where the period starts, across the plot; chartWidth if there is none
}

func chartOf(t *grundy.Table) chart {
	c := chart{last: 2000, top: 1, from: chartWidth}
	switch {
	case t.Period > 0:
		c.last = max(100, t.From+3*t.Period)
		c.from = t.From * chartWidth / c.last
	case t.Rule.Kind == grundy.Nim:
		c.last = 100
	}
	for size := range c.last + 1 {
		c.top = max(c.top, t.Value(size))
	}
	drawn := map[[2]int64]bool{}
	for size := range c.last + 1 {
		// Dots are a few units wide, so of those that lie within three of each other one will do.
		x, y := size*chartWidth/c.last, chartHeight-t.Value(size)*chartHeight/c.top
		if spot := [2]int64{x / 3, y / 3}; !drawn[spot] {
			drawn[spot] = true
			c.dots = strconv.AppendInt(append(c.dots, 'M'), x, 10)
			c.dots = append(strconv.AppendInt(append(c.dots, ' '), y, 10), "h0"...)
		}
	}
	return c
}
