package policy

import "tiltyard/games/candy/internal/lanes"

// Guide knows the best tilt at each turn of one game, after any history.
type Guide struct {
	best [lanes.MaxCells][histories]lanes.Tilt
}

// Solve works out the guide for a game's roles, from a turn to the end.
func (g *Guide) Solve(table *Table, roles []uint8, from int) {
	var worths [2][histories]int32
	for turn := len(roles) - 2; turn >= from; turn-- { // the last tilt is of a full box
		rows := RowsAt(roles, turn)
		near, far, worth, later := &table[rows[0]], &table[rows[1]], &worths[turn%2], &worths[1-turn%2]
		for h := range History(histories) {
			// Each total carries its tilt in its low bits, so that no comparison needs a branch.
			a, b, next := (*[4]int16)(near[h.Edge(0):]), (*[4]int16)(far[h.Edge(0):]), (*[4]int32)(later[h.After(0):])
			total := func(t int32) int32 { return (int32(a[t])+int32(b[t])+next[t])<<2 | t }
			best := max(total(0), total(1), total(2), total(3))
			worth[h], g.best[turn][h] = best>>2, lanes.Tilt(best&3)
		}
	}
}

// Follow fills a plan from a turn to its end, given the history before that turn.
func (g *Guide) Follow(plan []lanes.Tilt, from int, h History) {
	for turn := from; turn < len(plan); turn++ {
		plan[turn] = g.best[turn][h]
		h = h.After(plan[turn])
	}
}

// Rule is thunder's rule for the tilt after a candy, counted from 0: clear the next candy's side, except that a 1
// that has just landed is first sent to the back.
func Rule(roles []uint8, turn int) lanes.Tilt {
	switch {
	case turn+1 == len(roles) || roles[turn+1] == 1:
		return lanes.Front
	case roles[turn] == 1:
		return lanes.Back
	case roles[turn+1] == 2:
		return lanes.Left
	}
	return lanes.Right
}
