package search

import "tiltyard/games/candy/internal/lanes"

// MostSolvable is the most empty cells whose every order of filling has a lane of its own.
const MostSolvable = 5

// solvable reports whether this move can afford to try every sequence of tilts, each of which costs about a batch.
func (s *searcher) solvable() bool {
	if s.empties() > min(s.Exact, MostSolvable) {
		return false
	}
	// The first scoring only warms the cache.
	s.workers[0].engine.Score(&s.tilted[0], &s.results[0])
	trial := s.meter
	trial.restart(s.meter.allowance)
	s.workers[0].engine.Score(&s.tilted[0], &s.results[0])
	trial.playouts = lanes.Width
	return trial.affords() >= float64(int(1)<<(2*s.empties()))
}

func factorial(n int) int {
	if n < 2 {
		return 1
	}
	return n * factorial(n-1)
}

// endgame is the exact search. Lane i plays the i-th order of filling the box, so lanes that agree on the places so
// far are neighbours, and must agree on their tilts.
type endgame struct {
	*searcher
	orders int
	ranks  [MostSolvable + 1]lanes.Ranks // by the number of empty cells
}

// solve finds what each tilt is worth under perfect play.
func (s *searcher) solve() []team {
	e := endgame{searcher: s, orders: factorial(s.empties())}
	for empties := 1; empties <= s.empties(); empties++ {
		run := factorial(empties - 1)
		e.ranks[empties] = lanes.NewRanks(func(lane int) int { return lane / run % empties })
	}
	teams := make([]team, lanes.Tilts)
	s.share(len(teams), func(on worker, i int) {
		squares, plan := e.finish(on.engine, &s.tilted[i], make([]lanes.Batch, s.empties())), s.plan(s.layout.own(lanes.Tilt(i)))
		teams[i] = team{index: i, runners: []*runner{{plan: plan}}, plan: plan, worth: float64(total(squares[:e.orders])) / float64(e.orders)}
	})
	return teams
}

// finish returns each lane's squares after perfect play from a batch.
func (e *endgame) finish(engine *lanes.Engine, from *lanes.Batch, scratch []lanes.Batch) (best lanes.Squares) {
	empties := from.Empties()
	if empties == 0 {
		engine.Score(from, &best)
		return best
	}
	run := factorial(empties - 1)
	for t := range lanes.Tilt(lanes.Tilts) {
		scratch[0].Copy(from)
		engine.Step(&scratch[0], e.Flavours[len(e.Flavours)-empties], e.ranks[empties], t)
		squares := e.finish(engine, &scratch[0], scratch[1:])
		if empties == 1 {
			return squares // a full box does not move
		}
		for lane := 0; lane < e.orders; lane += run {
			if these, those := squares[lane:lane+run], best[lane:lane+run]; total(these) > total(those) {
				copy(those, these)
			}
		}
	}
	return best
}

func total(squares []uint16) (sum int) {
	for _, s := range squares {
		sum += int(s)
	}
	return sum
}
