package play

import (
	"context"

	"tiltyard/games"
)

// Fault is the way in which a program failed to finish a game, or "" if it did not fail. The spellings are stored, and
// are part of the API.
type Fault string

// The faults.
const (
	IllegalMove Fault = "illegal-move"
	Crashed     Fault = "crashed"
	TimeLimit   Fault = "time-limit"
	Offline     Fault = "offline" // it had no line to the server when its turn came in a tournament
)

// Known is the fault itself if it is one of those above, and otherwise "".
func (f Fault) Known() Fault {
	if f == IllegalMove || f == Crashed || f == TimeLimit || f == Offline {
		return f
	}
	return ""
}

// Forfeit scores a game that a program's fault has cut short. Its seat gets 0, so failing while ahead is no way to win.
// In a duel for points the other seat gets what the best play on both sides would have brought it, or an opponent's
// crash would pull its mean down.
func Forfeit(ctx context.Context, game *games.Game, position games.Position, seat int) ([]int64, error) {
	rest := State{Position: position}
	if game.Points && len(game.Seats) == 2 {
		seats, err := Strategies(game, games.Budget{}, games.Best, games.Best)
		if err == nil {
			err = rest.Run(ctx, seats, nil)
		}
		if err != nil {
			return nil, err
		}
	}
	scores := make([]int64, len(game.Seats))
	for i, score := range rest.Position.Scores() {
		if i != seat {
			scores[i] = max(score, 1)
		}
	}
	return scores, nil
}
