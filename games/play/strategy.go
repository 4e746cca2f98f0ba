package play

import (
	"context"
	"fmt"
	"time"

	"tiltyard/games"
)

// Strategy is a built-in player in one seat of one game. It keeps its memo and its clock from move to move, and rolls
// the dice that games.Game.Run would give it, so a deal leads to the same game whoever hosts it.
type Strategy struct {
	Player  games.Player
	Budget  games.Budget
	Explain bool // whether anybody will read the reasons
	// Schedule, if set, runs the thinking for each move. Any wait that it adds is not charged to the budget.
	Schedule func(ctx context.Context, job func() error) error

	memo  any
	spent time.Duration
}

// Strategies seats a game's strategies by their names.
func Strategies(game *games.Game, budget games.Budget, names ...string) ([]Seat, error) {
	seats := make([]Seat, len(names))
	for seat, name := range names {
		player, err := game.Player(name)
		if err != nil {
			return nil, err
		}
		seats[seat] = &Strategy{Player: player, Budget: budget}
	}
	return seats, nil
}

// Move chooses a move and does not play it.
func (st *Strategy) Move(ctx context.Context, s *State) (move games.Decision, err error) {
	if st.Schedule == nil {
		move, err = st.choose(s)
	} else {
		move, err = st.chooseWhenScheduled(ctx, s)
	}
	if err != nil {
		return games.Decision{}, st.Refused(s, "", err)
	}
	return move, nil
}

// chooseWhenScheduled is apart from Move so that only a scheduled move pays for the closure.
func (st *Strategy) chooseWhenScheduled(ctx context.Context, s *State) (move games.Decision, err error) {
	err = st.Schedule(ctx, func() (err error) {
		move, err = st.choose(s)
		return err
	})
	return move, err
}

func (st *Strategy) choose(s *State) (games.Decision, error) {
	memo, began := st.memo, time.Now()
	st.memo = nil // a memo that led to a panic is not tried again
	move, err := st.Player.Choose(s.View(), games.Thinking{
		Memo: memo, Budget: st.Budget, Spent: st.spent, Rand: s.Deal.Dice(s.Ply), Explain: st.Explain,
	})
	st.spent += time.Since(began)
	st.memo, move.Memo = move.Memo, nil
	return move, err
}

// Refused gives a plain error, since a strategy's illegal move is a bug and loses no game.
func (st *Strategy) Refused(s *State, _ string, why error) error {
	return fmt.Errorf("%s at ply %d: %w", st.Player.Name(), s.Ply, why)
}
