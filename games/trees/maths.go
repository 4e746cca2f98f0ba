package trees

import (
	"slices"

	"tiltyard/games"
)

// Maths is what the coach works out about a position.
type Maths struct {
	Powers []Power `json:"powers"` // from the greatest down
	Won    bool    `json:"won"`    // by the player to move
	// Tree, counted from 1, and Shape are a winning move, if there is one.
	Tree  int   `json:"tree"`
	Shape Shape `json:"shape"`
}

// Power is one kind of branch, which is one power of ω.
type Power struct {
	Unit   Shape `json:"unit"`   // the tree that has one such branch and nothing else
	Counts []int `json:"counts"` // on each trunk
	Xor    int   `json:"xor"`
}

func power(forest []Shape, branch Shape) Power {
	p := Power{Unit: join([]Shape{branch}), Counts: make([]int, len(forest))}
	for i, tree := range forest {
		p.Counts[i] = tree.tally()[branch]
		p.Xor ^= p.Counts[i]
	}
	return p
}

func maths(v View, _ games.Thinking) any {
	var m Maths
	var branches []Shape
	for _, tree := range v.Trees {
		branches = append(branches, tree.branches()...)
	}
	slices.Sort(branches)
	for _, branch := range slices.Compact(branches) {
		m.Powers = append(m.Powers, power(v.Trees, branch))
	}
	if wins := winningMoves(v.Trees); len(wins) > 0 {
		m.Won, m.Tree, m.Shape = true, wins[0].Tree, wins[0].Shape
	}
	return m
}
