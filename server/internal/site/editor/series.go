package editor

import (
	"context"
	"net/http"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

// readPlan reads the game and its parameters from the editor's form. The bot meets the given strategies.
func readPlan(r *http.Request, seeds arena.Seeds, strategies []string) (arena.Plan, error) {
	board, form, err := gameform.Read(r)
	if err != nil {
		return arena.Plan{}, err
	}
	plan := arena.Plan{Game: board.Game, Seeds: seeds, Entrants: []arena.Entrant{{Name: match.EditorBot}}}
	if plan.Params, err = gameform.Params(board.Game, form); err != nil {
		return plan, refusal.Wrap(refusal.Invalid, err)
	}
	for _, name := range strategies {
		if _, err := board.Game.Player(name); err != nil {
			return plan, refusal.Wrap(refusal.Invalid, err)
		}
		plan.Entrants = append(plan.Entrants, arena.Entrant{Strategy: name})
	}
	return plan.Checked()
}

// series has opponents think by the plan's count of playouts, so that one match repeats a game of a set.
func (s *server) series(r *http.Request, plan arena.Plan, priority think.Priority) remote.Series {
	return remote.Series{
		Game: plan.Game, Params: plan.Params, Budget: plan.Budget, Pool: s.Pool, Owner: request.VisitorToken(r), Priority: priority,
	}
}

func setupOf(game *games.Game, seed uint64, fixture arena.Fixture) (setup remote.Setup, err error) {
	setup = remote.Setup{Deal: games.Deal{Seed: seed}, Seat: fixture.Seat}
	if len(game.Seats) > 1 {
		setup.Opponent, err = game.Player(fixture.Opponent)
	}
	return setup, err
}

// resultJSON is how one game went, as web/editor/results.js takes it.
type resultJSON struct {
	Seed     match.Seed `json:"seed"`
	Seat     int        `json:"seat"`
	Opponent string     `json:"opponent,omitempty"`
	Setting  string     `json:"setting,omitempty"` // the seat and the opponent in words
	Word     string     `json:"word"`              // "won", or the score, or the fault
	Won      bool       `json:"won"`
	Fault    play.Fault `json:"fault,omitempty"`
	Reason   string     `json:"reason,omitempty"`
}

func resultOf(ctx context.Context, game *games.Game, r remote.Played) resultJSON {
	ending, duel := match.Finished, len(game.Seats) > 1
	if r.Stopped {
		ending = match.Stopped
	}
	word := frame.Result(game, ending, games.Int(r.Scores[r.Seat]))
	switch {
	case r.Fault != "":
		word = frame.FaultResult(r.Fault)
	case duel && game.Points:
		word = messages.Get("scores", "own", word, "other", frame.Result(game, ending, games.Int(r.Scores[1-r.Seat])))
	}
	j := resultJSON{
		Seed: match.Seed(r.Deal.Seed), Seat: r.Seat, Word: word.In(ctx), Fault: r.Fault, Reason: r.Reason.In(ctx),
		Won: (duel || !game.Points) && play.OutcomeOf(r.Scores).Won(r.Seat),
	}
	if duel {
		j.Opponent = r.Opponent.Name()
		j.Setting = messages.Say(ctx, "setting."+[...]string{"first", "second"}[r.Seat], "opponent", frame.StrategyTitle(game, j.Opponent))
	}
	return j
}
