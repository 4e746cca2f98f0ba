// Package levels makes the ladder of opponents for a game that is solved.
package levels

import (
	"fmt"

	"tiltyard/games"
)

// Solved is the three ways to play that such a game supplies.
type Solved[V, M any] struct {
	Random       func(V, games.Thinking) games.Choice[M]
	RandomAbout  string
	Optimal      func(V, games.Thinking) games.Choice[M]
	OptimalAbout string
	// Blunder returns a move that throws away what Optimal would keep, or false where the position has no such move.
	Blunder func(V, games.Thinking) (M, bool)
}

// Ladder returns "random", then "easy", "medium" and "hard", which play as "optimal" does but err at a set rate, and
// then "optimal".
func (s Solved[V, M]) Ladder() []games.Strategy[V, M] {
	return []games.Strategy[V, M]{
		{StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: s.RandomAbout}, Choose: s.Random},
		s.level("easy", "Easy", 2),
		s.level("medium", "Medium", 4),
		s.level("hard", "Hard", 10),
		{StrategyInfo: games.StrategyInfo{ID: "optimal", Title: "Perfect", About: s.OptimalAbout}, Choose: s.Optimal},
	}
}

func (s Solved[V, M]) level(id, title string, oneIn int) games.Strategy[V, M] {
	about := fmt.Sprintf("Knows the right move, but lets one chance in %d slip.", oneIn)
	return games.Strategy[V, M]{
		StrategyInfo: games.StrategyInfo{ID: id, Title: title, About: about},
		Choose: func(view V, t games.Thinking) games.Choice[M] {
			if t.Rand.IntN(oneIn) == 0 {
				if move, ok := s.Blunder(view, t); ok {
					return games.Choice[M]{Move: move, Reasons: map[string]bool{"slip": true}, Memo: t.Memo}
				}
			}
			return s.Optimal(view, t)
		},
	}
}
