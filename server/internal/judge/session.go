package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/failure"
)

// session is a series of games between the same sides. Each program is started once, at its first turn.
type session struct {
	Setup
	protocol games.Protocol[games.View]
	cases    int
	programs []*program // by seat; nil for a strategy, and until the first turn
	played   []*playedGame
	worst    *playedGame // of those that have ended, the first with the lowest score
	fed      int         // moves
	failed   *programError
}

// programError is an error that is a program's own doing, and so leads to a verdict.
type programError struct {
	fault play.Fault
	by    *program
	cause failure.Cause
	late  bool // it came after the program's last move
}

func (e *programError) Error() string { return string(e.fault) }

// runSession plays the deals in order until a program is at fault. Every program has ended when it returns.
func runSession(ctx context.Context, setup Setup, deals []games.Deal) (*session, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	s := &session{Setup: setup, protocol: setup.Game.Protocol(), cases: len(deals), programs: make([]*program, len(setup.Sides))}
	defer func() {
		for _, p := range s.programs {
			if p != nil {
				p.stop()
			}
		}
		s.feed()
	}()
	if err := s.run(ctx, deals); err != nil && !errors.As(err, &s.failed) {
		return nil, err
	}
	return s, nil
}

func (s *session) run(ctx context.Context, deals []games.Deal) error {
	for _, deal := range deals {
		if err := s.play(ctx, deal); err != nil {
			return err
		}
	}
	for _, p := range s.programs {
		// A protocol has no word for a game that was stopped, so its programs cannot be asked to end well.
		if p == nil || s.played[len(s.played)-1].Stopped() {
			continue
		}
		began := time.Now()
		if err := p.finish(ctx, s.protocol.Cases > 0); err != nil {
			return err
		}
		s.excuseOthers(p.seat, time.Since(began))
	}
	return nil
}

func (s *session) play(ctx context.Context, deal games.Deal) error {
	start, err := s.Game.Start(s.Params, deal)
	if err != nil {
		return err
	}
	if n := len(s.played) - 1; n > 0 && s.played[n] != s.worst {
		s.played[n].turns = nil // it will not be shown, and a flood in each of 250 games would add up
	}
	game := &playedGame{State: &play.State{Deal: deal, Position: start}}
	s.played = append(s.played, game)
	seats := make([]play.Seat, len(s.Sides))
	for seat, side := range s.Sides {
		if len(side.Command) > 0 {
			seats[seat] = &programSeat{session: s, seat: seat}
		} else {
			seats[seat] = &play.Strategy{Player: side.Player, Budget: s.Budget}
		}
	}
	var mover int
	var began time.Time
	err = game.Run(ctx, seats, func() error {
		if len(game.turns) < game.Ply {
			game.turns = append(game.turns, nil)
		}
		if game.Ply > 0 {
			s.excuseOthers(mover, time.Since(began))
			s.tellAll(game.Position)
		}
		mover, began = game.Position.Turn(), time.Now()
		return nil
	})
	if err != nil {
		s.excuseOthers(mover, time.Since(began))
	} else if s.worst == nil || score(game.State) < score(s.worst.State) {
		s.worst = game
	}
	return err
}

// tellAll tells each program that has started of the move that led to a position.
func (s *session) tellAll(position games.Position) {
	for _, p := range s.programs {
		if p != nil {
			p.tell(s.protocol.Tell(position.View(p.seat), p.seat))
		}
	}
}

// excuseOthers keeps the time that one seat took off the other programs' clocks.
func (s *session) excuseOthers(seat int, spent time.Duration) {
	for _, p := range s.programs {
		if p != nil && p.seat != seat {
			p.excuse(spent)
		}
	}
}

// open tells the program in a seat of a new game, and starts it if this is the first.
func (s *session) open(seat int, view games.View) error {
	opening, err := s.protocol.Open(view)
	if err != nil {
		return err
	}
	if s.programs[seat] == nil {
		if s.programs[seat], err = startProgram(s.Sides[seat].Command, seat, s.TimeLimit, s.Trace); err != nil {
			return err
		}
		if s.protocol.Cases > 0 {
			opening = fmt.Sprintln(s.cases) + opening
		}
	}
	s.programs[seat].tell(opening)
	return nil
}

func (s *session) report() Report {
	r := Report{Verdict: Accepted, Seat: games.Nobody, Walls: make([]time.Duration, len(s.programs))}
	var shown *program
	for _, p := range slices.Backward(s.programs) {
		if p != nil {
			shown, r.Wall, r.CPU = p, r.Wall+p.wall(), r.CPU+p.cpu()
			r.Walls[p.seat] = p.wall()
		}
	}
	if shown == nil {
		return r
	}
	if s.failed != nil {
		shown = s.failed.by
	}
	r.Case, r.Turn, r.Lines, r.Stderr = shown.log.game, shown.log.turn, shown.log.last, shown.log.stderr
	if s.failed != nil {
		r.blame(s.Game, shown.seat, Verdict(s.failed.fault), s.failed.cause, s.failed.late)
	}
	return r
}

// blame sets the verdict, with a cause that says when it fell: in the report's turn, or after it.
func (r *Report) blame(game *games.Game, seat int, verdict Verdict, cause failure.Cause, late bool) {
	code, after := "turn", ""
	if late {
		code, after = "after-turn", "after "
	}
	r.Seat, r.Verdict, r.Cause = seat, verdict, failure.New(code, "turn", fmt.Sprint(r.Turn), "cause", cause)
	r.Message = r.Cause.English(game)
	if r.Case > 0 {
		r.Message = fmt.Sprintf("%scase %d, turn %d: %s", after, r.Case, r.Turn, cause.English(game))
	}
}
