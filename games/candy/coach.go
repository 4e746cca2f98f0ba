package candy

import (
	"math"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/search"
	"tiltyard/games/text"
)

const perfectScore = 1_000_000

var coach = games.Coach[View, tilt]{Maths: maths, Hint: hint, Weigh: weigh, Gauge: gauge, GaugeTitle: messages.Get("gauge.title")}

// Maths is the coach's forecast for a position. It is empty once the box is full, when no tilt changes anything.
type Maths struct {
	Tilts    []Forecast // for F, B, L and R
	Best     string     // the move with the highest forecast
	Walls    string     // for each flavour, the letter of the tilt toward the wall where the best plan gathers it
	Playouts int        // how many futures each forecast is the mean of; 0 if the forecasts are exact
	Drift    float64    // the error that the forecasts have in common, beside that of their playouts
	Futures  []Future   // an unlucky, a middling and a lucky one, after the best tilt
}

// Forecast is the final score that a strong player can expect after a move.
type Forecast struct {
	Move  string
	Score games.Estimate
}

// Future is one way for the box to end, when a plan is followed without a look at the box.
type Future struct {
	Cells []int // flavours, row by row
	Score int64
}

func (v View) position() search.Position {
	b := v.flavourBox()
	return search.Position{
		Size: b.size, Box: b.cells[:len(v.flavours)], Flavours: v.flavours, Landed: v.landed, Last: lanes.Tilt(v.last),
	}
}

func (v View) full() bool { return v.landed == len(v.flavours) }

func maths(v View, _ games.Thinking) any {
	if v.full() {
		return Maths{}
	}
	o := search.Survey(v.position())
	m := Maths{Best: tilt(o.Best).String(), Playouts: o.Playouts, Drift: o.Drift}
	for t, estimate := range o.Scores {
		m.Tilts = append(m.Tilts, Forecast{tilt(t).String(), estimate})
	}
	for _, wall := range o.Walls {
		m.Walls += tilt(wall).String()
	}
	for _, cells := range o.Futures {
		b := newBox(v.Size())
		copy(b.cells[:], cells)
		m.Futures = append(m.Futures, Future{ints(cells), score(b.squares(), v.flavours)})
	}
	return m
}

// A loss is a mistake if it is beyond so many of its standard errors, and large enough to matter.
const (
	mistakeErrors = 4
	mistakePoints = 15_000
)

// edgeShare is the share of the way from a forecast up to the perfect score that the coach's own tilts would gain. A
// forecast is of foresight's play, and the coach thinks longer. The numbers are set so that the command
// games/internal/cmd/audit finds no skill, on average, in the games of best.
func edgeShare(size int) float64 { return min(0.5, 1.6*math.Pow(float64(size), -0.8)) }

func weigh(v View, t tilt, _ games.Thinking) games.Assessment[tilt] {
	if v.full() {
		return games.Assessment[tilt]{
			Worth: games.Estimate{Value: float64(v.Score()), Exact: true}, Loss: games.Estimate{Exact: true}, Better: t,
		}
	}
	p := v.position()
	o := search.Survey(p)
	assessment := games.Assessment[tilt]{Worth: o.Scores[o.Best], Loss: o.Gap(p, lanes.Tilt(t)), Better: tilt(o.Best)}
	assessment.Worth.Error = math.Hypot(assessment.Worth.Error, o.Drift)
	if !assessment.Worth.Exact {
		assessment.Edge = edgeShare(v.Size()) * (perfectScore - assessment.Worth.Value)
	}
	if assessment.Loss.Value > max(mistakeErrors*assessment.Loss.Error, mistakePoints) {
		assessment.Mistake, assessment.Why = true, v.explainMistake(&o, t, assessment.Loss)
	}
	return assessment
}

func gauge(v View) games.Reading {
	now := v.Score()
	return games.Reading{Height: float64(now) / perfectScore, Text: text.Of(now), Leader: games.Nobody}
}
