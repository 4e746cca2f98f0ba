package main

import (
	"math"
	"slices"

	"tiltyard/games/lottery/internal/plan"
)

// look plays a look, leaning toward bad news: that is rare, and it is where games are lost. It returns the chance of
// losing that the planner foresaw for what was found, and the ratio of the true chance of finding it to the leaning one.
func (t *table) look(look plan.Option) (loss, ratio float64) {
	chances := t.planner.Odds.Vases[look.Vase].Unseen
	losses, weights := make([]float64, len(chances)), make([]float64, len(chances))
	for count, chance := range chances {
		if chance > 1e-10 {
			losses[count] = t.planner.LossOnFinding(look, count)
			weights[count] = chance * math.Sqrt(losses[count])
		}
	}
	count, leaning := t.draw(weights)
	t.belief.Look(look.Vase, t.drawTokens(look.Vase, count))
	return losses[count], chances[count] / leaning
}

// draw picks an index in proportion to its weight, and also returns the chance that it had.
func (t *table) draw(weights []float64) (index int, chance float64) {
	total := 0.0
	for i, weight := range weights {
		if total += weight; t.dice.Float64()*total < weight {
			index = i
		}
	}
	return index, weights[index] / total
}

// drawTokens draws which tokens a vase hides, given how many it does.
func (t *table) drawTokens(vase, count int) []int {
	var suspects, tokens []int
	for token := 1; token <= t.belief.Dropped(); token++ {
		if t.belief.MayHide(vase, token) {
			suspects = append(suspects, token)
		}
	}
	// ways[i*width+k] is the chance that just k of the first i suspects are in the vase.
	width, share := count+1, &t.planner.Odds.Share
	ways := slices.Grow(t.ways[:0], (len(suspects)+1)*width)[:(len(suspects)+1)*width]
	clear(ways)
	t.ways, ways[0] = ways, 1
	for i, token := range suspects {
		for k, chance := range ways[i*width:][:width] {
			ways[(i+1)*width+k] += chance * (1 - share[token])
			if k < count {
				ways[(i+1)*width+k+1] += chance * share[token]
			}
		}
	}
	for i, token := range slices.Backward(suspects) {
		k := count - len(tokens)
		if k > 0 && t.dice.Float64()*ways[(i+1)*width+k] < ways[i*width+k-1]*share[token] {
			tokens = append(tokens, token)
		}
	}
	return tokens
}
