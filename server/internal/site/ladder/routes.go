// Package ladder serves the reasons to come back: the home page, each game's ladder, the daily deal and challenges.
package ladder

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/challenge"
	"tiltyard/server/internal/daily"
	"tiltyard/server/internal/ladder"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/player"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Listener   *lan.Listener
	Limits     *limit.Limits
	Host       *match.Host
	Ladders    *ladder.Ladders
	Daily      *daily.Daily
	Challenges *challenge.Challenges
	Players    *player.Players
	Course     []*lesson.Lesson
}

type server struct{ Config }

// Mount adds the feature's routes.
func Mount(r chi.Router, c Config) {
	s := &server{c}
	r = r.With(request.Compress)
	slow := r.With(s.Limits.Slow)
	r.Get("/", s.Handle(s.home))
	r.Get("/ladder/{game}", s.Handle(s.ladderPage))
	slow.Get("/daily", s.Handle(s.dailyPage))
	r.Post("/daily", s.Handle(s.startDaily))
	slow.Get("/c/{challenge}", s.Handle(s.challengePage))
	r.Post("/c/{challenge}", s.Handle(s.accept))
	slow.Get("/m/{id}/standing", s.Handle(s.standing))
	slow.Get("/m/{id}/challenge", s.Handle(s.share))
}

// ownMatch is the match in the path, with its rival's whole game if the deal is open.
func (s *server) ownMatch(r *http.Request) (*match.Match, error) {
	m, err := s.Host.Get(r.Context(), chi.URLParam(r, "id"), request.Visitor(r))
	if err != nil {
		return nil, err
	}
	if err := m.May(request.Visitor(r), match.Reveal); err != nil {
		return nil, err
	}
	return s.Host.WithRival(r.Context(), m)
}

// forFriends is the URL of one of the site's paths, by an address that other devices can reach if there is one.
func (s *server) forFriends(r *http.Request, path string) string {
	return s.Reach(r, s.Listener).URL + path
}
