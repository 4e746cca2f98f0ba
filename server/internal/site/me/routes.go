// Package me serves what a visitor has on the server: their saved work, the link to another device, and forgetting.
package me

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/ladder"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/player"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits   *limit.Limits
	Listener *lan.Listener
	Players  *player.Players
	Ladders  *ladder.Ladders
}

type server struct{ Config }

// Mount adds the feature's routes. Uploads is for the one that takes a whole bot.
func Mount(r, uploads chi.Router, c Config) {
	s := &server{c}
	uploads.With(request.Compress, s.Limits.Slow).Post("/me/saved", s.Handle(s.save))
	r = r.With(request.Compress)
	r.Get("/me/saved", s.API(http.StatusOK, s.saved))
	r.Get("/me/saved.js", s.Handle(s.savedScript))
	r.Post("/me/saved/forget-lessons", s.API(http.StatusOK, s.forgetLessons))
	r.Get("/me", s.Handle(s.page))
	r.Get("/me/link", s.Handle(s.linkPage))
	r.Get("/me/key/{key}", s.Handle(s.joinPage))
	r.Post("/me/leave", s.Handle(s.leave))
	r = r.With(s.Limits.Slow)
	r.Post("/me/link", s.Handle(s.newLink))
	r.Post("/me/key/{key}", s.Handle(s.join))
	r.Post("/me/forget", s.Handle(s.forget))
}
