package main

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"tiltyard/server/internal/store"
)

// pruneEvery is also the shortest time that matches can be kept for.
const pruneEvery = time.Hour

// prune deletes what has gone unchanged for longer than keep, at once and then at intervals, until it is stopped.
func prune(ctx context.Context, db *store.Store, keep time.Duration, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var pruning sync.WaitGroup
	pruning.Go(func() {
		for ctx.Err() == nil {
			if err := db.Prune(ctx, time.Now().Add(-keep)); err != nil && ctx.Err() == nil {
				log.Error("cannot delete old matches", "error", err, "retry", pruneEvery)
			}
			select {
			case <-time.After(pruneEvery):
			case <-ctx.Done():
			}
		}
	})
	return func() {
		cancel()
		pruning.Wait()
	}
}
