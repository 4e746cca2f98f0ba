package classroom

import (
	"cmp"
	"slices"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/think"
)

// Analysis is what is worked out about a round once it is over. It is kept in memory only.
type Analysis struct {
	Benchmarks []Benchmark
	Mistakes   []Mistake // the commonest first
	Done       bool
}

// Benchmark is how a built-in strategy does in a student's place.
type Benchmark struct {
	Strategy string
	Grade    Grade
}

// Mistake is a first losing move, with all who made it in that position.
type Mistake struct {
	match.Mistake
	Students []int
	Before   match.View // the position
}

// beginAnalysis starts on the analysis of a round that has been concluded, once.
func (at roundState) beginAnalysis() {
	if at.live.analysis.Load() != nil { // only reconcile calls this, so no two calls race
		return
	}
	at.live.analysis.Store(&Analysis{})
	school := at.room.school
	school.background(func() {
		var analysis Analysis
		show := func() {
			at.live.analysis.Store(new(analysis))
			at.room.wake(everybody)
		}
		school.report("cannot analyse a round", think.Guard(func() (err error) {
			if kind, ok := at.kind.(benchmarker); ok {
				if analysis.Benchmarks, err = kind.benchmarks(at); err != nil {
					return err
				}
				show()
			}
			analysis.Mistakes, err = at.mistakes(at.shown)
			return err
		}))
		analysis.Done = true
		show()
	})
}

// mistakes groups the students by their first losing move. It stops early once they are no longer wanted.
func (at roundState) mistakes(wanted func() bool) (all []Mistake, err error) {
	groups := map[string]int{}
	for _, s := range at.class.Students {
		m, seat := at.live.matchOf(holder(s.ID))
		if m == nil || !wanted() {
			continue
		}
		mistake, err := at.room.school.host.FirstMistake(at.room.life, m.Match, seat)
		if err != nil {
			return nil, err
		}
		if mistake == nil {
			continue
		}
		before := m.View(match.Viewer{}, mistake.Ply)
		position, err := before.Board.MarshalJSON()
		if err != nil {
			return nil, err
		}
		key := string(position) + mistake.Move
		if _, ok := groups[key]; !ok {
			groups[key], all = len(all), append(all, Mistake{Mistake: *mistake, Before: before})
		}
		all[groups[key]].Students = append(all[groups[key]].Students, s.ID)
	}
	slices.SortStableFunc(all, func(a, b Mistake) int { return cmp.Or(len(b.Students)-len(a.Students), a.Ply-b.Ply) })
	return all, nil
}

// shown reports whether a round's analysis is still of use.
func (at roundState) shown() bool {
	latest := at.room.live.Load()
	return latest == at.live || latest.source == at.live
}
