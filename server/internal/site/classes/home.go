package classes

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// mountHome adds the page on which a class is made or joined. For a teacher it lists her classes and plans.
func (s *server) mountHome(r chi.Router) {
	r.Get("/class", s.Handle(s.homePage))
	r.Post("/class/{code}/name", s.inClass(s.nameClass))
	r.Get("/teacher/key/{link}", s.Handle(s.arrivalPage))
	r.Post("/teacher/key/{link}", s.Handle(s.arrive))
	r.Post("/teacher/leave", s.Handle(s.leave))
	r.Post("/teacher/replace", s.Handle(s.replaceLink))
}

func (s *server) homePage(w http.ResponseWriter, r *http.Request) error {
	ctx, teacher, query := r.Context(), s.Welcome(w, r), r.URL.Query()
	taught, errClasses := s.School.Classes(ctx, teacher)
	plans, errPlans := s.School.Library().List(ctx, teacher)
	if err := errors.Join(errClasses, errPlans); err != nil {
		return err
	}
	page := pages.Home{
		Life: lifeText(s.School.Life()), Backup: s.Laptop.BackupButton(r),
		Deleted: query.Has("deleted"), Left: query.Has("left"), Replaced: query.Has("replaced"),
	}
	for _, class := range taught {
		page.Taught = append(page.Taught, pages.TaughtClass(class))
	}
	for _, plan := range plans {
		page.Plans = append(page.Plans, pages.OwnPlan(plan))
	}
	if page.Teaches() {
		link, err := s.School.TeacherLink(ctx, teacher)
		if err != nil {
			return err
		}
		at := s.addressFor(r)
		page.Key = pages.Key{Link: at.url + "/teacher/key/" + link.Token, Browsers: link.Browsers, Local: at.Unreachable != 0}
	}
	return request.WritePage(w, r, http.StatusOK, pages.HomePage(s.Paths, page))
}

func (s *server) nameClass(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.Command(r.Context(), s.caller(r, request.Visitor(r)), classroom.Command{Do: "name", Name: r.PostFormValue("name")}); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class")
}

// arrivalPage asks first. Otherwise a link from a stranger would give him this browser's classes.
func (s *server) arrivalPage(w http.ResponseWriter, r *http.Request) error {
	arrival, err := s.School.Arrival(r.Context(), s.Welcome(w, r), chi.URLParam(r, "link"))
	switch {
	case err != nil:
		return err
	case arrival.Already:
		return s.Redirect(w, r, "/class")
	}
	return request.WritePage(w, r, http.StatusOK, pages.ArrivalPage(s.Paths, arrival.Leaves, arrival.Classes, arrival.Plans))
}

func (s *server) arrive(w http.ResponseWriter, r *http.Request) error {
	if err := s.School.OpenTeacherLink(r.Context(), s.Welcome(w, r), chi.URLParam(r, "link")); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class")
}

func (s *server) leave(w http.ResponseWriter, r *http.Request) error {
	if err := s.School.LeaveTeacher(r.Context(), request.Visitor(r)); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class?left")
}

func (s *server) replaceLink(w http.ResponseWriter, r *http.Request) error {
	if err := s.School.ReplaceTeacherLink(r.Context(), s.caller(r, request.Visitor(r))); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class?replaced")
}
