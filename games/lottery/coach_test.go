package lottery

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

// playedBy lists the positions of a game, the last included, and the moves between them.
func playedBy(choose func(View, games.Thinking) games.Choice[move], p params, seed uint64) (states []state, moves []move) {
	s, _ := start(p, seed)
	for dice := rand.New(rand.NewPCG(seed, 7)); turn(s) == 0; {
		m := choose(s.seen, games.Thinking{Rand: dice, Budget: games.Budget{Playouts: 1}}).Move
		states, moves = append(states, s), append(moves, m)
		s, _ = play(s, m)
	}
	return append(states, s), moves
}

// everyDeal plays some moves on every deal there is, and visits the ones that show the player the same as a view.
func everyDeal(v View, moves []move, visit func(state)) {
	drops := make([]byte, v.Players-1)
	for n := range int(math.Pow(float64(v.Vases), float64(len(drops)))) {
		for i := range drops {
			drops[i], n = byte(1+n%v.Vases), n/v.Vases
		}
		s := begin(params{v.Vases, v.Players}, drops)
		for _, m := range moves {
			s, _ = play(s, m)
		}
		if reflect.DeepEqual(s.seen, v) {
			visit(s)
		}
	}
}

func TestTheMathsAgreesWithCountingEveryDeal(t *testing.T) {
	for seed := range uint64(48) {
		p := []params{{2, 2}, {2, 8}, {3, 6}, {4, 5}, {5, 4}, {3, 5}}[seed%6]
		states, moves := playedBy(chooseRandom, p, seed)
		for ply, s := range states {
			lowest, twice := make([]float64, p.Vases), make([]float64, p.Vases)
			var deals, ties, wins float64
			everyDeal(s.seen, moves[:ply], func(other state) {
				other.seen.Day = p.Players + 1
				d := open(other)
				deals++
				if wins += float64(scores(other)[0]); d.Ending == Tied {
					ties++
				} else {
					lowest[d.Fewest[0]-1]++
				}
				for i, tokens := range d.Tokens {
					twice[i] += float64(min(repeated(tokens), 1))
				}
			})
			m := maths(s.seen, games.Thinking{}).(Maths)
			for i, vase := range m.Vases {
				if math.Abs(vase.Lowest-lowest[i]/deals)+math.Abs(vase.Twice-twice[i]/deals)+math.Abs(m.Tie-ties/deals) > slack {
					t.Fatalf("%v after %v: got %+v, but of %v deals %v tie, %v are lowest and %v hold a number twice",
						p, moves[:ply], m, deals, ties, lowest, twice)
				}
			}
			if ply == len(moves) && math.Abs(m.Win.Value-wins/deals) > 4*m.Win.Error+slack {
				t.Errorf("%v after %v: the chance of winning is %v, not %+v", p, moves, wins/deals, m.Win)
			}
		}
	}
}

func TestTheCoachIgnoresTheTruth(t *testing.T) {
	states, _ := playedBy(chooseRandom, params{6, 24}, 3)
	for _, s := range states {
		if !reflect.DeepEqual(maths(s.seen, games.Thinking{}), maths(reveal(s), games.Thinking{})) ||
			!reflect.DeepEqual(gauge(s.seen), gauge(reveal(s))) {
			t.Fatalf("day %d looks different to the coach once the vases are opened", s.seen.Day)
		}
	}
}

func TestSpoilingTheFavouriteIsNamed(t *testing.T) {
	s := begin(params{2, 5}, []byte{2, 2, 2, 2})
	for _, m := range []move{{1, 5}, {2, 1}, {2, 2}, {1, 0}} {
		s, _ = play(s, m)
	}
	got := weigh(s.seen, move{1, 5}, games.Thinking{})
	if !got.Mistake || got.Loss != (games.Estimate{Value: 1, Exact: true}) || got.Better != (move{2, 5}) || !strings.Contains(got.Why.String(), "already held a 5") {
		t.Errorf("got %+v", got)
	}
}

func TestHintsAreLegalAndBlamelessAtEverySize(t *testing.T) {
	for _, p := range []params{{2, 2}, {30, 2}, {2, 300}, {30, 300}, {20, 100}, {6, 24}} {
		states, moves := playedBy(chooseRandom, p, 1)
		for _, ply := range []int{0, len(moves) / 2, len(moves) - 2, len(moves) - 1} {
			v := states[ply].seen
			h := hint(v, games.Thinking{})
			gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer)
			if _, err := play(states[ply], h.Move); err != nil {
				t.Fatalf("%v, day %d: %v", p, v.Day, err)
			}
			if w := weigh(v, h.Move, games.Thinking{}); w.Better != h.Move || w.Loss.Value != 0 || !(w.Worth.Value >= 0 && w.Worth.Value <= 1) {
				t.Errorf("%v, day %d: the hint %v is judged %+v", p, v.Day, h.Move, w)
			}
		}
	}
}

// BenchmarkCoach takes a random game of the contest's size, in which nearly every move has to be compared with a better.
func BenchmarkCoach(b *testing.B) {
	states, moves := playedBy(chooseRandom, params{contestVases, contestPlayers}, 1)
	late := states[len(moves)-1-playedNights].seen
	b.Run("hint", func(b *testing.B) {
		for b.Loop() {
			hint(late, games.Thinking{})
		}
	})
	b.Run("gauge", func(b *testing.B) {
		for b.Loop() {
			gauge(late)
		}
	})
	b.Run("review", func(b *testing.B) {
		for b.Loop() {
			for ply, m := range moves {
				weigh(states[ply].seen, m, games.Thinking{})
			}
		}
	})
}
