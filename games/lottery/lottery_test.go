package lottery

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func playAll(t *testing.T, s state, moves ...string) state {
	t.Helper()
	for _, text := range moves {
		m, err := parse(text)
		if err == nil {
			s, err = play(s, m)
		}
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
	}
	return s
}

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:    Game,
		Params:  []string{`{"vases":30,"players":12}`, `{"vases":2,"players":60}`, `{"vases":30,"players":2}`},
		Illegal: []string{"0 1", "7 1", "1 25", "1 -1", "1"},
		// Each token moves among the vases that were not looked into after it fell, unless it was seen.
		Twin: func(given games.Params, deal games.Deal, moves []string, dice *rand.Rand) games.Deal {
			var p params
			raw, _ := given.MarshalJSON()
			if err := json.Unmarshal(raw, &p); err != nil {
				t.Fatal(err)
			}
			s, _ := start(p, deal.Seed)
			known, drops := playAll(t, s, moves...).seen.Knowledge(), slices.Clone(s.drops)
			for i := range drops {
				if other := dice.IntN(p.Vases); known[drops[i]-1].LookedOn <= i && known[other].LookedOn <= i {
					drops[i] = byte(other + 1)
				}
			}
			return games.Deal{Input: strings.Trim(fmt.Sprintf("%d", drops), "[]")}
		},
	})
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		moves []string
		want  Ending
		score int64
	}{
		{[]string{"1 1", "2 1", "2 4", "1 0", "3 5"}, Won, 1},
		{[]string{"3 5", "2 1", "1 0", "1 0", "2 5"}, Won, 1}, // by a forged 5
		{[]string{"1 0", "1 0", "1 0", "1 0", "3 5"}, Tied, 0},
		{[]string{"1 0", "1 0", "1 0", "1 0", "2 5"}, Absent, 0},
		{[]string{"3 5", "2 1", "2 2", "1 0", "3 5"}, Caught, 0},
	} {
		s := playAll(t, begin(params{3, 5}, []byte{1, 1, 2, 1}), c.moves...)
		if got := reveal(s).Opened.Ending; got != c.want || scores(s)[0] != c.score {
			t.Errorf("%q: got %s and %v, want %s and %d", c.moves, got, scores(s), c.want, c.score)
		}
	}
}

func TestThereIsNoVerdictBeforeTheLastDay(t *testing.T) {
	s := playAll(t, begin(params{2, 5}, []uint8{2, 2, 2, 2}), "1 5", "2 1")
	if d := reveal(s).Opened; d.Ending != "" || !slices.Equal(d.Tokens[1], []int{1, 1, 2, 3}) {
		t.Errorf("on day 3 the vases open as %+v", d)
	}
}

func TestALookShowsTodaysTokenAndKeepsDuplicates(t *testing.T) {
	s := playAll(t, begin(params{3, 6}, []byte{1, 2, 1, 1, 3}), "1 3", "1 6", "1 0")
	if got := s.seen.Last.Seen; !slices.Equal(got, []int{1, 3, 3, 6}) {
		t.Errorf("saw %v", got)
	}
}

func TestTheLastDayTakesOnlyTheOwnToken(t *testing.T) {
	s := playAll(t, begin(params{2, 2}, []byte{1}), "1 0")
	for _, token := range []int{0, 1} {
		if _, err := play(s, move{1, token}); err == nil {
			t.Errorf("token %d was accepted", token)
		}
	}
}

// Averages over every deal that fits what was seen.
func TestExpectedTokensAgainstEveryDeal(t *testing.T) {
	p, moves := params{3, 8}, []string{"1 2", "2 0", "3 8", "1 0", "2 1"}
	actual := playAll(t, begin(p, []byte{3, 1, 2, 3, 1, 2, 2}), moves...).seen
	want, _ := json.Marshal(actual)
	sums, deals := make([]float64, 3), 0.0
	for code := range 2187 {
		drops := make([]byte, 7)
		for i := range drops {
			drops[i], code = byte(1+code%3), code/3
		}
		s := playAll(t, begin(p, drops), moves...)
		if got, _ := json.Marshal(s.seen); string(got) == string(want) {
			deals++
			for i := range sums {
				sums[i] += float64(len(s.contents(i + 1)))
			}
		}
	}
	for i, vase := range actual.Knowledge() {
		if got := float64(len(vase.Forged)+len(vase.Seen)) + vase.Unseen; math.Abs(got-sums[i]/deals) > 1e-9 {
			t.Errorf("vase %d: expected %v tokens, but the deals average %v", i+1, got, sums[i]/deals)
		}
	}
}
