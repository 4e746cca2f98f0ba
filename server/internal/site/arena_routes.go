package site

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

func (s *Site) arenaRoutes(r chi.Router) {
	r = r.With(compress)
	r.Get("/arena", s.handle(s.arenaSetupPage))
	r.Post("/arena", s.handle(s.arenaStart))
	r.Get("/arena/{run}", s.handle(s.arenaRunPage))
	r.Get("/arena/{run}/results", s.handle(s.arenaResults))
	r.Post("/arena/{run}/cancel", s.handle(s.arenaCancel))
	r.Post("/arena/{run}/replay", s.handle(s.arenaReplay))

	r.Post("/api/v1/arena", s.api(http.StatusCreated, s.apiArenaStart))
	r.Get("/api/v1/arena/{run}", s.api(http.StatusOK, s.apiArenaRun))
	r.Get("/api/v1/arena/{run}/results.csv", s.handle(s.apiArenaCSV))
	r.Post("/api/v1/arena/{run}/cancel", s.api(http.StatusOK, s.apiArenaCancel))
	r.Post("/api/v1/arena/{run}/replays", s.api(http.StatusOK, s.apiArenaReplay))
}

func arenaRunID(r *http.Request) string { return chi.URLParam(r, "run") }
