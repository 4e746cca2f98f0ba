package site

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
)

func (s *Site) classRoutes(r chi.Router) {
	r.Get("/class/{code}/{role:teacher|projector|student}/ws", s.inClass(s.classSocket))
	r.Get("/class/{code}/bot", s.inClass(s.classBot))

	r = r.With(compress)
	r.Get("/class", s.handle(s.classesPage))
	r.Post("/class", s.handle(s.makeClass))
	r.Get("/class/{code}", s.inClass(s.teacherPage))
	r.Get("/class/{code}/projector", s.inClass(s.projectorPage))
	r.Get("/class/{code}/key/{link}", s.inClass(s.admit))
	r.With(s.slow).Get("/class/{code}/picture", s.inClass(s.classPicture))
	r.With(s.slow).Get("/class/{code}/results.csv", s.inClass(s.classResults(visitor)))
	r.Post("/class/{code}/delete", s.inClass(s.deleteClass))
	r.Post("/class/{code}/{role:teacher|projector|student}/poll", s.inClass(s.classPoll))
	r.With(s.slow).Post("/class/{code}/bot/poll", s.inClass(s.classBotPoll))
	r.Get("/join", s.handle(s.codePage))
	r.Get("/join/{code}", s.handle(s.studentPage))
	r.Post("/join/{code}", s.inClass(s.joinClass))

	r.Post("/api/v1/classes", s.api(http.StatusCreated, s.apiMakeClass))
	r.Get("/api/v1/classes/{code}", s.apiInClass(http.StatusOK, s.apiClass))
	r.Delete("/api/v1/classes/{code}", s.apiInClass(http.StatusOK, apiDeleteClass))
	r.With(s.slow).Get("/api/v1/classes/{code}/results.csv", s.inClass(s.classResults(bearer)))
	r.Post("/api/v1/classes/{code}/students", s.apiInClass(http.StatusCreated, s.apiJoinClass))
	r.Post("/api/v1/classes/{code}/commands", s.apiInClass(http.StatusOK, s.apiCommand))
	r.Post("/api/v1/classes/{code}/answers", s.apiInClass(http.StatusOK, s.apiAnswer))
}

func (s *Site) caller(r *http.Request, who match.Viewer) classroom.Caller {
	return classroom.Caller{Viewer: who, Address: s.address(r), Door: r.URL.Query().Get("door")}
}

func (s *Site) findClass(r *http.Request) (*classroom.Room, error) {
	who := visitor(r)
	if s.isAPI(r) {
		who = bearer(r)
	}
	return s.school.Find(r.Context(), chi.URLParam(r, "code"), s.caller(r, who))
}

// inClass adapts a handler for the class in the path.
func (s *Site) inClass(h func(http.ResponseWriter, *http.Request, *classroom.Room) error) http.HandlerFunc {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		room, err := s.findClass(r)
		if err != nil {
			return err
		}
		return h(w, r, room)
	})
}

func (s *Site) apiInClass(status int, answer func(*http.Request, *classroom.Room) (any, error)) http.HandlerFunc {
	return s.api(status, func(r *http.Request) (any, error) {
		room, err := s.findClass(r)
		if err != nil {
			return nil, err
		}
		return answer(r, room)
	})
}
