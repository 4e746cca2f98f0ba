package classroom

import (
	"cmp"
	"context"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// vote has the class play one match, and choose each of its moves by vote.
type vote struct{ inMatches }

func (vote) design(d *draft) error {
	err := d.choosePosition()
	d.Closed = len(d.Opening)
	return err
}

// designRetry makes a vote of the position in which a student stood at a ply of the last round or, after such a vote,
// of the round that it came from.
func (r *Room) designRetry(_ context.Context, d *draft) error {
	last, student, ply := r.current(), int(d.cmd.Student), int(d.cmd.Ply)
	if last.live == nil || !last.source().Ended {
		return refusal.New(refusal.Stale, messages.Get("vote.source-not-over"))
	}
	last = last.source()
	m, seat := last.live.matchOf(holder(student))
	if m == nil || ply < 0 || ply >= m.Plies() || int(m.view().Entry(ply).Seat) != seat {
		return refusal.New(refusal.Invalid, messages.Get("vote.source-no-move", "ply", games.Digits(ply)))
	}
	d.setKind(lesson.VoteActivity)
	d.Game, d.Params, d.Plan, d.Entry = last.Game, last.Params, last.Plan, last.Entry
	d.Retry, d.Source, d.SourceStudent, d.Seat, d.Closed = true, last.Number, student, seat, ply
	d.Seed, d.Input, d.Known = match.Seed(last.seedFor(store.Student{ID: student})), last.Input, true
	for _, entry := range m.view().Log()[:ply] {
		d.Opening = append(d.Opening, entry.Move)
	}
	if game := last.live.game; len(game.Seats) > 1 {
		strongest, err := game.Player(games.Best)
		if err != nil {
			return err
		}
		d.Against = strongest.Name()
	}
	return nil
}

func (vote) matches(at roundState) []match.ClassMatch {
	return []match.ClassMatch{at.matchFor(match.WholeClass)}
}

func (vote) collects(*round) bool { return true }

func (vote) answer(ctx context.Context, at roundState, sent submission) error {
	return at.collectMove(ctx, sent, match.WholeClass)
}

// closeTurn takes the move with the most votes. A tie takes the teacher's choice among the leaders.
func (vote) closeTurn(at roundState, ply int, choice string) error {
	m, seat := at.live.matchOf(match.WholeClass)
	if m == nil || ply != m.Plies() || m.view().Turn != seat {
		return errNotChoosing(ply)
	}
	tally := at.count(at.class.Students, ply)
	leaders := leadersOf(tally)
	switch {
	case len(leaders) == 0:
		return refusal.New(refusal.Invalid, messages.Get("vote.none"))
	case len(leaders) > 1 && choice == "":
		return refusal.New(refusal.Invalid, messages.Get("vote.tied", "moves", text.Commas(leaders)))
	case choice != "" && !slices.Contains(leaders, choice):
		return refusal.New(refusal.Stale, messages.Get("vote.not-leading"))
	}
	at.Closed, at.Chosen = ply+1, cmp.Or(choice, leaders[0])
	at.setTally(tally)
	return nil
}

// leadersOf lists the answers with the most votes.
func leadersOf(tally []Votes) (leaders []string) {
	for _, votes := range tally {
		if votes.Count == tally[0].Count {
			leaders = append(leaders, votes.Answer)
		}
	}
	return leaders
}

// advance plays the move that has won.
func (vote) advance(at roundState) error {
	if m, _ := at.live.matchOf(match.WholeClass); m != nil && m.Plies() == at.Closed-1 {
		return at.direct(m, store.Move{Text: at.Chosen, Actor: match.ByVote})
	}
	return nil
}

func (vote) simulate(at roundState, s store.Student, strategy string) error {
	return at.simulateMove(s.ID, match.WholeClass, strategy)
}

func (vote) show(at roundState, v *View) {
	r := v.Round
	if at.Retry {
		r.Title = messages.Get("vote.retry-title")
	}
	if m, _ := at.live.matchOf(match.WholeClass); m != nil {
		r.Board, r.Ply, r.BoardGrade = v.named(at.class, m), m.Plies(), gradeByScore(*m.view(), at.Seat)
		r.Open = r.Open && !r.Board.Over()
	}
	if v.Role != StudentRole && !at.Ended {
		r.Going = at.gamesGoing(func(int) string { return match.WholeClass })
	}
	if v.Role == TeacherRole && r.Open {
		r.Running = at.count(at.class.Students, r.Ply)
	}
	if v.Role == TeacherRole && at.Source != 0 {
		r.Source, r.SourceNumber, r.SourceStudent = cmp.Or(at.live.source.analysis.Load(), &Analysis{}), at.Source, at.SourceStudent
	}
}

func (vote) showStudent(at roundState, v *View, s *Student) {
	s.Status = at.statusIn(v.Round.Board, at.Seat, s.Answered)
}

func (vote) control(v *Round) {
	leaders := leadersOf(v.Running)
	for _, move := range leaders {
		next, label := Command{Do: "next", Ply: games.Int(v.Ply)}, "action.play-vote"
		if len(leaders) > 1 {
			next.Move, label = move, "action.break-tie"
		}
		v.Actions = append(v.Actions, Action{next, func(name func(string) text.Message) text.Message {
			return messages.Get(label, "move", name(move))
		}})
	}
	// A vote on a mistake is about one move, and is seldom played to its end.
	if v.offerEnd(); v.Going > 0 && v.Source == nil {
		v.EndWarning = messages.Get("end-warning.vote")
	}
}

func (vote) benchmarks(at roundState) ([]Benchmark, error) {
	m, _ := at.live.matchOf(match.WholeClass)
	return at.benchmarksOn(m, games.MaxPlies, gradeByScore)
}

func (vote) alone() lesson.ActivityKind { return lesson.SoloActivity }
