package policy

import "tiltyard/games/candy/internal/lanes"

// Guide knows the best tilt at each turn of one game, after any history.
type Guide struct {
	table *Table
	rows  [lanes.MaxCells][2]int
	// best holds the worth of the rest of the game, shifted left by two, and the tilt that gets it in the low bits.
	best [lanes.MaxCells][histories]int32
}

// Solve works out the guide for a game's roles, from a turn to the end.
func (g *Guide) Solve(table *Table, roles []uint8, from int) {
	g.table = table
	clear(g.best[len(roles)-1][:]) // the last tilt is of a full box
	for turn := len(roles) - 2; turn >= from; turn-- {
		g.rows[turn] = RowsAt(roles, turn)
		near, far, best, later := &table[g.rows[turn][0]], &table[g.rows[turn][1]], &g.best[turn], &g.best[turn+1]
		for h := range History(histories) {
			a, b, next := (*[4]int16)(near[h.Edge(0):]), (*[4]int16)(far[h.Edge(0):]), (*[4]int32)(later[h.After(0):])
			total := func(t int32) int32 { return (int32(a[t])+int32(b[t]))<<2 + next[t]&^3 + t }
			best[h] = max(total(0), total(1), total(2), total(3))
		}
	}
}

// Best is the tilt to make at a turn.
func (g *Guide) Best(turn int, h History) lanes.Tilt { return lanes.Tilt(g.best[turn][h] & 3) }

// Regret is how many points the model expects a tilt to lose against the best one. The turn must not be the last.
func (g *Guide) Regret(turn int, h History, t lanes.Tilt) int {
	if t == g.Best(turn, h) {
		return 0
	}
	worth := g.best[turn+1][h.After(t)] >> 2
	for _, row := range g.rows[turn] {
		worth += int32(g.table[row][h.Edge(t)])
	}
	return int(g.best[turn][h]>>2-worth) * Unit
}

// Follow fills a plan from a turn to its end, given the history before that turn.
func (g *Guide) Follow(plan []lanes.Tilt, from int, h History) {
	for turn := from; turn < len(plan); turn++ {
		plan[turn] = g.Best(turn, h)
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
