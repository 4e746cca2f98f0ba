package candy

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

// randomGame lists the views of a game of random tilts, with the tilt made in each.
func randomGame(size int, seed uint64) (views []View, tilts []tilt) {
	dice := rand.New(rand.NewPCG(seed, 5))
	for s := begin(size, dealFromSeed(size, seed)); turn(s) == 0; {
		t := tilt(dice.IntN(len(tiltLetters)))
		views, tilts = append(views, s.seen), append(tilts, t)
		s, _ = play(s, t)
	}
	return views, tilts
}

// meanAfter is a tilt's mean score under perfect play, by the plain rules.
func meanAfter(v View, t tilt) (mean float64) {
	if v.full() {
		return float64(v.Score())
	}
	empties := len(v.flavours) - v.landed
	for rank := range empties {
		next := v.tilt(t).land(rank + 1)
		mean += max(meanAfter(next, front), meanAfter(next, back), meanAfter(next, left), meanAfter(next, right))
	}
	return mean / float64(empties)
}

func TestExactForecastsAgreeWithThePlainRules(t *testing.T) {
	for size := minSize; size <= 6; size++ {
		views, tilts := randomGame(size, 1)
		for ply := len(views) - 5; ply < len(views)-1; ply++ {
			v, best := views[ply], 0.0
			for way, forecast := range maths(v, games.Thinking{}).(Maths).Tilts {
				want := meanAfter(v, tilt(way))
				if best = max(best, want); !forecast.Score.Exact || math.Abs(forecast.Score.Value-want) > 1 {
					t.Errorf("size %d, ply %d: got %+v, want exactly %v", size, ply, forecast, want)
				}
			}
			loss := weigh(v, tilts[ply], games.Thinking{}).Loss
			if want := best - meanAfter(v, tilts[ply]); !loss.Exact || math.Abs(loss.Value-want) > 1 {
				t.Errorf("size %d, ply %d: the loss is %+v, want exactly %v", size, ply, loss, want)
			}
		}
	}
}

func TestHintsAgreeWithTheMathsAtEverySize(t *testing.T) {
	for size := minSize; size <= maxSize; size++ {
		views, _ := randomGame(size, 2)
		for _, v := range []View{views[0], views[len(views)/2], views[len(views)-7]} {
			m, h := maths(v, games.Thinking{}).(Maths), hint(v, games.Thinking{})
			gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer)
			for _, forecast := range m.Tilts {
				if score := forecast.Score.Value; !(score > 0 && score <= m.Tilts[h.Move].Score.Value && score <= perfectScore) {
					t.Errorf("size %d, candy %d: the hint is %v, and the maths %+v", size, v.landed, h.Move, m.Tilts)
				}
			}
			if wall, _ := parse(m.Walls[1:2]); m.Playouts > 0 && !strings.Contains(h.Idea.String(), "mint "+wallName(wall).String()) {
				t.Errorf("size %d, candy %d: the walls are %s, and the idea is %q", size, v.landed, m.Walls, h.Idea)
			}
			if m.Futures[0].Score > m.Futures[1].Score || m.Futures[1].Score > m.Futures[2].Score {
				t.Errorf("size %d, candy %d: the futures are out of order: %v", size, v.landed, m.Futures)
			}
		}
	}
}

// BenchmarkCoach takes a random game of the contest's size, in which most moves have to be compared with a better.
func BenchmarkCoach(b *testing.B) {
	views, tilts := randomGame(10, 1)
	b.Run("hint", func(b *testing.B) {
		for b.Loop() {
			hint(views[0], games.Thinking{}) // the first has the longest playouts
		}
	})
	b.Run("gauge", func(b *testing.B) {
		for b.Loop() {
			gauge(views[90])
		}
	})
	b.Run("review", func(b *testing.B) {
		for b.Loop() {
			for ply, v := range views {
				weigh(v, tilts[ply], games.Thinking{})
			}
		}
	})
}
