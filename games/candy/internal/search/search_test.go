package search

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
)

func emptyPosition(size int, dice *rand.Rand) Position {
	p := Position{Size: size, Box: make([]uint8, size*size), Flavours: make([]uint8, size*size)}
	for i := range p.Flavours {
		p.Flavours[i] = uint8(1 + dice.IntN(3))
	}
	return p
}

// land puts the next candy on an empty cell, counted from 0.
func (p Position) land(rank int) Position {
	p.Box = slices.Clone(p.Box)
	cell := slices.IndexFunc(p.Box, func(flavour uint8) bool {
		if flavour == 0 {
			rank--
		}
		return rank < 0
	})
	p.Box[cell] = p.Flavours[p.Landed]
	p.Landed++
	return p
}

// referee plays real moves in lane 0.
type referee struct {
	engine *lanes.Engine
	batch  lanes.Batch
}

func (r *referee) tilt(p Position, t lanes.Tilt) Position {
	r.engine.Start(&r.batch, p.Size, p.Box, t)
	p.Box, p.Last = r.engine.Box(&r.batch, 0), t
	return p
}

// worth is the mean score after a tilt under perfect play, by the definition.
func (r *referee) worth(p Position, t lanes.Tilt) (sum float64) {
	if p = r.tilt(p, t); p.empties() == 0 {
		var squares lanes.Squares
		r.engine.Score(&r.batch, &squares)
		return float64(squares[0]) * Points(p.Flavours)
	}
	for rank := range p.empties() {
		next := p.land(rank)
		sum += max(r.worth(next, lanes.Front), r.worth(next, lanes.Back), r.worth(next, lanes.Left), r.worth(next, lanes.Right))
	}
	return sum / float64(p.empties())
}

// scramble makes random moves until so many cells are empty and it is time to tilt.
func (r *referee) scramble(size, empties int, dice *rand.Rand) Position {
	p := emptyPosition(size, dice)
	for p.empties() > empties {
		p = r.tilt(p, lanes.Tilt(dice.IntN(lanes.Tilts))).land(dice.IntN(p.empties()))
	}
	return p
}

func TestEndgameIsSolvedExactly(t *testing.T) {
	r, dice := &referee{engine: lanes.New()}, rand.New(rand.NewPCG(1, 1))
	for trial := range 20 {
		p := r.scramble(3+trial%4, trial%5, dice)
		choice := Foresight.Choose(p, games.Thinking{Budget: games.Budget{Playouts: 1e7}, Rand: dice, Explain: true})
		reasons := choice.Reasons.(Reasons)
		for tilt, got := range reasons.Tilts {
			if want := r.worth(p, lanes.Tilt(tilt)); math.Abs(float64(got.Score)-want) > 1 || got.Score > reasons.Tilts[choice.Move].Score {
				t.Errorf("%+v: chose %d with %+v, but tilt %d is worth %.0f", p, choice.Move, reasons, tilt, want)
			}
		}
		if !reasons.Exact || len(reasons.Tilts) != lanes.Tilts {
			t.Errorf("%+v was not solved: %+v", p, reasons)
		}
	}
}

func TestChoicesDependOnNeitherEngineNorThreads(t *testing.T) {
	r, dice := &referee{engine: lanes.New()}, rand.New(rand.NewPCG(3, 3))
	fast, slow := newWorkspace(lanes.New), newWorkspace(lanes.NewPortable)
	// The small box can afford whole openings and the exact endgame, and the large one is only estimated.
	for _, game := range []struct{ size, playouts int }{{5, 2_500_000}, {9, 100_000}} {
		size, playouts := game.size, int64(game.playouts)
		var memo any
		for p := emptyPosition(size, dice); p.empties() > 0; {
			p = p.land(dice.IntN(p.empties()))
			choose := func(w *workspace, threads int) games.Choice[lanes.Tilt] {
				return Foresight.chooseWith(w, p, games.Thinking{
					Memo: memo, Budget: games.Budget{Playouts: playouts, Threads: threads}, Rand: games.Deal{}.Dice(p.Landed), Explain: true,
				})
			}
			want := choose(fast, 1)
			if got := choose(slow, 3); !reflect.DeepEqual(got, want) {
				t.Fatalf("size %d, candy %d: %+v, want %+v", size, p.Landed, got, want)
			}
			p, memo = r.tilt(p, want.Move), want.Memo
		}
	}
}

