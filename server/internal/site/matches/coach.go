package matches

import (
	"io"
	"net/http"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
)

// maths answers with the frame of a ply with its maths drawn in.
func (s *server) maths(r *http.Request) (any, error) {
	if err := skipBody(r); err != nil {
		return nil, err
	}
	from := perspectiveOf(r)
	m, err := s.Host.Get(r.Context(), matchID(r), from.viewer)
	if err != nil {
		return nil, err
	}
	ply, err := plyOf(m, r.URL.Query().Get("ply"))
	if err != nil {
		return nil, err
	}
	m, maths, err := s.Host.Maths(r.Context(), m.ID(), from.viewer, ply)
	if err != nil {
		return nil, err
	}
	v, frame, err := s.tableAt(m, from, ply, r.URL.Query().Has("latest") && ply == m.Plies())
	if err != nil {
		return nil, err
	}
	frame.Scene.Maths = maths
	return pack(r.Context(), v, frame)
}

// skipBody reads a body that means nothing, because net/http notices a client hanging up only after the body's end.
func skipBody(r *http.Request) error {
	if _, err := io.Copy(io.Discard, r.Body); err != nil {
		return request.Unreadable(err)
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
func (s *server) hint(who func(*http.Request) match.Viewer) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		_, ply, err := readTurn(r)
		if err != nil {
			return nil, err
		}
		hint, err := s.Host.Hint(r.Context(), matchID(r), who(r), ply)
		return hintJSON{hint.Nudge.In(r.Context()), hint.Idea.In(r.Context()), hint.Answer.In(r.Context()), hint.Move}, err
	}
}

func (s *server) apiReview(r *http.Request, m *match.Match) (any, error) {
	return s.Host.Review(r.Context(), m, request.Bearer(r))
}

// review answers with the review that a match's page fetches.
func (s *server) review(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Get(r.Context(), matchID(r), request.Visitor(r))
	if err != nil {
		return err
	}
	review, err := s.Host.Review(r.Context(), m, request.Visitor(r))
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.ReviewBody(s.Paths, reviewOf(m, request.Visitor(r), review)))
}

// retry is a branch whose page goes on to judge its first move.
func (s *server) retry(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return request.Unreadable(err)
	}
	you := s.Welcome(w, r)
	m, err := s.Host.Get(r.Context(), matchID(r), you)
	if err != nil {
		return err
	}
	ply, err := plyOf(m, r.PostFormValue("ply"))
	if err != nil {
		return err
	}
	if takenBack(m.Now(you)) {
		m, err = s.Host.Latest(r.Context(), m.ID(), you)
	} else {
		m, err = s.Host.Retry(r.Context(), m.ID(), you, ply)
	}
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/m/"+m.ID()+"?retry")
}

// assessment judges the first move of a branch, without naming a better one.
func (s *server) assessment(r *http.Request) (any, error) {
	if err := skipBody(r); err != nil {
		return nil, err
	}
	m, err := s.Host.Get(r.Context(), matchID(r), request.Visitor(r))
	if err != nil {
		return nil, err
	}
	v := m.Now(request.Visitor(r))
	assessment, err := s.Host.Assess(r.Context(), m.ID(), request.Visitor(r), v.Origin.Ply)
	return map[string]any{"good": !assessment.Mistake, "text": retryFeedback(v.Game, assessment).In(r.Context())}, err
}

func retryFeedback(game *games.Game, assessment games.Assessment[string]) text.Message {
	switch {
	case assessment.Mistake:
		return sayCost(game, assessment.Loss, true)
	case assessment.Loss.Exact:
		return messages.Get("retry.best")
	}
	return messages.Get("retry.good")
}
