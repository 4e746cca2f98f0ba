package main

import (
	"fmt"

	"tiltyard/games"
)

type arenaCommand struct {
	Game string `arg:"" help:"The game."`
}

func (c arenaCommand) Run(con console) error {
	game, err := findGame(c.Game, func(*games.Game) bool { return true })
	if err != nil {
		return err
	}
	for _, strategy := range game.Strategies() {
		if _, err := fmt.Fprintln(con.out, strategy.ID); err != nil {
			return err
		}
	}
	return nil
}
