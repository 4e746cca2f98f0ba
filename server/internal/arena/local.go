package arena

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"tiltyard/server/internal/store"
)

// Referee plays a game that has an outside player in it. It is called from several goroutines.
type Referee func(ctx context.Context, seed uint64, lineup Lineup) (Played, error)

// Local is a run that this process plays at once, with no queue, pool or limit.
type Local struct {
	Plan     Plan // from [Plan.Checked]
	Jobs     int  // how many seeds are played at a time
	Referee  Referee
	Store    *store.Store // nil to store nothing
	CSV      io.Writer
	Progress func(done int) // told the number of seeds done, a few times a second
	Against  *Results       // those of the run that the plan is against
	Resume   *Run           // a stored run to go on with, from [Interrupted]. Its plan is the one that is played
}

// Play plays the run. When the context ends it stops, which is no error. The summary is of what was done, even with
// an error.
func (l Local) Play(ctx context.Context) (Summary, error) {
	lasting := context.WithoutCancel(ctx)
	run, err := l.open(lasting)
	if err != nil {
		return Summary{}, err
	}
	l.Plan = run.Plan
	rows, err := newSheet(cmp.Or(l.CSV, io.Discard), l.Plan)
	if err != nil {
		return Summary{}, err
	}
	t, own := newTally(l.Plan), newResults(run, 0)
	count := func(place int, played seedGames) error {
		if t.add(played); l.Against != nil {
			own.add(played)
		}
		if l.CSV == nil {
			return nil
		}
		return rows.add(place, played)
	}
	if err := run.read(lasting, l.Store, 0, run.Done, count); err != nil {
		return Summary{}, err
	}
	b := &batch{plan: l.Plan, lineups: run.share(false), from: run.Done, to: l.Plan.Seeds.Len(), threads: l.Jobs, play: l.game}
	room := maxRunNotes
	b.keep = func(place int, seeds []seedGames) error {
		for i, played := range seeds {
			l.Plan.denyUnearned(played)
			for game := range played {
				played[game].fitNotes(&room)
			}
			if err := count(place+i, played); err != nil {
				return err
			}
		}
		if l.Progress != nil {
			l.Progress(t.seeds)
		}
		return errors.Join(l.save(lasting, run, place, seeds), rows.flush())
	}
	if err = b.run(ctx); ctx.Err() != nil && errors.Is(err, context.Cause(ctx)) {
		err = nil
	}
	if errors.Is(err, store.ErrConflict) {
		return Summary{}, errTakenOver // and that one must be left to end it
	}
	if run.record.Played, run.record.Ended = t.seeds, true; err != nil {
		run.record.Problem = string(problemOf(err))
	}
	if l.Store != nil {
		err = errors.Join(err, l.Store.EndArenaRun(lasting, run.ID, run.record.Problem))
	}
	summary := t.summary(run.settled())
	if l.Against != nil {
		summary.Against = own.Against(*l.Against)
	}
	return summary, err
}

var errTakenOver = errors.New("another command is going on with this run")

// open stores a new run, or takes up the one to resume.
func (l Local) open(ctx context.Context) (Run, error) {
	if l.Resume != nil {
		run := *l.Resume
		err := l.Store.ReopenArenaRun(ctx, run.record, time.Now().UnixMilli())
		if errors.Is(err, store.ErrConflict) {
			err = errTakenOver
		}
		run.record.Lease, run.record.Problem = run.record.Lease+1, ""
		return run, err
	}
	run, err := newRun(l.Plan, byCommand, "")
	if err != nil || l.Store == nil {
		run.record.ID = ""
		return run, err
	}
	return run, l.Store.AddArenaRun(ctx, run.record, func([]store.ArenaRun) error { return nil })
}

func (l Local) save(ctx context.Context, run Run, place int, seeds []seedGames) error {
	if l.Store == nil {
		return nil
	}
	p, err := run.progress(false, place, seeds)
	if err != nil {
		return err
	}
	return l.Store.AdvanceArenaRun(ctx, p)
}

func (l Local) game(ctx context.Context, place int, lineup Lineup) (Played, error) {
	p := l.Plan
	switch {
	case ctx.Err() != nil:
		return Played{}, ctx.Err()
	case p.outside(lineup):
		o, err := l.Referee(ctx, p.Seeds.At(place), lineup)
		if err != nil {
			return o, err
		}
		o.Moves = append([]string{}, o.Moves...) // a program that failed before its first move has a replay too
		return p.scored(o)
	case l.Store == nil || p.Budget.Playouts > 0 && place > 0:
		return p.playWhole(p.Seeds.At(place), lineup)
	}
	return p.playToKeep(ctx, func(ctx context.Context, job func() error) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return job()
	}, place, lineup)
}
