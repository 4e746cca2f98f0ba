package site

import (
	"sync"

	"github.com/go-chi/chi/v5"

	"tiltyard/templates"
)

// learning serves /learn. It stores nothing about a learner: each request carries the moves made so far.
type learning struct {
	*Site
	// openings holds the maths of each step's first position by its *lesson.Step, since a whole class asks at once.
	openings sync.Map
}

func (s *Site) learnRoutes(r chi.Router) {
	l := &learning{Site: s}
	r = r.With(compress)
	r.Get("/learn", s.handle(l.coursePage))
	r.Get("/learn/{game}", s.handle(l.chapterPage(templates.LearnLesson)))
	r.Get("/learn/{game}/plan", s.handle(l.chapterPage(templates.LearnPlan)))
	r.Get("/learn/{game}/puzzles/{level}", s.handle(l.newPuzzle))
	r = r.With(s.slow)
	for _, path := range []string{"/learn/{game}/steps/{step}", "/learn/{game}/puzzles/{level}/{seed}"} {
		r.Get(path, s.handle(l.stepPage))
		r.Post(path, s.handle(l.turn))
		r.Get(path+"/picture", s.handle(l.picture))
	}
}
