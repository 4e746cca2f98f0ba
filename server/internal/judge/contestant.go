package judge

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"tiltyard/games/play"
)

// Contestant is a program in one game whose rules are elsewhere, as a class's are on its server. Its clock runs only
// while it owes an answer. The caller must stop it.
type Contestant struct {
	program *program
	idle    time.Time // since when it has owed nothing
	stopped bool
}

// FaultError is how a [Contestant] failed to answer.
type FaultError struct {
	Fault play.Fault
	Report
}

func (e *FaultError) Error() string { return e.Message }

// CheckCommand finds out, without running it, whether there is such a program.
func CheckCommand(command []string) error {
	if _, err := exec.LookPath(command[0]); err != nil {
		return fmt.Errorf("cannot start %s: %w", command[0], explain(command[0], err))
	}
	return nil
}

// StartContestant starts a program that has some time for its whole game. Trace may be nil.
func StartContestant(command []string, limit time.Duration, trace func(Line)) (*Contestant, error) {
	p, err := startProgram(command, 0, limit, trace)
	if err != nil {
		return nil, err
	}
	return &Contestant{program: p, idle: time.Now()}, nil
}

// Answer gives the program a turn's input, and waits for its move. Where the contest ignores the answer, optional is the
// move that stands in for it. After a [FaultError] the program has been stopped.
func (c *Contestant) Answer(ctx context.Context, input, optional string) (string, error) {
	p := c.program
	p.excuse(time.Since(c.idle))
	p.endTurn()
	p.log.turn++
	p.tell(input)
	p.send()
	answer, err := p.answer(ctx, optional)
	c.idle = time.Now()
	if errors.Is(err, errLong) {
		err = &programError{fault: play.IllegalMove, cause: longAnswer}
	}
	if failed, ok := errors.AsType[*programError](err); ok {
		fault := &FaultError{failed.fault, c.Stop()}
		fault.blame(nil, 0, Verdict(failed.fault), failed.cause, false) // no game has a say in these causes
		return "", fault
	}
	return answer, err
}

// End gives the program the last input of its game, and a moment to act on it.
func (c *Contestant) End(input string) {
	c.program.tell(input)
	c.program.send()
	c.program.hangUp()
	c.program.await(parting)
}

// Stop ends the program and all that it started, and returns its last lines. It may be called again.
func (c *Contestant) Stop() Report {
	if !c.stopped {
		c.program.stop()
	}
	c.stopped = true
	return Report{Turn: c.program.log.turn, Lines: c.program.log.last, Stderr: c.program.log.stderr}
}
