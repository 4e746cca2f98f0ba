package search

import (
	"math"
	"slices"

	"tiltyard/games/candy/internal/lanes"
)

// runner is a plan with the totals of its playouts.
type runner struct {
	plan []lanes.Tilt
	sum  int64
}

// team is one of the choices in a race, with the plans that make it. They all begin with the same tilt.
type team struct {
	index    int
	runners  []*runner // none once the team is out
	plan     []lanes.Tilt
	worth    float64 // in squares
	error    float64
	playouts int64 // for each runner
}

// winner is the best team that is still in.
func winner(teams []team) *team {
	var best *team
	for i := range teams {
		if t := &teams[i]; t.runners != nil && (best == nil || t.worth > best.worth) {
			best = t
		}
	}
	return best
}

// race plays every plan over the same futures, round after round, and drops those that fall behind.
type race struct {
	*searcher
	teams     []team
	waiting   []*runner // entered, and yet to play the first batch
	batches   int       // that each runner has played
	floor     uint16    // the least that a playout counts for
	deviation float64   // of one playout
}

func (s *searcher) newRace(teams int) *race {
	return &race{searcher: s, teams: make([]team, teams)}
}

// enter adds a plan to a team, unless the team has it already.
func (r *race) enter(index int, plan []lanes.Tilt) {
	t := &r.teams[index]
	if !slices.ContainsFunc(t.runners, func(u *runner) bool { return slices.Equal(u.plan, plan) }) {
		u := &runner{plan: plan}
		t.index, t.runners, r.waiting = index, append(t.runners, u), append(r.waiting, u)
	}
}

// catchUp plays the first batch with the plans that have entered since it was last called.
func (r *race) catchUp() {
	results := r.play(r.waiting, 0, 1)
	if r.batches == 0 {
		r.calibrate(results)
		r.batches = 1
	}
	r.record(r.waiting, results)
	r.waiting = nil
}

// mercyEnds is the number of empty cells from which on a player can no longer count on mending a bad box.
const mercyEnds = 24

// calibrate sets the floor and the deviation from the first playouts.
func (r *race) calibrate(results []lanes.Squares) {
	if r.Mercy > 0 && r.empties() > mercyEnds {
		var best int64
		for i := range results {
			best = max(best, results[i].Sum())
		}
		r.floor = uint16(max(best/lanes.Width-int64(r.Mercy*r.spread(results)), 0))
	}
	r.deviation = max(r.spread(results), 1)
}

// spread is the standard deviation of a lane about the mean of its batch.
func (r *race) spread(results []lanes.Squares) float64 {
	var total int64
	for i := range results {
		var sum int64
		for _, squares := range &results[i] {
			value := int64(max(squares, r.floor))
			sum, total = sum+value, total+value*value*lanes.Width
		}
		total -= sum * sum
	}
	return math.Sqrt(float64(total) / float64(len(results)*lanes.Width*(lanes.Width-1)))
}

// rough reports whether an estimate will do for a playout's score. Thin groups decide the score in a small box, and the
// last few moves in any.
func (s *searcher) rough() bool { return !s.precise && s.Size >= 9 && s.empties() > MostSolvable }

// bonusEnds is the number of empty cells from which on playouts are short enough to be taken at their score.
const bonusEnds = 12

// bonus is what a playout gains, in squares, for each candy that ends in a solid group.
func (s *searcher) bonus() int {
	if !s.rough() || s.empties() <= bonusEnds {
		return 0
	}
	return s.Solid
}

// play has each runner play so many batches, and returns the results batch by batch.
func (r *race) play(runners []*runner, first, batches int) []lanes.Squares {
	jobs := len(runners) * batches
	r.share(jobs, func(on worker, job int) {
		plan := runners[job%len(runners)].plan
		on.batch.Copy(&r.tilted[plan[r.turn()]])
		on.engine.Play(on.batch, r.Flavours[r.Landed:], plan[r.Landed:], r.futures+lanes.Futures(first+job/len(runners)))
		if r.rough() {
			on.engine.Estimate(on.batch, &r.results[job], r.bonus())
		} else {
			on.engine.Score(on.batch, &r.results[job])
		}
	})
	r.meter.playouts += int64(jobs * lanes.Width)
	return r.results[:jobs]
}

// record adds what play returned to the runners' totals.
func (r *race) record(runners []*runner, results []lanes.Squares) {
	for job := range results {
		var sum int64
		for _, squares := range &results[job] {
			sum += int64(max(squares, r.floor))
		}
		runners[job%len(runners)].sum += sum
	}
}

// roundsInAllowance is about the most rounds that a race takes. Each ends with the threads waiting for the plans to be ranked.
const roundsInAllowance = 48

// run races until one team is left or the allowance is spent.
func (r *race) run() []team {
	var runners []*runner
	for {
		for i := range r.teams {
			r.judge(&r.teams[i])
		}
		used := r.meter.used()
		if used >= 1 || r.thin(used) == 1 {
			r.futures += lanes.Futures(r.batches)
			return r.teams
		}
		runners = runners[:0]
		for _, t := range r.teams {
			runners = append(runners, t.runners...)
		}
		jobs := int(min(r.meter.affords()/roundsInAllowance, mostRunners))
		batches := max(jobs/len(runners), 1)
		r.record(runners, r.play(runners, r.batches, batches))
		r.batches += batches
	}
}

// judge gives a team the worth of its best plan.
func (r *race) judge(t *team) {
	if t.runners == nil {
		return
	}
	slices.SortStableFunc(t.runners, func(a, b *runner) int { return int(min(max(b.sum-a.sum, -1), 1)) })
	t.plan, t.playouts = t.runners[0].plan, int64(r.batches*lanes.Width)
	playouts := float64(t.playouts)
	t.worth, t.error = float64(t.runners[0].sum)/playouts, r.deviation/math.Sqrt(playouts)
}

// usualBatches is about what a move can afford at the default budget, for which Patience is set.
const usualBatches = 200

// thin drops the teams and the plans that are too far behind, and returns the number of teams left.
func (r *race) thin(used float64) (left int) {
	leader := winner(r.teams)
	// Patience is cheap when playouts are plentiful. It grows by a third for each tenfold allowance.
	plenty := math.Sqrt(math.Sqrt(math.Sqrt(r.meter.affords() / usualBatches)))
	margin := float64(r.Patience * plenty * math.Sqrt(1-used) * leader.error)
	for i := range r.teams {
		t := &r.teams[i]
		if t.runners == nil || (r.Patience > 0 && leader.worth-t.worth > margin) {
			t.runners = nil
			continue
		}
		lag, best := margin*float64(t.playouts), t.runners[0].sum
		t.runners = slices.DeleteFunc(t.runners, func(u *runner) bool { return float64(best-u.sum) > lag })
		left++
	}
	return left
}
