package main

import (
	"math/rand/v2"
	"slices"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/search"
)

// sample is a position, what the coach's playouts made of it, and what strong play then scored.
type sample struct {
	cells, empties int
	raw, real      float64
}

// The playouts that a player gets for each move. The strong one has about what the default time affords.
const (
	strong = 15_000
	hasty  = 2_000
)

// table is a game in progress.
type table struct {
	search.Position
	dice   *rand.Rand
	memo   any
	engine *lanes.Engine
	batch  *lanes.Batch
}

func (t *table) land() {
	for cell := t.dice.IntN(len(t.Box)); ; cell = t.dice.IntN(len(t.Box)) {
		if t.Box[cell] == 0 {
			t.Box[cell] = t.Flavours[t.Landed]
			t.Landed++
			return
		}
	}
}

// move makes a random tilt with some chance, and otherwise the search's, and lands the next candy.
func (t *table) move(playouts int, slip float64) {
	t.Last, t.memo = t.choose(playouts, slip)
	t.engine.Start(t.batch, t.Size, t.Box, t.Last)
	t.Box = t.engine.Box(t.batch, 0)
	t.land()
}

func (t *table) choose(playouts int, slip float64) (lanes.Tilt, any) {
	if t.dice.Float64() < slip {
		return lanes.Tilt(t.dice.IntN(lanes.Tilts)), nil
	}
	budget := games.Budget{Playouts: int64(playouts * len(t.Box))}
	choice := search.Foresight.Choose(t.Position, games.Thinking{Budget: budget, Rand: t.dice, Memo: t.memo})
	return choice.Move, choice.Memo
}

// finish plays a copy of the game well to its end, and returns the score.
func (t table) finish() float64 {
	t.Box = slices.Clone(t.Box)
	for t.Landed < len(t.Box) {
		t.move(strong, 0)
	}
	var squares lanes.Squares
	t.engine.Start(t.batch, t.Size, t.Box, lanes.Front)
	t.engine.Score(t.batch, &squares)
	return float64(squares[0]) * search.Points(t.Flavours)
}

// samplesAGame is about how many positions of a game are handed over to strong play.
const samplesAGame = 6

// collect plays games that run from careful to random, and samples their positions.
func collect(size, count int) (samples []sample) {
	cells := size * size
	t := table{dice: rand.New(rand.NewPCG(2022, uint64(size))), engine: lanes.New(), batch: new(lanes.Batch)}
	for game := range count {
		t.Position, t.memo = search.Position{Size: size, Box: make([]uint8, cells), Flavours: make([]uint8, cells)}, nil
		for i := range t.Flavours {
			t.Flavours[i] = uint8(1 + t.dice.IntN(3))
		}
		slips := []float64{0, 0.1, 0.4, 1}
		for t.land(); cells-t.Landed > search.MostSolvable; t.move(hasty, slips[game%len(slips)]) {
			if t.dice.IntN(cells-search.MostSolvable) < samplesAGame {
				samples = append(samples, sample{cells, cells - t.Landed, search.Survey(t.Position).Raw, t.finish()})
			}
		}
	}
	return samples
}
