package schnitzel

import (
	"slices"

	"tiltyard/games"
)

// dealTries bounds the search, since some given numbers leave Adam no win: an even k with m = 2, for one.
const dealTries = 1000

// deal draws the numbers that were left out, so that Adam can win. They are sized to the given ones, for a game of a
// few rounds.
func deal(given params, stream *games.Stream) (params, error) {
	for range dealTries {
		p := given
		if p.N == 0 {
			most := max(3, p.K/12)
			if p.M != 0 {
				most = min(p.M-1, max(most, p.M/2))
			}
			p.N = between(stream, 1, most)
		}
		if p.M == 0 {
			spread := max(2, p.K/12, p.N/2)
			p.M = min(p.N+1+between(stream, spread, 2*spread), maxAmount)
		}
		if p.K == 0 {
			round := period(p.first())
			rest := between(stream, 1, p.M-1)
			p.K = rest + round*min(between(stream, 2, max(2, 30/round)), (maxAmount-rest)/round)
		}
		if won(p.first()) {
			return p, nil
		}
	}
	blank := []string{"k", "n", "m"}[slices.Index([]games.Int{given.K, given.N, given.M}, 0)]
	return given, games.NewFieldError(blank,
		messages.Get("setup.no-deal", "k", games.FieldName("k"), "n", games.FieldName("n"), "m", games.FieldName("m")))
}

// between draws a number from low to high. A stream gives fewer than 32 bits at a time, so two draws are joined.
func between(stream *games.Stream, low, high games.Int) games.Int {
	const half = 1 << 30
	upper := games.Int(stream.Below(half))
	return low + (upper*half+games.Int(stream.Below(half)))%(high-low+1)
}
