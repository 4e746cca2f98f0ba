// Package classes serves classes: the teacher's page, the projector, a student's page and their API.
package classes

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits   *limit.Limits
	Sockets  *live.Sockets
	Host     *match.Host
	School   *classroom.School
	Listener *lan.Listener // where the site is served
	Laptop   Laptop
}

type server struct {
	Config
}

// Mount adds the feature's routes.
func Mount(r chi.Router, c Config) {
	s := &server{Config: c}
	r = r.With(s.noteVisit)
	r.Get("/class/{code}/{role:teacher|projector|student}/ws", s.inClass(s.socket))
	r.Get("/class/{code}/bot", s.inClass(s.botSocket))
	r.Get("/api/v1/classes/{code}/bot", s.inClass(s.programSocket))

	r = r.With(request.Compress)
	s.mountHome(r)
	s.mountPlans(r)
	s.mountTerm(r)
	r.Post("/class", s.Handle(s.makeClass))
	r.Get("/class/{code}", s.inClass(s.teacherPage))
	r.Get("/class/{code}/projector", s.inClass(s.projectorPage))
	r.Get("/class/{code}/key/{link}", s.inClass(s.admit))
	r.With(s.Limits.Slow).Get("/class/{code}/picture", s.inClass(s.picture))
	r.With(s.Limits.Slow).Get("/class/{code}/results.csv", s.inClass(s.results(request.Visitor)))
	r.Post("/class/{code}/delete", s.inClass(s.deleteClass))
	r.Post("/class/{code}/{role:teacher|projector|student}/poll", s.inClass(s.poll))
	r.With(s.Limits.Slow).Post("/class/{code}/bot/poll", s.inClass(s.botPoll))
	r.Get("/join", s.Handle(s.codePage))
	r.Get("/join/{code}", s.Handle(s.studentPage))
	r.Get("/join/{code}/program", s.inClass(s.programPage))
	r.Post("/join/{code}", s.inClass(s.joinClass))

	r.Post("/api/v1/classes", s.API(http.StatusCreated, s.apiMakeClass))
	r.Get("/api/v1/classes/{code}", s.apiInClass(http.StatusOK, s.apiClass))
	r.Delete("/api/v1/classes/{code}", s.apiInClass(http.StatusOK, apiDeleteClass))
	r.With(s.Limits.Slow).Get("/api/v1/classes/{code}/results.csv", s.inClass(s.results(request.Bearer)))
	r.Post("/api/v1/classes/{code}/students", s.apiInClass(http.StatusCreated, s.apiJoinClass))
	r.Post("/api/v1/classes/{code}/commands", s.apiInClass(http.StatusOK, s.apiCommand))
	r.Post("/api/v1/classes/{code}/answers", s.apiInClass(http.StatusOK, s.apiAnswer))
}

func (s *server) caller(r *http.Request, who match.Viewer) classroom.Caller {
	return classroom.Caller{Viewer: who, Address: request.Address(r), Invite: r.URL.Query().Get("invite")}
}

func (s *server) findClass(r *http.Request) (*classroom.Room, error) {
	who := request.Visitor(r)
	if s.IsAPI(r) {
		who = request.Bearer(r)
	}
	return s.School.Find(r.Context(), chi.URLParam(r, "code"), s.caller(r, who))
}

// inClass adapts a handler for the class in the path.
func (s *server) inClass(h func(http.ResponseWriter, *http.Request, *classroom.Room) error) http.HandlerFunc {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		room, err := s.findClass(r)
		if err != nil {
			return err
		}
		r = s.forReader(r, room)
		if err := h(w, r, room); err != nil {
			s.Fail(w, r, err) // in that language too
		}
		return nil
	})
}

func (s *server) apiInClass(status int, answer func(*http.Request, *classroom.Room) (any, error)) http.HandlerFunc {
	return s.API(status, func(r *http.Request) (any, error) {
		room, err := s.findClass(r)
		if err != nil {
			return nil, err
		}
		return answer(r, room)
	})
}
