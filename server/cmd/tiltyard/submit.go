package main

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"tiltyard/server/internal/submit"
)

type submitCommand struct {
	Link      string         `arg:"" name:"join-url" help:"The class's join link, a card's link, or the address of homework for bots."`
	Command   []string       `arg:"" optional:"" help:"The program and its arguments, after --."`
	Name      string         `required:"" placeholder:"NAME" help:"Your name in the class. On this computer, the same name returns to the same seat."`
	Card      string         `placeholder:"CODE" help:"The code on your card, or a pass. It is needed only the first time."`
	TimeLimit *time.Duration `placeholder:"D" help:"The program's time for each game (default: 5s for a duel, and else 2s)."`
	Trace     bool           `help:"Show every line exchanged, and the program's stderr, on stderr."`
}

func (c submitCommand) Run(ctx context.Context, con console) (err error) {
	config := submit.Config{
		Name: c.Name, Card: c.Card, Command: c.Command, Seats: filepath.Join(xdg.DataHome, "tiltyard", "seats"),
		Out: con.out, Evidence: evidence,
	}
	if config.Link, err = submit.ParseLink(c.Link); err != nil {
		return err
	}
	if strings.TrimSpace(c.Name) == "" {
		return errors.New("--name must not be empty")
	}
	if len(c.Command) == 0 {
		return errors.New("name the program after --, as in: tiltyard submit JOIN-URL --name Ana -- python3 bot.py")
	}
	if config.TimeLimit, err = readTimeLimit(c.TimeLimit); err != nil {
		return err
	}
	if c.Trace {
		config.Trace = traceTo(con)
	}
	ctx, stop := outliveSignals(ctx)
	defer stop()
	if err = submit.Run(ctx, config); errors.Is(err, context.Canceled) {
		return errors.New("interrupted: the program was ended. Finished games count, and the same command goes on from there")
	}
	return err
}
