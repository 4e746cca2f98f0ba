package runs

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"tiltyard/server/internal/arena"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/runs"
)

// arenaSteps is about how many steps an axis has. Its labels must fit across a phone.
const arenaSteps = 4

// arenaScale is an axis from one round number to another.
type arenaScale struct{ low, high, step float64 }

// roundStep is the least of 1, 2 and 5 times a power of ten that is not below x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	factors := []float64{1, 2, 5, 10}
	return power * factors[slices.IndexFunc(factors, func(f float64) bool { return f*power >= x || f == 10 })]
}

// scale holds the intervals of these entrants, as far as they are possible values.
func (r arenaReport) scale(entrants []int) arenaScale {
	low, high := math.Inf(1), 0.0
	for _, i := range entrants {
		e := r.Entrants[i]
		if low, high = min(low, e.Mean), max(high, e.Mean); e.Interval != nil {
			low, high = max(min(low, e.Interval[0]), 0), max(high, e.Interval[1])
		}
	}
	if low == high {
		low, high = 0, max(high, 1)
	}
	step := roundStep((high - low) / (arenaSteps + 1))
	return arenaScale{math.Floor(low/step) * step, math.Ceil(high/step-1e-9) * step, step}
}

func (s arenaScale) at(x float64) float64 { return min(max((x-s.low)/(s.high-s.low), 0), 1) }

func (s arenaScale) span(e arena.Standing) pages.ArenaSpan {
	span := pages.ArenaSpan{Low: s.at(e.Mean), Mean: s.at(e.Mean), High: s.at(e.Mean)}
	if e.Interval != nil {
		span.Low, span.High = s.at(e.Interval[0]), s.at(e.Interval[1])
	}
	return span
}

func (r arenaReport) ticks(s arenaScale) (ticks []pages.ArenaTick) {
	for x := s.low; x < s.high+s.step/2; x += s.step {
		label := arenaShort(x)
		if r.Measure == arena.WinRate {
			label = arenaShort(100*x) + "%"
		}
		ticks = append(ticks, pages.ArenaTick{At: s.at(x), Label: label})
	}
	return ticks
}

// arenaShort writes a round number on an axis.
func arenaShort(x float64) string {
	unit := ""
	switch {
	case x >= 1e6:
		x, unit = x/1e6, "M"
	case x >= 1e4:
		x, unit = x/1e3, "k"
	}
	return strconv.FormatFloat(x, 'g', 6, 64) + unit
}

func (r arenaReport) sweep(measure string) *pages.ArenaSweep {
	sweep, ok := r.run.Sweep()
	player, err := r.run.Game.Player(sweep.Strategy)
	if !ok || err != nil { // a later release may not have the strategy
		return nil
	}
	chart := &pages.ArenaSweep{
		Title: fmt.Sprintf("%s over %s", measure, sweep.Option), Option: sweep.Option,
		About: "Every value plays the same deals. The bars are 95% intervals.",
	}
	for _, field := range player.Info().Options {
		if field.Name == sweep.Option {
			chart.Option = fmt.Sprintf("%s (%s)", field.Label, field.Name)
		}
	}
	swept := slices.DeleteFunc(slices.Clone(r.ranking), func(i int) bool {
		return !slices.ContainsFunc(sweep.Stops, func(s arena.Stop) bool { return s.Entrant == i })
	})
	scale := r.scale(swept)
	chart.Axis = r.ticks(scale)
	first, last, labelled := sweep.Stops[0].Value, sweep.Stops[len(sweep.Stops)-1].Value, -1.0
	for _, s := range sweep.Stops {
		e := r.Entrants[s.Entrant]
		stop := pages.ArenaStop{Span: scale.span(e), Value: r.Value(e.Mean), Peak: s.Entrant == swept[0]}
		// The ends stand clear of the frame, and a label needs a twelfth of the width.
		if stop.At = 0.04 + 0.92*float64(s.Value-first)/float64(last-first); stop.At-labelled > 1.0/12 {
			stop.Label, labelled = strconv.Itoa(s.Value), stop.At
		}
		chart.Stops = append(chart.Stops, stop)
	}
	return chart
}

// binAxis marks round values on the histograms, and says what they count.
func (r arenaReport) binAxis() (ticks []pages.ArenaTick, about string) {
	h := r.Histogram
	if h == nil {
		return nil, ""
	}
	low, length := float64(h.Low), float64(h.Width)*float64(len(h.Counts[0]))
	step := roundStep(max(length/(arenaSteps+1), 1))
	for x := math.Ceil(low/step) * step; x < low+length; x += step {
		// A whole number stands in the middle of its own stretch of the axis.
		ticks = append(ticks, pages.ArenaTick{At: (x + 0.5 - low) / length, Label: arenaShort(x)})
	}
	if h.Set == 0 {
		return ticks, "How often each score came up."
	}
	return ticks, fmt.Sprintf("The number of wins in each %s games in a row. This is how far luck alone moves a short test.", boards.Number(h.Set))
}

func (r arenaReport) bars(entrant int) (bars []pages.ArenaTick) {
	h := r.Histogram
	if h == nil {
		return nil
	}
	tallest := max(slices.Max(h.Counts[entrant]), 1)
	for bin, count := range h.Counts[entrant] {
		low := h.Low + int64(bin)*h.Width
		values := boards.Number(low)
		if h.Width > 1 {
			values += " to " + boards.Number(low+h.Width-1)
		}
		height := float64(count) / float64(tallest)
		if count > 0 { // a rare value must still show
			height = max(height, 0.02)
		}
		bars = append(bars, pages.ArenaTick{At: height, Label: fmt.Sprintf("%s: %s×", values, boards.Number(count))})
	}
	return bars
}
