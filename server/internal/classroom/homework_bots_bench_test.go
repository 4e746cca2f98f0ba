package classroom

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/server/internal/remote"
)

// BenchmarkLuckOfEntries has a strategy stand in for a student's bot, once for each iteration. It reports the mean score,
// its standard deviation, and what the student gains on average by entering that same bot again whenever that is wise.
func BenchmarkLuckOfEntries(b *testing.B) {
	for _, c := range []struct {
		game                 *games.Game
		params, bot, against string
	}{
		{candy.Game, `{"size":5}`, "next-flavour", "rule"},
		{candy.Game, `{"size":10}`, "next-flavour", "rule"},
		{lottery.Game, `{"vases":6,"players":24}`, "stuff", "hybrid"},
		{nim.Game, `{}`, "medium", "easy"},
		{nim.Game, `{}`, "optimal", "optimal"},
	} {
		b.Run(c.game.ID+c.params+"/"+c.bot+"/"+c.against, func(b *testing.B) {
			params, bot, strategy := sure(c.game.Params([]byte(c.params))), sure(c.game.Player(c.bot)), sure(c.game.Player(c.against))
			task := &round{setup: setup{Seeds: entrySeeds(c.game)}}
			var scores []float64
			for b.Loop() {
				var entry storedEntry
				for _, setup := range task.entryGames(c.game, strategy, 1, len(scores)) {
					players := slices.Repeat([]games.Player{strategy}, len(c.game.Seats))
					players[setup.Seat] = bot
					played := remote.Played{Setup: setup, Scores: sure(c.game.Run(params, setup.Deal, players, botBudget)).Scores}
					entry.Points = append(entry.Points, sure(pointsFor(c.game, params, played)))
				}
				scores = append(scores, entry.score(len(entry.Points)))
			}
			mean, deviation := stat.MeanStdDev(scores, nil)
			worth := mean // of having one entry left, then two, and so on
			for range UsualEntries - 1 {
				sum := 0.0
				for _, score := range scores {
					sum += max(score, worth)
				}
				worth = sum / float64(len(scores))
			}
			b.ReportMetric(mean, "score")
			b.ReportMetric(deviation, "deviation")
			b.ReportMetric(worth-mean, "gain")
		})
	}
}

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
