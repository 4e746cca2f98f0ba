package signboard

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
	"tiltyard/games/signboard/internal/jigsaw"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:    Game,
		Params:  []string{`{"grid":3}`},
		Illegal: []string{"1", "2 2", "0 1", "1 17", "1 65", "1 2 3", "done 1", "a b", "1.5 2"},
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func deal(grid int, seed uint64) state { return must(start(params{Grid: grid}, seed)) }

// original is the picture before it was shuffled.
func original(s state) jigsaw.Sheet {
	layout := make([]int, len(s.homes))
	for piece, home := range s.homes {
		layout[home] = piece
	}
	return s.seen.sheet.Arrange(layout)
}

func playAll(s state, moves ...string) state {
	for _, text := range moves {
		s = must(play(s, must(parse(text))))
	}
	return s
}

// Stored matches hold only a seed, so a failure here means that they would open with another picture.
func TestDealsNeverChange(t *testing.T) {
	for grid, want := range map[int]string{
		3: "fb15e0b21a6d0acc", 4: "17f80a900ab398d2", 5: "79ff0a7c1cb26523",
		6: "8b19cdff53f5e4ef", 7: "4ecab7752e79d0e9", 8: "ed1fdc2c6e82e052",
	} {
		hash := sha256.New()
		for seed := range uint64(25) {
			s := deal(grid, uint64(grid)*100+seed)
			hash.Write(s.seen.sheet.Pixels.Pix)
			hash.Write(fmt.Append(nil, s.homes))
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
			t.Errorf("grid %d hashes to %s, want %s", grid, got, want)
		}
	}
}

func TestEveryPieceHasSomethingToGoBy(t *testing.T) {
	for seed := range uint64(60) {
		sheet := deal(contestGrid, seed).seen.sheet
		for piece := range sheet.Pieces() {
			var low, high uint8 = 255, 0
			for at := range 32 * 32 {
				grey := color.GrayModel.Convert(sheet.Pixels.At(piece%8*32+at%32, piece/8*32+at/32)).(color.Gray).Y
				low, high = min(low, grey), max(high, grey)
			}
			if high-low < 16 {
				t.Errorf("seed %d: piece %d only runs from grey %d to %d", seed, piece+1, low, high)
			}
		}
	}
}

// Any sheet could have been cut from any arrangement of its pieces, and the view must be the same for all of them.
func TestAViewHoldsNothingOfTheHomes(t *testing.T) {
	s := deal(4, 1)
	twin := s
	twin.homes = rand.New(rand.NewPCG(1, 1)).Perm(16)
	twin = begin(original(twin), twin.homes)
	s, twin = playAll(s, "1 2", "3 16"), playAll(twin, "1 2", "3 16")
	if !reflect.DeepEqual(s.seen, twin.seen) {
		t.Error("two deals of the same sheet have different views")
	}
	if reflect.DeepEqual(reveal(s), reveal(twin)) {
		t.Error("the all-seeing view should tell them apart")
	}
	want := `{"grid":4,"piece_side":64,"pieces":[2,1,16,4,5,6,7,8,9,10,11,12,13,14,15,3],"swaps":2,"limit":64,"last":[3,16]}`
	if got := string(must(json.Marshal(s.seen))); got != want {
		t.Errorf("the view is %s, want %s", got, want)
	}
}

func TestFewestSwapsAgreesWithASearch(t *testing.T) {
	type order [6]int
	distance := map[order]int{{0, 1, 2, 3, 4, 5}: 0}
	for queue := []order{{0, 1, 2, 3, 4, 5}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if got := fewestSwaps(from[:]); got != distance[from] {
			t.Fatalf("%v takes %d swaps, not %d", from, distance[from], got)
		}
		for pair := range 36 {
			next := from
			next[pair/6], next[pair%6] = next[pair%6], next[pair/6]
			if _, seen := distance[next]; !seen {
				distance[next], queue = distance[from]+1, append(queue, next)
			}
		}
	}
	if len(distance) != 720 {
		t.Errorf("the search met %d orders of 720", len(distance))
	}
}

