package matches

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
)

// act adapts a form's action on the match in the path, and sends the browser on to the match that it results in.
func (s *server) act(action func(*http.Request, *match.Match, match.Viewer) (*match.Match, error)) http.HandlerFunc {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		if err := r.ParseForm(); err != nil {
			return request.Unreadable(err)
		}
		you := s.Welcome(w, r)
		m, err := s.Host.Get(r.Context(), matchID(r), you)
		if err == nil {
			m, err = action(r, m, you)
		}
		if err == nil {
			s.sendTo(w, r, m)
		}
		return err
	})
}

func (s *server) sendTo(w http.ResponseWriter, r *http.Request, m *match.Match) {
	http.Redirect(w, r, s.Paths.Base+"/m/"+m.ID(), http.StatusSeeOther)
}

func (s *server) invitationURL(r *http.Request, id string, seat match.Seat) string {
	return s.Absolute(r, "/m/"+id+"/invite/"+seat.Invitation)
}

func (s *server) invitation(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Get(r.Context(), matchID(r), request.Visitor(r))
	if err != nil {
		return err
	}
	// A player who opens the link, to check it or to come back by it, goes to the match.
	if m.May(request.Visitor(r), match.Sit) == nil {
		s.sendTo(w, r, m)
		return nil
	}
	seat, err := m.Invited(chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	// The cookie goes out now, so that the seat is not lost with the answer to the form.
	game := m.Now(s.Welcome(w, r)).Game
	return request.WritePage(w, r, http.StatusOK, pages.Invitation(s.Paths, catalog.Board(game.ID), m.ID(), seat))
}

func (s *server) join(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	if m.May(you, match.Sit) == nil {
		return m, nil
	}
	return s.Host.Join(r.Context(), m.ID(), chi.URLParam(r, "token"), you)
}

func (s *server) latest(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Latest(r.Context(), matchID(r), request.Visitor(r))
	if err == nil {
		s.sendTo(w, r, m)
	}
	return err
}

func (s *server) undo(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	shown, err := plyOf(m, r.PostFormValue("ply"))
	if err != nil {
		return nil, err
	}
	return s.branchAt(r, m, you, max(0, m.View(you, shown).LastOwnMove()))
}

func (s *server) branch(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	ply, err := plyOf(m, r.PostFormValue("ply"))
	if err != nil {
		return nil, err
	}
	return s.branchAt(r, m, you, ply)
}

// takenBack reports whether a match already goes on in a branch, as it does when a button is pressed twice.
func takenBack(v match.View) bool { return v.Ending == match.Abandoned && !v.May(match.Branch) }

func (s *server) branchAt(r *http.Request, m *match.Match, you match.Viewer, ply int) (*match.Match, error) {
	if takenBack(m.Now(you)) {
		return s.Host.Latest(r.Context(), m.ID(), you)
	}
	return s.Host.Branch(r.Context(), m.ID(), you, you, ply)
}

func (s *server) rematch(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	return s.Host.Rematch(r.Context(), m.ID(), you, you)
}

func (s *server) list(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	return s.Host.List(r.Context(), m.ID(), you, r.PostFormValue("listed") == "true")
}

func (s *server) resign(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	if m.Now(you).Over() { // it ended while the page was still showing its last moves
		return m, nil
	}
	return s.Host.Resign(r.Context(), m.ID(), you)
}
