package search

import (
	"cmp"
	"slices"

	"tiltyard/games/candy/internal/lanes"
)

// effort is how hard a survey works.
type effort struct {
	layouts  int // the batches for each plan that survives the first look at the layouts
	openings int // the most tilts at the start of a plan that are chosen by playouts
	choosing int // the batches for each plan that survives the first look at the openings
	plans    int // that are kept for each tilt
	scoring  int // the batches for each of those, on futures of their own
}

var (
	earlyEffort = effort{layouts: 2, openings: 3, choosing: 3, plans: 2, scoring: 8}
	// Late in a game playouts are short, and far more depends on where the next candy lands.
	lateEffort = effort{layouts: 2, openings: 4, choosing: 4, plans: 8, scoring: 4}
	// The portable engine plays fewer futures, and its errors say so.
	slowEffort = effort{layouts: 1, openings: 2, choosing: 1, plans: 2, scoring: 2}
)

// surveyor finds a good way to go on after each tilt, and then measures it. Unlike a race it drops no tilt, lets each
// have its own layout, and never scores a plan on the futures that chose it.
type surveyor struct {
	*searcher
	effort
	layoutOf map[*runner]Layout
	byPlace  map[*runner]*placeSums
}

// course is a way to go on after one tilt: a plan for each place where the next candy may land.
type course struct {
	runners []*runner           // the best first
	byPlace [lanes.MaxCells]int // an index into runners
	layout  Layout
	squares []float64 // of each future that it was scored on
}

func newSurveyor(w *workspace, p Position, futures lanes.Futures) *surveyor {
	style := Foresight
	style.Solid = 0 // the lift is fitted to plans that were chosen by their scores
	s := &surveyor{
		searcher: &searcher{Position: p, Style: &style, workspace: w, futures: futures},
		effort:   earlyEffort, layoutOf: map[*runner]Layout{}, byPlace: map[*runner]*placeSums{},
	}
	w.prepare(&p, 1)
	switch {
	case w.workers[0].engine.Portable():
		s.effort = slowEffort
	case p.empties() <= raggedEmpties:
		s.effort = lateEffort
	}
	return s
}

// heat plays so many more batches with every plan of a race, and keeps the best few of each team.
func (s *surveyor) heat(r *race, batches, keep int) {
	var runners []*runner
	for _, t := range r.teams {
		runners = append(runners, t.runners...)
	}
	for range batches {
		for some := range slices.Chunk(runners, mostRunners) {
			results := r.play(some, r.batches, 1)
			r.record(some, results)
			for i, u := range some {
				s.byPlace[u].add(s.places(r.batches), &results[i])
			}
		}
		r.batches++
	}
	for i := range r.teams {
		t := &r.teams[i]
		slices.SortStableFunc(t.runners, func(a, b *runner) int { return cmp.Compare(b.sum, a.sum) })
		t.runners = t.runners[:min(keep, len(t.runners))]
	}
}

// field enters, under each layout, the openings of a length that begin with one of the tilts.
func (s *surveyor) field(tilts []lanes.Tilt, layouts []Layout, length int) *race {
	r := s.newRace(lanes.Tilts)
	for _, l := range layouts {
		s.adopt(l)
		openings := []opening{{history: s.history}}
		for range min(length, max(s.empties(), 1)) {
			openings = s.lengthen(openings)
		}
		for _, o := range openings {
			if first := l.real(o.tilts[0]); slices.Contains(tilts, first) {
				r.enter(int(first), s.plan(o.tilts...))
			}
		}
		for _, u := range r.waiting {
			s.layoutOf[u], s.byPlace[u] = l, new(placeSums)
		}
		r.waiting = nil
	}
	return r
}

// shortlist is the layouts that suit some of the tilts best.
func (s *surveyor) shortlist(tilts []lanes.Tilt) (best []Layout) {
	var all []Layout
	for _, order := range orders {
		for k := range turned {
			all = append(all, Layout{order, k})
		}
	}
	r := s.field(tilts, all, 1)
	s.heat(r, 1, 2*s.layouts)
	s.heat(r, s.layouts, 1)
	s.futures += lanes.Futures(r.batches)
	for _, t := range tilts {
		if l := s.layoutOf[r.teams[t].runners[0]]; !slices.Contains(best, l) {
			best = append(best, l)
		}
	}
	return best
}

// chart finds and scores a course for each of the tilts. They are all scored on the same futures.
func (s *surveyor) chart(tilts ...lanes.Tilt) (courses [lanes.Tilts]course) {
	r := s.field(tilts, s.shortlist(tilts), s.openings)
	s.heat(r, 1, 3*s.plans)
	s.heat(r, s.choosing, s.plans)
	s.precise = true
	for _, t := range tilts {
		c := &courses[t]
		c.runners = r.teams[t].runners
		c.layout, c.byPlace = s.layoutOf[c.runners[0]], s.assign(c.runners, r.batches)
		for batch := r.batches; batch < r.batches+s.scoring; batch++ {
			results := r.play(c.runners, batch, 1)
			for lane, place := range s.places(batch) {
				c.squares = append(c.squares, float64(results[c.byPlace[place]][lane]))
			}
		}
	}
	s.futures += lanes.Futures(r.batches + s.scoring)
	return courses
}
