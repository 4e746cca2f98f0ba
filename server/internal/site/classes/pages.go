package classes

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

func (s *server) classesPage(w http.ResponseWriter, r *http.Request) error {
	taught, err := s.School.Classes(r.Context(), s.Welcome(w, r))
	if err != nil {
		return err
	}
	page := pages.Classes{Life: span(s.School.Life()), Deleted: r.URL.Query().Has("deleted")}
	for _, class := range taught {
		page.Taught = append(page.Taught, pages.TaughtClass{Code: class.Code, GoesAt: class.GoesAt})
	}
	return request.WritePage(w, r, http.StatusOK, pages.ClassesPage(s.Paths, page))
}

func (s *server) makeClass(w http.ResponseWriter, r *http.Request) error {
	room, err := s.createClass(r, s.Welcome(w, r))
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/class/"+room.Code())
}

// admit answers a private link with a redirect, which takes it out of the address bar before anybody can read it.
func (s *server) admit(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	role, err := room.Admit(r.Context(), chi.URLParam(r, "link"), s.caller(r, s.Welcome(w, r)))
	switch {
	case err != nil:
		return err
	case role == classroom.ProjectorRole:
		return s.Redirect(w, r, "/class/"+room.Code()+"/projector")
	}
	return s.Redirect(w, r, "/class/"+room.Code())
}

func (s *server) deleteClass(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.Delete(r.Context(), request.Visitor(r)); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class?deleted")
}

func (s *server) teacherPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), request.Visitor(r), classroom.TeacherRole); err != nil {
		return err
	}
	page := pages.ClassPage{Code: room.Code(), Boards: catalog.Boards, Life: span(s.School.Life())}
	for _, question := range s.School.Questions() {
		page.Questions = append(page.Questions, pages.ClassQuestion{Game: question.Game, Step: question.Step, Title: question.Title.String()})
	}
	return request.WritePage(w, r, http.StatusOK, pages.TeacherPage(s.Paths, page))
}

func (s *server) projectorPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), request.Visitor(r), classroom.ProjectorRole); err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.ProjectorPage(s.Paths, pages.ClassPage{Code: room.Code(), Boards: catalog.Boards}))
}

func (s *server) codePage(w http.ResponseWriter, r *http.Request) error {
	if code := strings.Trim(r.URL.Query().Get("code"), " ./"); code != "" {
		return s.Redirect(w, r, "/join/"+url.PathEscape(code))
	}
	return request.WritePage(w, r, http.StatusOK, pages.JoinPage(s.Paths, pages.Join{Step: pages.AskCode, Deleted: r.URL.Query().Has("deleted")}))
}

// refuseJoin shows a form again with what is wrong, if the fault is the student's.
func (s *server) refuseJoin(w http.ResponseWriter, r *http.Request, form pages.Join, err error) error {
	refused, ok := refusal.As(err)
	if !ok {
		return err
	}
	form.Problem = request.Sentence(refused.Error())
	return request.WritePage(w, r, request.StatusOf(w, refused), pages.JoinPage(s.Paths, form))
}

// studentPage is the class for somebody with a seat, and the form for anybody else.
func (s *server) studentPage(w http.ResponseWriter, r *http.Request) error {
	room, err := s.findClass(r)
	if err != nil {
		typed, _ := url.PathUnescape(chi.URLParam(r, "code")) // it is only shown again
		return s.refuseJoin(w, r, pages.Join{Step: pages.AskCode, Code: typed}, err)
	}
	// The cookie goes out now, so that the seat is not lost with the answer to the form.
	student := s.Welcome(w, r)
	v, err := room.View(r.Context(), student, classroom.StudentRole)
	if _, refused := refusal.As(err); refused || r.URL.Query().Has("pass") {
		form := joinForm(r, room, student)
		form.Pass = r.URL.Query().Get("pass")
		return request.WritePage(w, r, http.StatusOK, pages.JoinPage(s.Paths, form))
	}
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.StudentPage(s.Paths, pages.ClassPage{Code: v.Code, Boards: catalog.Boards, Desk: deskOf(v)}))
}

// joinForm asks for a name or a pass. It says which seat the browser has, or why it has lost the one that it had.
func joinForm(r *http.Request, room *classroom.Room, who match.Viewer) pages.Join {
	form := pages.Join{Step: pages.AskName, Code: room.Code()}
	if v, err := room.View(r.Context(), who, classroom.StudentRole); err == nil {
		form.Seated = v.Me.Name
		return form
	}
	departure := room.Departure(who)
	form.Removed, form.HandedOver = departure == classroom.Removed, departure == classroom.HandedOver
	return form
}

func (s *server) joinClass(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := r.ParseForm(); err != nil {
		return request.Unreadable(err)
	}
	name, pass := r.PostForm.Get("name"), r.PostForm.Get("pass")
	refuse := func(err error) error {
		form := joinForm(r, room, request.Visitor(r))
		form.Name, form.Pass = name, pass
		return s.refuseJoin(w, r, form, err)
	}
	if request.VisitorToken(r) == "" { // the seat would be lost at once, and its name taken
		s.Welcome(w, r)
		return refuse(refusal.Newf(refusal.Unauthorized, "your seat is kept in a cookie: allow cookies, and try again"))
	}
	if _, err := enter(r, room, s.caller(r, request.Visitor(r)), name, pass); err != nil {
		return refuse(err)
	}
	return s.Redirect(w, r, "/join/"+room.Code())
}

// classPicture is the picture of the latest round, which all its boards share.
func (s *server) classPicture(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	role := classroom.StudentRole
	if room.May(r.Context(), request.Visitor(r), classroom.ProjectorRole) == nil {
		role = classroom.ProjectorRole
	}
	v, err := room.View(r.Context(), request.Visitor(r), role)
	if err != nil {
		return err
	}
	if v.Round == nil || v.Round.Start == nil || r.URL.Query().Get("round") != strconv.Itoa(v.Round.Number) {
		return refusal.Newf(refusal.NotFound, "that round is not the latest, or has no board")
	}
	return request.WritePicture(w, r, v.Round.Game, *v.Round.Start, request.ForGood)
}

func (s *server) createClass(r *http.Request, teacher match.Viewer) (*classroom.Room, error) {
	if err := limit.AddClass(r); err != nil {
		return nil, err
	}
	return s.School.Create(r.Context(), s.caller(r, teacher))
}
