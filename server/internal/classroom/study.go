package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Study is what is worked out about a round once it is over. It is kept in memory only.
type Study struct {
	Benchmarks []Benchmark
	Mistakes   []Mistake // the commonest first
	Done       bool
}

// Benchmark is how a built-in strategy does in a student's place.
type Benchmark struct {
	Strategy string
	Result   Result
}

// Mistake is a first losing move, with all who made it in that position.
type Mistake struct {
	match.Mistake
	Students []int
	Before   match.View // the position
}

// beginStudy starts on a round's study, once.
func (r *Room) beginStudy(c *class, st *stage) {
	r.mu.Lock()
	begun := st.study != nil
	st.study = cmp.Or(st.study, &Study{})
	r.mu.Unlock()
	if begun {
		return
	}
	r.school.background(func() {
		var study Study
		show := func() {
			r.mu.Lock()
			st.study = new(study)
			r.mu.Unlock()
			r.wake(func(int) bool { return true })
		}
		r.school.report("cannot study a round", think.Guard(func() (err error) {
			if study.Benchmarks, err = r.benchmarks(c.round(), st); err != nil {
				return err
			}
			show()
			study.Mistakes, err = r.mistakes(c, st)
			return err
		}))
		study.Done = true
		show()
	})
}

func (r *Room) benchmarks(round *round, st *stage) (all []Benchmark, err error) {
	if round.Kind == Bots {
		return r.botBenchmarks(round, st)
	}
	boards := r.allBoards(st)
	if round.Kind == Pairs || len(boards) == 0 {
		return nil, nil
	}
	comparison, err := r.school.host.Benchmark(r.life, boards[0].Match, round.Seat)
	for _, standing := range comparison.Standings {
		m, err := r.school.host.Peek(r.life, standing.ID)
		if err != nil {
			return nil, err
		}
		all = append(all, Benchmark{standing.Strategy, ResultOf(round.Kind, m.Now(match.Viewer{}), round.Seat)})
	}
	return all, err
}

func (r *Room) botBenchmarks(round *round, st *stage) (all []Benchmark, err error) {
	bouts, err := round.bouts(st.game)
	if err != nil {
		return nil, err
	}
	for _, strategy := range slices.Backward(st.game.Strategies()) {
		var scores []string
		for _, bout := range bouts {
			score, err := r.playBout(st, strategy.ID, bout)
			if err != nil {
				return nil, err
			}
			scores = append(scores, fmt.Sprint(score))
		}
		played := store.Student{Answer: store.Answer{Round: round.Number, Text: strings.Join(scores, " ")}}
		all = append(all, Benchmark{strategy.ID, botResult(round, st, played)})
	}
	return all, nil
}

// mistakes groups the students by their first losing move. It stops early if the class has moved on.
func (r *Room) mistakes(c *class, st *stage) (all []Mistake, err error) {
	verdicts, groups := map[string]games.Verdict[string]{}, map[string]int{}
	for _, s := range c.Students {
		b, seat := r.boardOf(st, holder(s.ID))
		if _, latest := r.current(); b == nil || latest != st {
			continue
		}
		mistake, err := r.school.host.FirstMistake(r.life, b.Match, seat, verdicts)
		if err != nil {
			return nil, err
		}
		if mistake == nil {
			continue
		}
		before := b.View(match.Viewer{}, mistake.Ply)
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

// bestMove answers the round's step. It thinks.
func bestMove(st *stage) (string, error) {
	for _, answer := range st.step.Answers {
		if answer.Right {
			return answer.Moves[0], nil
		}
	}
	hint, err := st.game.Hint(st.start, games.Thinking{})
	return hint.Move, err
}
