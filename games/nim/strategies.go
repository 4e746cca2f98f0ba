package nim

import (
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/levels"
)

func strategies() []games.Strategy[View, move] {
	return levels.Solved[View, move]{
		Random:  chooseRandom,
		Optimal: chooseOptimal,
		Blunder: blunder,
	}.Ladder()
}

func chooseRandom(v View, t games.Thinking) games.Choice[move] {
	for {
		if pile := t.Rand.IntN(len(v.Piles)); v.Piles[pile] > 0 {
			return games.Choice[move]{Move: move{pile + 1, games.Int(1 + t.Rand.Int64N(int64(v.Piles[pile])))}}
		}
	}
}

type reasons struct {
	Xor games.Int `json:"xor"` // of the piles before the move
	Won bool      `json:"won"`
}

func chooseOptimal(v View, t games.Thinking) games.Choice[move] {
	why := reasons{Xor: xor(v.Piles), Won: won(v.Piles, v.Misere)}
	for _, pile := range t.Rand.Perm(len(v.Piles)) {
		if take := winningTake(v, pile); take > 0 {
			return games.Choice[move]{Move: move{pile + 1, take}, Reasons: why}
		}
	}
	return games.Choice[move]{Move: resist(v), Reasons: why}
}

// drag takes one stone from the largest pile, which leaves the other player the most moves in which to go wrong.
func drag(v View) move { return move{slices.Index(v.Piles, slices.Max(v.Piles)) + 1, 1} }

// longestDrag is the largest pile that a strategy takes single stones from. Twenty of them last 600 moves.
const longestDrag = 30

// resist drags out a lost game, but never past games.MaxPlies: it halves a large pile. That costs the pile a binary
// digit, and the winning answer costs another pile one, so even twenty piles of 10¹⁸ are small within 1,120 moves.
func resist(v View) move {
	m := drag(v)
	if pile := v.Piles[m.Pile-1]; pile > longestDrag {
		m.Count = pile - pile/2
	}
	return m
}

// blunder finds a move that turns a won position into a lost one.
func blunder(v View, t games.Thinking) (move, bool) {
	if !won(v.Piles, v.Misere) {
		return move{}, false
	}
	for _, pile := range t.Rand.Perm(len(v.Piles)) {
		right, wrong := winningTake(v, pile), v.Piles[pile]
		if right > 0 {
			wrong--
		}
		if wrong == 0 {
			continue
		}
		take := games.Int(1 + t.Rand.Int64N(int64(wrong)))
		if right > 0 && take >= right {
			take++
		}
		return move{pile + 1, take}, true
	}
	return move{}, false
}
