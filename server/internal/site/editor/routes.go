// Package editor serves the page on which a visitor's bot is written, and plays the games that it tries.
package editor

import (
	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits  *limit.Limits
	Sockets *live.Sockets
	Host    *match.Host
	Arena   *arena.Arena
	Pool    *think.Pool
}

type server struct {
	Config
}

// Mount adds the feature's routes.
func Mount(r chi.Router, c Config) {
	s := &server{Config: c}
	r.Get("/editor/{game}/match", s.Handle(s.playMatch))
	r.Get("/editor/{game}/seeds", s.Handle(s.playSeeds))

	r = r.With(request.Compress)
	r.Get("/editor", s.Handle(s.gamesPage))
	r.Get("/editor/worker.js", worker)
	r.With(s.Limits.Slow).Get("/editor/{game}", s.Handle(s.page))
	r.With(s.Limits.Slow).Get("/editor/{game}/pictures/{seed}", s.Handle(s.picture))
}
