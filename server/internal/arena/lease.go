package arena

import (
	"errors"
	"fmt"
	"time"

	"tiltyard/server/internal/store"
)

// A run is leased to one job, which renews the lease whenever it stores its progress. This is the only way in which a
// run outlives a job that failed, was stopped or was killed.
//
// River's own rescue cannot do it. It knows only when a job began, so it cannot tell a slow job from a dead one. It
// also looks only every 30 s, and only on its leader, which takes 15 s more to replace.
const (
	leaseLength = 3 * time.Second
	checkEvery  = time.Second
)

// watchLeases looks after the runs whose job or guest has gone silent, whichever server they were on.
func (a *Arena) watchLeases() {
	for ticks := time.Tick(checkEvery); ; {
		going, err := a.config.Store.GoingArenaRuns(a.life)
		for _, run := range going {
			if runErr := a.checkLease(run); runErr != nil && !errors.Is(runErr, store.ErrConflict) {
				err = fmt.Errorf("run %s: %w", run.ID, runErr)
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

// checkLease returns store.ErrConflict if another server has acted first.
func (a *Arena) checkLease(run store.ArenaRun) error {
	_, here := a.guests.Load(run.ID)
	switch awaited := run.Reported < run.Goal; {
	case run.Played < run.Goal && since(run.PlayedAt) > leaseLength:
		err := a.config.Store.NextArenaLease(a.life, run.ID, run.Lease, time.Now().UnixMilli())
		if err == nil {
			a.enqueue(a.life, jobArgs{run.ID, run.Lease + 1})
		}
		return err
	case awaited && here:
		return a.config.Store.TouchArenaGuest(a.life, run.ID, time.Now().UnixMilli())
	case awaited && since(run.GuestAt) > absence:
		return a.config.Store.DismissArenaGuest(a.life, run.ID)
	}
	return nil
}
