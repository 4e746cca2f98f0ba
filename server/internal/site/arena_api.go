package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
)

func (s *Site) apiArenaStart(r *http.Request) (any, error) {
	var body struct {
		Game       string          `json:"game"`
		Params     json.RawMessage `json:"params"`
		Strategies []string        `json:"strategies"`
		Sweep      string          `json:"sweep"`
		Seeds      string          `json:"seeds"`
		Playouts   games.Int       `json:"playouts"`
	}
	if err := readJSON(r, &body); err != nil {
		return nil, err
	}
	game, err := s.host.Game(body.Game)
	if err != nil {
		return nil, err
	}
	params, err := game.Params(body.Params)
	if err != nil {
		return nil, invalid(err)
	}
	plan, err := arenaPlan(game, params, body.Strategies, body.Sweep, cmp.Or(body.Seeds, arena.DefaultSeeds))
	if err != nil {
		return nil, err
	}
	plan.Budget.Playouts = int64(body.Playouts)
	token := match.NewToken()
	run, err := s.startRun(r, token, plan)
	return map[string]string{"id": run.ID, "url": s.absolute(r, "/arena/"+run.ID), "token": token}, err
}

func arenaPlan(game *games.Game, params games.Params, strategies []string, sweep, seeds string) (plan arena.Plan, err error) {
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

func (s *Site) arenaSummary(r *http.Request) (arena.Run, arena.Summary, error) {
	run, err := s.arena.Get(r.Context(), arenaRunID(r))
	if err != nil {
		return run, arena.Summary{}, err
	}
	summary, err := s.arena.Summary(r.Context(), run)
	summary.URL = s.absolute(r, "/arena/"+run.ID)
	return run, summary, err
}

func (s *Site) apiArenaRun(r *http.Request) (any, error) {
	_, summary, err := s.arenaSummary(r)
	return summary, err
}

func (s *Site) apiArenaCancel(r *http.Request) (any, error) {
	if err := s.arena.Cancel(r.Context(), arenaRunID(r), bearerToken(r)); err != nil {
		return nil, err
	}
	return s.apiArenaRun(r)
}

func (s *Site) apiArenaReplay(r *http.Request) (any, error) {
	var body struct {
		Seed   *match.Seed `json:"seed"`
		Lineup games.Int   `json:"lineup"`
	}
	if err := readJSON(r, &body); err != nil {
		return nil, err
	}
	if body.Seed == nil {
		return nil, match.Refuse(match.Invalid, `name the game's "seed"`)
	}
	run, err := s.arena.Get(r.Context(), arenaRunID(r))
	if err != nil {
		return nil, err
	}
	id, err := s.arena.Replay(r.Context(), run, uint64(*body.Seed), narrow(body.Lineup))
	return map[string]string{"id": id, "url": s.absolute(r, "/m/"+id)}, err
}

// apiArenaCSV streams, since a run from the command line may have millions of rows.
func (s *Site) apiArenaCSV(w http.ResponseWriter, r *http.Request) error {
	run, err := s.arena.Get(r.Context(), arenaRunID(r))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="arena-%s-%.6s.csv"`, run.Game.ID, run.ID))
	if err := s.arena.WriteCSV(r.Context(), w, run); err != nil && r.Context().Err() == nil {
		s.log.Error("a download was cut short", "route", route(r), "error", err)
		// Only a broken connection tells the client that the rows so far are not the whole file.
		return http.NewResponseController(w).SetWriteDeadline(time.Now())
	}
	return nil
}
