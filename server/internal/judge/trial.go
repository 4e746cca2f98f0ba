package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
	"time"

	"tiltyard/games"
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
}

// Judgement is how a trial went.
type Judgement struct {
	Report
	Score  int64 // over all the cases; 0 unless the verdict is Accepted or WrongAnswer
	Needed int64 // the least score that is accepted
	Cases  int
	// Telling is the game most worth looking at: the one with the fault, or else the first with the lowest score.
	Telling Played
}

// Try runs a trial. Its errors are those of [Play].
func Try(ctx context.Context, t Trial) (Judgement, error) {
	protocol := t.Game.Protocol()
	deals, err := cases(t.Deal, protocol.Cases)
	if err != nil {
		return Judgement{}, err
	}
	b := Bout{
		Game: t.Game, Params: t.Params, Sides: []Side{{Command: t.Command}},
		TimeLimit: cmp.Or(t.TimeLimit, protocol.TimeLimit), Trace: t.Trace,
	}
	j := Judgement{Cases: len(deals), Needed: protocol.Pass}
	if len(deals) < protocol.Cases {
		j.Needed = 1
	}
	var perfect *referee
	if len(t.Game.Seats) == 2 {
		if perfect, err = newReferee(t); err != nil {
			return Judgement{}, err
		}
		b.Sides, j.Needed = append(b.Sides, Side{Player: perfect.best}), perfect.par
	}
	s, err := sit(ctx, b, deals)
	if err != nil {
		return Judgement{}, err
	}
	j.Report, j.Telling = s.report(), *s.played[len(s.played)-1]
	if s.fault != nil && (!s.fault.late || s.fault.verdict == IllegalMove) {
		return j, nil
	}
	for _, game := range s.played {
		j.Score += game.score()
	}
	j.Telling = *slices.MinFunc(s.played, func(a, b *Played) int { return cmp.Compare(a.score(), b.score()) })
	// A program that has lost often trips over the news, and then the loss is what its author needs to hear of.
	switch {
	case j.Score < j.Needed && perfect != nil:
		return j, perfect.blame(&j)
	case j.Score < j.Needed:
		j.blame(0, WrongAnswer, fmt.Sprintf("the program won %d of %d, and needs %d", j.Score, j.Cases, j.Needed), true)
	case s.fault != nil:
		j.Score = 0
	}
	return j, nil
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

func newReferee(t Trial) (r *referee, err error) {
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
	game, err := r.playOn(nil)
	switch {
	case err != nil:
		return nil, err
	case game.score() == 0:
		return nil, errors.New("the first player cannot win that position, so no program could be accepted")
	}
	r.par = game.score()
	return r, nil
}

// playOn makes some moves, and then the best ones to the end.
func (r *referee) playOn(moves []string) (*Played, error) {
	game := &Played{Deal: r.Deal, End: r.start}
	for _, move := range moves {
		if err := game.play(move); err != nil {
			return nil, err
		}
	}
	for minds := [2]games.Thinking{}; !game.End.Over() && !game.Stopped(); {
		if err := game.think(r.best, &minds[game.End.Turn()]); err != nil {
			return nil, err
		}
	}
	return game, nil
}

// blame finds the program's first mistake. Its opponent never gives anything back, so a binary search will do.
func (r *referee) blame(j *Judgement) error {
	var failed error
	game := j.Telling
	ply := sort.Search(len(game.Moves)-1, func(ply int) bool {
		after, err := r.playOn(game.Moves[:ply+1])
		failed = cmp.Or(failed, err)
		return err != nil || after.score() < r.par
	})
	better, err := r.playOn(game.Moves[:ply])
	if err = cmp.Or(failed, err); err != nil {
		return err
	}
	cause := fmt.Sprintf("%.60q threw the win away, and the program lost; %.60q wins", game.Moves[ply], better.Moves[ply])
	switch {
	case game.Stopped():
		j.blame(0, WrongAnswer, fmt.Sprintf("the game was stopped, with no winner in %d moves", games.MaxPlies), true)
		return nil
	case r.Game.Points:
		cause = fmt.Sprintf("%q was the first mistake, and the program ended with %d; %q leads to %d",
			game.Moves[ply], j.Score, better.Moves[ply], r.par)
	}
	j.Turn = ply/2 + 1
	j.blame(0, WrongAnswer, cause, false)
	return nil
}
