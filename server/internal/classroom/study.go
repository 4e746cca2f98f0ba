package classroom

import (
	"cmp"
	"slices"
	"strings"

	"tiltyard/games"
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

// beginStudy starts on a round's study, once.
func (r *Room) beginStudy(c *class, st *stage) {
	r.mu.Lock()
	begun := st.study != nil
	st.study = cmp.Or(st.study, &Analysis{})
	r.mu.Unlock()
	if begun {
		return
	}
	r.school.background(func() {
		var study Analysis
		show := func() {
			r.mu.Lock()
			st.study = new(study)
			r.mu.Unlock()
			r.wake(func(int) bool { return true })
		}
		r.school.report("cannot study a round", think.Guard(func() (err error) {
			if study.Benchmarks, err = r.benchmarks(&c.rounds[st.number-1], st); err != nil {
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
	if round.OwnDeals {
		return r.meanBenchmarks(round, boards)
	}
	return r.benchmarksOn(round, boards[0])
}

// benchmarksOn has each strategy play a board's deal. It is scored at the turn at which the students were stopped.
func (r *Room) benchmarksOn(round *round, b *board) (all []Benchmark, err error) {
	comparison, err := r.school.host.Benchmark(r.life, b.Match, round.Seat)
	for _, standing := range comparison.Standings {
		m, err := r.school.host.Peek(r.life, standing.ID)
		if err != nil {
			return nil, err
		}
		ply := m.Plies()
		if round.ranksAsTheyStand(*b.view()) {
			ply = min(ply, b.Plies())
		}
		all = append(all, Benchmark{standing.Strategy, round.resultOf(m.View(match.Viewer{}, ply), round.Seat)})
	}
	return all, err
}

// meanBenchmarks is for students who had their own deals. Each strategy plays some of them, and is scored as a bot is.
func (r *Room) meanBenchmarks(round *round, boards []*board) (all []Benchmark, err error) {
	slices.SortFunc(boards, func(a, b *board) int { return strings.Compare(a.ID(), b.ID()) })
	boards = boards[:min(len(boards), MaxSeeds)]
	scores := map[string][]float64{}
	for _, b := range boards {
		if all, err = r.benchmarksOn(round, b); err != nil {
			return nil, err
		}
		for _, benchmark := range all {
			scores[benchmark.Strategy] = append(scores[benchmark.Strategy], benchmark.Grade.Score)
		}
	}
	for i := range all {
		all[i].Grade = meanResult(boards[0].view().Game, scores[all[i].Strategy], len(boards))
	}
	return all, nil
}

func (r *Room) botBenchmarks(round *round, st *stage) (all []Benchmark, err error) {
	bouts, err := round.bouts(st.game, uint64(round.Seed))
	if err != nil {
		return nil, err
	}
	for _, strategy := range slices.Backward(st.game.Strategies()) {
		var scores []float64
		for _, bout := range bouts {
			score, err := r.playBout(st, strategy.ID, bout)
			if err != nil {
				return nil, err
			}
			scores = append(scores, float64(score))
		}
		all = append(all, Benchmark{strategy.ID, meanResult(st.game, scores, round.Seeds)})
	}
	return all, nil
}

// mistakes groups the students by their first losing move. It stops early if the class has moved on.
func (r *Room) mistakes(c *class, st *stage) (all []Mistake, err error) {
	verdicts, groups := map[string]games.Assessment[string]{}, map[string]int{}
	for _, s := range c.Students {
		b, seat := r.boardOf(st, holder(s.ID))
		if b == nil || !r.shows(st) {
			continue
		}
		if c.rounds[st.number-1].OwnDeals { // the same moves then lead to different positions
			clear(verdicts)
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

// shows reports whether a stage's study is still of use.
func (r *Room) shows(st *stage) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stage == st || r.stage.source == st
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
