package arena

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/think"
)

// job plays one run for as long as it has the lease. All its thinking is on the pool, after everybody else'j.
type job struct {
	arena   *Arena
	run     Run
	thought atomic.Int64 // in nanoseconds
	charged int64        // the milliseconds of that which are stored
	// quick says, by the entrants in the first seat and the last, whether their latest game fitted into one turn.
	quick [MaxEntrants][MaxEntrants]atomic.Bool
}

func (a *Arena) work(ctx context.Context, args jobArgs) error {
	run, err := a.Get(ctx, args.Run)
	if _, refused := refusal.As(err); refused {
		return a.end(ctx, args.Run, problemOf(err))
	}
	switch {
	case err != nil || run.record.Ended || run.record.Lease != args.Lease || run.record.Played >= run.record.Goal:
		return err
	case run.record.Rules != run.Game.Version:
		return a.end(ctx, run.ID, failure.New("rules-changed"))
	}
	j := &job{arena: a, run: run}
	b := &batch{
		plan: run.Plan, lineups: run.share(false), from: run.record.Played, to: run.record.Goal,
		threads: a.config.Pool.Threads(), play: j.play, keep: j.keep,
	}
	err = b.run(ctx)
	if _, ok := errors.AsType[gameError](err); !ok {
		return err
	}
	if _, refused := refusal.As(err); refused {
		return a.end(ctx, run.ID, problemOf(err))
	}
	a.config.Log.Error("an arena game failed", "run", run.ID, "error", err)
	return a.end(ctx, run.ID, failure.New("game-failed"))
}

func (a *Arena) end(ctx context.Context, id string, problem failure.Cause) error {
	return a.config.Store.EndArenaRun(ctx, id, string(problem))
}

// play plays a quick game whole, which is four times as fast, and any other a few moves at a time.
func (j *job) play(ctx context.Context, place int, lineup Lineup) (o Played, err error) {
	if time.Duration(j.run.record.ThoughtMS)*time.Millisecond+time.Duration(j.thought.Load()) > MaxThought {
		cause := failure.New("thought-limit", "count", int(MaxThought.Minutes()))
		return o, codedError{invalid(cause.Text(j.run.Game)), cause}
	}
	var took time.Duration
	schedule := func(ctx context.Context, thought func() error) error {
		return j.arena.config.Pool.Do(ctx, j.run.record.Owner, think.Batch, func() error {
			defer func(began time.Time) { took += time.Since(began) }(time.Now())
			return thought()
		})
	}
	quick := &j.quick[lineup[0]][lineup[len(lineup)-1]]
	if quick.Load() && place > 0 {
		err = schedule(ctx, func() (err error) {
			o, err = j.run.playWhole(j.run.Seeds.At(place), lineup)
			return err
		})
	} else {
		o, err = j.run.playToKeep(ctx, schedule, place, lineup)
	}
	quick.Store(took < slice)
	j.thought.Add(int64(took))
	return o, err
}

func (j *job) keep(place int, seeds []seedGames) error {
	p, err := j.run.progress(false, place, seeds)
	if err != nil {
		return err
	}
	p.ThoughtMS = time.Duration(j.thought.Load()).Milliseconds() - j.charged
	j.charged += p.ThoughtMS
	return j.arena.config.Store.AdvanceArenaRun(context.WithoutCancel(j.arena.life), p)
}