func TestEndingsAndScores(t *testing.T) {
	whole := original(deal(3, 0))
	twoAlike := whole.Arrange(inOrder(9))
	draw.Draw(twoAlike.Pixels, image.Rect(0, 0, 2*whole.Side(), whole.Side()), image.White, image.Point{}, draw.Src)
	waste := slices.Repeat([]string{"8 9"}, 34)
	for name, c := range map[string]struct {
		whole  jigsaw.Sheet
		moves  []string
		ending Ending
		score  int64
	}{
		"half way":          {whole, []string{"1 2"}, "", 0},
		"in the fewest":     {whole, []string{"2 1", "1 3"}, Restored, 1000},
		"in 2 too many":     {whole, []string{"8 9", "1 2", "8 9", "1 3"}, Restored, 500},
		"rounded up":        {whole, append(waste[:10:10], "1 2", "1 3"), Restored, 167},
		"on the last swap":  {whole, append(waste[:34:34], "1 2", "1 3"), Restored, 56},
		"out of swaps":      {whole, append(waste[:34:34], "1 2", "8 9"), OutOfSwaps, 0},
		"done":              {whole, []string{"1 2", "DONE"}, Done, 0},
		"pieces look alike": {twoAlike, []string{"2 3"}, Restored, 1000},
	} {
		s := playAll(begin(c.whole, []int{1, 2, 0, 3, 4, 5, 6, 7, 8}), c.moves...)
		if s.seen.ending != c.ending || s.score() != c.score {
			t.Errorf("%s: ended %q with %d, want %q with %d", name, s.seen.ending, s.score(), c.ending, c.score)
		}
	}
}

func TestEdgesRestoresEveryGridInTheFewestSwaps(t *testing.T) {
	const cases = 10
	for grid := minGrid; grid <= contestGrid; grid++ {
		p, restored := must(Game.Params(fmt.Appendf(nil, `{"grid":%d}`, grid))), 0
		for seed := range uint64(cases) {
			players := []games.Player{must(Game.Player("edges"))}
			switch score := must(Game.Run(p, games.Deal{Seed: 5000 + seed}, players, games.Budget{})).Scores[0]; score {
			case fullScore:
				restored++
			case 0:
			default:
				t.Errorf("grid %d, seed %d: it wasted swaps, and scored %d", grid, 5000+seed, score)
			}
		}
		if restored < cases*9/10 {
			t.Errorf("grid %d: only %d of %d were restored", grid, restored, cases)
		}
	}
}

func TestEdgesTakesOverWithAnyMemo(t *testing.T) {
	greedy, edges := strategies()[1].Choose, strategies()[2].Choose
	messed := playAll(deal(5, 7), "1 25", "2 9", "9 13")
	for name, memo := range map[string]any{
		"none":               nil,
		"an earlier ply's":   edges(deal(5, 7).seen, games.Thinking{}).Memo,
		"another deal's":     edges(deal(3, 8).seen, games.Thinking{}).Memo,
		"another strategy's": greedy(messed.seen, games.Thinking{}).Memo,
		"another game's":     42,
	} {
		s, astray := messed, math.MaxInt
		for turn(s) != games.Nobody {
			choice := edges(s.seen, games.Thinking{Memo: memo})
			why := choice.Reasons.(reasons)
			s = must(play(s, choice.Move))
			if home := reveal(s).Home(why.Piece); why.Place != home || s.seen.Place(why.Piece) != home || why.Astray >= astray {
				t.Fatalf("memo %s: %v, for %+v, is not a step home", name, choice.Move, why)
			}
			astray = why.Astray
		}
		if s.seen.ending != Restored {
			t.Errorf("memo %s: it ended %q", name, s.seen.ending)
		}
	}
}

func TestAStrategyStopsWhenItsPlanWasWrong(t *testing.T) {
	s := deal(3, 0)
	s = begin(original(s), inOrder(9))
	s.homes = []int{1, 0, 2, 3, 4, 5, 6, 7, 8} // the pixels say that nothing needs to move
	if choice := strategies()[2].Choose(s.seen, games.Thinking{}); choice.Move.String() != "done" {
		t.Errorf("it played %v", choice.Move)
	}
}

func BenchmarkStart(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		deal(contestGrid, seed)
	}
}

func BenchmarkPlan(b *testing.B) {
	var sheets []jigsaw.Sheet
	for seed := range uint64(20) {
		sheets = append(sheets, deal(contestGrid, seed).seen.sheet)
	}
	for i := 0; b.Loop(); i++ {
		jigsaw.Assemble(sheets[i%len(sheets)])
	}
}
