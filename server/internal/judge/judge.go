// Package judge plays games with outside programs, which speak a game's protocol on stdin and stdout.
//
// It runs them with the user's own rights and no sandbox, so it is for the command line and never for a web request.
package judge

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/failure"
)

// Verdict says how a program fared.
type Verdict string

// The verdicts, beside which each [play.Fault] is one.
const (
	Accepted    Verdict = "accepted"
	WrongAnswer Verdict = "wrong-answer"
)

// Side fills a seat: with a program if it has a command, and otherwise with a built-in strategy.
type Side struct {
	Player  games.Player
	Command []string // the program and its arguments
}

// Setup is one game to play.
type Setup struct {
	Game      *games.Game
	Params    games.Params
	Deal      games.Deal
	Sides     []Side        // one for each seat
	Budget    games.Budget  // for each strategy
	TimeLimit time.Duration // for each program; 0 is the game's own
	Trace     func(Line)    // if set, gets each line as it passes
	Feed      Feed          // only for a trial, and with one program
}

// Played is how a game went.
type Played struct {
	// Scores has one for each seat. After a fault they are those of [play.Forfeit].
	Scores []int64
	Moves  []string // the legal ones, in their stored form
	// Notes has what a program wrote to stderr for each move, as text of at most 4 KiB, and 256 KiB for all its moves.
	// Where a fault cut the game short there is one more, for the turn that failed. It is nil if nothing was written.
	Notes   []string
	Stopped bool // the game reached games.MaxPlies before its end
	Report
}

// Report is a verdict with its evidence.
type Report struct {
	Verdict Verdict
	Seat    int           // the seat at fault, or games.Nobody
	Case    int           // counted from 1 in a run of several games, and otherwise 0
	Turn    int           // the program's own, counted from 1 in each game
	Message string        // names the turn and the cause; empty when there is nothing to say
	Cause   failure.Cause // the message as it is stored, without the case
	// Lines are the last ones exchanged with the program at fault, or else with the first, and Stderr is what is kept
	// of its stderr, as one Line for each turn.
	Lines, Stderr []Line
	Wall, CPU     time.Duration   // of the programs together
	Walls         []time.Duration // by seat; 0 for a strategy
}

// Play plays one game, in which any seat may be a program. Losing is no fault here, so the verdict is never
// WrongAnswer. An error means that there is no result: a bad setup, a command that cannot be started, or the end of ctx.
// Either way no program is left running. It is safe for concurrent use.
func Play(ctx context.Context, setup Setup) (Played, error) {
	setup.TimeLimit = cmp.Or(setup.TimeLimit, setup.Game.Protocol().GameTimeLimit())
	s, err := runSession(ctx, setup, []games.Deal{setup.Deal})
	if err != nil {
		return Played{}, err
	}
	game := s.played[0]
	o := Played{Scores: game.Position.Scores(), Moves: game.Texts(), Notes: game.notes(), Stopped: game.Stopped(), Report: s.report()}
	if o.Verdict != Accepted {
		o.Scores, err = play.Forfeit(ctx, setup.Game, game.Position, o.Seat)
	}
	return o, err
}

func (setup Setup) check() error {
	if len(setup.Sides) != len(setup.Game.Seats) {
		return fmt.Errorf("%s needs a side for each of its %d seats, and got %d", setup.Game.ID, len(setup.Game.Seats), len(setup.Sides))
	}
	for _, side := range setup.Sides {
		if len(side.Command) > 0 && !setup.Game.CanJudge() {
			return fmt.Errorf("%s has no protocol for a program to speak", setup.Game.ID)
		}
	}
	return nil
}
