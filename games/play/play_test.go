package play_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/games/twopiles"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var budget = games.Budget{Playouts: 200}

func start(game *games.Game, params string, seed uint64) *play.State {
	deal := games.Deal{Seed: seed}
	return &play.State{Deal: deal, Position: must(game.Start(must(game.Params([]byte(params))), deal))}
}

func TestAGameIsTheSameAsOnTheTypedPathHoweverOftenItPauses(t *testing.T) {
	for _, game := range []*games.Game{candy.Game, lottery.Game, nim.Game, twopiles.Game} {
		for _, name := range []string{"random", games.Best} {
			names, s := []string{name, "random"}[:len(game.Seats)], start(game, "", 7)
			var players []games.Player
			for _, name := range names {
				players = append(players, must(game.Player(name)))
			}
			want := must(game.Run(must(game.Params(nil)), s.Deal, players, budget))
			for seats := must(play.Strategies(game, budget, names...)); !s.Ended(); {
				from := s.Ply
				if err := s.Run(t.Context(), seats, func() error { return map[int]error{from + 3: play.ErrPause}[s.Ply] }); err != nil || s.Ply > from+3 {
					t.Fatalf("from ply %d to %d: %v", from, s.Ply, err)
				}
			}
			if got := s.Position.Scores(); !slices.Equal(got, want.Scores) || len(s.Moves) != want.Plies {
				t.Errorf("%s, %s: %v in %d moves, want %+v", game.ID, name, got, len(s.Moves), want)
			}
		}
	}
}

// stubborn always makes the same move.
type stubborn string

func (m stubborn) Move(context.Context, *play.State) (games.Decision, error) {
	return games.Decision{Move: string(m)}, nil
}

func (stubborn) Refused(s *play.State, move string, _ error) error {
	return fmt.Errorf("%q at %d", move, s.Ply)
}

func TestWhereARunStops(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	one := stubborn(" 1  1")
	for name, c := range map[string]struct {
		ctx   context.Context
		piles string
		seats []play.Seat
		want  string
	}{
		"the end":         {t.Context(), "[3]", []play.Seat{one, one}, "3 moves, 4 seen, stopped false, <nil>"},
		"a person's turn": {t.Context(), "[3]", []play.Seat{one, nil}, "1 moves, 2 seen, stopped false, <nil>"},
		"an illegal move": {t.Context(), "[1,1]", []play.Seat{one, one}, `1 moves, 2 seen, stopped false, " 1  1" at 1`},
		"the last ply":    {t.Context(), "[5000]", []play.Seat{one, one}, "2000 moves, 2001 seen, stopped true, <nil>"},
		"a cancellation":  {ended, "[3]", []play.Seat{one, one}, "0 moves, 1 seen, stopped false, context canceled"},
	} {
		s, seen := start(nim.Game, `{"piles":`+c.piles+`}`, 0), 0
		err := s.Run(c.ctx, c.seats, func() error { seen++; return nil })
		if got := fmt.Sprintf("%d moves, %d seen, stopped %v, %v", len(s.Moves), seen, s.Stopped(), err); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
		if slices.ContainsFunc(s.Texts(), func(move string) bool { return move != "1 1" }) {
			t.Errorf("%s: the moves are not in their stored form", name)
		}
	}
}

func TestAStrategyThinksOnlyWhenItIsScheduled(t *testing.T) {
	busy := errors.New("busy")
	seat := &play.Strategy{Player: must(nim.Game.Player("random")), Schedule: func(context.Context, func() error) error { return busy }}
	s := start(nim.Game, "", 0)
	if err := s.Run(t.Context(), []play.Seat{seat, nil}, nil); !errors.Is(err, busy) || s.Ply != 0 {
		t.Errorf("%v at ply %d", err, s.Ply)
	}
}

func TestWhoWon(t *testing.T) {
	for i, c := range []struct {
		outcome play.Outcome
		want    string // the first seat's, and the winner
	}{
		{play.Outcome{}, "open -1"},
		{play.OutcomeOf([]int64{7}), "won -1"},
		{play.OutcomeOf([]int64{0}), "lost -1"},
		{play.OutcomeOf([]int64{5, 3}), "won 0"},
		{play.OutcomeOf([]int64{3, 5}), "lost 1"},
		{play.OutcomeOf([]int64{4, 4}), "drawn -1"},
		{play.Resigned(1, 0), "lost -1"},
		{play.Resigned(2, 0), "lost 1"},
		{play.Resigned(2, 1), "won 0"},
	} {
		o, got := c.outcome, ""
		for word, is := range map[string]bool{"open": !o.Decided(), "won": o.Won(0), "lost": o.Lost(0), "drawn": o.Drawn()} {
			if is {
				got += word
			}
		}
		if got = fmt.Sprint(got, " ", o.Winner()); got != c.want {
			t.Errorf("case %d is %s, want %s", i, got, c.want)
		}
	}
}
