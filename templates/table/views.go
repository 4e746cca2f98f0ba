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
	Goal      text.Message
	Headline  text.Message
	Said      text.Message
	Plates    []Plate
	Rival     *boards.Scene // its plate is the last
	Reasoning *Reasoning
	Tip       *Tip // for a player who has made few moves. The page shows it only in their first game
}

// Aloud is what a screen reader says when the frame appears.
func (f Frame) Aloud() text.Message {
	if f.Said.IsZero() {
		return text.Join(f.Goal, f.Headline)
	}
	return text.Join(f.Said, f.Headline)
}

// Tip is one step of a board's guide.
type Tip struct {
	boards.Tip
	Step int // from 1
}

// Reasoning is why a strategy made the last move, or what a program wrote as it did.
type Reasoning struct {
	Strategy text.Message
	Why      templ.Component // nil where there is nothing to say
	Note     *Note           // on the last move
	Failed   *Note           // on the turn after it, in which a program failed
	Rows     int             // the lines of room for notes, which every frame of a match keeps so that its board stays still
}

// Note is what a program wrote to stderr in one turn.
type Note struct {
	Name text.Message
	Text string
}

// Plate is the name plate of a player.
type Plate struct {
	Name   text.Message
	Score  text.Message
	ToMove bool
	Won    bool
}
