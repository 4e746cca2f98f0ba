package classes

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/request"
)

// forStudent puts a request into the class's language, unless the student has chosen another.
func forStudent(r *http.Request, room *classroom.Room) *http.Request {
	return request.WithDefaultLanguage(r, room.Language())
}

// forRoom puts what the whole class reads into its language, whichever one the teacher reads in.
func forRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) *http.Request {
	request.ForgetLanguage(w)
	return request.WithPageLanguage(r, room.Language())
}

// forReader puts a request of a student's page, or from a projector, into its language.
func (s *server) forReader(r *http.Request, room *classroom.Room) *http.Request {
	role, route := classroom.Role(chi.URLParam(r, "role")), strings.TrimPrefix(request.Route(r), s.Paths.Base)
	switch {
	case role == classroom.ProjectorRole:
		return request.WithPageLanguage(r, room.Language())
	case role == classroom.StudentRole, strings.HasPrefix(route, "/join/"), strings.HasPrefix(route, "/class/{code}/bot"):
		return forStudent(r, room)
	}
	return r
}

// languagePart tells a page which language it should be in, so that it follows when the teacher changes the class's.
func (p *openPage) languagePart() part {
	return blank("language", text.LanguageOf(p.forReader(p.request, p.room).Context()))
}
