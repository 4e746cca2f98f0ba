package arena

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/twopiles"
)

// tallied sums up made-up seeds, each given as the first seat's score in every line-up.
func tallied(p Plan, seeds [][]int64) Summary {
	t := newTally(p)
	for _, scores := range seeds {
		var played seedGames
		for _, score := range scores {
			played = append(played, Played{Scores: []int64{score, 1 - score}[:len(p.Game.Seats)]})
		}
		t.add(played)
	}
	return t.summary(Run{Plan: p})
}

func times(n int, scores ...int64) [][]int64 { return slices.Repeat([][]int64{scores}, n) }

func near(t *testing.T, what string, tolerance float64, got []float64, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= tolerance }) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// The figures are from ttest_1samp, ttest_rel and binomtest in SciPy 1.18.
func TestStatisticsAgreeWithSciPy(t *testing.T) {
	s := tallied(planOf(t, candy.Game, "", "0-7", "rule", "random"),
		[][]int64{{812, 790}, {640, 655}, {733, 700}, {905, 861}, {598, 560}, {771, 775}, {688, 641}, {850, 802}})
	near(t, "the mean's interval", 1e-6, s.Entrants[0].Interval[:], 661.5754136, 837.6745864)
	near(t, "the difference's interval", 1e-6, s.Pair(1, 0).Interval[:], -46.6991414, -6.5508586)
	near(t, "the paired t-test", 1e-9, []float64{s.Pairs[0].P}, 0.0164645501)

	alone := planOf(t, lottery.Game, "", "0-99999", "hybrid")
	for _, c := range []struct {
		won, lost int
		low, high float64
	}{{225, 25, 0.8565483, 0.9313451}, {0, 20, 0, 0.1611252}, {20, 0, 0.8388748, 1}, {1, 2, 0.0614919, 0.7923404}} {
		s := tallied(alone, slices.Concat(times(c.won, 1), times(c.lost, 0)))
		near(t, "Wilson's interval", 1e-6, s.Entrants[0].Interval[:], c.low, c.high)
	}
	two := planOf(t, lottery.Game, "", "0-99999", "hybrid", "narrow")
	large, small := tallied(two, slices.Concat(times(10150, 1, 0), times(9850, 0, 1))), tallied(two, times(4, 0, 1))
	near(t, "the sign test", 1e-8, []float64{large.Pairs[0].P, small.Pairs[0].P}, 0.0344913726, 0.125)
}

// The table (Cavo and others, 2012) and its figures are from the tests of the R package contingencytables.
func TestPairedRatesAgreeWithPublishedFigures(t *testing.T) {
	p := tallied(planOf(t, lottery.Game, "", "1-161", "hybrid", "narrow"),
		slices.Concat(times(59, 1, 1), times(6, 1, 0), times(16, 0, 1), times(80, 0, 0))).Pairs[0]
	near(t, "Tango's interval", 5e-5, []float64{p.Difference, p.Interval[0], p.Interval[1]}, -0.0621, -0.1240, -0.0054)
	near(t, "McNemar's exact test", 5e-7, []float64{p.P}, 0.052479)
}

func TestADuelsTwoGamesOnASeedAreNotTakenAsIndependent(t *testing.T) {
	const trials, seeds = 1000, 100
	plan, dice := planOf(t, nim.Game, "", "1-100", "easy", "hard"), rand.New(rand.NewPCG(1, 2))
	// The two are equally strong. With the chance alike, whoever wins from one seat wins from the other too.
	for _, alike := range []float64{1, 0.75, 0.5} {
		covered, significant := 0, 0
		for range trials {
			var results [][]int64
			for range seeds {
				first := dice.Int64N(2)
				if results = append(results, []int64{first, first}); dice.Float64() < alike {
					results[len(results)-1][1] = 1 - first
				}
			}
			s := tallied(plan, results)
			if i := s.Entrants[0].Interval; i[0] <= 0.5 && 0.5 <= i[1] {
				covered++
			}
			if s.Pairs[0].Significant {
				significant++
			}
		}
		if covered < 925 || covered > 975 || significant > 65 {
			t.Errorf("alike %v: of %d runs, %d intervals hold the truth and %d find a difference", alike, trials, covered, significant)
		}
	}
}

