package site

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

func (s *Site) arenaRoutes(r chi.Router) {
	r = r.With(compress)
	slow := r.With(s.slow)
	r.Get("/arena", s.handle(s.arenaSetupPage))
	r.Post("/arena", s.handle(s.arenaStart))
	slow.Get("/arena/{run}", s.handle(s.arenaRunPage))
	slow.Get("/arena/{run}/results", s.handle(s.arenaResults))
	r.Post("/arena/{run}/cancel", s.handle(s.arenaCancel))
	r.With(s.replaying).Post("/arena/{run}/replay", s.handle(s.arenaReplay))

	r.Post("/api/v1/arena", s.api(http.StatusCreated, s.apiArenaStart))
	slow.Get("/api/v1/arena/{run}", s.api(http.StatusOK, s.apiArenaRun))
	slow.Get("/api/v1/arena/{run}/results.csv", s.handle(s.apiArenaCSV))
	r.Post("/api/v1/arena/{run}/cancel", s.api(http.StatusOK, s.apiArenaCancel))
	r.With(s.replaying).Post("/api/v1/arena/{run}/replays", s.api(http.StatusOK, s.apiArenaReplay))
}

func arenaRunID(r *http.Request) string { return chi.URLParam(r, "run") }
