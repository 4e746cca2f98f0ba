package runs

import (
	"math"
	"slices"
	"strconv"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	pages "tiltyard/templates/runs"
)

// axisSteps is about how many steps an axis has. Its labels must fit across a phone.
const axisSteps = 4

// scale is an axis from one round number to another.
type scale struct{ low, high, step float64 }

// roundStep is the least of 1, 2 and 5 times a power of ten that is not below x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	factors := []float64{1, 2, 5, 10}
	return power * factors[slices.IndexFunc(factors, func(f float64) bool { return f*power >= x || f == 10 })]
}

// estimate is a mean in its interval, which may be nil.
type estimate struct {
	mean     float64
	interval *arena.Interval
}

func estimateOf(e arena.Performance) estimate { return estimate{e.Mean, e.Interval} }

// scale holds the intervals of these entrants.
func (r report) scale(entrants []int) scale {
	var estimates []estimate
	for _, i := range entrants {
		estimates = append(estimates, estimateOf(r.Entrants[i]))
	}
	return scaleFor(estimates)
}

// scaleFor holds some intervals, as far as they are possible values.
func scaleFor(estimates []estimate) scale {
	low, high := math.Inf(1), 0.0
	for _, e := range estimates {
		if low, high = min(low, e.mean), max(high, e.mean); e.interval != nil {
			low, high = max(min(low, e.interval[0]), 0), max(high, e.interval[1])
		}
	}
	if low == high {
		low, high = 0, max(high, 1)
	}
	step := roundStep((high - low) / (axisSteps + 1))
	return scale{math.Floor(low/step) * step, math.Ceil(high/step-1e-9) * step, step}
}

func (s scale) at(x float64) float64 { return min(max((x-s.low)/(s.high-s.low), 0), 1) }

func (s scale) span(e estimate) pages.Span {
	span := pages.Span{Low: s.at(e.mean), Mean: s.at(e.mean), High: s.at(e.mean)}
	if e.interval != nil {
		span.Low, span.High = s.at(e.interval[0]), s.at(e.interval[1])
	}
	return span
}

func (s scale) ticks(rates bool) (ticks []pages.Tick) {
	for x := s.low; x < s.high+s.step/2; x += s.step {
		label := text.Compact(x)
		if rates {
			label = messages.Get("axis.per-cent", "number", text.Compact(100*x))
		}
		ticks = append(ticks, pages.Tick{At: s.at(x), Label: label})
	}
	return ticks
}

func (r report) sweep(measure text.Message) *pages.Sweep {
	sweep, ok := r.run.Sweep()
	player, err := r.run.Game.Player(sweep.Strategy)
	if !ok || err != nil { // a later release may not have the strategy
		return nil
	}
	chart := &pages.Sweep{Title: messages.Get("sweep.title", "measure", measure, "option", sweep.Option), Option: text.Of(sweep.Option)}
	for _, field := range player.Info().Options {
		if field.Name == sweep.Option {
			chart.Option = messages.Get("sweep.option", "label", field.LabelText(), "option", field.Name)
		}
	}
	swept := slices.DeleteFunc(slices.Clone(r.ranking), func(i int) bool {
		return !slices.ContainsFunc(sweep.Stops, func(s arena.Stop) bool { return s.Entrant == i })
	})
	scale := r.scale(swept)
	chart.Axis = scale.ticks(r.Measure == arena.WinRate)
	first, last, labelled := sweep.Stops[0].Value, sweep.Stops[len(sweep.Stops)-1].Value, -1.0
	for _, s := range sweep.Stops {
		e := r.Entrants[s.Entrant]
		stop := pages.Stop{Span: scale.span(estimateOf(e)), Value: r.Value(e.Mean), Peak: s.Entrant == swept[0]}
		// The ends stand clear of the frame, and a label needs a twelfth of the width.
		if stop.At = 0.04 + 0.92*float64(s.Value-first)/float64(last-first); stop.At-labelled > 1.0/12 {
			stop.Label, labelled = text.Of(strconv.Itoa(s.Value)), stop.At
		}
		chart.Stops = append(chart.Stops, stop)
	}
	return chart
}

// binAxis marks round values on the histograms, and says what they count.
func (r report) binAxis() (ticks []pages.Tick, about text.Message) {
	h := r.Histogram
	if h == nil {
		return nil, about
	}
	low, length := float64(h.Low), float64(h.Width)*float64(len(h.Counts[0]))
	step := roundStep(max(length/(axisSteps+1), 1))
	for x := math.Ceil(low/step) * step; x < low+length; x += step {
		// A whole number stands in the middle of its own stretch of the axis.
		ticks = append(ticks, pages.Tick{At: (x + 0.5 - low) / length, Label: text.Compact(x)})
	}
	if h.Set == 0 {
		return ticks, messages.Get("spread.scores")
	}
	return ticks, messages.Get("spread.wins", "count", h.Set)
}

func (r report) bars(entrant int) (bars []pages.Tick) {
	h := r.Histogram
	if h == nil {
		return nil
	}
	tallest := max(slices.Max(h.Counts[entrant]), 1)
	for bin, count := range h.Counts[entrant] {
		low := h.Low + int64(bin)*h.Width
		label := messages.Get("spread.value", "value", low, "count", count)
		if h.Width > 1 {
			label = messages.Get("spread.range", "low", low, "high", low+h.Width-1, "count", count)
		}
		height := float64(count) / float64(tallest)
		if count > 0 { // a rare value must still show
			height = max(height, 0.02)
		}
		bars = append(bars, pages.Tick{At: height, Label: label})
	}
	return bars
}