func TestAnIntervalStaysWithinTheRangeOfTheScore(t *testing.T) {
	s := tallied(planOf(t, candy.Game, "", "0-1", "rule", "random"), [][]int64{{650_000, 100_000}, {520_000, 400_000}})
	near(t, "the mean's interval", 0, s.Entrants[0].Interval[:], 0, 1e6)
	near(t, "the difference's interval", 0, s.Pairs[0].Interval[:], -1e6, 1e6)

	// Two of these coins are at most 18.
	plan := planOf(t, twopiles.Game, `{"size":2}`, "0-1", "greedy", "optimal")
	sums := newTally(plan)
	sums.add(seedGames{{Scores: []int64{17, 3}}, {Scores: []int64{4, 16}}})
	sums.add(seedGames{{Scores: []int64{5, 3}}, {Scores: []int64{4, 4}}})
	near(t, "a duel's interval", 0, sums.summary(Run{Plan: plan}).Entrants[0].Interval[:], 0, 18)
}

func TestAnUnfinishedDuelIsNoLoss(t *testing.T) {
	plan := planOf(t, nim.Game, "", "0-1", "easy", "hard")
	stopped := Played{Scores: []int64{0, 0}, Ruling: Ruling{Verdict: Unfinished}}
	sums := newTally(plan)
	sums.add(seedGames{stopped, stopped})
	sums.add(seedGames{{Scores: []int64{1, 0}}, stopped})
	s := sums.summary(Run{Plan: plan})
	near(t, "the win rates", 0, []float64{s.Entrants[0].Mean, s.Entrants[1].Mean}, 2.5/4, 1.5/4)
	near(t, "the pair's", 0, s.Pairs[0].Means[:], 2.5/4, 1.5/4)
	near(t, "the difference's interval", 0, s.Pairs[0].Interval[:], -1, 1)
	if got := s.OwnScore(s.Entrants[0].Worst[0]).String(); got != "no result" || s.Entrants[0].Total != 1 {
		t.Errorf("an unfinished game is %q, and there are %d wins", got, s.Entrants[0].Total)
	}
}

func TestHolmStopsAtTheFirstValueThatFails(t *testing.T) {
	// The bounds are 0.0125, 0.0167, 0.025 and 0.05.
	if got := holm([]float64{0.04, 0.012, 0.03, 0.016}); !slices.Equal(got, []bool{false, true, false, true}) {
		t.Errorf("got %v", got)
	}
}

func TestHistogramsAndWorstSeedsAgreeWithSortingEverything(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for _, spread := range []int64{1, 30, 1_000_000} {
		var results [][]int64
		for range 3000 {
			results = append(results, []int64{500 + dice.Int64N(spread), dice.Int64N(spread)})
		}
		s := tallied(planOf(t, candy.Game, "", "0-2999", "rule", "random"), results)
		for entrant, counts := range s.Histogram.Counts {
			var scores []int64
			want := make([]int, len(counts))
			for _, result := range results {
				scores = append(scores, result[entrant])
				want[(result[entrant]-s.Histogram.Low)/s.Histogram.Width]++
			}
			if !slices.Equal(counts, want) || len(counts) > maxBins {
				t.Errorf("the histogram is %v, want %v", counts, want)
			}
			slices.Sort(scores)
			for i, least := range scores[:worstGames] {
				if w := s.Entrants[entrant].Worst[i]; int64(w.Score) != least || results[w.Seed][entrant] != least {
					t.Errorf("worst game %d is %+v, want a score of %d", i, w, least)
				}
			}
		}
	}
}
