package schnitzel

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/schnitzel"
	"tiltyard/templates/boards"
)

const (
	schnitzelWholeLine = 8  // the most periods on a line that runs all the way from k to 0
	schnitzelStriped   = 40 // the most periods whose zones the board's own line has room for
	schnitzelCells     = 12 // the longest period whose amounts get a cell each
	schnitzelFolds     = 3  // the most periods that the table shows
)

// schnitzelZone is a run of amounts that are all won, or all lost, for the player who faces them.
type schnitzelZone struct {
	high, low games.Int
	lost      bool
}

func (z schnitzelZone) holds(amount games.Int) bool { return z.low <= amount && amount <= z.high }

// schnitzelPeriod splits the period that ends at a multiple of its length. Like play, it counts down.
func schnitzelPeriod(v schnitzel.View, top games.Int) []schnitzelZone {
	return []schnitzelZone{{top, top - v.N + 1, true}, {top - v.N, top - v.N - v.M + 2, false}}
}

// schnitzelCeiling is the least multiple of the period that is not below an amount.
func schnitzelCeiling(m schnitzel.Maths, amount games.Int) games.Int {
	return (amount + m.Period - 1) / m.Period * m.Period
}

// schnitzelTraps lists the losing zones that lie between two amounts, cut to fit.
func schnitzelTraps(v schnitzel.View, m schnitzel.Maths, high, low games.Int) (zones []schnitzelZone) {
	for top := schnitzelCeiling(m, high); top >= low; top -= m.Period {
		if z := (schnitzelZone{min(top, high), max(top-v.N+1, low), true}); z.low <= z.high {
			zones = append(zones, z)
		}
	}
	return zones
}

// schnitzelStretch is the part of the number line that the sheet draws, 400 wide.
type schnitzelStretch struct{ high, low games.Int }

func schnitzelStretchFor(v schnitzel.View, m schnitzel.Maths) schnitzelStretch {
	if v.K/m.Period < schnitzelWholeLine {
		return schnitzelStretch{v.K, 0}
	}
	high := max(schnitzelCeiling(m, v.Left), 3*m.Period)
	return schnitzelStretch{high, high - 3*m.Period}
}

// width is the room that so many amounts take.
func (l schnitzelStretch) width(amounts games.Int) float64 {
	return 400 * float64(amounts) / float64(l.high-l.low+1)
}

// middle subtracts before it converts, since a float cannot tell neighbours apart near 10¹⁸.
func (l schnitzelStretch) middle(amount games.Int) float64 {
	return l.width(l.high-amount) + l.width(1)/2
}

// schnitzelAnchor keeps a label of any length inside the line, by hanging it from the matching point of its width.
func schnitzelAnchor(x float64) string { return "--along:" + boards.Num(x/400) }

// schnitzelRow is one period of the table: a cell for each amount if they fit, and otherwise one for each zone.
func schnitzelRow(v schnitzel.View, m schnitzel.Maths, top games.Int) (cells []schnitzelZone) {
	zones := schnitzelPeriod(v, top)
	if m.Period > schnitzelCells || v.K > 999 {
		return zones
	}
	for _, z := range zones {
		for amount := z.high; amount >= z.low; amount-- {
			cells = append(cells, schnitzelZone{amount, amount, z.lost})
		}
	}
	return cells
}

// schnitzelTops are the periods of the table, from the present one down.
func schnitzelTops(v schnitzel.View, m schnitzel.Maths) (tops []games.Int) {
	for top := max(schnitzelCeiling(m, v.Left), m.Period); top > 0 && len(tops) < schnitzelFolds; top -= m.Period {
		tops = append(tops, top)
	}
	return tops
}

// schnitzelRemainders heads a column of the table, given its cell in the lowest period.
func schnitzelRemainders(m schnitzel.Maths, z schnitzelZone) string {
	switch {
	case z.high < m.Period:
		return z.text()
	case z.low == m.Period:
		return "0"
	}
	return "0, or " + schnitzelZone{z.high - 1, z.low, true}.text()
}

// schnitzelLosing words the remainders that lose.
func schnitzelLosing(v schnitzel.View, m schnitzel.Maths) string {
	if v.N == 1 {
		return "0"
	}
	return "0, or " + schnitzelRange(v.M, m.Period-1)
}

func (z schnitzelZone) text() string { return schnitzelRange(z.high, z.low) }

type schnitzelReasons struct {
	Period, Remainder *games.Int
	Won               *bool
}

func schnitzelWhy(v schnitzel.View, r schnitzelReasons) string {
	if r.Period == nil || r.Remainder == nil || r.Won == nil {
		return ""
	}
	sum := fmt.Sprintf("Dividing %s by %s leaves %s", boards.Number(v.Left), boards.Number(*r.Period), boards.Number(*r.Remainder))
	switch {
	case !*r.Won:
		return sum + ", which is a losing zone. It took the least it could, and hopes for a mistake."
	case v.Left < v.M:
		return sum + ", which is a winning zone: the last one."
	}
	return sum + ", which is a winning zone. It ate just enough to reach the next losing one."
}
