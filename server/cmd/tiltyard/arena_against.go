package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// placeInHistory settles all that a run takes from those before it: the one to go on with, the one to be paired with,
// their seeds, and a name. It returns why a version is paired with no earlier one, if there are any.
func (c arenaCommand) placeInHistory(ctx context.Context, db *store.Store, l *arena.Local) (unpaired string, err error) {
	earlier, err := arena.CommandRuns(ctx, db, l.Plan.Game)
	if err != nil {
		return "", err
	}
	wanted := l.Plan
	if c.Seeds == nil && c.Inputs == "" && (c.Resume || c.Against != "") {
		wanted.Seeds = nil
	}
	var against arena.Run
	switch {
	case c.Resume:
		run, err := wanted.Interrupted(earlier)
		if err != nil {
			return "", err
		}
		if l.Plan, l.Resume = run.Plan, &run; run.Against == "" {
			return "", nil
		}
		if against, err = arena.Find(ctx, db, run.Game, run.Against); errors.Is(err, store.ErrNotFound) {
			return "", nil
		} else if err != nil {
			return "", err
		}
	case c.Against != "":
		if against, err = c.findAgainst(ctx, db, wanted.Unplayed(), earlier); err != nil {
			return "", err
		}
		if wanted.Seeds == nil {
			l.Plan.Seeds, l.Plan.Inputs = against.Seeds, against.Inputs
		}
	case l.Plan.IsVersion():
		// Nobody asked, but a drop must not go unremarked.
		earlier = slices.DeleteFunc(earlier, func(r arena.Run) bool { return !r.IsVersion() })
		if against, err = wanted.Unplayed().Previous(earlier); err != nil && len(earlier) > 0 {
			refused, _ := refusal.As(err)
			unpaired = refused.Message.String()
		}
	}
	if !c.Resume && !c.NoStore && l.Plan.Name == "" && (l.Plan.HasProgram() || c.Against != "" || c.Note != "") {
		if l.Plan.Name, err = arena.NextName(ctx, db, "", l.Plan.Game); err != nil {
			return "", err
		}
	}
	if against.ID == "" {
		return unpaired, nil
	}
	results, err := arena.ReadResults(ctx, db, against, 0)
	l.Plan.Against, l.Against = against.ID, &results
	return "", err
}

// namesOffered is how many runs are named to somebody who has asked for one that is not there.
const namesOffered = 8

func (c arenaCommand) findAgainst(ctx context.Context, db *store.Store, run arena.Run, earlier []arena.Run) (arena.Run, error) {
	if c.Against == arena.Previous {
		return run.Previous(earlier)
	}
	against, err := arena.Find(ctx, db, run.Game, c.Against)
	if err == nil {
		_, err = run.Pairs(against)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return against, err
	}
	if len(earlier) == 0 {
		return against, fmt.Errorf("no run is called %.60q: %s has no runs of %s", c.Against, db, run.Game.ID)
	}
	var names []string
	for _, r := range earlier[:min(len(earlier), namesOffered)] {
		names = append(names, r.Title())
	}
	return against, fmt.Errorf("no run is called %.60q; the latest of %s are %s", c.Against, run.Game.ID, strings.Join(names, ", "))
}
