package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sort"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/failure"
)

// Trial is one run of a program as its contest would judge it. In a duel it moves first, against the best strategy.
type Trial struct {
	Game   *games.Game
	Params games.Params
	// Deal is one game. Where a run has C cases, seed N stands for the seeds C×N to C×N+C−1, and an input is one case.
	Deal      games.Deal
	Command   []string
	TimeLimit time.Duration // 0 is the contest's
	Trace     func(Line)
	Feed      Feed // may be nil
}

// Judgement is how a trial went.
type Judgement struct {
	Report
	Score  int64 // over all the cases; 0 unless the verdict is Accepted or WrongAnswer
	Needed int64 // the least score that is accepted
	Cases  int
	// Example is the game most worth looking at: the one with the fault, or else the first with the lowest score.
	Example play.State
	Notes   []string // on the example, as in [Played]
}

// Try runs a trial. Its errors are those of [Play].
func Try(ctx context.Context, t Trial) (Judgement, error) {
	if t.Feed != nil {
		defer close(t.Feed)
	}
	protocol := t.Game.Protocol()
	deals, err := cases(t.Deal, protocol.Cases)
	if err != nil {
		return Judgement{}, err
	}
	setup := Setup{
		Game: t.Game, Params: t.Params, Sides: []Side{{Command: t.Command}},
		TimeLimit: cmp.Or(t.TimeLimit, protocol.TimeLimit), Trace: t.Trace, Feed: t.Feed,
	}
	j := Judgement{Cases: len(deals), Needed: protocol.Pass}
	if len(deals) < protocol.Cases {
		j.Needed = 1
	}
	var perfect *referee
	if len(t.Game.Seats) == 2 {
		if perfect, err = newReferee(ctx, t); err != nil {
			return Judgement{}, err
		}
		setup.Sides, j.Needed = append(setup.Sides, Side{Player: perfect.best}), perfect.par
	}
	s, err := runSession(ctx, setup, deals)
	if err != nil {
		return Judgement{}, err
	}
	last := s.played[len(s.played)-1]
	j.Report, j.Example, j.Notes = s.report(), *last.State, last.notes()
	if s.failed != nil && (!s.failed.late || s.failed.fault == play.IllegalMove) {
		return j, nil
	}
	for _, game := range s.played {
		j.Score += score(game.State)
	}
	j.Example, j.Notes = *s.worst.State, s.worst.notes()
	// A program that has lost often trips over the news, and then the loss is what its author needs to hear of.
	switch {
	case j.Score < j.Needed && perfect != nil:
		return j, perfect.blame(ctx, &j)
	case j.Score < j.Needed:
		j.blame(t.Game, 0, WrongAnswer, failure.Cause(fmt.Sprintf("the program won %d of %d, and needs %d", j.Score, j.Cases, j.Needed)), true)
	case s.failed != nil:
		j.Score = 0
	}
	return j, nil
}

// FirstDeal is that of the game which a [Feed] passes on.
func (t Trial) FirstDeal() (games.Deal, error) {
	deals, err := cases(t.Deal, t.Game.Protocol().Cases)
	if err != nil {
		return games.Deal{}, err
	}
	return deals[0], nil
}

func cases(deal games.Deal, count int) ([]games.Deal, error) {
	if count == 0 || deal.Input != "" {
		return []games.Deal{deal}, nil
	}
	n := uint64(count)
	if most := (math.MaxUint64 - (n - 1)) / n; deal.Seed > most {
		return nil, fmt.Errorf("a run takes %d seeds, so its own must be at most %d", count, most)
	}
	deals := make([]games.Deal, count)
	for i := range deals {
		deals[i].Seed = n*deal.Seed + uint64(i)
	}
	return deals, nil
}

// referee knows what a duel's positions are worth to the first seat, by having the best strategy play both seats.
// That is exact, since every duel is solved.
type referee struct {
	Trial
	best  games.Player
	start games.Position
	par   int64 // what the start is worth
}

func newReferee(ctx context.Context, t Trial) (r *referee, err error) {
	r = &referee{Trial: t}
	if r.best, err = t.Game.Player(games.Best); err != nil {
		return nil, err
	}
	if r.start, err = t.Game.Start(t.Params, t.Deal); err != nil {
		return nil, err
	}
	if err := t.Game.CheckLength(r.start); err != nil {
		return nil, err
	}
	game, err := r.playOn(ctx, nil)
	switch {
	case err != nil:
		return nil, err
	case score(game) == 0:
		return nil, errors.New("the first player cannot win that position, so no program could be accepted")
	}
	r.par = score(game)
	return r, nil
}

// playOn makes some moves, and then the best ones to the end.
func (r *referee) playOn(ctx context.Context, moves []string) (*play.State, error) {
	game := &play.State{Deal: r.Deal, Position: r.start}
	for _, move := range moves {
		if err := game.Play(move); err != nil {
			return nil, err
		}
	}
	return game, game.Run(ctx, []play.Seat{&play.Strategy{Player: r.best}, &play.Strategy{Player: r.best}}, nil)
}

// score is the first seat's.
func score(game *play.State) int64 { return game.Position.Scores()[0] }

// blame finds the program's first mistake. Its opponent never gives anything back, so a binary search will do.
func (r *referee) blame(ctx context.Context, j *Judgement) error {
	var failed error
	moves := j.Example.Texts()
	ply := sort.Search(len(moves)-1, func(ply int) bool {
		after, err := r.playOn(ctx, moves[:ply+1])
		failed = cmp.Or(failed, err)
		return err != nil || score(after) < r.par
	})
	better, err := r.playOn(ctx, moves[:ply])
	if err = cmp.Or(failed, err); err != nil {
		return err
	}
	cause := fmt.Sprintf("%.60q threw the win away, and the program lost; %.60q wins", moves[ply], better.Moves[ply].Move)
	switch {
	case j.Example.Stopped():
		j.blame(r.Game, 0, WrongAnswer, failure.Cause(fmt.Sprintf("the game was stopped, with no winner in %d moves", games.MaxPlies)), true)
		return nil
	case r.Game.Points:
		cause = fmt.Sprintf("%q was the first mistake, and the program ended with %d; %q leads to %d",
			moves[ply], j.Score, better.Moves[ply].Move, r.par)
	}
	j.Turn = ply/2 + 1
	j.blame(r.Game, 0, WrongAnswer, failure.Cause(cause), false)
	return nil
}
