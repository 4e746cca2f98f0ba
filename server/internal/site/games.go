package site

import (
	"time"

	"tiltyard/games"
	"tiltyard/templates/boards"
)

// shelf is the one list of games, in the order of the home page.
var shelf = []*boards.Board{
	boards.Candy,
	boards.Lottery,
	boards.Nim,
	boards.Schnitzel,
	boards.TwoPiles,
	boards.Trees,
	boards.Signboard,
}

// Games lists the games that the program has.
func Games() []*games.Game {
	all := make([]*games.Game, len(shelf))
	for i, board := range shelf {
		all[i] = board.Game
	}
	return all
}

// boardOf returns nil if there is no such game.
func boardOf(id string) *boards.Board {
	for _, board := range shelf {
		if board.Game.ID == id {
			return board
		}
	}
	return nil
}

// Pace is how long a strategy's move should stay in sight in a game.
func Pace(game *games.Game) time.Duration { return boardOf(game.ID).Pace }
