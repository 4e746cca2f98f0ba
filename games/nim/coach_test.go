package nim

import (
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

// split sorts every legal move by what the search says of it.
func (s searcher) split(v View) (winning, losing []move) {
	for pile, size := range v.Piles {
		for count := range size {
			if m := (move{pile + 1, count + 1}); s.wins(v, m) {
				winning = append(winning, m)
			} else {
				losing = append(losing, m)
			}
		}
	}
	return winning, losing
}

func TestCoachAgainstBruteForce(t *testing.T) {
	search := searcher{}
	for code := 2; code < 2*6*6*6*3; code++ {
		n := games.Int(code / 2)
		v := View{Piles: []games.Int{n % 6, n / 6 % 6, n / 36 % 6, n / 216}, Misere: code%2 == 1, Turn: code / 2 % 2}
		winning, losing := search.split(v)
		wins := winning != nil
		for _, m := range slices.Concat(winning, losing) {
			w := weigh(v, m, games.Thinking{})
			gametest.CheckMessages(t, w.Why)
			if w.Mistake != (wins && !slices.Contains(winning, m)) || wins != slices.Contains(winning, w.Better) || wins != (w.Worth.Value == 1) {
				t.Fatalf("%+v: the winning moves are %v, and the assessment of %v is %+v", v, winning, m, w)
			}
		}
		var drawn []move
		for _, win := range maths(v, games.Thinking{}).(Maths).Wins {
			drawn = append(drawn, move{win.Pile, win.Count})
		}
		h, reading := hint(v, games.Thinking{}), coach.Gauge(v)
		gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer)
		if !slices.Equal(drawn, winning) || wins != slices.Contains(winning, h.Move) || wins != (reading.Leader == v.Turn) {
			t.Fatalf("%+v: the winning moves are %v; the maths has %v, the hint %+v and the gauge %+v", v, winning, drawn, h, reading)
		}
		if promises := strings.HasPrefix(h.Nudge.String(), "You can win"); promises != wins {
			t.Fatalf("%+v: %s", v, h.Nudge)
		}
	}
}

func TestCoachSpeaksOfThePosition(t *testing.T) {
	v := View{Piles: []games.Int{3, 4, 5}}
	for got, want := range map[string]string{
		weigh(v, move{2, 1}, games.Thinking{}).Why.String(): "Taking 1 from pile 2 gave the win away: it left 3, 3 and 5, whose XOR is 5. " +
			"Taking 2 from pile 1 wins: it leaves 1, 4 and 5, whose XOR is 0.",
		hint(v, games.Thinking{}).Idea.String(): "The XOR of the piles is 2: the 2s do not pair up. " +
			"Find a pile whose split has the 2, and shrink it until every size pairs up.",
		hint(View{Piles: []games.Int{1, 1, 1e18}, Misere: true}, games.Thinking{}).Answer.String(): "Take 999,999,999,999,999,999 from pile 3. " +
			"That leaves 3 single stones, an odd number.",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPuzzlesHaveOneAnswerAmongEverMoreMoves(t *testing.T) {
	search, before := searcher{}, 0
	for level := 1; level <= games.PuzzleLevels; level++ {
		moves := 0
		for seed := range uint64(100) {
			p, err := Game.Puzzle(level, seed, games.Params{})
			if err != nil {
				t.Fatal(err)
			}
			position, _ := Game.Start(p, games.Deal{})
			v := position.View(0).Value().(View)
			winning := winningMoves(v)
			if level < 3 { // five piles of 15 are too many to search
				winning, _ = search.split(v)
			}
			if len(winning) != 1 || slices.Max(v.Piles) > 15 {
				t.Fatalf("level %d: %v is won by %v", level, v.Piles, winning)
			}
			for _, size := range v.Piles {
				moves += int(size)
			}
		}
		if moves <= before {
			t.Errorf("level %d has %d moves in all, and the level below has %d", level, moves, before)
		}
		before = moves
	}
}
