package main

import (
	"errors"
	"time"

	"tiltyard/games"
)

const maxThreads = 256

type botCommand struct {
	Game     string         `arg:"" help:"The game."`
	Strategy string         `default:"best" help:"The strategy, with any options, as in hybrid:x=60."`
	Budget   *time.Duration `xor:"budget" placeholder:"D" help:"The time for one whole game, such as 2s (default: 200ms)."`
	Playouts *int64         `xor:"budget" placeholder:"N" help:"A count of playouts for one whole game, which makes it repeat exactly."`
	Threads  int            `default:"1" help:"How many threads may think."`
}

func (c botCommand) Run(con console) error {
	game, err := findGame(c.Game, (*games.Game).CanSpeak)
	if err != nil {
		return err
	}
	player, err := game.Player(c.Strategy)
	if err != nil {
		return err
	}
	budget := games.Budget{Time: games.DefaultTime, Threads: c.Threads}
	switch {
	case c.Budget != nil:
		budget.Time = *c.Budget
	case c.Playouts != nil:
		budget.Time, budget.Playouts = 0, *c.Playouts
	}
	if budget.Time <= 0 && budget.Playouts <= 0 {
		return errors.New("--budget or --playouts must be more than 0")
	}
	if c.Threads < 1 || c.Threads > maxThreads {
		return errors.New("--threads must be from 1 to 256")
	}
	return player.Speak(con.in, con.out, budget)
}
