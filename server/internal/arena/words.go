package arena

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
)

// Units is how the means of a run, or of several, are written.
type Units struct {
	rate   bool // they are win rates, and not scores
	single bool // a seed's result is that of one game
	digits int
}

func unitsFor(game *games.Game, seeds int, highestMean float64) Units {
	u := Units{rate: !game.Points, single: len(game.Seats) == 1, digits: 2}
	switch {
	case u.rate && seeds < 10_000:
		u.digits = 1
	case highestMean >= 1000:
		u.digits = 0
	}
	return u
}

// Value writes a mean as people read it: a win rate in per cent, and a score to the digits that matter.
func (u Units) Value(x float64) text.Message {
	number, _ := u.rounded(x)
	if u.rate {
		return messages.Get("number.per-cent", "number", number)
	}
	return number
}

// Change writes a difference of means with its sign. That of two win rates is in percentage points.
func (u Units) Change(x float64) text.Message {
	number, zero := u.rounded(x)
	if x > 0 && !zero {
		return messages.Get("number.positive", "number", number)
	}
	return number
}

// SeedScore writes an entrant's result on one seed.
func (u Units) SeedScore(x float64) text.Message {
	if u.single {
		return u.Score(int64(x))
	}
	return u.Value(x)
}

// SeedChange writes the difference of two results on one seed.
func (u Units) SeedChange(x float64) text.Message {
	if u.single || u.rate {
		u.digits = 0
	}
	return u.Change(x)
}

// rounded also reports whether the number is written as 0, which takes no sign.
func (u Units) rounded(x float64) (number text.Message, zero bool) {
	if u.rate {
		x *= 100
	}
	number = text.Decimal(math.Abs(x), u.digits)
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
func (p Paired) Chance() text.Message {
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
func (u Units) Score(score int64) text.Message {
	switch {
	case !u.rate:
		return text.Of(score)
	case score > 0:
		return messages.Get("score.won")
	}
	return messages.Get("score.lost")
}

// Finding says in a sentence or two whether the later run is better or worse.
func (c Comparison) Finding() text.Message {
	id := c.Verdict
	switch {
	case id != Unclear:
	case c.Difference > 0:
		id = "ahead"
	case c.Difference < 0:
		id = "behind"
	default:
		id = "level"
	}
	var finding text.Message
	switch value := c.Value(c.Means[0]); id {
	case Same, "level":
		finding = messages.Get("finding."+id, "run", c.Name, "value", value)
	default:
		finding = messages.Get("finding."+id, "run", c.Name, "value", value, "was", c.Value(c.Means[1]))
	}
	if !c.BigDrop {
		return finding
	}
	return text.Join(finding, messages.Get("finding.drop", "share", text.Decimal(-100*c.Difference/c.Means[1], 0)))
}

// Evidence gives the figures behind the finding, and what else has changed, a sentence at a time.
func (c Comparison) Evidence() (sentences []text.Message) {
	if c.Verdict != Same {
		id := "evidence.score"
		if c.rate {
			id = "evidence.win-rate"
		}
		sentences = append(sentences,
			messages.Get(id, "change", c.Change(c.Difference), "interval", Between(c.Interval, c.Change), "chance", c.Chance()))
	}
	sentences = append(sentences, messages.Get("evidence.seeds", "count", c.Seeds, "ahead", c.Ahead, "level", c.Level, "behind", c.Behind))
	if c.NewFaults > 0 {
		sentences = append(sentences, messages.Get("evidence.faults", "count", c.NewFaults, "run", c.Name))
	}
	if now, then := c.limits[0], c.limits[1]; now != then && now > 0 && then > 0 {
		sentences = append(sentences, messages.Get("evidence.limit", "own", now.Milliseconds(), "its", then.Milliseconds(), "run", c.Name))
	}
	return sentences
}

// Mark is the sign of a difference that is more than luck, or of a big drop that may be luck.
func (c Comparison) Mark() string {
	switch {
	case c.Verdict == Better:
		return "▲"
	case c.Verdict == Worse:
		return "▼"
	case c.BigDrop:
		return "▽"
	}
	return ""
}

// Milliseconds writes a time.
func Milliseconds(ms int64) text.Message { return messages.Get("time.ms", "ms", ms) }

// Slowest writes the longest time, beside the limit if there is one.
func (t Timing) Slowest() text.Message {
	if t.LimitMS == 0 {
		return Milliseconds(t.SlowestMS)
	}
	return messages.Get("time.of-limit", "ms", t.SlowestMS, "limit", t.LimitMS)
}

// SeedName is what people know a seed by: the name of its input file, if it has one.
func SeedName(seed match.Seed, input string) string { return cmp.Or(input, fmt.Sprint(seed)) }
