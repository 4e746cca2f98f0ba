package arena

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	// shiftLength is how long a job goes on starting seeds before it queues the next.
	shiftLength = 3 * time.Second
	// lease is how long a run's job may be silent before the run is given to a new one. River would rescue a killed job
	// too, but only its leader looks for them, every 30 s, and a killed leader takes 15 s more to replace.
	lease     = 3 * time.Second
	tendEvery = time.Second
)

// shift is a job: to play a run for a while. Only the job with the run's current number can store anything, so one
// that is queued twice, or that was taken for dead, does no harm.
type shift struct {
	Run    string `json:"run"`
	Number int    `json:"number"`
}

// Kind is the job's name in the queue.
func (shift) Kind() string { return "arena_shift" }

func (a *Arena) queueConfig() *river.Config {
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[shift]) error {
		if err := a.work(ctx, job.Args); err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrConflict) {
			a.config.Log.Error("an arena job failed", "run", job.Args.Run, "error", err)
			return err
		}
		return nil
	}))
	return &river.Config{
		Workers: workers,
		// Every run that is going has a worker, so a silent job is never just waiting. The pool bounds their thinking.
		Queues:                      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 2 * a.maxGoing()}},
		FetchCooldown:               20 * time.Millisecond,
		JobTimeout:                  time.Hour,
		MaxAttempts:                 1, // the lease is what tries again
		CompletedJobRetentionPeriod: time.Minute,
		Logger:                      slog.New(warnings{a.config.Log.Handler()}),
	}
}

// startQueue tries until the arena is closed. Starting writes, and a server on a full disk must still show what it has.
func (a *Arena) startQueue(ctx context.Context) (started bool) {
	for ticks := time.Tick(tendEvery); ; {
		if a.config.Store.Ping(a.life) == nil {
			err := a.queue.Start(ctx)
			if err == nil {
				return true
			}
			a.config.Log.Error("cannot start the arena's queue", "error", err)
		}
		select {
		case <-ticks:
		case <-a.life.Done():
			return false
		}
	}
}

// warnings keeps the queue's routine reports out of the log.
type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}

// enqueue can fail without loss: the run's lease then runs out.
func (a *Arena) enqueue(ctx context.Context, s shift) {
	if _, err := a.queue.Insert(ctx, s, nil); err != nil && ctx.Err() == nil {
		a.config.Log.Error("cannot queue an arena job", "run", s.Run, "error", err)
	}
}

// relieve queues the shift that follows one, unless somebody else has.
func (a *Arena) relieve(ctx context.Context, s shift) error {
	err := a.config.Store.NextArenaShift(ctx, s.Run, s.Number, time.Now().UnixMilli())
	if err == nil {
		a.enqueue(ctx, shift{s.Run, s.Number + 1})
	} else if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

func (a *Arena) work(ctx context.Context, s shift) error {
	run, err := a.Get(ctx, s.Run)
	if refused, ok := refusal.As(err); ok {
		return a.config.Store.EndArenaRun(ctx, s.Run, refused.Error())
	}
	switch {
	case err != nil || run.record.Ended || run.record.Shift != s.Number || run.record.Played >= run.record.Goal:
		return err
	case run.record.Rules != run.Game.Version:
		return a.config.Store.EndArenaRun(ctx, run.ID, "the game's rules have changed since it began")
	}
	b := (&sitting{arena: a, run: run}).batch()
	err = b.run(ctx)
	if failure, ok := errors.AsType[gameError](err); ok {
		problem := failure.Error()
		if _, refused := refusal.As(err); !refused {
			a.config.Log.Error("an arena game failed", "run", run.ID, "error", err)
			problem = "a game could not be played; the server's log says why"
		}
		return a.config.Store.EndArenaRun(ctx, run.ID, problem)
	}
	if err != nil || b.from == b.to {
		return err
	}
	return a.relieve(ctx, s)
}

// tend looks after the runs whose job or guest has gone silent, whichever server they were on.
func (a *Arena) tend() {
	for ticks := time.Tick(tendEvery); ; {
		going, err := a.config.Store.GoingArenaRuns(a.life)
		for _, run := range going {
			if failure := a.tendRun(run); failure != nil {
				err = fmt.Errorf("run %s: %w", run.ID, failure)
			}
		}
		if err != nil && a.life.Err() == nil {
			a.config.Log.Error("cannot look after the arena's runs", "error", err)
		}
		select {
		case <-ticks:
		case <-a.life.Done():
			return
		}
	}
}

func (a *Arena) tendRun(run store.ArenaRun) error {
	_, here := a.guests.Load(run.ID)
	switch awaited := run.Reported < run.Goal; {
	case run.Played < run.Goal && since(run.PlayedAt) > lease:
		return a.relieve(a.life, shift{run.ID, run.Shift})
	case awaited && here:
		return a.config.Store.TouchArenaGuest(a.life, run.ID, time.Now().UnixMilli())
	case awaited && since(run.GuestAt) > absence:
		return a.config.Store.DismissArenaGuest(a.life, run.ID)
	}
	return nil
}
