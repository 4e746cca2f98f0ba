package candy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tiltyard/games/candy/internal/lanes"
)

func engines() map[string]*lanes.Engine {
	return map[string]*lanes.Engine{"fastest": lanes.New(), "portable": lanes.NewPortable()}
}

// placeAlongLines is place, with the empty cells in the order that the lanes count them in.
func (b *box) placeAlongLines(last tilt, rank int, flavour uint8) {
	n := b.size
	for i := range n * n {
		line, depth := i/n, i%n
		if last == front || last == left {
			depth = n - 1 - depth
		}
		cell := line*n + depth
		if last == front || last == back {
			cell = depth*n + line
		}
		if b.cells[cell] == 0 {
			if rank--; rank < 0 {
				b.cells[cell] = flavour
				return
			}
		}
	}
}

// solidSquares is what Engine.Estimate promises: groups with a 2 × 2 block in full, with the bonus, and 2 for each other candy.
func (b box) solidSquares(bonus int) (sum int64) {
	b.eachGroup(func(cells []uint8) {
		n, worth := uint8(b.size), 2
		has := func(cell uint8) bool { return slices.Contains(cells, cell) }
		if slices.ContainsFunc(cells, func(c uint8) bool { return c%n < n-1 && has(c+1) && has(c+n) && has(c+n+1) }) {
			worth = len(cells) + bonus
		}
		sum += int64(worth * len(cells))
	})
	return sum
}

// Each engine is used for ever smaller boxes, so that what a large one leaves in its scratch space would show.
func TestLanesFollowThePlainRules(t *testing.T) {
	for name, engine := range engines() {
		dice, batch := rand.New(rand.NewPCG(1, 2)), new(lanes.Batch)
		for size := maxSize; size >= minSize; size-- {
			for kinds := 1; kinds <= flavourCount; kinds++ {
				t.Run(fmt.Sprintf("%s, size %d, %d flavours", name, size, kinds), func(t *testing.T) {
					checkLanes(t, engine, batch, size, kinds, dice)
				})
			}
		}
	}
}

func checkLanes(t *testing.T, engine *lanes.Engine, batch *lanes.Batch, size, kinds int, dice *rand.Rand) {
	n, start, last := size*size, newBox(size), tilt(dice.IntN(4))
	flavour := func() uint8 { return uint8(1 + (size+dice.IntN(kinds))%flavourCount) }
	for landed := range dice.IntN(n / 2) {
		start.place(1+dice.IntN(n-landed), flavour())
	}
	engine.Start(batch, size, start.cells[:n], lanes.Tilt(last))
	start.tilt(last)
	boxes := slices.Repeat([]box{start}, lanes.Width)
	for empties := batch.Empties(); empties > 0; empties-- {
		candy, next := flavour(), tilt(dice.IntN(4))
		engine.Step(batch, candy, lanes.NewRanks(func(lane int) int {
			rank := dice.IntN(empties)
			boxes[lane].placeAlongLines(last, rank, candy)
			boxes[lane].tilt(next)
			return rank
		}), lanes.Tilt(next))
		last = next
		// Looking settles the batch, so most steps must go unseen for unsettled ones to be tested.
		if empties > 1 && dice.IntN(n) > 3 {
			continue
		}
		var exact, solid lanes.Squares
		engine.Score(batch, &exact)
		bonus := empties % 3 * 30
		engine.Estimate(batch, &solid, bonus)
		for lane, want := range boxes {
			if got := engine.Box(batch, lane); !slices.Equal(got, want.cells[:n]) {
				t.Fatalf("lane %d holds\n%d, want\n%d", lane, got, want.cells[:n])
			}
			if int64(exact[lane]) != want.squares() || int64(solid[lane]) != want.solidSquares(bonus) {
				t.Fatalf("%d scores %d and is estimated at %d, want %d and %d",
					want.cells[:n], exact[lane], solid[lane], want.squares(), want.solidSquares(bonus))
			}
		}
	}
}

// BenchmarkPlayouts plays whole contest games by the rule, scoring included.
func BenchmarkPlayouts(b *testing.B) {
	const n = contestSize * contestSize
	flavours, tilts := dealFromSeed(contestSize, 0).flavours, make([]lanes.Tilt, n)
	for t := range tilts {
		tilts[t] = lanes.Tilt(ruleTilt(flavours, t))
	}
	run := func(name string, width int, play func(round int)) {
		b.Run(name, func(b *testing.B) {
			for round := 0; b.Loop(); round++ {
				play(round)
			}
			b.ReportMetric(float64(b.N*width)/b.Elapsed().Seconds(), "playouts/s")
		})
	}
	dice := rand.New(rand.NewPCG(1, 2))
	run("plain", 1, func(int) {
		box := newBox(contestSize)
		for t, flavour := range flavours {
			box.place(1+dice.IntN(n-t), flavour)
			box.tilt(tilt(tilts[t]))
		}
		box.squares()
	})
	for name, engine := range engines() {
		estimate := func(b *lanes.Batch, squares *lanes.Squares) { engine.Estimate(b, squares, 0) }
		batch, squares := new(lanes.Batch), new(lanes.Squares)
		for scoring, finish := range map[string]func(*lanes.Batch, *lanes.Squares){"exact": engine.Score, "estimated": estimate} {
			run(name+"/"+scoring, lanes.Width, func(round int) {
				engine.Start(batch, contestSize, make([]uint8, n), lanes.Front)
				engine.Play(batch, flavours, tilts, lanes.Futures(round))
				finish(batch, squares)
			})
		}
	}
}
