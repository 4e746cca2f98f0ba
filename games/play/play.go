// Package play plays a game from any position to its end, with a [Seat] for each player, and says who won.
package play

import (
	"context"
	"errors"

	"tiltyard/games"
)

// Seat is whatever makes one player's moves: a [Strategy], a process or a socket.
type Seat interface {
	// Move chooses a move for the seat that has the turn. It must use no more of the position than that seat's view.
	Move(ctx context.Context, s *State) (games.Decision, error)
	// Refused is told that the rules did not take the move, and returns the error that ends the game.
	Refused(s *State, move string, why error) error
}

// State is a game as far as it has gone.
type State struct {
	Deal     games.Deal
	Position games.Position
	// Ply counts the moves that led to Position. With the deal, it picks a strategy's dice.
	Ply int
	// Moves are those that were played through this State, in their stored form.
	Moves []games.Decision
}

// ErrPause is what a watcher returns to make [State.Run] return early with no error.
var ErrPause = errors.New("the game is paused")

// Run has the seats move in turn until the game has ended, or until a nil seat has the turn: one whose moves come
// through [State.Play]. Watch, unless it is nil, is called at each position, from the first to the last.
func (s *State) Run(ctx context.Context, seats []Seat, watch func() error) error {
	for {
		if watch != nil {
			if err := watch(); errors.Is(err, ErrPause) {
				return nil
			} else if err != nil {
				return err
			}
		}
		turn := s.Position.Turn()
		if turn == games.Nobody || s.Ply >= games.MaxPlies || seats[turn] == nil {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		move, err := seats[turn].Move(ctx, s)
		if err != nil {
			return err
		}
		if err := s.add(move); err != nil {
			return seats[turn].Refused(s, move.Move, err)
		}
	}
}

// Play makes a move, or says why it is illegal and changes nothing.
func (s *State) Play(move string) error { return s.add(games.Decision{Move: move}) }

func (s *State) add(move games.Decision) error {
	next, stored, err := s.Position.Play(move.Move)
	if err != nil {
		return err
	}
	s.Position, s.Ply = next, s.Ply+1
	s.Moves = append(s.Moves, games.Decision{Move: stored, Reasons: move.Reasons})
	return nil
}

// View is what the seat to move knows.
func (s *State) View() games.View { return s.Position.View(s.Position.Turn()) }

// Stopped reports whether the game reached games.MaxPlies before its end.
func (s *State) Stopped() bool { return s.Ply >= games.MaxPlies && !s.Position.Over() }

// Ended reports whether the game is over or was stopped.
func (s *State) Ended() bool { return s.Ply >= games.MaxPlies || s.Position.Over() }

// Texts is the text alone of each move.
func (s *State) Texts() []string {
	var texts []string
	for _, move := range s.Moves {
		texts = append(texts, move.Move)
	}
	return texts
}
