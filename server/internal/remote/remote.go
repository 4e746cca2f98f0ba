// Package remote plays games with a bot that is at the other end of a socket. The rules, the deal and the opponent
// stay here: the bot is sent its own view, and answers with a move.
package remote

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/think"
)

// Patience is how long a line may stay silent when it owes a move, unless a [Series] says otherwise. The page ends a
// slow bot much sooner, so this is for a page that has frozen or gone.
const Patience = 30 * time.Second

// ErrSilent ends a series whose line did not answer in time.
var ErrSilent = refusal.New(refusal.Stale, messages.Get("silent"))

// Line is the way to the bot.
type Line interface {
	Send(message any) error
	Receive(ctx context.Context) ([]byte, error)
}

// Series is what some games with one bot have in common.
type Series struct {
	Game     *games.Game
	Params   games.Params
	Pool     *think.Pool
	Owner    string // whose turns on the pool the dealing and the opponents take
	Priority think.Priority
	Budget   games.Budget // for an opponent in one game
	Patience time.Duration
	// Openings, if set, lets series of one game and parameters share the work of dealing.
	Openings *Openings
	// Watch, if set, is shown each position as the bot's seat sees it, from the first to the last.
	Watch func(Moment) error
}

// Setup is one game to play.
type Setup struct {
	Deal     games.Deal
	Seat     int          // the bot's
	Opponent games.Player // in the other seat, if the game has one
	Other    play.Seat    // if set, it has that seat in the opponent's place
	Begun    []string     // the moves made before the game was cut short, if it was
}

// Moment is a game at one ply.
type Moment struct {
	Ply    int
	Moves  []games.Decision // that led to it
	Turn   int
	View   games.View
	Scores []int64
}

// Played is how a game went.
type Played struct {
	Setup
	Moves   []games.Decision
	Scores  []int64 // after a fault the bot has 0, and has lost a duel
	Stopped bool    // the game reached games.MaxPlies before its end
	Fault   play.Fault
	Reason  text.Message // why the rules refused an illegal move
	Against text.Message // the name of the other player in a duel
}

// Play plays the games in order, and hands each to report. A bot's fault ends only its game. An error from the
// line or from report ends the series.
func (s Series) Play(ctx context.Context, line Line, setups []Setup, report func(Played) error) error {
	for _, setup := range setups {
		played, err := s.play(ctx, line, setup)
		if err == nil {
			err = report(played)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Series) play(ctx context.Context, line Line, setup Setup) (Played, error) {
	position, err := s.begin(ctx, line, setup)
	if err != nil {
		return Played{}, err
	}
	game := play.State{Deal: setup.Deal, Position: position}
	for _, move := range setup.Begun {
		if game.Position.Turn() == setup.Seat { // a bot that keeps notes between its turns makes them again
			if err := line.Send(map[string]any{"earlier": game.View()}); err != nil {
				return Played{}, err
			}
		}
		if err := game.Play(move); err != nil {
			return Played{}, err
		}
	}
	opponent := setup.Other
	if opponent == nil {
		opponent = &play.Strategy{Player: setup.Opponent, Budget: s.Budget, Explain: s.Watch != nil, Schedule: s.onPool}
	}
	seats := []play.Seat{opponent, opponent}
	seats[setup.Seat] = botSeat{line, cmp.Or(s.Patience, Patience)}
	err = game.Run(ctx, seats, func() error {
		if s.Watch == nil {
			return nil
		}
		now := game.Position
		return s.Watch(Moment{Ply: game.Ply, Moves: game.Moves, Turn: now.Turn(), View: now.View(setup.Seat), Scores: now.Scores()})
	})
	played := Played{Setup: setup, Moves: game.Moves, Scores: game.Position.Scores(), Stopped: game.Stopped()}
	if setup.Other == nil && len(s.Game.Seats) > 1 {
		played.Against = text.Of(setup.Opponent.Name())
	}
	if failed, ok := errors.AsType[*botError](err); ok {
		played.Fault, played.Reason = failed.fault, failed.reason
		played.Scores, err = play.Forfeit(ctx, s.Game, game.Position, setup.Seat)
	}
	return played, err
}

func (s Series) onPool(ctx context.Context, job func() error) error {
	return s.Pool.Do(ctx, s.Owner, s.Priority, job)
}

// Openings holds the first position of each deal that has been played.
type Openings struct{ byDeal sync.Map }

type opening struct {
	position games.Position
	start    startJSON
}

// begin deals on the pool, since a deal may take a search or a painting, and tells the bot that a game starts.
func (s Series) begin(ctx context.Context, line Line, setup Setup) (games.Position, error) {
	openings, key := cmp.Or(s.Openings, new(Openings)), [2]any{setup.Deal, setup.Seat}
	known, ok := openings.byDeal.Load(key)
	o, _ := known.(opening)
	if !ok {
		// No strategy draws from the stream of the ply at which every game has stopped.
		o.start.Dice = setup.Deal.Dice(games.MaxPlies).Uint32()
		err := s.onPool(ctx, func() (err error) {
			if o.position, err = s.Game.Start(s.Params, setup.Deal); err != nil {
				return refusal.Wrap(refusal.Invalid, err)
			}
			o.start.Picture, err = pack(s.Game.Picture(o.position.View(setup.Seat)))
			return err
		})
		if err != nil {
			return o.position, err
		}
		openings.byDeal.Store(key, o)
	}
	o.start.game, o.start.position, o.start.seat = s.Game, o.position, setup.Seat
	return o.position, line.Send(map[string]any{"start": o.start})
}
