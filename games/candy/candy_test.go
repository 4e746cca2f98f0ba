package candy

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func (d deal) input() string {
	return strings.NewReplacer("[", "", "]", "\n").Replace(fmt.Sprint(ints(d.flavours)) + strings.ReplaceAll(fmt.Sprint(d.places), " ", "\n"))
}

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:    Game,
		Params:  []string{`{"size":3}`, `{"size":12}`},
		Illegal: []string{"U", "FB", "F F", "1"},
		Twin: func(p games.Params, from games.Deal, moves []string, dice *rand.Rand) games.Deal {
			var size int
			if _, err := fmt.Sscan(p.Text("size"), &size); err != nil {
				t.Fatal(err)
			}
			d := dealFromSeed(size, from.Seed)
			for i := len(moves) + 1; i < len(d.places); i++ {
				d.places[i] = 1 + dice.IntN(len(d.places)-i)
			}
			return games.Deal{Input: d.input()}
		},
	})
}

func alwaysFront(seed uint64) int64 {
	s := begin(10, dealFromSeed(10, seed))
	for turn(s) != games.Nobody {
		s, _ = play(s, front)
	}
	return s.seen.Score()
}

// The figures are those of the contest's own tools.
func TestAlwaysFrontScoresAsInTheContest(t *testing.T) {
	if got := alwaysFront(0); got != 110_648 {
		t.Errorf("seed 0 scores %d, want 110648", got)
	}
	var sum int64
	for seed := range uint64(100) {
		sum += alwaysFront(seed)
	}
	if sum != 14_405_275 {
		t.Errorf("seeds 0-99 score %d in all, want 14405275", sum)
	}
}

func TestScoreOfTheStatementsExample(t *testing.T) {
	flavours := []uint8(strings.Repeat("\x01", 9) + strings.Repeat("\x02", 9) + strings.Repeat("\x03", 7))
	if got := score(1+49+9+16+25+25, flavours); got != 592_417 {
		t.Errorf("got %d, want 592417", got)
	}
}

func TestTiltsSlideTowardTheirOwnWall(t *testing.T) {
	for way, want := range map[tilt]string{
		front: "[1 3 2 4 0 0 0 0 0]",
		back:  "[0 0 0 1 0 0 4 3 2]",
		left:  "[1 2 0 3 0 0 4 0 0]",
		right: "[0 1 2 0 0 3 0 0 4]",
	} {
		b := newBox(3)
		copy(b.cells[:], []uint8{1, 0, 2, 0, 3, 0, 4, 0, 0})
		b.tilt(way)
		if got := fmt.Sprint(ints(b.cells[:9])); got != want {
			t.Errorf("%v gives %s, want %s", way, got, want)
		}
	}
}

func TestBadInputNamesItsLine(t *testing.T) {
	good := dealFromSeed(3, 1).input()
	for input, want := range map[string]string{
		"4" + good[1:]:     "line 1: flavour 1 of 9 must be from 1 to 3, not 4",
		good[:len(good)-2]: "line 9: the input ends where the place of candy 9 should follow",
		good + "1\n":       `line 11: extra input "1" after the last place`,
	} {
		if _, err := load(params{3}, strings.NewReader(input)); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
