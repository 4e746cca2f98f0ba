package twopiles

import "tiltyard/games"

// gridSide is the most rows and columns that are worked out for a board.
const gridSide = 8

// Maths is what the coach works out about a position.
type Maths struct {
	// Grid[i][j] is the position after i more coins from A and j more from B. Tall stacks give only the nearest corner.
	Grid [][]Square `json:"grid"`
	// Totals is what the mover ends the game with after taking from A and from B, or 0 for an empty stack.
	Totals [2]int `json:"totals"`
	Ending [2]int `json:"ending"` // each seat's final total with best play
}

// Square is one position under best play.
type Square struct {
	Value int    `json:"value"` // what the first seat gets of the coins that are left
	Best  string `json:"best"`  // the stack to take from, or "" if both are empty
}

func maths(v View, _ games.Thinking) any {
	p, left := v.plan(), v.left()
	m := Maths{Grid: make([][]Square, min(len(left[stackA])+1, gridSide)), Ending: v.Totals}
	for i := range m.Grid {
		m.Grid[i] = make([]Square, min(len(left[stackB])+1, gridSide))
		for j := range m.Grid[i] {
			if rest := [2][]int{left[stackA][i:], left[stackB][j:]}; len(rest[stackA])+len(rest[stackB]) > 0 {
				best, mover := p.best(rest), (len(v.Moves)+i+j)%2
				m.Grid[i][j] = Square{Value: p.shares(rest, best)[mover], Best: best.String()}
			}
		}
	}
	for from, coins := range left {
		if len(coins) == 0 {
			continue
		}
		totals := v.ending(p, stack(from))
		if m.Totals[from] = totals[0]; stack(from) == p.best(left) {
			m.Ending[v.Turn], m.Ending[1-v.Turn] = totals[0], totals[1]
		}
	}
	return m
}
