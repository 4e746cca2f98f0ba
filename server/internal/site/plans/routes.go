// Package plans serves a teacher's own plans: the editor, the file, and the link that copies one.
package plans

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits   *limit.Limits
	Host     *match.Host
	Pool     *think.Pool
	School   *classroom.School
	Listener *lan.Listener // where the site is served
}

type server struct {
	Config
}

func (s *server) library() *plan.Library { return s.School.Library() }

// Mount adds the feature's routes. Uploads is for those that take a file.
func Mount(r, uploads chi.Router, c Config) {
	s := &server{c}
	r, uploads = r.With(request.Compress), uploads.With(request.Compress, s.Limits.Slow)
	r.Get("/plans/new", s.Handle(s.newPage))
	r.Post("/plans", s.Handle(s.create))
	uploads.Post("/plans/open", s.Handle(s.importFile))
	r.Get("/plans/shared/{token}", s.Handle(s.sharedPage))
	r.Post("/plans/shared/{token}", s.Handle(s.copyShared))

	r.With(s.Limits.Slow).Get("/plans/{plan}", s.inPlan(s.editorPage))
	uploads.Post("/plans/{plan}", s.inPlan(s.edit))
	r.Get("/plans/{plan}/file", s.inPlan(s.export))
	r.Post("/plans/{plan}/copy", s.inPlan(s.duplicate))
	r.Post("/plans/{plan}/delete", s.inPlan(s.delete))
	r.With(s.Limits.Slow).Get("/plans/{plan}/{activity}/coach", s.inActivity(s.coach))
	r.With(s.Limits.Slow).Get("/plans/{plan}/{activity}/picture", s.inActivity(s.picture))
}

// inPlan adapts a handler for the plan in the path, which must be the visitor's.
func (s *server) inPlan(h func(http.ResponseWriter, *http.Request, plan.Kept) error) http.HandlerFunc {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		kept, err := s.library().Open(r.Context(), request.Visitor(r), chi.URLParam(r, "plan"))
		if err != nil {
			return err
		}
		return h(w, r, kept)
	})
}

func (s *server) inActivity(h func(http.ResponseWriter, *http.Request, plan.Activity) error) http.HandlerFunc {
	return s.inPlan(func(w http.ResponseWriter, r *http.Request, kept plan.Kept) error {
		at := kept.Find(chi.URLParam(r, "activity"))
		if at < 0 {
			return plan.ErrNoSuchPlan
		}
		return h(w, r, kept.Activities[at])
	})
}

// think runs work in the pool, as the visitor's.
func (s *server) think(r *http.Request, priority think.Priority, work func() error) error {
	return s.Pool.Do(r.Context(), request.Visitor(r).Key(), priority, work)
}
