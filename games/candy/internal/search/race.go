package search

import (
	"math"
	"slices"

	"tiltyard/games/candy/internal/lanes"
)

// runner is a plan with the totals of its playouts.
type runner struct {
	plan    []lanes.Tilt
	sum     int64
	byPlace []int64 // by where the next candy landed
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
	landings  []int64   // how often the next candy came down in each place
	deviation float64   // of one playout
}

func (s *searcher) newRace(teams int) *race {
	return &race{searcher: s, teams: make([]team, teams), landings: make([]int64, max(s.empties(), 1))}
}

// enter adds a plan to a team, unless the team has it already.
func (r *race) enter(index int, plan []lanes.Tilt) {
	t := &r.teams[index]
	if !slices.ContainsFunc(t.runners, func(u *runner) bool { return slices.Equal(u.plan, plan) }) {
		u := &runner{plan: plan, byPlace: make([]int64, len(r.landings))}
		t.index, t.runners, r.waiting = index, append(t.runners, u), append(r.waiting, u)
	}
}

// catchUp plays the first batch with the plans that have entered since it was last called.
func (r *race) catchUp() {
	r.play(r.waiting, 0, 1)
	if r.batches == 0 {
		r.deviation = deviation(r.results[:len(r.waiting)])
		r.count(1)
	}
	r.waiting = nil
}

// deviation is the standard deviation of a lane about the mean of its batch.
func deviation(batches []lanes.Squares) float64 {
	var spread int64
	for i := range batches {
		for _, squares := range &batches[i] {
			spread += int64(squares) * int64(squares) * lanes.Width
		}
		sum := batches[i].Sum()
		spread -= sum * sum
	}
	return math.Sqrt(float64(spread) / float64(len(batches)*lanes.Width*(lanes.Width-1)))
}

// places lists where the next candy lands in each lane of a batch.
func (r *race) places(batch int) *[lanes.Width]uint8 {
	return (r.futures + lanes.Futures(batch)).Ranks(len(r.landings)).Lanes()
}

// count notes that every runner has played so many more batches.
func (r *race) count(batches int) {
	for range batches {
		for _, place := range r.places(r.batches) {
			r.landings[place]++
		}
		r.batches++
	}
}

func (r *race) play(runners []*runner, first, batches int) {
	// Estimating pays only in a large box, and only while the playouts cost more than the scoring saves.
	rough := r.Size >= 9 && r.empties() > r.Rough
	jobs := len(runners) * batches
	r.share(jobs, func(h hand, job int) {
		plan := runners[job%len(runners)].plan
		h.batch.Copy(&r.tilted[plan[r.turn()]])
		h.engine.Play(h.batch, r.Flavours[r.Landed:], plan[r.Landed:], r.futures+lanes.Futures(first+job/len(runners)))
		if rough {
			h.engine.Estimate(h.batch, &r.results[job])
		} else {
			h.engine.Score(h.batch, &r.results[job])
		}
	})
	for job := range jobs {
		u, squares := runners[job%len(runners)], &r.results[job]
		u.sum += squares.Sum()
		for lane, place := range r.places(first + job/len(runners)) {
			u.byPlace[place] += int64(squares[lane])
		}
	}
	r.meter.playouts += int64(jobs * lanes.Width)
}

// run races until one team is left or the allowance is spent.
func (r *race) run() []team {
	var runners []*runner
	for {
		for i := range r.teams {
			r.judge(&r.teams[i])
		}
		used := r.meter.used()
		if used >= 1 || r.deviation == 0 || r.thin(used) == 1 {
			r.futures += lanes.Futures(r.batches)
			return r.teams
		}
		runners = runners[:0]
		for _, t := range r.teams {
			runners = append(runners, t.runners...)
		}
		// Rounds grow, so that judging and waking the threads cost little, but stay small beside the allowance.
		batches := min(1+r.batches/8, len(r.results)/len(runners))
		r.play(runners, r.batches, batches)
		r.count(batches)
	}
}

// judge works out what a team is worth. The next tilt is chosen after the next candy has landed, so the team gets its
// best plan for each landing place. Few playouts share a place, so a plan's mean there is drawn toward its overall mean.
func (r *race) judge(t *team) {
	if t.runners == nil {
		return
	}
	slices.SortStableFunc(t.runners, func(a, b *runner) int { return int(min(max(b.sum-a.sum, -1), 1)) })
	t.plan, t.playouts = t.runners[0].plan, int64(r.batches*lanes.Width)
	playouts := float64(t.playouts)
	t.worth, t.error = float64(t.runners[0].sum)/playouts, r.deviation/math.Sqrt(playouts)
	if len(t.runners) == 1 {
		return
	}
	var gain float64
	prior, first := r.Evidence/playouts, t.runners[0]
	for place, landings := range r.landings {
		var best float64
		for _, u := range t.runners[1:] {
			best = max(best, float64(u.byPlace[place]-first.byPlace[place])+float64(prior*float64(u.sum-first.sum)))
		}
		gain += best / (float64(landings) + r.Evidence)
	}
	t.worth += gain / float64(len(r.landings))
}

// thin drops the teams and the plans that are too far behind, and returns the number of teams left.
func (r *race) thin(used float64) (left int) {
	leader := winner(r.teams)
	margin := float64(r.Patience * math.Sqrt(1-used) * leader.error)
	for i := range r.teams {
		t := &r.teams[i]
		if t.runners == nil || (r.Patience > 0 && leader.worth-t.worth > margin) {
			t.runners = nil
			continue
		}
		lag, best := (margin+float64(r.Niche*r.deviation))*float64(t.playouts), t.runners[0].sum
		t.runners = slices.DeleteFunc(t.runners, func(u *runner) bool { return float64(best-u.sum) > lag })
		left++
	}
	return left
}
