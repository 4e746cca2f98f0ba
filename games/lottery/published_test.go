package lottery

import (
	"math"
	"testing"

	"tiltyard/games"
)

// winRate plays a strategy on the seeds from 0.
func winRate(t testing.TB, name, size string, cases int) float64 {
	t.Helper()
	p, err := Game.Params([]byte(size))
	if err != nil {
		t.Fatal(err)
	}
	player, wins := named(t, name), int64(0)
	for seed := range uint64(cases) {
		result, err := Game.Run(p, games.Deal{Seed: seed}, []games.Player{player}, games.Budget{Playouts: 1})
		if err != nil {
			t.Fatal(err)
		}
		wins += result.Scores[0]
	}
	return float64(wins) / float64(cases)
}

func TestPublishedWinRates(t *testing.T) {
	const cases = 3000
	for name, want := range map[string]float64{
		"stuff": 0.534, "everywhere": 0.565, "hybrid": 0.902, "hybrid:x=55": 0.892, "hybrid:x=75": 0.847,
		"narrow": 0.963, "two-candidates": 0.98,
	} {
		if got := winRate(t, name, "{}", cases); math.Abs(got-want) > 3*math.Sqrt(want*(1-want)/cases) {
			t.Errorf("%s wins %.3f of its games, more than three standard errors from the published %.3f", name, got, want)
		}
	}
}

func BenchmarkStrategies(b *testing.B) {
	for _, strategy := range Game.Strategies() {
		b.Run(strategy.ID, func(b *testing.B) { b.ReportMetric(winRate(b, strategy.ID, "{}", b.N), "wins/op") })
	}
}
