// Package frame turns a position into the table that a page shows: the board, the players, and what is said about them.
package frame

import (
	"context"
	"slices"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// Position is a moment of a game, whether that is a match, a lesson, a class's question or a bot's trial.
type Position struct {
	Game *games.Game
	boards.Scene
	Turn    int
	Scores  []int64 // without them there are no name plates
	Outcome play.Outcome
	Last    *Mover // who made the last move, where that may not have been its seat's player
	// Headline takes the place of the usual one, which says who is to move or how the game ended.
	Headline text.Message
}

// Frame lays the table.
func (p Position) Frame() table.Frame {
	f := table.Frame{Board: catalog.Board(p.Game.ID), Scene: p.Scene, Headline: p.Headline}
	if f.Headline.IsZero() {
		f.Headline = p.headline()
	}
	// A lone plate is there for a running score, and at the end the headline has it.
	if len(p.Scores) > 1 || len(p.Scores) == 1 && p.Scores[0] != 0 && p.Turn != games.Nobody {
		f.Plates = p.plates()
	}
	told := p.Scene
	if p.Last != nil {
		told.Names = slices.Clone(told.Names)
		told.Names[p.Last.Seat] = p.Last.Subject()
	}
	words := f.Board.Tell(told)
	if f.Goal, f.Said = words.Goal, words.Said; p.Active {
		f.Headline = messages.Get("ask", "headline", f.Headline, "ask", words.Ask)
	}
	return f
}

func (p Position) plates() []table.Plate {
	plates := make([]table.Plate, len(p.Names))
	for seat, name := range p.Names {
		plates[seat] = table.Plate{
			Name: name, Score: points(p.Game, p.Scores[seat]), ToMove: seat == p.Turn && len(plates) > 1, Won: seat == p.Outcome.Winner(),
		}
	}
	return plates
}

func (p Position) headline() text.Message {
	switch {
	case !p.Outcome.Decided():
		return messages.Get("to-move", "name", p.Names[p.Turn])
	case p.Outcome.Drawn():
		return messages.Get("draw")
	case len(p.Names) > 1:
		return messages.Get("wins", "name", p.Names[p.Outcome.Winner()])
	case p.Game.Points:
		return messages.Get("scored", "name", p.Names[0], "score", p.Scores[0])
	case p.Outcome.Won(0):
		return messages.Get("wins", "name", p.Names[0])
	}
	return messages.Get("loses", "name", p.Names[0])
}

func points(game *games.Game, score int64) text.Message {
	if !game.Points {
		return text.Message{}
	}
	return text.Of(score)
}

// JSON is the table at one ply, as web/table/frames.js takes it.
type JSON struct {
	Ply     int    `json:"ply"`
	HTML    string `json:"html"`
	Say     string `json:"say"`
	Active  bool   `json:"active"`
	Playing bool   `json:"playing"`
	Over    bool   `json:"over"`
	Studied bool   `json:"studied"` // it has the chart and the strategies' reasons
	// Delay is how long to leave the frame before in sight, in milliseconds, so that a strategy's move can be followed.
	Delay    int64     `json:"delay"`
	Readings []Reading `json:"readings"` // one for each line of the chart
}

// Reading is a point on a line of the chart.
type Reading struct {
	Height float64 `json:"height"`
	Text   string  `json:"text"`
}

// Pack draws a frame for a page's script.
func Pack(ctx context.Context, f table.Frame) (JSON, error) {
	html, err := request.Render(ctx, table.Draw(f))
	return JSON{HTML: html, Say: f.Aloud().In(ctx), Active: f.Scene.Active}, err
}
