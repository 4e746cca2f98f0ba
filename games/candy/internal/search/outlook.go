package search

import (
	"cmp"
	"hash/fnv"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/internal/sample"
)

// Outlook is what each tilt of a position is worth to a strong player.
type Outlook struct {
	Scores   [lanes.Tilts]games.Estimate // the final score. The errors are those of the playouts alone
	Best     lanes.Tilt
	Walls    [3]lanes.Tilt // where the best tilt's plan gathers each flavour
	Playouts int           // that each score is the mean of; 0 if they are exact
	Raw      float64       // the mean of the best tilt's playouts, before it is lifted to a forecast
	Drift    float64       // the error of the lift, which moves all the scores alike
	Futures  [][]uint8     // full boxes after the best tilt: an unlucky one, a middling one and a lucky one
}

// seed names the futures of a position, so that a hint, the maths and a review all say the same about it.
func (p *Position) seed() lanes.Futures {
	hash := fnv.New64a()
	hash.Write(slices.Concat(p.Box, p.Flavours))
	return lanes.Futures(hash.Sum64())
}

// Survey works out the outlook of a position.
func Survey(p Position) Outlook {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	s := newSurveyor(w, p, p.seed())
	defer w.release()

	var o Outlook
	courses, points := s.chart(lanes.Front, lanes.Back, lanes.Left, lanes.Right), Points(p.Flavours)
	var raw [lanes.Tilts]float64
	if p.empties() <= MostSolvable {
		for t, team := range s.solve() {
			raw[t] = team.worth * points
			o.Scores[t] = games.Estimate{Value: raw[t], Exact: true}
		}
	} else {
		for t := range courses {
			mean, standardError := sample.Mean(courses[t].squares)
			raw[t], o.Playouts = mean*points, len(courses[t].squares)
			o.Scores[t] = games.Estimate{Value: p.forecast(raw[t]), Error: p.stretch(raw[t]) * standardError * points}
		}
	}
	o.Raw = slices.Max(raw[:])
	o.Best = lanes.Tilt(slices.Index(raw[:], o.Raw))
	o.Drift = liftError * (o.Scores[o.Best].Value - o.Raw)
	if top := o.Scores[o.Best]; !top.Exact {
		for t := range o.Scores {
			o.Scores[t].Value = top.Value - lasting*(top.Value-o.Scores[t].Value)
		}
	}
	best := &courses[o.Best]
	for role, flavour := range best.layout.flavours {
		o.Walls[flavour-1] = best.layout.real(sides[role])
	}
	o.Futures = s.samples(best.runners[0].plan)
	return o
}

// samples plays a plan over one batch, and picks the boxes a tenth, a half and nine tenths of the way up the scores.
func (s *surveyor) samples(plan []lanes.Tilt) (boxes [][]uint8) {
	on, squares := s.workers[0], &s.results[0]
	on.batch.Copy(&s.tilted[plan[s.turn()]])
	on.engine.Play(on.batch, s.Flavours[s.Landed:], plan[s.Landed:], s.futures)
	on.engine.Score(on.batch, squares)
	order := make([]int, lanes.Width)
	for lane := range order {
		order[lane] = lane
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(squares[a], squares[b]) })
	for _, tenths := range []int{1, 5, 9} {
		boxes = append(boxes, on.engine.Box(on.batch, order[lanes.Width*tenths/10]))
	}
	return boxes
}

// Gap is how much less a tilt is worth than the best of a position's outlook. The best owes part of its lead there to
// the luck of its playouts and of its plans, so both are found afresh.
func (o *Outlook) Gap(p Position, t lanes.Tilt) games.Estimate {
	best := o.Scores[o.Best]
	if best.Exact || t == o.Best {
		return games.Estimate{Value: best.Value - o.Scores[t].Value, Exact: best.Exact}
	}
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	s := newSurveyor(w, p, ^p.seed())
	defer w.release()

	courses, points := s.chart(o.Best, t), Points(p.Flavours)
	high, _ := sample.Mean(courses[o.Best].squares)
	gaps := courses[o.Best].squares
	for i, squares := range courses[t].squares {
		gaps[i] -= squares
	}
	gap, standardError := sample.Mean(gaps)
	loss := lasting * (p.forecast(high*points) - p.forecast((high-gap)*points))
	noise := lasting * p.stretch((high-gap/2)*points) * standardError * points
	return games.Estimate{Value: loss, Error: math.Hypot(noise, liftError*loss)}
}
