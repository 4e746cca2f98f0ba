package classes

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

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
	form.Problem = refused.Message
	return request.WritePage(w, r, request.StatusOf(w, refused), pages.JoinPage(s.Paths, form))
}

// studentPage is the class for somebody with a seat, and the form for anybody else.
func (s *server) studentPage(w http.ResponseWriter, r *http.Request) error {
	room, err := s.findClass(r)
	if err != nil {
		typed, _ := url.PathUnescape(chi.URLParam(r, "code")) // it is only shown again
		return s.refuseJoin(w, r, pages.Join{Step: pages.AskCode, Code: typed}, err)
	}
	r = forStudent(r, room)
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
	return request.WritePage(w, r, http.StatusOK, pages.StudentPage(s.Paths, pages.Page{Code: v.Code, Boards: catalog.Boards, BotGame: botGameOf(v)}))
}

// joinForm asks for a name or a pass. It says which seat the browser has, or why it has lost the one that it had.
func joinForm(r *http.Request, room *classroom.Room, who match.Viewer) pages.Join {
	form := pages.Join{Step: pages.AskName, Code: room.Code(), CardsOnly: room.CardsOnly()}
	if v, err := room.View(r.Context(), who, classroom.StudentRole); err == nil {
		form.Seated = v.Me.Name
		return form
	}
	departure := room.Departure(who)
	form.Removed, form.HandedOver = departure == classroom.Removed, departure == classroom.HandedOver
	form.CardReplaced = departure == classroom.CardReplaced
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
		return refuse(refusal.New(refusal.Unauthorized, messages.Get("refused.no-cookie")))
	}
	if _, err := enter(r, room, s.caller(r, request.Visitor(r)), name, pass); err != nil {
		return refuse(err)
	}
	return s.Redirect(w, r, "/join/"+room.Code())
}
