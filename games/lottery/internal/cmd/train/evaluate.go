package main

import (
	"math/rand/v2"

	"tiltyard/games/internal/sample"
	"tiltyard/games/lottery/internal/plan"
	"tiltyard/games/lottery/internal/value"
)

// evaluate estimates how often a network loses, with a standard error. Counting losses would take millions of games to
// tell two networks apart. So it leans toward bad news and weighs each game back, and takes off the luck of each look.
func evaluate(network *value.Network, s size, cases int) (loss, margin float64) {
	t, losses := newTable(network, rand.New(rand.NewPCG(1, 1))), make([]float64, cases)
	for i := range losses {
		losses[i] = t.playWeighted(s)
	}
	return sample.Mean(losses)
}

// playWeighted plays one game of an evaluation, and returns a number whose mean is the chance of losing.
func (t *table) playWeighted(s size) (loss float64) {
	b, weight := &t.belief, 1.0
	for b.Reset(s.vases, s.players); ; {
		switch best := plan.Best(t.planner.Weigh(b, s.vases)); {
		case b.Day == s.players:
			return loss + weight*best.Loss
		case best.Token != 0:
			b.Forge(best.Vase, best.Token)
		default:
			foreseen, ratio := t.look(best)
			loss, weight = loss+weight*(best.Loss-ratio*foreseen), weight*ratio
		}
	}
}
