package lottery

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/lottery/internal/plan"
)

type chooser = func(View, games.Thinking) games.Choice[move]

var unlimited = games.Budget{Playouts: 1}

// playUntil lets a strategy play up to the morning of a day.
func playUntil(t testing.TB, s state, day int, choose chooser, thinking games.Thinking) state {
	t.Helper()
	for s.seen.Day < day {
		var err error
		if s, err = play(s, choose(s.seen, thinking).Move); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// winsAfter counts a strategy's wins when it takes over on a day from random play.
func winsAfter(t *testing.T, p params, day, cases int, choose chooser, budget games.Budget) (wins int) {
	t.Helper()
	for seed := range uint64(cases) {
		s, _ := start(p, seed)
		s = playUntil(t, s, day, chooseRandom, games.Thinking{Rand: games.Deal{Seed: seed}.Dice(0)})
		wins += int(scores(playUntil(t, s, p.Players+1, choose, games.Thinking{Budget: budget}))[0])
	}
	return wins
}

func TestForesightLosesLessThanEveryPublishedStrategy(t *testing.T) {
	for _, c := range []struct {
		size       params
		day, cases int
	}{
		{params{20, 100}, 1, 200},
		{params{20, 100}, 60, 150},
		{params{6, 24}, 1, 300},
		{params{6, 24}, 15, 300},
		{params{12, 30}, 1, 200},
		{params{30, 100}, 1, 50},
	} {
		losses := c.cases - winsAfter(t, c.size, c.day, c.cases, chooseForesight, unlimited)
		for _, rival := range []chooser{chooseStuff, chooseEverywhere, chooseHybrid, chooseNarrow, chooseTwoCandidates} {
			if theirs := c.cases - winsAfter(t, c.size, c.day, c.cases, rival, unlimited); losses >= theirs {
				t.Errorf("%+v: it lost %d games, and a published strategy %d", c, losses, theirs)
			}
		}
	}
}

func TestALongGameLeavesHopelessVasesAlone(t *testing.T) {
	s, _ := start(params{4, 120}, 1)
	for token := 1; token <= 60; token++ {
		s = playAll(t, s, fmt.Sprint("1 ", token))
	}
	s = playAll(t, s, "1 0", "2 0", "3 0", "4 0")
	w := &workspace{planner: plan.Planner{Network: anySizeNetwork()}}
	w.recall(s.seen)
	var kept [4]bool
	for _, option := range w.inReach(w.planner.Weigh(&w.belief, 4)) {
		kept[option.Vase] = true
	}
	if kept != [4]bool{false, true, true, true} {
		t.Errorf("the vases in reach are %v, want all but the one with 60 forgeries", kept)
	}
}

func TestForesightPlaysTheSameOnceItsClockHasRunOut(t *testing.T) {
	late := games.Thinking{Budget: games.Budget{Time: games.DefaultTime}, Spent: time.Hour}
	for seed := range uint64(10) {
		s, _ := start(params{20, 100}, seed)
		for turn(s) == 0 {
			want := chooseForesight(s.seen, games.Thinking{Budget: unlimited}).Move
			if got := chooseForesight(s.seen, late).Move; got != want {
				t.Fatalf("seed %d, day %d: it plays %v, and with time to spare %v", seed, s.seen.Day, got, want)
			}
			s, _ = play(s, want)
		}
	}
}

// The sum is the same on every processor, and with -tags purego. It changes only with the networks or the planner.
func TestForesightRepeatsItsMoves(t *testing.T) {
	sum := crc32.NewIEEE()
	for seed := range uint64(20) {
		for _, p := range []params{{20, 100}, {6, 24}} {
			s, _ := start(p, seed)
			end := playUntil(t, s, p.Players+1, chooseForesight, games.Thinking{Budget: unlimited})
			if err := json.NewEncoder(sum).Encode(end.seen); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got, want := fmt.Sprintf("%08x", sum.Sum32()), "930c4b17"; got != want {
		t.Errorf("the moves sum to %s, want %s", got, want)
	}
}

func TestReasonsAreSmallAndAgreeWithTheView(t *testing.T) {
	for _, strategy := range strategies()[1:] {
		s, _ := start(params{20, 100}, 7)
		var last reasons
		for turn(s) == 0 {
			choice := strategy.Choose(s.seen, games.Thinking{Budget: unlimited, Explain: true})
			last = choice.Reasons.(reasons)
			if text, err := json.Marshal(last); err != nil || len(text) > 250 || last.Aim == "" {
				t.Fatalf("%s, day %d: %s, %v", strategy.ID, s.seen.Day, text, err)
			}
			chances := 0.0
			for _, c := range last.Candidates {
				known := s.seen.Knowledge()[c.Vase-1]
				want := float64(len(known.Forged)+len(known.Seen)) + known.Unseen
				if chances += c.Chance; math.Abs(c.Tokens-want) > 0.0051 || chances > 1.002 {
					t.Fatalf("%s, day %d: %+v, where vase %d should hold %v", strategy.ID, s.seen.Day, last, c.Vase, want)
				}
			}
			s, _ = play(s, choice.Move)
		}
		if draw := open(s); last.Win != nil && (*last.Win < 0.99 || last.Candidates[0].Vase != draw.Fewest[0]) {
			t.Errorf("%s ended on %+v, and vase %d won", strategy.ID, last, draw.Fewest[0])
		}
	}
}

// BenchmarkTakeover reports the wins after each other strategy has played up to a day, beside its wins if left alone.
func BenchmarkTakeover(b *testing.B) {
	all := strategies()
	for _, first := range all[:len(all)-1] {
		for _, day := range []int{30, 60, 85} {
			b.Run(fmt.Sprintf("%s/day=%d", first.ID, day), func(b *testing.B) {
				var taken, alone int64
				for seed := range uint64(b.N) {
					thinking := games.Thinking{Budget: unlimited, Rand: games.Deal{Seed: seed}.Dice(0)}
					s, _ := start(params{20, 100}, seed)
					s = playUntil(b, s, day, first.Choose, thinking)
					taken += scores(playUntil(b, s, 101, chooseForesight, thinking))[0]
					alone += scores(playUntil(b, s, 101, first.Choose, thinking))[0]
				}
				b.ReportMetric(float64(taken)/float64(b.N), "wins/op")
				b.ReportMetric(float64(alone)/float64(b.N), "alone/op")
			})
		}
	}
}