func TestLayoutIsTurnedToSuitTheBox(t *testing.T) {
	for _, want := range []string{"BRL", "FLR", "LBF", "RBF"} {
		p := emptyPosition(10, rand.New(rand.NewPCG(4, 4)))
		for i := range p.Flavours {
			p.Flavours[i] = uint8(1 + i%3)
		}
		// In the layout's own directions: four rows at the back, and six rows of three on each side.
		for cell := range p.Box {
			at := map[byte]int{'B': cell / 10, 'F': 9 - cell/10, 'R': cell % 10, 'L': 9 - cell%10}
			for flavour, reach := range []int{7, 6, 6} {
				if p.Box[cell] == 0 && at[want[flavour]] >= reach {
					p.Box[cell] = uint8(1 + flavour)
					p.Landed++
				}
			}
		}
		choice := Foresight.Choose(p, games.Thinking{Budget: games.Budget{Playouts: 5e6}, Rand: games.Deal{}.Dice(0), Explain: true})
		if got := choice.Reasons.(Reasons).Layout; got[0] != want[0] {
			t.Errorf("a box laid out as %s was taken for %s", want, got)
		}
	}
}

func TestTimeIsSharedOutWithinTheBudget(t *testing.T) {
	for _, style := range []Style{MonteCarlo, Commonest, BestLayout, Foresight} {
		p, thinking := emptyPosition(10, games.Deal{}.Dice(0)), games.Thinking{Budget: games.Budget{Time: 2 * time.Second}}
		for p.Landed = 1; p.empties() >= 0; p.Landed++ {
			share := time.Duration(style.allow(&p, thinking).allowance)
			takeover := time.Duration(style.allow(&p, games.Thinking{Budget: thinking.Budget}).allowance)
			if thinking.Spent += share; share <= 0 || takeover > thinking.Budget.Time/10 {
				t.Fatalf("%+v: candy %d gets %v, or %v after a takeover", style, p.Landed, share, takeover)
			}
		}
		if thinking.Spent < 1800*time.Millisecond || thinking.Spent > thinking.Budget.Time-startUp {
			t.Errorf("%+v: the shares add up to %v", style, thinking.Spent)
		}
	}
}

func TestWithoutTimeThePlanIsFollowed(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	r, p := &referee{engine: lanes.New()}, emptyPosition(10, dice).land(0)
	first := Foresight.Choose(p, games.Thinking{Budget: games.Budget{Playouts: 1}, Rand: dice})
	late := games.Thinking{Memo: first.Memo, Budget: games.Budget{Time: time.Second}, Spent: time.Second, Rand: dice, Explain: true}
	second := Foresight.Choose(r.tilt(p, first.Move).land(0), late)
	if want := first.Memo.(*Memo).Plan[1]; second.Move != want || len(second.Reasons.(Reasons).Tilts) > 0 {
		t.Errorf("played %d because of %+v, want %d without a search", second.Move, second.Reasons, want)
	}
}

// The bonus for solid groups steers the race, but is no part of a score.
func TestReasonsAreInTheGamesOwnPoints(t *testing.T) {
	const batches = 20
	r, dice := &referee{engine: lanes.New()}, rand.New(rand.NewPCG(6, 6))
	for _, empties := range []int{99, 60, 20} {
		p := r.scramble(10, empties, dice)
		choice := Foresight.Choose(p, games.Thinking{Budget: games.Budget{Playouts: 1e6}, Rand: dice, Explain: true})
		plan, want := choice.Memo.(*Memo).Plan, 0.0
		for futures := range lanes.Futures(batches) {
			var squares lanes.Squares
			r.engine.Start(&r.batch, p.Size, p.Box, choice.Move)
			r.engine.Play(&r.batch, p.Flavours[p.Landed:], plan[p.Landed:], futures)
			r.engine.Score(&r.batch, &squares)
			want += Points(p.Flavours) * float64(squares.Sum()) / (batches * lanes.Width)
		}
		if got := choice.Reasons.(Reasons).Tilts[choice.Move].Score; math.Abs(float64(got)-want) > want/20 {
			t.Errorf("with %d cells empty the tilt is put at %d, but its plan scores %.0f", empties, got, want)
		}
	}
}
