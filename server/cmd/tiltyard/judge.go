package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/judge"
)

type judgeCommand struct {
	Game      string            `arg:"" help:"The game."`
	Command   []string          `arg:"" optional:"" help:"The program and its arguments, after --."`
	Seed      *string           `xor:"seed" placeholder:"N" help:"The seed (default: 0). The lottery plays seeds 250N to 250N+249."`
	Input     string            `xor:"seed,params" placeholder:"FILE" help:"Play this input file, as gen writes it, in place of a seed."`
	Param     map[string]string `xor:"params" mapsep:"none" placeholder:"NAME=VALUE" help:"One of a duel's parameters, as in misere=true or piles=3,4,5."`
	TimeLimit *time.Duration    `placeholder:"D" help:"The program's time for the whole run (default: 2s for candy, 40s for the lottery, 5s for a duel)."`
	JSON      bool              `help:"Print the result as JSON."`
	Trace     bool              `help:"Show every line exchanged, and the program's stderr, on stderr."`
	Replay    string            `placeholder:"FILE" help:"Save the game as a replay file, which the site opens. It holds the program's stderr."`
	Watch     bool              `help:"Show the game in a browser while it is played, and keep it there until Ctrl-C."`
}

func (c judgeCommand) Run(ctx context.Context, con console) error {
	trial, err := c.trial(con)
	if err != nil {
		return err
	}
	ctx, stop := outliveSignals(ctx)
	defer stop()
	if c.Trace {
		trial.Trace = traceTo(con)
	}
	report := func(j judge.Judgement) error { return c.report(con, trial, j) }
	if c.Watch {
		err = watchTrial(ctx, con, trial, report)
	} else if judgement, failed := judge.Try(ctx, trial); failed != nil {
		err = failed
	} else {
		err = report(judgement)
	}
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted: the program was ended, and there is no verdict")
	}
	return err
}

// report prints a judgement, and returns an error unless the program was accepted.
func (c judgeCommand) report(con console, trial judge.Trial, judgement judge.Judgement) (err error) {
	if c.JSON {
		err = writeJudgementJSON(con.out, judgement)
	} else {
		err = writeJudgement(con.out, judgement)
	}
	if c.Replay != "" {
		err = errors.Join(err, saveJudged(c.Replay, trial, judgement))
	}
	if err == nil && judgement.Verdict != judge.Accepted {
		return fmt.Errorf("the verdict is %s", judgement.Verdict)
	}
	return err
}

func (c judgeCommand) trial(con console) (t judge.Trial, err error) {
	t.Command = c.Command
	if t.Game, err = findGame(c.Game, (*games.Game).CanJudge); err != nil {
		return t, err
	}
	if len(c.Command) == 0 {
		return t, fmt.Errorf("name the program after --, as in: tiltyard judge %s -- python3 bot.py", c.Game)
	}
	if t.TimeLimit, err = readTimeLimit(c.TimeLimit); err != nil {
		return t, err
	}
	if t.Params, t.Deal, err = readSeeded(t.Game, c.Param, *cmp.Or(c.Seed, new("0"))); err != nil || c.Input == "" {
		return t, err
	}
	input, err := readContestFile(con, c.Input)
	if err != nil {
		return t, err
	}
	if t.Game.CanPaste() {
		t.Params, err = t.Game.Paste(input)
	} else {
		t.Deal = inputDeal(input)
		_, err = t.Game.Start(t.Params, t.Deal)
	}
	if err != nil {
		return t, fmt.Errorf("the input, %s: %w", c.Input, err)
	}
	return t, nil
}

// readTimeLimit gives 0, which is the contest's own, where the flag is left out.
func readTimeLimit(flag *time.Duration) (time.Duration, error) {
	if flag == nil {
		return 0, nil
	}
	if *flag <= 0 {
		return 0, errors.New("--time-limit must be more than 0")
	}
	return *flag, nil
}

// outliveSignals makes a signal end the context, and not the command. A program has a process group of its own, which
// the terminal's signals do not reach, so the command must live to end it. That goes for a pipe that closes too.
func outliveSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

func traceTo(con console) func(judge.Line) {
	return func(line judge.Line) { _, _ = fmt.Fprint(con.err, showLine(line)) } // the game does not need it
}
