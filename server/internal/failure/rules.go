package failure

import (
	"tiltyard/games"
	"tiltyard/games/text"
)

// Of makes a cause of a complaint by a game's rules.
func Of(_ *games.Game, complaint text.Message) Cause { return Cause(complaint.AsError()) }
