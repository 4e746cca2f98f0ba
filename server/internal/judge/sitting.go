package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tiltyard/games"
)

// sitting is a run of games between the same sides. Each program is started once, at its first turn.
type sitting struct {
	Bout
	protocol games.Protocol[games.View]
	cases    int
	programs []*program // by seat; nil for a strategy, and until the first turn
	played   []*Played
	fault    *fault
}

// fault is an error that is a program's own doing, and so a verdict.
type fault struct {
	verdict Verdict
	by      *program
	cause   string
	late    bool // it came after the program's last move
}

func (f *fault) Error() string { return f.cause }

// sit plays the deals in order until a program is at fault. Every program has ended when it returns.
func sit(ctx context.Context, b Bout, deals []games.Deal) (*sitting, error) {
	if err := b.check(); err != nil {
		return nil, err
	}
	s := &sitting{Bout: b, protocol: b.Game.Protocol(), cases: len(deals), programs: make([]*program, len(b.Sides))}
	defer func() {
		for _, p := range s.programs {
			if p != nil {
				p.stop()
			}
		}
	}()
	if err := s.run(ctx, deals); err != nil && !errors.As(err, &s.fault) {
		return nil, err
	}
	return s, nil
}

func (s *sitting) run(ctx context.Context, deals []games.Deal) error {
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

func (s *sitting) play(ctx context.Context, deal games.Deal) error {
	start, err := s.Game.Start(s.Params, deal)
	if err != nil {
		return err
	}
	game := &Played{Deal: deal, End: start}
	s.played = append(s.played, game)
	minds, turns := slices.Repeat([]games.Thinking{{Budget: s.Budget}}, len(s.Sides)), make([]int, len(s.Sides))
	for !game.End.Over() && !game.Stopped() {
		if err := ctx.Err(); err != nil {
			return err
		}
		seat, began := game.End.Turn(), time.Now()
		turns[seat]++
		if len(s.Sides[seat].Command) > 0 {
			err = s.ask(ctx, game, turns[seat])
		} else {
			err = game.think(s.Sides[seat].Player, &minds[seat])
		}
		spent := time.Since(began)
		minds[seat].Spent += spent
		s.excuseOthers(seat, spent)
		if err != nil {
			return err
		}
		for _, p := range s.programs {
			if p != nil {
				p.tell(s.protocol.Tell(game.End.View(p.seat), p.seat))
			}
		}
	}
	return nil
}

// excuseOthers keeps the time that one seat took off the other programs' clocks.
func (s *sitting) excuseOthers(seat int, spent time.Duration) {
	for _, p := range s.programs {
		if p != nil && p.seat != seat {
			p.excuse(spent)
		}
	}
}

// ask makes a program's move.
func (s *sitting) ask(ctx context.Context, game *Played, turn int) error {
	seat := game.End.Turn()
	view := game.End.View(seat)
	if turn == 1 {
		if err := s.open(seat, view); err != nil {
			return err
		}
	}
	p := s.programs[seat]
	if s.cases > 1 {
		p.log.game = len(s.played)
	}
	p.log.turn = turn
	p.send()
	answer, err := p.answer(ctx, s.protocol.Optional(view))
	if err == nil {
		if err = s.protocol.Check(answer); err == nil {
			err = game.play(answer)
		}
		if err != nil {
			err = p.illegal(answer, err)
		}
	}
	if f, ok := errors.AsType[*fault](err); ok && f.verdict == IllegalMove {
		p.dismiss(s.protocol.Refusal)
	}
	return err
}

// open tells the program in a seat of a new game, and starts it if this is the first.
func (s *sitting) open(seat int, view games.View) error {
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

func (s *sitting) report() Report {
	r := Report{Verdict: Accepted, Seat: games.Nobody}
	var shown *program
	for _, p := range slices.Backward(s.programs) {
		if p != nil {
			shown, r.Wall, r.CPU = p, r.Wall+p.wall(), r.CPU+p.cpu()
		}
	}
	if shown == nil {
		return r
	}
	if s.fault != nil {
		shown = s.fault.by
	}
	r.Case, r.Turn, r.Lines, r.Stderr = shown.log.game, shown.log.turn, shown.log.last, shown.log.stderr
	if s.fault != nil {
		r.blame(shown.seat, s.fault.verdict, s.fault.cause, s.fault.late)
	}
	return r
}

// blame sets the verdict, with a message that says when it fell: in the report's turn, or after it.
func (r *Report) blame(seat int, verdict Verdict, cause string, late bool) {
	when := fmt.Sprintf("turn %d", r.Turn)
	if r.Case > 0 {
		when = fmt.Sprintf("case %d, %s", r.Case, when)
	}
	if late {
		when = "after " + when
	}
	r.Seat, r.Verdict, r.Message = seat, verdict, when+": "+cause
}
