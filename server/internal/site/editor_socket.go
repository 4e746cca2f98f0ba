package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/think"
)

const (
	editorBot = "Your bot"
	// editorLongest is how long a bot's socket stays open, however many games are left.
	editorLongest = 15 * time.Minute
)

var errEditorTooLong = match.Refuse(match.Stale, "a bot may play for %.0f minutes at a time", editorLongest.Minutes())

// botSocket opens the socket that web/editor/run.js plays a bot against. Its last message is what play returns, or
// the refusal, which a page could not read from an answer in HTTP.
func (s *Site) botSocket(w http.ResponseWriter, r *http.Request, play func(context.Context, remote.Line) (any, error)) error {
	// A bot's messages are not counted: each is read only when a move is due, and a set has up to a million.
	uncounted := func(context.Context) error { return nil }
	return s.upgrade(w, r, uncounted, func(open context.Context, line socket) error {
		c := senderOf(r)
		release, err := c.work.hold(c.accounts)
		if err != nil {
			return line.Send(map[string]any{"refusal": sentence(err.Error())})
		}
		defer release()
		ctx, cancel := context.WithTimeoutCause(match.WithClient(open, c), editorLongest, errEditorTooLong)
		defer cancel()
		done, err := play(ctx, line)
		switch {
		case err == nil:
			return line.Send(map[string]any{"done": done})
		case open.Err() != nil || errors.Is(err, errGone):
			return err
		case ctx.Err() != nil:
			err = errEditorTooLong
		}
		refusal := s.explain(r, err)
		problem, input := sentence(refusal.Message), ""
		if board := boardOf(chi.URLParam(r, "game")); board != nil { // a class's socket has no form
			problem, input = formProblem(board.Game, r.Form, refusal)
		}
		return line.Send(map[string]any{"refusal": problem, "input": input})
	})
}

// editorPlan reads the game and its parameters from the editor's form. The bot meets the given strategies.
func editorPlan(r *http.Request, seeds arena.Seeds, strategies []string) (arena.Plan, error) {
	board, form, err := readSetupForm(r)
	if err != nil {
		return arena.Plan{}, err
	}
	plan := arena.Plan{Game: board.Game, Seeds: seeds, Entrants: []arena.Entrant{{Name: editorBot}}}
	if plan.Params, err = paramsFrom(board.Game, form); err != nil {
		return plan, invalid(err)
	}
	for _, name := range strategies {
		if _, err := board.Game.Player(name); err != nil {
			return plan, invalid(err)
		}
		plan.Entrants = append(plan.Entrants, arena.Entrant{Strategy: name})
	}
	return plan.Checked()
}

// editorSeries has opponents think by the plan's count of playouts, so that one match repeats a game of a set.
func (s *Site) editorSeries(r *http.Request, plan arena.Plan, priority think.Priority) remote.Series {
	return remote.Series{
		Game: plan.Game, Params: plan.Params, Budget: plan.Budget, Pool: s.pool, Owner: visitorToken(r), Priority: priority,
	}
}

func editorBout(game *games.Game, seed uint64, fixture arena.Fixture) (bout remote.Bout, err error) {
	bout = remote.Bout{Deal: games.Deal{Seed: seed}, Seat: fixture.Seat}
	if len(game.Seats) > 1 {
		bout.Opponent, err = game.Player(fixture.Opponent)
	}
	return bout, err
}

// editorResultJSON is how one game went, as web/editor/page.js takes it.
type editorResultJSON struct {
	Seed     match.Seed   `json:"seed"`
	Seat     int          `json:"seat"`
	Opponent string       `json:"opponent,omitempty"`
	Setting  string       `json:"setting,omitempty"` // the seat and the opponent in words
	Word     string       `json:"word"`              // "won", or the score, or the fault
	Won      bool         `json:"won"`
	Fault    remote.Fault `json:"fault,omitempty"`
	Reason   string       `json:"reason,omitempty"`
}

func editorResult(game *games.Game, r remote.Result) editorResultJSON {
	own, ending := r.Scores[r.Seat], match.Finished
	if r.Stopped {
		ending = match.Stopped
	}
	j := editorResultJSON{
		Seed: match.Seed(r.Deal.Seed), Seat: r.Seat, Word: result(game, ending, games.Int(own)), Won: !game.Points && own > 0,
		Fault: r.Fault,
	}
	if len(game.Seats) > 1 {
		j.Opponent, j.Won = r.Opponent.Name(), own > r.Scores[1-r.Seat]
		j.Setting = fmt.Sprintf("Moving %s against %s", [...]string{"first", "second"}[r.Seat], strategyTitle(game, j.Opponent))
		if game.Points {
			j.Word += "–" + result(game, ending, games.Int(r.Scores[1-r.Seat]))
		}
	}
	if r.Fault != "" {
		j.Word = faultWords[string(r.Fault)].cell
	}
	if r.Reason != "" {
		j.Reason = sentence(r.Reason)
	}
	return j
}
