// Package levels makes beatable opponents for games that are solved.
package levels

import (
	"fmt"
	"math/rand/v2"

	"tiltyard/games"
)

// Between returns "easy", "medium" and "hard": strategies that play as perfect does, but err at a set rate.
// Blunder returns a move that throws away what perfect would keep, or false where the position has no such move.
func Between[V, M any](perfect games.Strategy[V, M], blunder func(V, *rand.Rand) (M, bool)) []games.Strategy[V, M] {
	level := func(id, title string, oneIn int) games.Strategy[V, M] {
		return games.Strategy[V, M]{
			StrategyInfo: games.StrategyInfo{
				ID:    id,
				Title: title,
				About: fmt.Sprintf("Knows the right move, but lets one chance in %d slip.", oneIn),
			},
			Choose: func(view V, t games.Thinking) games.Choice[M] {
				if t.Rand.IntN(oneIn) == 0 {
					if move, ok := blunder(view, t.Rand); ok {
						return games.Choice[M]{Move: move, Reasons: map[string]bool{"slip": true}, Memo: t.Memo}
					}
				}
				return perfect.Choose(view, t)
			},
		}
	}
	return []games.Strategy[V, M]{level("easy", "Easy", 2), level("medium", "Medium", 4), level("hard", "Hard", 10)}
}
