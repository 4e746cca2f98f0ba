package signboard

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

// swapsToGo goes by the true places of the pieces, which the coach never sees.
func swapsToGo(s state) int {
	targets := make([]int, len(s.homes))
	for place, piece := range s.seen.layout {
		targets[place] = s.homes[piece]
	}
	return fewestSwaps(targets)
}

// trueSeams counts the seams whose pieces were side by side in the picture.
func trueSeams(s state) (n int) {
	grid := s.seen.Grid()
	for place, piece := range s.seen.layout {
		home := s.homes[piece]
		if place%grid < grid-1 && home%grid < grid-1 && s.homes[s.seen.layout[place+1]] == home+1 {
			n++
		}
		if place+grid < len(s.homes) && s.homes[s.seen.layout[place+grid]] == home+grid {
			n++
		}
	}
	return n
}

func TestTheCoachFlagsJustTheWastedSwaps(t *testing.T) {
	for grid := minGrid; grid <= contestGrid; grid++ {
		s, _ := start(params{Grid: grid}, 4)
		if homes := s.seen.study().Homes; !slices.Equal(homes, s.homes) {
			t.Errorf("grid %d: the solver misreads this picture as %v, not %v", grid, homes, s.homes)
			continue
		}
		thinking := games.Thinking{Rand: rand.New(rand.NewPCG(1, uint64(grid)))}
		expected := weigh(s.seen, move{}, thinking).Worth.Value
		for turn(s) == 0 {
			h := hint(s.seen, thinking)
			m := h.Move
			if s.seen.swaps%4 == 0 {
				m = swapAny(s.seen, thinking).Move
			}
			assessment := weigh(s.seen, m, thinking)
			gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer, assessment.Why)
			next, _ := play(s, m)
			if wasted := swapsToGo(next) > swapsToGo(s); assessment.Mistake != wasted {
				t.Fatalf("grid %d, swap %d: wasted is %v, but got %+v", grid, s.seen.swaps, wasted, assessment)
			}
			s, expected = next, expected-assessment.Loss.Value
			if m := s.seen.maths(); m.Fitting() != trueSeams(s) || m.Needed != swapsToGo(s) || !reflect.DeepEqual(m, reveal(s).maths()) {
				t.Fatalf("grid %d, swap %d: %d seams fit and %d swaps are needed, but got %+v", grid, s.seen.swaps, trueSeams(s), swapsToGo(s), m)
			}
		}
		if s.seen.ending != Restored || expected != float64(s.score()) {
			t.Errorf("grid %d: par less the losses is %v, and the game ended %s on %d", grid, expected, s.seen.ending, s.score())
		}
	}
}

func BenchmarkCoach(b *testing.B) {
	s, _ := start(params{Grid: contestGrid}, 1)
	b.Run("first hint", func(b *testing.B) {
		for b.Loop() {
			studies.Purge()
			hint(s.seen, games.Thinking{})
		}
	})
	b.Run("gauge", func(b *testing.B) {
		for b.Loop() {
			gauge(s.seen)
		}
	})
}
