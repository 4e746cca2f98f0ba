package arena

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games/text"
)

// Value writes a mean as people read it: a win rate in per cent, and a score to the digits that matter.
func (s Summary) Value(x float64) text.Message {
	number, _ := s.rounded(x)
	if s.Measure == WinRate {
		return messages.Get("number.per-cent", "number", number)
	}
	return number
}

// Change writes a difference of means with its sign. That of two win rates is in percentage points.
func (s Summary) Change(x float64) text.Message {
	number, zero := s.rounded(x)
	if x > 0 && !zero {
		return messages.Get("number.positive", "number", number)
	}
	return number
}

// rounded also reports whether the number is written as 0, which takes no sign.
func (s Summary) rounded(x float64) (number text.Message, zero bool) {
	digits := 2
	switch {
	case s.Measure == WinRate && s.Done >= 10_000:
		x *= 100
	case s.Measure == WinRate:
		x, digits = 100*x, 1
	case slices.ContainsFunc(s.Entrants, func(e Performance) bool { return e.Mean >= 1000 }):
		digits = 0
	}
	number = text.Decimal(math.Abs(x), digits)
	if zero = strings.Trim(number.String(), "0.") == ""; x < 0 && !zero {
		number = messages.Get("number.negative", "number", number)
	}
	return number, zero
}

// Between writes an interval with Value or with Change.
func Between(i *Interval, write func(float64) text.Message) text.Message {
	if i == nil {
		return messages.Get("interval.none")
	}
	return messages.Get("interval", "low", write(i[0]), "high", write(i[1]))
}

// Chance writes a pair's p-value, to two significant digits.
func (p Pair) Chance() text.Message {
	if p.P < 0.0001 {
		return messages.Get("chance.below", "p", text.Decimal(0.0001, 4))
	}
	_, decimals, _ := strings.Cut(strconv.FormatFloat(p.P, 'g', 2, 64), ".")
	return messages.Get("chance", "p", text.Decimal(p.P, len(decimals)))
}

// Tally writes the verdict counts, as in "198 accepted, 2 crashed".
func (p Performance) Tally() text.Message {
	var counts []text.Message
	for _, verdict := range slices.Sorted(maps.Keys(p.Verdicts)) {
		counts = append(counts, messages.Get("tally", "count", p.Verdicts[verdict], "verdict", messages.Get("verdict."+verdict)))
	}
	return text.Commas(counts)
}

// Explanation is the verdict, with its cause if that is known.
func (s Setback) Explanation() text.Message {
	if s.cause.IsZero() {
		return messages.Get("verdict." + s.Verdict)
	}
	return messages.Get("explanation", "verdict", messages.Get("verdict."+s.Verdict), "cause", s.cause)
}

// OwnScore writes how one of an entrant's worst games came out for it.
func (s Summary) OwnScore(game Setback) text.Message {
	if s.Measure == WinRate && (game.Verdict == Unfinished || game.Verdict == NotStarted) {
		return messages.Get("score.none")
	}
	return s.Score(int64(game.Score))
}

// Score writes one game's score.
func (s Summary) Score(score int64) text.Message {
	switch {
	case s.Measure == MeanScore:
		return text.Of(score)
	case score > 0:
		return messages.Get("score.won")
	}
	return messages.Get("score.lost")
}
