package classes

import (
	"net/http"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/tournament"
	pages "tiltyard/templates/classes"
)

// lifeText says how long an idle class is kept.
func lifeText(d time.Duration) text.Message {
	switch {
	case d >= 48*time.Hour:
		return messages.Get("life.days", "count", int(d/(24*time.Hour)))
	case d >= 2*time.Hour:
		return messages.Get("life.hours", "count", int(d/time.Hour))
	}
	return messages.Get("life.minutes", "count", int(d/time.Minute))
}

func (s *server) makeClass(w http.ResponseWriter, r *http.Request) error {
	room, err := s.createClass(r, s.Welcome(w, r), r.PostFormValue("name"))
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
	page := pages.Page{Code: room.Code(), Name: room.Name(), Boards: catalog.Boards, Life: lifeText(s.School.Life())}
	page.MaxSwiss = tournament.MaxSwiss
	for _, question := range s.School.Questions() {
		page.Questions = append(page.Questions, pages.Question(question))
	}
	return request.WritePage(w, r, http.StatusOK, pages.TeacherPage(s.Paths, page))
}

func (s *server) projectorPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), request.Visitor(r), classroom.ProjectorRole); err != nil {
		return err
	}
	return request.WritePage(w, forRoom(w, r, room), http.StatusOK, pages.ProjectorPage(s.Paths, pages.Page{Code: room.Code(), Boards: catalog.Boards}))
}

// picture is the picture of the latest round, which all its boards share.
func (s *server) picture(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	role := classroom.StudentRole
	if room.May(r.Context(), request.Visitor(r), classroom.ProjectorRole) == nil {
		role = classroom.ProjectorRole
	}
	v, err := room.View(r.Context(), request.Visitor(r), role)
	if err != nil {
		return err
	}
	if v.Round == nil || v.Round.Start == nil || r.URL.Query().Get("round") != strconv.Itoa(v.Round.Number) {
		return refusal.New(refusal.NotFound, messages.Get("refused.no-picture"))
	}
	return request.WritePicture(w, r, v.Round.Game, *v.Round.Start, request.ForGood)
}

func (s *server) createClass(r *http.Request, teacher match.Viewer, name string) (*classroom.Room, error) {
	if err := limit.AddClass(r); err != nil {
		return nil, err
	}
	return s.School.Create(r.Context(), s.caller(r, teacher), name)
}
