// Package table draws one frame of a game: the players, the board, and what is said about it.
package table

import (
	"github.com/a-h/templ"

	"tiltyard/templates/boards"
)

// Frame is the table at one ply.
type Frame struct {
	Board     *boards.Board
	Scene     boards.Scene
	Headline  string
	Said      string
	Plates    []Plate
	Rival     *boards.Scene // its plate is the last
	Reasoning *Reasoning
}

// Reasoning is why a strategy made the last move.
type Reasoning struct {
	Strategy string
	Why      templ.Component // nil where there is nothing to say
}

// Plate is the name plate of a player.
type Plate struct {
	Name   string
	Score  string
	ToMove bool
	Won    bool
}
