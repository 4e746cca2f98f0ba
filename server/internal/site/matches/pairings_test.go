package matches

import (
	"testing"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
)

// A change to a strategy can make a pairing's sentence untrue. Then choose another seed.
func TestTheStrongerStrategyWinsEveryPairing(t *testing.T) {
	for _, p := range pairings {
		t.Run(p.game, func(t *testing.T) {
			t.Parallel()
			game := catalog.Board(p.game).Game
			params, err := game.Params([]byte(p.params))
			if err != nil {
				t.Fatal(err)
			}
			var scores []int64
			for _, lineup := range p.lineups(game) {
				state := play.State{Deal: games.Deal{Seed: p.seed}}
				seats, err := play.Strategies(game, games.Budget{Playouts: match.ExhibitionPlayouts}, lineup...)
				if err == nil {
					state.Position, err = game.Start(params, state.Deal)
				}
				if err == nil {
					err = state.Run(t.Context(), seats, nil)
				}
				if err != nil {
					t.Fatal(err)
				}
				scores = append(scores, state.Position.Scores()...)
			}
			if scores[0] >= scores[1] {
				t.Errorf("%s scores %d, and %s only %d", p.weaker, scores[0], p.stronger, scores[1])
			}
		})
	}
}
