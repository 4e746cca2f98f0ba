// Package submit enters a contest program into a class, from its author's computer. It is to a program what
// web/classes/bot.js is to a page's bot: the other end of a [remote.Line].
//
// It starts programs, so it is for the command line and never for a web request.
package submit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"time"

	"tiltyard/games/plain"
	"tiltyard/server/internal/judge"
	"tiltyard/server/internal/refusal"
)

// Config is a program, and where it is to play.
type Config struct {
	Link      Link
	Name      string
	Card      string // the code of a card or a pass, if the link has none
	Command   []string
	TimeLimit time.Duration // for each game; 0 is the contest's
	Seats     string        // the folder in which the keys to seats are kept

	Out      io.Writer                 // is told what happens
	Trace    func(judge.Line)          // if set, gets each line that is exchanged with the program
	Evidence func(judge.Report) string // writes out the last lines of a program that has failed
}

const (
	// lookEvery is the time between two looks at the class, which also show the teacher that the student is there.
	lookEvery = time.Second
	// mostRefusals is how often in a row the server may end a run before any game does.
	mostRefusals = 5
)

// submission is one run of the command.
type submission struct {
	Config
	token    string
	event    event
	game     game
	played   int    // games, in this run
	refusals int    // since the last game's end
	status   string // what was last said to be going on
}

// event is what the program plays in: a round, a tournament or an entry for homework.
type event struct {
	query      url.Values // names it to the server
	round      int        // 0 for homework
	tournament bool
	summary    func(context.Context) // if set, says how the whole went
}

// Run joins the class, waits for a round if there is none, and returns once the program has played its games. It waits
// out a lost connection for as long as ctx lasts. No program is left running.
func Run(ctx context.Context, c Config) error {
	if err := judge.CheckCommand(c.Command); err != nil {
		return err
	}
	s := &submission{Config: c}
	defer s.game.stop()
	class, err := s.takeSeat(ctx)
	if _, lost := errors.AsType[*unreachableError](err); lost && ctx.Err() == nil {
		return fmt.Errorf("cannot reach Tiltyard at %s: %w", c.Link.site, err)
	}
	if err != nil {
		return errors.Join(ctx.Err(), err)
	}
	s.say("You are %s in the class %s.", class.Me.Name, class.Name)
	find := s.findRound
	if c.Link.homework != 0 {
		find = s.findHomework
	}
	if err := s.repeat(ctx, find); err != nil {
		return err
	}
	return s.repeat(ctx, s.playOn)
}

// errNotYet asks for a step to be repeated.
var errNotYet = errors.New("not yet")

// repeat takes a step until it succeeds, or fails in a way that waiting cannot mend.
func (s *submission) repeat(ctx context.Context, step func(context.Context) error) error {
	for {
		switch err := step(ctx); {
		case ctx.Err() != nil:
			return ctx.Err()
		case passing(err):
			if s.status != reconnecting {
				s.say("The connection failed: %v.", err)
			}
			s.setStatus(reconnecting)
		case !errors.Is(err, errNotYet):
			return err
		}
		select {
		case <-time.After(lookEvery):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// findRound looks whether the teacher has started a round that takes bots.
func (s *submission) findRound(ctx context.Context) error {
	c, err := s.class(ctx)
	if err != nil {
		return err
	}
	round := c.Round
	if round.Over || round.Kind != "bots" && round.Kind != "tournament" {
		if s.setStatus("Waiting for the teacher to start a round for bots. Ctrl-C stops.") {
			s.pointToHomework(ctx)
		}
		return errNotYet
	}
	s.event = event{query: url.Values{"round": {fmt.Sprint(round.Number)}}, round: round.Number, tournament: round.Kind == "tournament"}
	if s.event.tournament {
		s.event.summary = s.sumUpTournament
		s.say("Round %d is a tournament of %s.", round.Number, round.Game)
	} else {
		s.say("Round %d is for bots, and its game is %s.", round.Number, round.Game)
	}
	if c.Me.NoPoints != "" {
		s.say("You can play, but you earn no points in this round: %s.", c.Me.NoPoints)
	}
	return nil
}

// playOn plays as many games as one connection lasts for.
func (s *submission) playOn(ctx context.Context) error {
	if s.event.round != 0 {
		switch c, err := s.class(ctx); {
		case err != nil:
			return err
		case c.Round.Number != s.event.round || c.Round.Over:
			return s.roundEnded(ctx)
		case c.Paused:
			s.setStatus("The teacher has paused the class. Waiting.")
			return errNotYet
		}
	}
	done, err := s.converse(ctx)
	switch {
	case refusal.Is(err, refusal.Stale): // the next look says whether the round is over
		if s.refusals++; s.refusals > mostRefusals || s.event.round == 0 && s.refusals > 1 {
			return err
		}
		return errNotYet
	case err != nil:
		return err
	case done == "paused":
		return errNotYet
	case done == "replaced":
		return errors.New("another bot of yours has taken over, from a page or another run of this command")
	case done == "withdrawn":
		return errors.New("the program has forfeited too many games in a row, and is out of the tournament")
	}
	return s.finish(ctx)
}

func (s *submission) roundEnded(ctx context.Context) error {
	if s.event.tournament {
		return s.finish(ctx)
	}
	return errors.New("the round ended before the program had played every game; those that it played count")
}

func (s *submission) finish(ctx context.Context) error {
	switch {
	case s.event.tournament:
		s.say("The tournament is over.")
	case s.played == 0:
		s.say("You have played every game already, and the first result of each stands.")
	default:
		s.say("Every game is played.")
	}
	if s.event.summary != nil {
		s.event.summary(ctx)
	}
	return nil
}

const reconnecting = "Trying again until the server answers. Ctrl-C stops."

// setStatus says what is going on, unless that was the last status too. It reports whether it said anything.
func (s *submission) setStatus(status string) bool {
	changed := status != s.status
	if s.status = status; changed && status != "" {
		s.say("%s", status)
	}
	return changed
}

// say writes a line, in which nothing that the server or another student wrote can steer the terminal.
func (s *submission) say(format string, args ...any) {
	_, _ = fmt.Fprintln(s.Out, plain.Output(fmt.Sprintf(format, args...))) // the games do not need it
}
