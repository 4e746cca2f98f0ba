package classes

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/request"
)

// mountTerm adds the routes of what outlasts a lesson: the roster, homework and the grid. Their pages are not live.
func (s *server) mountTerm(r chi.Router) {
	r.Get("/class/{code}/students", s.inClass(s.rosterPage))
	r.Post("/class/{code}/students", s.forTeacher(s.changeRoster))
	r.Get("/class/{code}/homework", s.inClass(s.plannerPage))
	r.Post("/class/{code}/homework/{assignment}", s.forTeacher(s.changeHomework))
	r.Get("/join/{code}/homework", s.inClass(s.ownHomeworkPage))
	r.Get("/join/{code}/lesson", s.inClass(s.lessonState))
	r.Post("/join/{code}/leave", s.inClass(s.signOut))
	r.Get("/api/v1/classes/{code}/assignments", s.apiInClass(http.StatusOK, apiAssignments))

	r = r.With(s.Limits.Slow)
	r.Get("/class/{code}/cards", s.inClass(s.cardsPage))
	r.Post("/class/{code}/homework", s.forTeacher(s.setHomework))
	r.Get("/class/{code}/homework/{assignment}", s.forTeacher(s.homeworkPage))
	r.Get("/class/{code}/worksheet", s.forTeacher(s.worksheetPage))
	r.Get("/class/{code}/progress", s.forTeacher(s.progressPage))
	r.Post("/class/{code}/progress", s.forTeacher(s.setPractice))
	r.Get("/class/{code}/progress/{activity}", s.forTeacher(s.reviewPage))
	r.Get("/class/{code}/progress/{activity}/{student}", s.forTeacher(s.workPage))
	r.Get("/class/{code}/progress/{activity}/{student}/picture", s.forTeacher(s.workPicture))
	r.Get("/class/{code}/results.xlsx", s.inClass(s.gradebook(request.Visitor)))

	r.Get("/join/{code}/homework/{assignment}", s.inHomework(s.resume))
	r.Get("/join/{code}/homework/{assignment}/{task}", s.inHomework(s.taskPage))
	r.Post("/join/{code}/homework/{assignment}/{task}", s.inHomework(s.taskTurn))
	r.Get("/join/{code}/homework/{assignment}/{task}/picture", s.inHomework(s.taskPicture))

	r.Get("/api/v1/classes/{code}/results.xlsx", s.inClass(s.gradebook(request.Bearer)))
	r.Post("/api/v1/classes/{code}/assignments", s.apiInClass(http.StatusCreated, apiSetHomework))
	r.Get("/api/v1/classes/{code}/assignments/{assignment}", s.apiInHomework(apiTasks))
	r.Post("/api/v1/classes/{code}/assignments/{assignment}/answers", s.apiInHomework(apiAnswerTask))
	r.Post("/api/v1/classes/{code}/assignments/{assignment}/hints", s.apiInHomework(apiHint))
}

// forTeacher is inClass for a handler that reads a form or a query, which nobody else is told anything about.
func (s *server) forTeacher(h func(http.ResponseWriter, *http.Request, *classroom.Room) error) http.HandlerFunc {
	return s.inClass(func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		if err := room.May(r.Context(), request.Visitor(r), classroom.TeacherRole); err != nil {
			return err
		}
		if err := r.ParseForm(); err != nil {
			return request.Unreadable(err)
		}
		return h(w, r, room)
	})
}

// inHomework adapts a handler for the visitor's copy of the homework in the path.
func (s *server) inHomework(h func(http.ResponseWriter, *http.Request, *classroom.Copy) error) http.HandlerFunc {
	return s.inClass(func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		own, err := room.OpenHomework(r.Context(), request.Visitor(r), pathNumber(r, "assignment"))
		if err != nil {
			return err
		}
		return h(w, r, own)
	})
}

func (s *server) apiInHomework(answer func(*http.Request, *classroom.Copy) (any, error)) http.HandlerFunc {
	return s.apiInClass(http.StatusOK, func(r *http.Request, room *classroom.Room) (any, error) {
		own, err := room.OpenHomework(r.Context(), request.Bearer(r), pathNumber(r, "assignment"))
		if err != nil {
			return nil, err
		}
		return answer(r, own)
	})
}

// pathNumber is a number from 1 in the path. Anything else gives -1, which is no id.
func pathNumber(r *http.Request, name string) int { return cmp.Or(number(chi.URLParam(r, name)), -1) }

// number reads one that a page of ours wrote. Nothing at all gives 0, and anything else -1.
func number(written string) int {
	n, err := strconv.Atoi(cmp.Or(written, "0"))
	if err != nil || n < 0 {
		return -1
	}
	return n
}
