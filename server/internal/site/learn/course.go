package learn

import (
	"net/http"
	"slices"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/plain"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/learn"
)

func (s *server) coursePage(w http.ResponseWriter, r *http.Request) error {
	course := make([]pages.Lesson, len(s.Course))
	for i, l := range s.Course {
		course[i] = s.outline(l)
	}
	return request.WritePage(w, r, http.StatusOK, pages.CoursePage(s.Paths, course))
}

func (s *server) lessonPage(w http.ResponseWriter, r *http.Request) error {
	l, err := s.lessonOf(r)
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.LessonPage(s.Paths, s.outline(l)))
}

// lessonOf finds the lesson that a request's path names.
func (s *server) lessonOf(r *http.Request) (*lesson.Lesson, error) {
	id := chi.URLParam(r, "game")
	for _, l := range s.Course {
		if l.Game.ID == id {
			return l, nil
		}
	}
	return nil, refusal.New(refusal.NotFound, messages.Get("no-lesson", "id", plain.Quote(id)))
}

// outline is a lesson's place in the course, and its steps.
func (s *server) outline(l *lesson.Lesson) pages.Lesson {
	o := pages.Lesson{Board: catalog.Board(l.Game.ID), Number: slices.Index(s.Course, l) + 1, Idea: l.Idea, About: l.About}
	if o.Number < len(s.Course) {
		next := s.Course[o.Number]
		o.Next = pages.Link{Title: next.Idea, Path: lesson.StepPath(next.Game, next.Steps[0])}
	}
	for _, step := range l.Steps {
		o.Steps = append(o.Steps, pages.Link{Title: step.Title, Path: lesson.StepPath(l.Game, step)})
	}
	return o
}
