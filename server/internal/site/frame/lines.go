package frame

import (
	"time"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/templates/layout"
	"tiltyard/templates/table"
)

// Lines sums matches up for a list.
func Lines(views []match.View) []table.Line {
	lines := make([]table.Line, len(views))
	for i, v := range views {
		lines[i] = table.Line{
			ID: v.ID, Board: catalog.Board(v.Game.ID), Players: Players(v), State: Headline(v), Beside: v.Beside,
			When: layout.Ago(time.Since(v.Update)), YourMove: v.May(match.Move), Title: v.Game.Variant(v.Params).Title,
		}
		if !v.Over() && !v.May(match.Sit) {
			lines[i].State = messages.Get("line.move", "move", v.Ply+1)
		}
	}
	return lines
}

// Players names everybody in a match, its rival too.
func Players(v match.View) text.Message {
	players := Names(v)
	if v.Rival != nil {
		players = append(players, StrategyTitle(v.Game, v.Rival.Strategy))
	}
	return text.List(players)
}
