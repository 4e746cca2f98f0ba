package search

import "math"

// Lift turns the mean of playouts into a forecast of strong play, which scores more because it looks at the box. It
// wins back a share of what the playouts fall short of the perfect score by.
type Lift struct {
	Gain  float64 // that share, in an empty 10 × 10 box with a high score
	Early float64 // the power of the part of the game that is left to search
	Small float64 // the power of the box's smallness
	Level float64 // the power of the score, since a poor position is harder to mend
}

// Fitted is the lift that the command calibrate finds.
var Fitted = Lift{Gain: 0.515, Early: 0.722, Small: 0.0614, Level: 0.657}

// lasting is the share of the gap between two tilts' forecasts that lasts to the end. A tilt that spoils a fixed plan
// hurts less when the plan may change. It is a compromise: the command games/internal/cmd/audit finds bad luck, on
// average, in the games of random, which would need more, and good luck in those of next-flavour, which would need less.
const lasting = 0.66

// liftError is about how far a lift or a gap is off, as a share of itself.
const liftError = 0.15

// Apply lifts a mean score, in a box with so many cells and so many of them empty.
func (l Lift) Apply(raw float64, cells, empties int) float64 {
	const perfect = 1e6
	left := float64(empties-MostSolvable) / float64(cells-MostSolvable)
	share := l.Gain * math.Pow(left, l.Early) * math.Pow(100/float64(cells), l.Small) * math.Pow(raw/perfect, l.Level)
	return min(raw+share*(perfect-raw), perfect)
}

func (p *Position) forecast(raw float64) float64 { return Fitted.Apply(raw, len(p.Box), p.empties()) }

// stretch is how many points of forecast a point of the playouts' mean is worth.
func (p *Position) stretch(raw float64) float64 { return p.forecast(raw) - p.forecast(raw-1) }
