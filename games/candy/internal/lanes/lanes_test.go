package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The tests against the plain rules are in package candy, which has them.

func TestPlayIsStepAfterStepOnEitherEngine(t *testing.T) {
	dice, fast, slow := rand.New(rand.NewPCG(3, 4)), New(), NewPortable()
	for size := 3; size <= MaxSize; size++ {
		candies, futures := size*size-dice.IntN(2)*size, Futures(dice.Uint64())
		flavours, tilts := make([]uint8, candies), make([]Tilt, candies)
		var played, stepped Batch
		slow.Start(&stepped, size, make([]uint8, size*size), Back)
		played.Copy(&stepped)
		for i := range flavours {
			flavours[i], tilts[i] = uint8(1+dice.IntN(3)), Tilt(dice.IntN(Tilts))
			slow.Step(&stepped, flavours[i], futures.Ranks(stepped.Empties()), tilts[i])
		}
		fast.Play(&played, flavours, tilts, futures)
		for lane := range Width {
			if got, want := fast.Box(&played, lane), slow.Box(&stepped, lane); !slices.Equal(got, want) {
				t.Fatalf("size %d, lane %d:\n%d, want\n%d", size, lane, got, want)
			}
		}
	}
}

func TestFuturesSpreadOverEveryEmptyCell(t *testing.T) {
	const batches = 200
	for empties := 1; empties <= MaxCells; empties++ {
		counts := make([]int, empties)
		for f := range Futures(batches) {
			for _, rank := range f.Ranks(empties).Lanes() {
				counts[rank]++
			}
		}
		if fair := batches * Width / empties; slices.Min(counts) < fair*3/4 || slices.Max(counts) > fair*5/4 {
			t.Errorf("%d empty cells are hit from %d to %d times, want about %d", empties, slices.Min(counts), slices.Max(counts), fair)
		}
	}
}
