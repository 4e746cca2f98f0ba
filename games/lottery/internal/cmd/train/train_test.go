package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"tiltyard/games/lottery/internal/value"
)

func TestALittleTrainingWinsATinyGame(t *testing.T) {
	tiny := size{3, 9}
	before, _ := evaluate(value.Untrained(rand.New(rand.NewPCG(1, 2))), tiny, 500)
	after, _ := evaluate(train(50, func(*rand.Rand) size { return tiny }, func(int, *value.Network) {}), tiny, 500)
	if after > before/2 {
		t.Errorf("it lost %.3f of its games before training, and %.3f after", before, after)
	}
}

func TestDrawnTokensHaveTheirTrueChances(t *testing.T) {
	const draws = 20_000
	table := newTable(nil, rand.New(rand.NewPCG(1, 2)))
	b, odds := &table.belief, &table.planner.Odds
	b.Reset(3, 9)
	b.Forge(0, 9)
	b.Look(1, []int{2})
	b.Forge(0, 2)
	odds.Infer(b)
	var counts [5]float64
	for range draws {
		count, _ := table.draw(odds.Vases[0].Unseen)
		for _, token := range table.drawTokens(0, count) {
			counts[token]++
		}
	}
	// Token 1 is not in vase 1, token 2 is, and the later ones may be anywhere.
	for token, want := range []float64{1: 1.0 / 2, 2: 0, 3: 1.0 / 3, 4: 1.0 / 3} {
		if got := counts[token] / draws; math.Abs(got-want) > 0.015 {
			t.Errorf("token %d was drawn %.3f of the time, want %.3f", token, got, want)
		}
	}
}
