// Package remote plays games with a bot that is at the other end of a socket. The rules, the deal and the opponent
// stay here: the bot is sent its own view, and answers with a move.
package remote

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/think"
)

// Patience is how long a line may stay silent when it owes a move, unless a [Series] says otherwise. The page ends a
// slow bot much sooner, so this is for a page that has frozen or gone.
const Patience = 30 * time.Second

// ErrSilent ends a series whose line did not answer in time.
var ErrSilent = refusal.Newf(refusal.Stale, "the bot's page stopped answering")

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

// Bout is one game to play.
type Bout struct {
	Deal     games.Deal
	Seat     int          // the bot's
	Opponent games.Player // in the other seat, if the game has one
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

// Fault is the way in which a bot failed to finish a game. The names are the judge's verdicts.
type Fault = play.Fault

// The faults. Only an illegal move is found here; the page reports the others, and gains nothing by it.
const (
	IllegalMove = play.IllegalMove
	Crashed     = play.Crashed
	TimeLimit   = play.TimeLimit
)

// Result is how a bout went.
type Result struct {
	Bout
	Moves   []games.Decision
	Scores  []int64 // after a fault the bot has 0, and has lost a duel
	Stopped bool    // the game reached games.MaxPlies before its end
	Fault   Fault
	Reason  string // why the rules refused an illegal move
}

// Play plays the bouts in order, and hands each result to report. A bot's fault ends only its bout. An error from the
// line or from report ends the series.
func (s Series) Play(ctx context.Context, line Line, bouts []Bout, report func(Result) error) error {
	for _, bout := range bouts {
		result, err := s.play(ctx, line, bout)
		if err == nil {
			err = report(result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Series) play(ctx context.Context, line Line, bout Bout) (Result, error) {
	r := Result{Bout: bout}
	position, err := s.begin(ctx, line, bout)
	if err != nil {
		return r, err
	}
	opponent := games.Thinking{Budget: s.Budget, Explain: s.Watch != nil}
	for _, move := range bout.Begun {
		if position.Turn() == bout.Seat { // a bot that keeps notes between its turns makes them again
			if err := line.Send(map[string]any{"earlier": position.View(bout.Seat)}); err != nil {
				return r, err
			}
		}
		if position, _, err = position.Play(move); err != nil {
			return r, err
		}
		r.Moves = append(r.Moves, games.Decision{Move: move})
	}
	for ply := len(r.Moves); ; ply++ {
		now := Moment{Ply: ply, Moves: r.Moves, Turn: position.Turn(), View: position.View(bout.Seat), Scores: position.Scores()}
		if s.Watch != nil {
			if err := s.Watch(now); err != nil {
				return r, err
			}
		}
		if r.Scores = now.Scores; position.Over() || ply == games.MaxPlies {
			r.Stopped = !position.Over()
			return r, nil
		}
		var move games.Decision
		if now.Turn == bout.Seat {
			move.Move, r.Fault, err = s.ask(ctx, line, now)
		} else {
			opponent.Rand = bout.Deal.Dice(ply)
			move, err = s.reply(ctx, bout.Opponent, position.View(now.Turn), &opponent)
		}
		if err != nil {
			return r, err
		}
		if r.Fault != "" {
			r.Scores, err = play.Forfeit(ctx, s.Game, position, bout.Seat)
			return r, err
		}
		if position, move.Move, err = position.Play(move.Move); err != nil {
			if now.Turn != bout.Seat {
				return r, fmt.Errorf("%s at ply %d: %w", bout.Opponent.Name(), ply, err)
			}
			r.Fault, r.Reason = IllegalMove, err.Error()
			r.Scores, err = play.Forfeit(ctx, s.Game, position, bout.Seat)
			return r, err
		}
		r.Moves = append(r.Moves, move)
	}
}

// Openings holds the first position of each deal that has been played.
type Openings struct{ byDeal sync.Map }

type opening struct {
	position games.Position
	start    startJSON
}

// begin deals on the pool, since a deal may take a search or a painting, and tells the bot that a game starts.
func (s Series) begin(ctx context.Context, line Line, bout Bout) (games.Position, error) {
	openings, key := cmp.Or(s.Openings, new(Openings)), [2]any{bout.Deal, bout.Seat}
	known, ok := openings.byDeal.Load(key)
	o, _ := known.(opening)
	if !ok {
		// No strategy draws from the stream of the ply at which every game has stopped.
		o.start.Dice = bout.Deal.Dice(games.MaxPlies).Uint32()
		err := s.Pool.Do(ctx, s.Owner, s.Priority, func() (err error) {
			if o.position, err = s.Game.Start(s.Params, bout.Deal); err != nil {
				return refusal.Wrap(refusal.Invalid, err)
			}
			o.start.Picture, err = pack(s.Game.Picture(o.position.View(bout.Seat)))
			return err
		})
		if err != nil {
			return o.position, err
		}
		openings.byDeal.Store(key, o)
	}
	return o.position, line.Send(map[string]any{"start": o.start})
}

// reply has the opponent choose its move, and keeps its memo and its clock in t.
func (s Series) reply(ctx context.Context, opponent games.Player, view games.View, t *games.Thinking) (d games.Decision, err error) {
	err = s.Pool.Do(ctx, s.Owner, s.Priority, func() (err error) {
		began := time.Now()
		d, err = opponent.Choose(view, *t)
		t.Spent += time.Since(began)
		return err
	})
	t.Memo, d.Memo = d.Memo, nil
	return d, err
}
