package arena

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Value writes a mean as people read it: a win rate in per cent, and a score to the digits that matter.
func (s Summary) Value(x float64) string {
	if s.Measure == WinRate {
		return s.digits(x) + "%"
	}
	return s.digits(x)
}

func (s Summary) digits(x float64) string {
	format := "%.2f"
	switch {
	case s.Measure == WinRate && s.Done >= 10_000:
		x *= 100
	case s.Measure == WinRate:
		x, format = 100*x, "%.1f"
	case slices.ContainsFunc(s.Entrants, func(e Standing) bool { return e.Mean >= 1000 }):
		format = "%.0f"
	}
	text := english.Sprintf(format, math.Abs(x))
	if x < 0 && strings.Trim(text, "0.") != "" {
		return "−" + text
	}
	return text
}

// Change writes a difference of means with its sign. That of two win rates is in percentage points.
func (s Summary) Change(x float64) string {
	text := s.digits(x)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// Between writes an interval with Value or with Change.
func Between(i *Interval, write func(float64) string) string {
	if i == nil {
		return "too few seeds"
	}
	return write(i[0]) + " to " + write(i[1])
}

// Chance writes a pair's p-value.
func (p Pair) Chance() string {
	if p.P < 0.0001 {
		return "p < 0.0001"
	}
	return fmt.Sprintf("p = %.2g", p.P)
}

// Tally writes the verdict counts, as in "198 accepted, 2 crashed".
func (s Standing) Tally() string {
	var counts []string
	for _, verdict := range slices.Sorted(maps.Keys(s.Verdicts)) {
		counts = append(counts, number(s.Verdicts[verdict])+" "+verdict)
	}
	return strings.Join(counts, ", ")
}

// OwnResult writes how one of an entrant's worst games came out for it.
func (s Summary) OwnResult(game Setback) string {
	if s.Measure == WinRate && (game.Verdict == Unfinished || game.Verdict == NotStarted) {
		return "no result"
	}
	return s.Result(int64(game.Score))
}

// Result writes one game's score.
func (s Summary) Result(score int64) string {
	switch {
	case s.Measure == MeanScore:
		return english.Sprint(score)
	case score > 0:
		return "won"
	}
	return "lost"
}
