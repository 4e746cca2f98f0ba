package matches

import (
	"tiltyard/server/internal/ladder"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/matches"
)

// resultOf makes the card of a match whose deal is open.
func resultOf(v match.View) *pages.Result {
	result := &pages.Result{Headline: frame.Headline(v), Again: formFor(v), Rematch: v.BetweenPeople() || !v.May(match.Sit)}
	// In a game for one that has points, finishing is no win.
	if len(v.Seats) > 1 || !v.Game.Points {
		for i, seat := range v.Seats {
			result.Won = result.Won || seat.Mine && v.Outcome().Won(i)
		}
	}
	if next, ok := ladder.Next(v); ok {
		result.Next, result.NextName = formFor(v), frame.StrategyTitle(v.Game, next)
		result.Next.Set("opponent", next)
	}
	return result
}
