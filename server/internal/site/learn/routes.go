// Package learn serves lessons and puzzles. It stores nothing itself: each request carries the moves made so far.
package learn

import (
	"sync"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits *limit.Limits
	Pool   *think.Pool
	Course []*lesson.Lesson
}

type server struct {
	Config
	// openings holds the maths of each step's first position by its *lesson.Step, since a whole class asks at once.
	// Maths is in no language until it is drawn, so all readers share it.
	openings sync.Map
}

// Mount adds the feature's routes.
func Mount(r chi.Router, c Config) {
	s := &server{Config: c}
	r = r.With(request.Compress)
	r.Get("/learn", s.Handle(s.coursePage))
	r.Get("/learn/{game}", s.Handle(s.lessonPage))
	r.Get("/learn/{game}/plan", s.Handle(s.planPage))
	r.Get("/learn/{game}/puzzles/{level}", s.Handle(s.newPuzzle))
	r = r.With(s.Limits.Slow)
	for _, path := range []string{"/learn/{game}/steps/{step}", "/learn/{game}/puzzles/{level}/{seed}"} {
		r.Get(path, s.Handle(s.stepPage))
		r.Post(path, s.Handle(s.turn))
		r.Get(path+"/picture", s.Handle(s.picture))
	}
}
