// Package runs serves the arena's runs, as pages and in the API.
package runs

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits *limit.Limits
	Host   *match.Host
	Arena  *arena.Arena
	Life   context.Context
}

type server struct {
	Config
}

// Mount adds the feature's routes.
func Mount(r chi.Router, c Config) {
	s := &server{Config: c}
	r = r.With(request.Compress)
	slow := r.With(s.Limits.Slow)
	r.Get("/arena", s.Handle(s.setupPage))
	r.Post("/arena", s.Handle(s.start))
	r.Get("/arena/history/{key}", s.Handle(s.acceptKey))
	slow.Get("/arena/{run}", s.Handle(s.runPage))
	slow.Get("/arena/{run}/results", s.Handle(s.results))
	r.Post("/arena/{run}/cancel", s.Handle(s.cancel))
	r.With(s.replaying).Post("/arena/{run}/replay", s.Handle(s.replay))
	r.With(s.replaying).Post("/arena/{run}/seed", s.Handle(s.openSeed))

	r.Post("/api/v1/arena", s.API(http.StatusCreated, s.apiStart))
	slow.Get("/api/v1/arena/{run}", s.API(http.StatusOK, s.apiRun))
	slow.Get("/api/v1/arena/{run}/results.csv", s.Handle(s.apiCSV))
	r.Post("/api/v1/arena/{run}/cancel", s.API(http.StatusOK, s.apiCancel))
	r.With(s.replaying).Post("/api/v1/arena/{run}/replays", s.API(http.StatusOK, s.apiReplay))
}

func runID(r *http.Request) string { return chi.URLParam(r, "run") }

// runCheck is how often a run is looked at to see if it has ended. Any node may be playing it.
const runCheck = 500 * time.Millisecond

// startRun counts a run against its sender. The arena's own limit goes by tokens, and the API makes one for each run.
func (s *server) startRun(r *http.Request, token string, plan arena.Plan) (arena.Run, error) {
	if err := match.Admit(r.Context(), 1); err != nil {
		return arena.Run{}, err
	}
	release, err := limit.HoldRun(r)
	if err != nil {
		return arena.Run{}, err
	}
	run, err := s.Arena.Start(r.Context(), token, plan)
	if err != nil {
		if refused, ok := refusal.As(err); ok && refused.Code == refusal.TooMany {
			limit.CountRefusedRun(r)
		}
		release()
		return run, err
	}
	go func() {
		defer release()
		for now, err := run, error(nil); err == nil && now.State == arena.Running; now, err = s.Arena.Get(s.Life, run.ID) {
			time.Sleep(runCheck)
		}
	}()
	return run, nil
}

// replaying is for the routes that have the arena play a game again, which it stores on nobody's account.
func (s *server) replaying(next http.Handler) http.Handler {
	return s.Limits.Slow(s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		if err := match.Admit(r.Context(), 1); err != nil {
			return err
		}
		next.ServeHTTP(w, r)
		return nil
	}))
}
