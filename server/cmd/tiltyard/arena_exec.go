package main

import (
	"context"
	"time"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/judge"
)

// arenaReferee has the judge play the games of the plan's first entrants, which are these commands.
func arenaReferee(plan arena.Plan, commands [][]string) (_ arena.Referee, err error) {
	sides := make([]judge.Side, len(plan.Entrants))
	for i, entrant := range plan.Entrants {
		if i < len(commands) {
			sides[i].Command = commands[i]
		} else if sides[i].Player, err = plan.Game.Player(entrant.Strategy); err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, seed uint64, lineup arena.Lineup) (arena.Played, error) {
		params, deal, err := plan.Deal(seed)
		if err != nil {
			return arena.Played{}, err
		}
		setup := judge.Setup{Game: plan.Game, Params: params, Deal: deal, Budget: plan.Budget, TimeLimit: plan.TimeLimit}
		for _, entrant := range lineup {
			setup.Sides = append(setup.Sides, sides[entrant])
		}
		began := time.Now()
		played, err := judge.Play(ctx, setup)
		o := arena.Played{Scores: played.Scores, Moves: played.Moves, MoveNotes: played.Notes}
		for seat, wall := range played.Walls {
			if setup.Sides[seat].Command == nil {
				wall = max(time.Since(began)-played.Wall, 0)
			}
			o.MS = append(o.MS, wall.Milliseconds())
		}
		if played.Verdict != judge.Accepted {
			o.Ruling = arena.Ruling{Verdict: string(played.Verdict), Seat: played.Seat, Detail: played.Cause}
			o.Stderr = endOfStderr(played.Report)
		} else if played.Stopped {
			o.Verdict = arena.Unfinished
		}
		return o, err
	}, nil
}
