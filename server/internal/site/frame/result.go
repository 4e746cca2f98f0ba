package frame

import (
	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/templates/boards"
)

// FaultWords tells how a program's game was cut short: in a table's cell, and as a headline that takes its name.
var FaultWords = map[string]struct{ Cell, headline string }{
	"":                       {"did not finish", "%s did not finish"},
	string(play.IllegalMove): {"illegal", "%s made an illegal move"},
	string(play.Crashed):     {"crashed", "%s crashed"},
	string(play.TimeLimit):   {"too slow", "%s ran out of time"},
}

func Result(game *games.Game, ending string, score games.Int) string {
	switch {
	case ending == match.Resigned:
		return "gave up"
	case ending != match.Finished:
		return "unfinished"
	case game.Points:
		return boards.Number(score)
	case score > 0:
		return "won"
	}
	return "lost"
}
