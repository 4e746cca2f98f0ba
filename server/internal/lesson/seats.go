package lesson

import (
	"context"
	"errors"
	"fmt"

	"tiltyard/games"
	"tiltyard/games/play"
)

// budget is a count, so that a strategy makes the same moves in a lesson on every machine.
var budget = games.Budget{Playouts: 20_000}

// Seats is who plays a step: its opponent, if it has one, and nil for the learner. Schedule, unless it is nil, runs the
// opponent's thinking.
func (s *Step) Seats(schedule func(context.Context, func() error) error) ([]play.Seat, error) {
	opponent, err := s.game.Player(s.Opponent())
	if err != nil {
		return nil, err
	}
	seats := make([]play.Seat, len(s.game.Seats))
	for seat := range seats {
		if seat != s.Seat() {
			seats[seat] = &play.Strategy{Player: opponent, Budget: budget, Schedule: schedule}
		}
	}
	return seats, nil
}

// Choose asks a strategy for its move. The same position at the same ply gets the same answer. It thinks.
func Choose(player games.Player, position games.Position, ply int) (string, error) {
	seat := play.Strategy{Player: player, Budget: budget}
	decision, err := seat.Move(context.Background(), &play.State{Position: position, Ply: ply})
	return decision.Move, err
}

// playOut lets a strategy in each seat finish the game.
func playOut(game *games.Game, position games.Position, names []string) (games.Position, error) {
	if len(names) != len(game.Seats) {
		return position, fmt.Errorf("players must name a strategy for each of the %d seats", len(game.Seats))
	}
	state := play.State{Position: position}
	seats, err := play.Strategies(game, budget, names...)
	if err == nil {
		err = state.Run(context.Background(), seats, nil)
	}
	if state.Stopped() {
		err = errors.New("the game does not end")
	}
	return state.Position, err
}
