package submit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tiltyard/games/play"
	"tiltyard/server/internal/judge"
	"tiltyard/server/internal/remote"
)

// game is the one that is being played. It outlasts a connection: where the server takes a game up again, so does the
// very process that began it.
type game struct {
	remote.ProgramStart
	earlier []remote.ProgramTurn // that the server says are played, until the program is brought up to them
	program *judge.Contestant    // nil until its first turn
	answers []string             // the program's, turn by turn
	turn    int                  // how many of those the server has had; a crash may have made it forget some
	fault   *judge.FaultError
}

// result is how a game ended.
type result struct {
	Score            int64
	Against, Outcome string
	Played, Games    int // in homework
	Fault            play.Fault
	Reason           string // why the rules refused a move
}

func (g *game) begin(start remote.ProgramStart) {
	if start.Deal == "" || start != g.ProgramStart || g.fault != nil {
		g.stop()
	}
	g.ProgramStart, g.earlier, g.turn = start, nil, 0
}

func (g *game) end(input string) {
	if g.program != nil {
		g.program.End(input)
	}
}

func (g *game) stop() (last judge.Report) {
	if g.program != nil {
		last = g.program.Stop()
	}
	g.program, g.answers, g.turn, g.fault = nil, nil, 0, nil
	return last
}

// answer has the program play a turn. Its fault is an answer too.
func (s *submission) answer(ctx context.Context, turn remote.ProgramTurn) (answer, error) {
	a := answer{Ply: turn.Ply}
	err := s.catchUp(ctx)
	if err == nil {
		a.Move, err = s.move(ctx, turn.Input, turn.Move)
	}
	if !errors.As(err, &s.game.fault) {
		return a, err
	}
	if s.game.fault.Fault != play.IllegalMove { // that one is for the rules to find, in a move that is empty
		a.Fault = s.game.fault.Fault
	}
	return a, nil
}

func (s *submission) move(ctx context.Context, input, optional string) (move string, err error) {
	g := &s.game
	if g.program == nil {
		limit := cmp.Or(s.TimeLimit, time.Duration(g.TimeLimitMS)*time.Millisecond)
		if g.program, err = judge.StartContestant(s.Command, limit, s.Trace); err != nil {
			return "", err
		}
	}
	if g.turn == len(g.answers) {
		if move, err = g.program.Answer(ctx, input, optional); err != nil {
			return "", err
		}
		g.answers = append(g.answers, move)
	}
	g.turn++
	return g.answers[g.turn-1], nil
}

// catchUp takes the program through the turns that stand already. A protocol has no way to tell it its own moves.
func (s *submission) catchUp(ctx context.Context) error {
	g, earlier := &s.game, s.game.earlier
	if g.earlier = nil; len(earlier) == 0 {
		return nil
	}
	if len(g.answers) >= len(earlier) && slices.EqualFunc(earlier, g.answers[:len(earlier)], repeats) {
		g.turn = len(earlier)
		return nil
	}
	g.stop()
	s.say("An earlier run left this game at turn %d. Its moves stand, so the program is first taken through those turns.", len(earlier)+1)
	warned := false
	for i, turn := range earlier {
		move, err := s.move(ctx, turn.Input, "")
		if err != nil {
			return err
		}
		if !repeats(turn, move) && !warned {
			warned = true
			s.say("At turn %d it answers %.60q where %q was played, so it may misjudge the rest of this game.", i+1, move, turn.Move)
		}
		g.answers[i] = turn.Move // or the next reconnection would start it yet again
	}
	return nil
}

func repeats(turn remote.ProgramTurn, move string) bool {
	return slices.Equal(strings.Fields(turn.Move), strings.Fields(move))
}

// report says how a game ended. Where the other games can wait, a fault ends the run, so that it costs only one.
func (s *submission) report(r result) error {
	fault, answers := s.game.fault, s.game.answers
	last := s.game.stop()
	s.played, s.refusals = s.played+1, 0
	title := fmt.Sprint("Game ", cmp.Or(r.Played, s.played))
	if r.Games > 0 {
		title += fmt.Sprint(" of ", r.Games)
	}
	if r.Against != "" {
		title += " against " + r.Against
	}
	switch {
	case r.Fault == "":
		s.say("%s: %s", title, cmp.Or(r.Outcome, fmt.Sprint("score ", r.Score)))
		return nil
	case fault != nil:
		s.say("%s: %s\n\n%s", title, r.Fault, fault.Message)
	case r.Fault == play.IllegalMove && len(answers) > 0:
		s.say("%s: %s\n\nturn %d: %.60q is not a legal move: %s", title, r.Fault, len(answers), answers[len(answers)-1], r.Reason)
	default:
		s.say("%s: %s\n\nThe server had no answer in time.", title, r.Fault)
	}
	if len(last.Lines) > 0 {
		s.say("%s", s.Evidence(last))
	}
	if s.event.tournament {
		return nil
	}
	return errors.New("that game is lost. Mend the program and run this command again, and it plays any games that are left")
}
