package site

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// act adapts a form's action on the match in the path, and sends the browser on to the match that it results in.
func (s *Site) act(action func(*http.Request, *match.Match, match.Viewer) (*match.Match, error)) http.HandlerFunc {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		if err := r.ParseForm(); err != nil {
			return unreadable(err)
		}
		you := s.welcome(w, r)
		m, err := s.host.Get(r.Context(), matchID(r), you)
		if err == nil {
			m, err = action(r, m, you)
		}
		if err == nil {
			s.sendTo(w, r, m)
		}
		return err
	})
}

func (s *Site) sendTo(w http.ResponseWriter, r *http.Request, m *match.Match) {
	http.Redirect(w, r, s.paths.Base+"/m/"+m.ID(), http.StatusSeeOther)
}

func (s *Site) invitationURL(r *http.Request, id string, seat match.Seat) string {
	return s.absolute(r, "/m/"+id+"/invite/"+seat.Invitation)
}

func (s *Site) invitation(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return err
	}
	// A player who opens the link, to check it or to come back by it, goes to the match.
	if m.May(visitor(r), match.Sit) == nil {
		s.sendTo(w, r, m)
		return nil
	}
	seat, err := m.Invited(chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	// The cookie goes out now, so that the seat is not lost with the answer to the form.
	game := m.Now(s.welcome(w, r)).Game
	return writePage(w, r, http.StatusOK, templates.Invitation(s.paths, boardOf(game.ID), m.ID(), game.Seats[seat]))
}

func (s *Site) join(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	if m.May(you, match.Sit) == nil {
		return m, nil
	}
	return s.host.Join(r.Context(), m.ID(), chi.URLParam(r, "token"), you)
}

// lastOwnMove is the ply of the viewer's latest move, or -1.
func lastOwnMove(v match.View) int {
	ply := v.Ply - 1
	for ply >= 0 && (!v.Seats[v.Entry(ply).Seat].Mine || v.Entry(ply).By == match.ByTeacher) {
		ply--
	}
	return ply
}

// successor follows a match that was taken back to the one in which its game goes on.
func (s *Site) successor(r *http.Request, m *match.Match) (_ *match.Match, err error) {
	for v := m.Now(visitor(r)); v.Ending == match.Abandoned && v.NextID != ""; v = m.Now(visitor(r)) {
		if m, err = s.host.Get(r.Context(), v.NextID, visitor(r)); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (s *Site) latest(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err == nil {
		m, err = s.successor(r, m)
	}
	if err == nil {
		s.sendTo(w, r, m)
	}
	return err
}

func (s *Site) undo(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	shown, err := plyOf(m, r.PostFormValue("ply"))
	if err != nil {
		return nil, err
	}
	return s.branchAt(r, m, you, max(0, lastOwnMove(m.View(you, shown))))
}

func (s *Site) branch(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	ply, err := plyOf(m, r.PostFormValue("ply"))
	if err != nil {
		return nil, err
	}
	return s.branchAt(r, m, you, ply)
}

// takenBack reports whether a match already goes on in a branch, as it does when a button is pressed twice.
func takenBack(v match.View) bool { return v.Ending == match.Abandoned && !v.May(match.Branch) }

func (s *Site) branchAt(r *http.Request, m *match.Match, you match.Viewer, ply int) (*match.Match, error) {
	if takenBack(m.Now(you)) {
		return s.successor(r, m)
	}
	return s.host.Branch(r.Context(), m.ID(), you, you, ply)
}

func (s *Site) rematch(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	return s.host.Rematch(r.Context(), m.ID(), you, you)
}

func (s *Site) list(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	return s.host.List(r.Context(), m.ID(), you, r.PostFormValue("listed") == "true")
}

func (s *Site) resign(r *http.Request, m *match.Match, you match.Viewer) (*match.Match, error) {
	if m.Now(you).Over() { // it ended while the page was still showing its last moves
		return m, nil
	}
	return s.host.Resign(r.Context(), m.ID(), you)
}
