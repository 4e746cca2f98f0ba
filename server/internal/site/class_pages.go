package site

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

func (s *Site) classesPage(w http.ResponseWriter, r *http.Request) error {
	taught, err := s.school.Classes(r.Context(), s.welcome(w, r))
	if err != nil {
		return err
	}
	page := templates.Classes{Life: span(s.school.Life()), Deleted: r.URL.Query().Has("deleted")}
	for _, class := range taught {
		page.Taught = append(page.Taught, templates.TaughtClass{Code: class.Code, GoesAt: class.GoesAt})
	}
	return writePage(w, r, http.StatusOK, templates.ClassesPage(s.paths, page))
}

func (s *Site) makeClass(w http.ResponseWriter, r *http.Request) error {
	room, err := s.createClass(r, s.welcome(w, r))
	if err != nil {
		return err
	}
	return s.redirect(w, r, "/class/"+room.Code())
}

// admit answers a private link with a redirect, which takes it out of the address bar before anybody can read it.
func (s *Site) admit(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	role, err := room.Admit(r.Context(), chi.URLParam(r, "link"), s.caller(r, s.welcome(w, r)))
	switch {
	case err != nil:
		return err
	case role == classroom.Projector:
		return s.redirect(w, r, "/class/"+room.Code()+"/projector")
	}
	return s.redirect(w, r, "/class/"+room.Code())
}

func (s *Site) deleteClass(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.Delete(r.Context(), visitor(r)); err != nil {
		return err
	}
	return s.redirect(w, r, "/class?deleted")
}

func (s *Site) teacherPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), visitor(r), classroom.Teacher); err != nil {
		return err
	}
	page := templates.ClassPage{Code: room.Code(), Boards: shelf, Life: span(s.school.Life())}
	for _, l := range s.school.Course() {
		for _, step := range l.Steps {
			if step.Question() {
				page.Questions = append(page.Questions, templates.ClassQuestion{Game: l.Game.ID, Step: step.ID, Title: step.Title})
			}
		}
	}
	return writePage(w, r, http.StatusOK, templates.TeacherPage(s.paths, page))
}

func (s *Site) projectorPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), visitor(r), classroom.Projector); err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.ProjectorPage(s.paths, templates.ClassPage{Code: room.Code(), Boards: shelf}))
}

func (s *Site) codePage(w http.ResponseWriter, r *http.Request) error {
	if code := strings.Trim(r.URL.Query().Get("code"), " ./"); code != "" {
		return s.redirect(w, r, "/join/"+url.PathEscape(code))
	}
	return writePage(w, r, http.StatusOK, templates.JoinPage(s.paths, templates.Join{Step: templates.AskCode, Deleted: r.URL.Query().Has("deleted")}))
}

// refuseJoin shows a form again with what is wrong, if the fault is the student's.
func (s *Site) refuseJoin(w http.ResponseWriter, r *http.Request, form templates.Join, err error) error {
	refusal, ok := errors.AsType[*match.Refusal](err)
	if !ok {
		return err
	}
	form.Problem = sentence(refusal.Message)
	return writePage(w, r, statusOf(w, refusal), templates.JoinPage(s.paths, form))
}

// studentPage is the class for somebody with a seat, and the form for anybody else.
func (s *Site) studentPage(w http.ResponseWriter, r *http.Request) error {
	room, err := s.findClass(r)
	if err != nil {
		typed, _ := url.PathUnescape(chi.URLParam(r, "code")) // it is only shown again
		return s.refuseJoin(w, r, templates.Join{Step: templates.AskCode, Code: typed}, err)
	}
	// The cookie goes out now, so that the seat is not lost with the answer to the form.
	student := s.welcome(w, r)
	v, err := room.View(r.Context(), student, classroom.Student)
	if _, refused := errors.AsType[*match.Refusal](err); refused || r.URL.Query().Has("pass") {
		form := joinForm(r, room, student)
		form.Pass = r.URL.Query().Get("pass")
		return writePage(w, r, http.StatusOK, templates.JoinPage(s.paths, form))
	}
	if err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.StudentPage(s.paths, templates.ClassPage{Code: v.Code, Boards: shelf, Desk: deskOf(v)}))
}

// joinForm asks for a name or a pass. It says which seat the browser has, or why it has lost the one that it had.
func joinForm(r *http.Request, room *classroom.Room, who match.Viewer) templates.Join {
	form := templates.Join{Step: templates.AskName, Code: room.Code()}
	if v, err := room.View(r.Context(), who, classroom.Student); err == nil {
		form.Seated = v.Me.Name
		return form
	}
	departure := room.Departure(who)
	form.Removed, form.HandedOver = departure == classroom.Removed, departure == classroom.HandedOver
	return form
}

func (s *Site) joinClass(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := r.ParseForm(); err != nil {
		return unreadable(err)
	}
	name, pass := r.PostForm.Get("name"), r.PostForm.Get("pass")
	refuse := func(err error) error {
		form := joinForm(r, room, visitor(r))
		form.Name, form.Pass = name, pass
		return s.refuseJoin(w, r, form, err)
	}
	if visitorToken(r) == "" { // the seat would be lost at once, and its name taken
		s.welcome(w, r)
		return refuse(match.Refuse(match.Unauthorized, "your seat is kept in a cookie: allow cookies, and try again"))
	}
	if _, err := enter(r, room, s.caller(r, visitor(r)), name, pass); err != nil {
		return refuse(err)
	}
	return s.redirect(w, r, "/join/"+room.Code())
}

// classPicture is the picture of the latest round, which all its boards share.
func (s *Site) classPicture(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	role := classroom.Student
	if room.May(r.Context(), visitor(r), classroom.Projector) == nil {
		role = classroom.Projector
	}
	v, err := room.View(r.Context(), visitor(r), role)
	if err != nil {
		return err
	}
	if v.Round == nil || v.Round.Start == nil || r.URL.Query().Get("round") != strconv.Itoa(v.Round.Number) {
		return match.Refuse(match.NotFound, "that round is not the latest, or has no board")
	}
	return writePicture(w, r, v.Round.Game, *v.Round.Start, forGood)
}
