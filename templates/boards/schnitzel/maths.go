package schnitzel

import (
	"tiltyard/games"
	"tiltyard/games/schnitzel"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
)

const (
	wholeLine   = 8  // the most periods on a line that runs all the way from k to 0
	mostStriped = 40 // the most periods whose zones the board's own line has room for
	mostCells   = 12 // the longest period whose amounts get a cell each
	mostPeriods = 3  // the most periods that the table shows
)

// zone is a run of amounts that are all won, or all lost, for the player who faces them.
type zone struct {
	high, low games.Int
	lost      bool
}

func (z zone) holds(amount games.Int) bool { return z.low <= amount && amount <= z.high }

// periodZones splits the period that ends at a multiple of its length. Like play, it counts down.
func periodZones(v schnitzel.View, top games.Int) []zone {
	return []zone{{top, top - v.N + 1, true}, {top - v.N, top - v.N - v.M + 2, false}}
}

// ceiling is the least multiple of the period that is not below an amount.
func ceiling(m schnitzel.Maths, amount games.Int) games.Int {
	return (amount + m.Period - 1) / m.Period * m.Period
}

// losingZones lists the losing zones that lie between two amounts, cut to fit.
func losingZones(v schnitzel.View, m schnitzel.Maths, high, low games.Int) (zones []zone) {
	for top := ceiling(m, high); top >= low; top -= m.Period {
		if z := (zone{min(top, high), max(top-v.N+1, low), true}); z.low <= z.high {
			zones = append(zones, z)
		}
	}
	return zones
}

// stretch is the part of the number line that the sheet draws, 400 wide.
type stretch struct{ high, low games.Int }

func stretchFor(v schnitzel.View, m schnitzel.Maths) stretch {
	if v.K/m.Period < wholeLine {
		return stretch{v.K, 0}
	}
	high := max(ceiling(m, v.Left), 3*m.Period)
	return stretch{high, high - 3*m.Period}
}

// width is the room that so many amounts take.
func (l stretch) width(amounts games.Int) float64 {
	return 400 * float64(amounts) / float64(l.high-l.low+1)
}

// middle subtracts before it converts, since a float cannot tell neighbours apart near 10¹⁸.
func (l stretch) middle(amount games.Int) float64 {
	return l.width(l.high-amount) + l.width(1)/2
}

// anchor keeps a label of any length inside the line, by hanging it from the matching point of its width.
func anchor(x float64) string { return "--along:" + boards.Coord(x/400) }

// periodCells is one period of the table: a cell for each amount if they fit, and otherwise one for each zone.
func periodCells(v schnitzel.View, m schnitzel.Maths, top games.Int) (cells []zone) {
	zones := periodZones(v, top)
	if m.Period > mostCells || v.K > 999 {
		return zones
	}
	for _, z := range zones {
		for amount := z.high; amount >= z.low; amount-- {
			cells = append(cells, zone{amount, amount, z.lost})
		}
	}
	return cells
}

// periodTops are the periods of the table, from the present one down.
func periodTops(v schnitzel.View, m schnitzel.Maths) (tops []games.Int) {
	for top := max(ceiling(m, v.Left), m.Period); top > 0 && len(tops) < mostPeriods; top -= m.Period {
		tops = append(tops, top)
	}
	return tops
}

// remainders heads a column of the table, given its cell in the lowest period.
func remainders(m schnitzel.Maths, z zone) text.Message {
	switch {
	case z.high < m.Period:
		return z.amounts()
	case z.low == m.Period:
		return text.Of(0)
	}
	return messages.Get("maths.zero-or", "amounts", amountRange(z.high-1, z.low))
}

// losingRemainders words the remainders that lose.
func losingRemainders(v schnitzel.View, m schnitzel.Maths) text.Message {
	if v.N == 1 {
		return text.Of(0)
	}
	return messages.Get("maths.zero-or", "amounts", amountRange(v.M, m.Period-1))
}

func (z zone) amounts() text.Message { return amountRange(z.high, z.low) }

type reasons struct {
	Period, Remainder *games.Int
	Won               *bool
}

func why(v schnitzel.View, r reasons) text.Message {
	switch {
	case r.Period == nil || r.Remainder == nil || r.Won == nil:
		return text.Message{}
	case !*r.Won:
		return messages.Get("why.lost", "left", v.Left, "period", *r.Period, "remainder", *r.Remainder)
	case v.Left < v.M:
		return messages.Get("why.last", "left", v.Left, "period", *r.Period, "remainder", *r.Remainder)
	}
	return messages.Get("why.won", "left", v.Left, "period", *r.Period, "remainder", *r.Remainder)
}
