package ladder

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/ladder"
	"tiltyard/templates/layout"
)

// challengePage asks before it starts a match, so that a chat program that previews the link starts none.
func (s *server) challengePage(w http.ResponseWriter, r *http.Request) error {
	id, you := chi.URLParam(r, "challenge"), s.Welcome(w, r)
	m, err := s.Challenges.Original(r.Context(), id)
	if err != nil {
		return err
	}
	original := m.Now(you)
	page := pages.Challenge{Board: catalog.Board(original.Game.ID), Dare: dare(original), Own: original.May(match.Sit)}
	if page.Own {
		page.Link = s.forFriends(r, "/c/"+id)
		page.Answers, err = s.answersTo(r, id, original)
	} else {
		page.Answer, page.Playing, err = s.ownAnswer(r, id, original)
	}
	if err != nil {
		return err
	}
	r = request.WithPreview(r, layout.Preview{Title: page.Dare, About: messages.Get("challenge.preview")})
	return request.WritePage(w, r, http.StatusOK, pages.ChallengePage(s.Paths, page))
}

func (s *server) accept(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Challenges.Accept(r.Context(), chi.URLParam(r, "challenge"), s.Welcome(w, r))
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/m/"+m.ID())
}

// personOf is the seat of a match's one person.
func personOf(v match.View) int {
	return slices.IndexFunc(v.Seats, func(seat match.Seat) bool { return seat.Strategy == "" })
}

// dare is a challenge in its maker's own words.
func dare(v match.View) text.Message {
	seat, game := personOf(v), v.Game.Variant(v.Params).Title
	score, won := v.Scores[seat], v.Outcome().Won(seat)
	switch {
	case len(v.Seats) > 1 && won:
		return messages.Get("dare.duel.won", "game", game, "name", frame.Names(v)[1-seat])
	case len(v.Seats) > 1:
		return messages.Get("dare.duel.lost", "game", game, "name", frame.Names(v)[1-seat])
	case v.Game.Points && score == v.Game.MaxScore(v.Params):
		return messages.Get("dare.perfect", "game", game, "score", score)
	case v.Game.Points:
		return messages.Get("dare.score", "game", game, "score", score)
	case won:
		return messages.Get("dare.won", "game", game)
	}
	return messages.Get("dare.lost", "game", game)
}

// answerOf sets an answer whose deal is open beside the original.
func answerOf(answer, original match.View) pages.Answer {
	seat := personOf(original)
	a := pages.Answer{
		MatchID: answer.ID, OriginalID: original.ID, Helped: len(answer.Marks) > 0, When: layout.Ago(time.Since(answer.Update)),
		Result: frame.Result(answer.Game, answer.Ending, games.Int(answer.Scores[seat])),
		Target: frame.Result(original.Game, original.Ending, games.Int(original.Scores[seat])),
		Lead:   cmp.Compare(answer.Scores[seat], original.Scores[seat]),
	}
	if answer.Ending != match.Finished {
		a.Lead = cmp.Compare(0, original.Scores[seat]) // giving up scores nothing, and so does a loss
	}
	return a
}

func (s *server) answersTo(r *http.Request, id string, original match.View) ([]pages.Answer, error) {
	views, err := s.Challenges.Answers(r.Context(), id)
	answers := make([]pages.Answer, len(views))
	for i, v := range views {
		answers[i] = answerOf(v, original)
	}
	return answers, err
}

// ownAnswer is nil until the visitor's deal is open, since it holds the original's id.
func (s *server) ownAnswer(r *http.Request, id string, original match.View) (_ *pages.Answer, playing bool, _ error) {
	m, err := s.Challenges.Answer(r.Context(), id, request.Visitor(r))
	if err != nil || m == nil {
		return nil, false, err
	}
	if v := m.Now(request.Visitor(r)); v.May(match.Reveal) {
		return new(answerOf(v, original)), false, nil
	}
	return nil, true, nil
}

func (s *server) challengeStanding(r *http.Request, id string, v match.View) (templ.Component, error) {
	original, err := s.Challenges.Original(r.Context(), id)
	if refusal.Is(err, refusal.NotFound) { // its maker has been forgotten
		return templ.NopComponent, nil
	} else if err != nil {
		return nil, err
	}
	return pages.ChallengeStanding(s.Paths, answerOf(v, original.Now(match.Viewer{}))), nil
}
