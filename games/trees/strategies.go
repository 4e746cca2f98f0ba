package trees

import (
	"math/rand/v2"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/levels"
)

// A strategy that regrew all it may would outlast any match, so each regrows only a little.
const (
	randomShoots = 8  // the most nodes that random grows in a move
	dragLeaves   = 3  // the leaves that optimal grows when it is lost
	dragForest   = 40 // the most nodes that a forest may have for it to do so
)

func strategies() []games.Strategy[View, move] {
	return levels.Solved[View, move]{
		Random:  chooseRandom,
		Optimal: chooseOptimal,
		Blunder: blunder,
	}.Ladder()
}

// standing lists the places of the trees that are not stumps, in a random order.
func standing(v View, dice *rand.Rand) []int {
	return slices.DeleteFunc(dice.Perm(len(v.Trees)), func(i int) bool { return v.Trees[i] == stump })
}

// fitted makes a move of a smaller shape for the tree in a place, cut back as far as the limits on size demand.
// They never refuse a stump.
func fitted(v View, place int, shape Shape) move {
	for m := (move{place + 1, shape.first(maxNodes)}); ; m.Shape = m.Shape.first(m.Shape.Nodes() / 2) {
		if _, err := play(v, m); err == nil || m.Shape == stump {
			return m
		}
	}
}

func chooseRandom(v View, t games.Thinking) games.Choice[move] {
	return games.Choice[move]{Move: randomMove(v, standing(v, t.Rand)[0], t.Rand)}
}

// randomMove keeps half of a tree's nodes on average, which is what ends a game soon however large its trees are.
func randomMove(v View, place int, dice *rand.Rand) move {
	old := v.Trees[place]
	shape := old.first(1 + dice.IntN(old.Nodes()-1))
	if dice.IntN(2) == 0 {
		for room := 1 + dice.IntN(randomShoots); room > 0; {
			shoot := old.branches()[0].first(1 + dice.IntN(room))
			if grown := join(append(shape.branches(), shoot)); grown.less(old) {
				shape = grown
			}
			room -= shoot.Nodes()
		}
	}
	return fitted(v, place, shape)
}

type reasons struct {
	Xor string `json:"xor"` // of the trees before the move, as an ordinal
	Won bool   `json:"won"`
}

func chooseOptimal(v View, t games.Thinking) games.Choice[move] {
	sum := xor(v.Trees...)
	why := reasons{Xor: sum.Ordinal(), Won: sum != stump}
	for _, place := range standing(v, t.Rand) {
		if others := xor(sum, v.Trees[place]); others.less(v.Trees[place]) {
			return games.Choice[move]{Move: move{place + 1, others}, Reasons: why}
		}
	}
	return games.Choice[move]{Move: drag(v), Reasons: why}
}

// drag leaves the other player many moves in which to go wrong: it takes the least leaf off the tree with the most
// nodes, and in a small forest grows a few on the root if the rules then allow it.
func drag(v View) move {
	place, nodes := 0, 0
	for i, tree := range v.Trees {
		if nodes += tree.Nodes(); tree.Nodes() > v.Trees[place].Nodes() {
			place = i
		}
	}
	old := v.Trees[place]
	shape := old.first(old.Nodes() - 1)
	grown := join(append(shape.branches(), slices.Repeat([]Shape{stump}, dragLeaves)...))
	if nodes <= dragForest && grown.less(old) {
		shape = grown
	}
	return fitted(v, place, shape)
}

// blunder finds a move that turns a won position into a lost one. A tree has at most one winning move, so if it has a
// losing one, then 0 or 1 is such a move.
func blunder(v View, t games.Thinking) (move, bool) {
	if xor(v.Trees...) == stump {
		return move{}, false
	}
	for _, place := range standing(v, t.Rand) {
		for _, m := range []move{randomMove(v, place, t.Rand), {place + 1, "(())"}, {place + 1, stump}} {
			if next, err := play(v, m); err == nil && xor(next.Trees...) != stump {
				return m, true
			}
		}
	}
	return move{}, false
}
