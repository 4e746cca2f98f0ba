// Package table draws one frame of a game: the players, the board, and what is said about it.
package table

import (
	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/templates/boards"
)

// Frame is the table at one ply.
type Frame struct {
	Board     *boards.Board
	Scene     boards.Scene
	Headline  text.Message
	Said      text.Message
	Plates    []Plate
	Rival     *boards.Scene // its plate is the last
	Reasoning *Reasoning
}

// Aloud is what a screen reader says when the frame appears.
func (f Frame) Aloud() text.Message { return text.Join(f.Said, f.Headline) }

// Reasoning is why a strategy made the last move.
type Reasoning struct {
	Strategy text.Message
	Why      templ.Component // nil where there is nothing to say
}

// Plate is the name plate of a player.
type Plate struct {
	Name   text.Message
	Score  text.Message
	ToMove bool
	Won    bool
}
