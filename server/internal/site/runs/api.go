package runs

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
)

func (s *server) apiStart(r *http.Request) (any, error) {
	var body struct {
		Game       string          `json:"game"`
		Params     json.RawMessage `json:"params"`
		Strategies []string        `json:"strategies"`
		Sweep      string          `json:"sweep"`
		Seeds      string          `json:"seeds"`
		Playouts   games.Int       `json:"playouts"`
	}
	if err := request.ReadJSON(r, &body); err != nil {
		return nil, err
	}
	game, err := s.Host.Game(body.Game)
	if err != nil {
		return nil, err
	}
	params, err := game.Params(body.Params)
	if err != nil {
		return nil, refusal.Wrap(refusal.Invalid, err)
	}
	plan, err := newPlan(game, params, body.Strategies, body.Sweep, cmp.Or(body.Seeds, arena.DefaultSeeds))
	if err != nil {
		return nil, err
	}
	plan.Budget.Playouts = int64(body.Playouts)
	token := match.NewToken()
	run, err := s.startRun(r, token, plan)
	return map[string]string{"id": run.ID, "url": s.Absolute(r, "/arena/"+run.ID), "token": token}, err
}

func newPlan(game *games.Game, params games.Params, strategies []string, sweep, seeds string) (plan arena.Plan, err error) {
	plan = arena.Plan{Game: game, Params: params}
	if sweep != "" {
		if plan.Entrants, err = arena.ParseSweep(sweep); err != nil {
			return plan, err
		}
	}
	for _, name := range strategies {
		plan.Entrants = append(plan.Entrants, arena.Entrant{Strategy: name})
	}
	plan.Seeds, err = arena.ParseSeeds(seeds)
	return plan, err
}

func (s *server) summary(r *http.Request) (arena.Run, arena.Summary, error) {
	run, err := s.Arena.Get(r.Context(), runID(r))
	if err != nil {
		return run, arena.Summary{}, err
	}
	summary, err := s.Arena.Summary(r.Context(), run)
	summary.URL = s.Absolute(r, "/arena/"+run.ID)
	return run, summary, err
}

func (s *server) apiRun(r *http.Request) (any, error) {
	run, summary, err := s.summary(r)
	if err == nil {
		summary.Against, _, err = s.compare(r.Context(), run, r.URL.Query().Get("against"))
	}
	return summary, err
}

func (s *server) apiCancel(r *http.Request) (any, error) {
	if err := s.Arena.Cancel(r.Context(), runID(r), request.BearerToken(r)); err != nil {
		return nil, err
	}
	return s.apiRun(r)
}

func (s *server) apiReplay(r *http.Request) (any, error) {
	var body struct {
		Seed   *match.Seed `json:"seed"`
		Lineup games.Int   `json:"lineup"`
	}
	if err := request.ReadJSON(r, &body); err != nil {
		return nil, err
	}
	if body.Seed == nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.no-seed"))
	}
	run, err := s.Arena.Get(r.Context(), runID(r))
	if err != nil {
		return nil, err
	}
	id, err := s.Arena.Replay(r.Context(), run, uint64(*body.Seed), request.Narrow(body.Lineup))
	return map[string]string{"id": id, "url": s.Absolute(r, "/m/"+id)}, err
}

// apiCSV streams, since a run from the command line may have millions of rows.
func (s *server) apiCSV(w http.ResponseWriter, r *http.Request) error {
	run, err := s.Arena.Get(r.Context(), runID(r))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="arena-%s-%.6s.csv"`, run.Game.ID, run.ID))
	if err := s.Arena.WriteCSV(r.Context(), w, run); err != nil && r.Context().Err() == nil {
		s.Log.Error("a download was cut short", "route", request.Route(r), "error", err)
		// Only a broken connection tells the client that the rows so far are not the whole file.
		return http.NewResponseController(w).SetWriteDeadline(time.Now())
	}
	return nil
}
