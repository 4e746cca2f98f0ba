package arena

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"tiltyard/server/internal/store"
)

// jobArgs asks for a run to be played to its end. Only the job with the run's current lease can store anything, so one
// that is queued twice, or that was taken for dead, does no harm.
type jobArgs struct {
	Run   string `json:"run"`
	Lease int    `json:"lease"`
}

// Kind is the job's name in the queue.
func (jobArgs) Kind() string { return "arena_run" }

func (a *Arena) queueConfig() *river.Config {
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[jobArgs]) error {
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
		MaxAttempts:                 1, // River only delivers jobs: see leaseLength
		CompletedJobRetentionPeriod: time.Minute,
		Logger:                      slog.New(warnings{a.config.Log.Handler()}),
	}
}

// startQueue tries until the arena is closed. Starting writes, and a server on a full disk must still show what it has.
func (a *Arena) startQueue(ctx context.Context) (started bool) {
	for ticks := time.Tick(checkEvery); ; {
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
func (a *Arena) enqueue(ctx context.Context, args jobArgs) {
	if _, err := a.queue.Insert(ctx, args, nil); err != nil && ctx.Err() == nil {
		a.config.Log.Error("cannot queue an arena job", "run", args.Run, "error", err)
	}
}
