package editor

import (
	"fmt"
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

const editorBot = "Your bot"

// editorPlan reads the game and its parameters from the editor's form. The bot meets the given strategies.
func editorPlan(r *http.Request, seeds arena.Seeds, strategies []string) (arena.Plan, error) {
	board, form, err := gameform.Read(r)
	if err != nil {
		return arena.Plan{}, err
	}
	plan := arena.Plan{Game: board.Game, Seeds: seeds, Entrants: []arena.Entrant{{Name: editorBot}}}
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

// editorSeries has opponents think by the plan's count of playouts, so that one match repeats a game of a set.
func (s *server) editorSeries(r *http.Request, plan arena.Plan, priority think.Priority) remote.Series {
	return remote.Series{
		Game: plan.Game, Params: plan.Params, Budget: plan.Budget, Pool: s.Pool, Owner: request.VisitorToken(r), Priority: priority,
	}
}

func editorBout(game *games.Game, seed uint64, fixture arena.Fixture) (bout remote.Setup, err error) {
	bout = remote.Setup{Deal: games.Deal{Seed: seed}, Seat: fixture.Seat}
	if len(game.Seats) > 1 {
		bout.Opponent, err = game.Player(fixture.Opponent)
	}
	return bout, err
}

// editorResultJSON is how one game went, as web/editor/page.js takes it.
type editorResultJSON struct {
	Seed     match.Seed `json:"seed"`
	Seat     int        `json:"seat"`
	Opponent string     `json:"opponent,omitempty"`
	Setting  string     `json:"setting,omitempty"` // the seat and the opponent in words
	Word     string     `json:"word"`              // "won", or the score, or the fault
	Won      bool       `json:"won"`
	Fault    play.Fault `json:"fault,omitempty"`
	Reason   string     `json:"reason,omitempty"`
}

func editorResult(game *games.Game, r remote.Played) editorResultJSON {
	own, ending := r.Scores[r.Seat], match.Finished
	if r.Stopped {
		ending = match.Stopped
	}
	j := editorResultJSON{
		Seed: match.Seed(r.Deal.Seed), Seat: r.Seat, Word: frame.Result(game, ending, games.Int(own)).String(), Won: !game.Points && own > 0,
		Fault: r.Fault,
	}
	if len(game.Seats) > 1 {
		j.Opponent, j.Won = r.Opponent.Name(), own > r.Scores[1-r.Seat]
		j.Setting = fmt.Sprintf("Moving %s against %s", [...]string{"first", "second"}[r.Seat], frame.StrategyTitle(game, j.Opponent))
		if game.Points {
			j.Word += "–" + frame.Result(game, ending, games.Int(r.Scores[1-r.Seat])).String()
		}
	}
	if r.Fault != "" {
		j.Word = frame.FaultResult(play.Fault(r.Fault)).String()
	}
	if !r.Reason.IsZero() {
		j.Reason = request.Sentence(r.Reason.AsError())
	}
	return j
}
