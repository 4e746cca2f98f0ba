// Package levels makes the ladder of opponents for a game that is solved.
package levels

import (
	"tiltyard/games"
	"tiltyard/games/text"
)

// Solved is the three ways to play that such a game supplies.
type Solved[V, M any] struct {
	Random  func(V, games.Thinking) games.Choice[M]
	Optimal func(V, games.Thinking) games.Choice[M]
	// Blunder returns a move that throws away what Optimal would keep, or false where the position has no such move.
	Blunder func(V, games.Thinking) (M, bool)
}

// Ladder returns "random", then "easy", "medium" and "hard", which play as "optimal" does but err at a set rate, and
// then "optimal". The game's own catalogue says how the first and the last play.
func (s Solved[V, M]) Ladder() []games.Strategy[V, M] {
	return []games.Strategy[V, M]{
		{StrategyInfo: games.DescribeStrategy("random", messages.Get("random"), text.Message{}), Choose: s.Random},
		s.level("easy", messages.Get("easy"), 2),
		s.level("medium", messages.Get("medium"), 4),
		s.level("hard", messages.Get("hard"), 10),
		{StrategyInfo: games.DescribeStrategy("optimal", messages.Get("optimal"), text.Message{}), Choose: s.Optimal},
	}
}

func (s Solved[V, M]) level(id string, title text.Message, oneIn int) games.Strategy[V, M] {
	return games.Strategy[V, M]{
		StrategyInfo: games.DescribeStrategy(id, title, messages.Get("slips", "count", oneIn)),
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
