package site

import (
	"io"
	"net/http"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// maths answers with the frame of a ply with its maths drawn in.
func (s *Site) maths(r *http.Request) (any, error) {
	if err := skipBody(r); err != nil {
		return nil, err
	}
	l := lensOf(r)
	m, err := s.host.Get(r.Context(), matchID(r), l.viewer)
	if err != nil {
		return nil, err
	}
	ply, err := plyOf(m, r.URL.Query().Get("ply"))
	if err != nil {
		return nil, err
	}
	m, maths, err := s.host.Maths(r.Context(), m.ID(), l.viewer, ply)
	if err != nil {
		return nil, err
	}
	v, frame, err := s.look(m, l, ply, r.URL.Query().Has("latest") && ply == m.Plies())
	if err != nil {
		return nil, err
	}
	frame.Scene.Maths = maths
	return pack(r.Context(), v, frame, templates.Table(frame))
}

// skipBody reads a body that means nothing, because net/http notices a client hanging up only after the body's end.
func skipBody(r *http.Request) error {
	if _, err := io.Copy(io.Discard, r.Body); err != nil {
		return unreadable(err)
	}
	return nil
}

type hintJSON struct {
	Nudge  string `json:"nudge"`
	Idea   string `json:"idea"`
	Answer string `json:"answer"`
	Move   string `json:"move"`
}

// hint answers a page or a program, whose viewers are told apart differently.
func (s *Site) hint(who func(*http.Request) match.Viewer) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		_, ply, err := readTurn(r)
		if err != nil {
			return nil, err
		}
		hint, err := s.host.Hint(r.Context(), matchID(r), who(r), ply)
		return hintJSON(hint), err
	}
}

func (s *Site) apiReview(r *http.Request, m *match.Match) (any, error) {
	return s.host.Review(r.Context(), m, bearer(r))
}

// review answers with the end screen's review.
func (s *Site) review(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return err
	}
	review, err := s.host.Review(r.Context(), m, visitor(r))
	if err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.ReviewBody(s.paths, s.reviewOf(m, visitor(r), review)))
}

// retry is a branch whose page goes on to judge its first move.
func (s *Site) retry(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return unreadable(err)
	}
	you := s.welcome(w, r)
	m, err := s.host.Get(r.Context(), matchID(r), you)
	if err != nil {
		return err
	}
	ply, err := plyOf(m, r.PostFormValue("ply"))
	if err != nil {
		return err
	}
	if takenBack(m.Now(you)) {
		m, err = s.successor(r, m)
	} else {
		m, err = s.host.Retry(r.Context(), m.ID(), you, ply)
	}
	if err != nil {
		return err
	}
	return s.redirect(w, r, "/m/"+m.ID()+"?retry")
}

// verdict judges the first move of a branch, without naming a better one.
func (s *Site) verdict(r *http.Request) (any, error) {
	if err := skipBody(r); err != nil {
		return nil, err
	}
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return nil, err
	}
	v := m.Now(visitor(r))
	verdict, err := s.host.Verdict(r.Context(), m.ID(), visitor(r), v.Origin.Ply)
	return map[string]any{"good": !verdict.Mistake, "text": retold(v.Game, verdict)}, err
}

func retold(game *games.Game, verdict games.Verdict[string]) string {
	switch {
	case verdict.Mistake:
		return "Not yet: that " + costOf(game, verdict.Loss) + "."
	case verdict.Loss.Exact:
		return "That's it. No move does better. Play on, and see it through."
	}
	return "Good. The coach finds no move that is clearly better. Play on, and see it through."
}
