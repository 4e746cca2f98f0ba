package ladder

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/daily"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
	pages "tiltyard/templates/ladder"
	"tiltyard/templates/layout"
)

func (s *server) dailyPage(w http.ResponseWriter, r *http.Request) error {
	day, err := s.playedDay(r, s.Daily.Today())
	if err != nil {
		return err
	}
	// The cookie goes out now, so that a double press of the button is one player's.
	s.Welcome(w, r)
	r = request.WithPreview(r, layout.Preview{
		Title: messages.Get("daily.preview.title", "game", day.Board.Game.TitleText()), About: messages.Get("daily.preview.about"),
	})
	return request.WritePage(w, r, http.StatusOK, pages.DailyPage(s.Paths, day))
}

func (s *server) startDaily(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Daily.Start(r.Context(), s.Welcome(w, r))
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/m/"+m.ID())
}

func (s *server) dayOf(standing daily.Standing) pages.Day {
	day := pages.Day{
		Board: catalog.Board(s.Daily.Game().ID), Date: standing.Day, Left: s.Daily.Left(),
		Players: standing.Players, Place: standing.Place, Streak: standing.Streak,
	}
	if try := standing.Try; try != nil {
		day.MatchID, day.Score = try.MatchID, try.Score
		day.Playing, day.Late = try.State == store.TryPlaying, try.State == store.TryLate
	}
	return day
}

// playedDay is dayOf with the strategies' scores, once the visitor has one of their own.
func (s *server) playedDay(r *http.Request, date string) (pages.Day, error) {
	you := request.Visitor(r)
	standing, err := s.Daily.StandingOf(r.Context(), you, date)
	day := s.dayOf(standing)
	if err != nil || !standing.Scored() {
		return day, err
	}
	m, err := s.Host.Get(r.Context(), day.MatchID, you)
	if match.Missing(err) { // a server may keep matches for less than a day
		day.MatchID = ""
		return day, nil
	} else if err != nil {
		return day, err
	}
	comparison, err := s.Host.Compare(r.Context(), m, you, 0)
	game := m.Now(you).Game
	day.Board, day.Link = catalog.Board(game.ID), s.forFriends(r, "/daily")
	for _, showing := range comparison.Standings {
		day.Strategies = append(day.Strategies, pages.Showing{Name: frame.StrategyTitle(game, showing.Strategy), Score: int64(showing.Scores[0]), MatchID: showing.ID})
	}
	slices.SortStableFunc(day.Strategies, func(a, b pages.Showing) int { return cmp.Compare(b.Score, a.Score) })
	return day, err
}

func (s *server) dailyStanding(r *http.Request, v match.View) (templ.Component, error) {
	day, err := s.playedDay(r, v.Origin.ID)
	return pages.DailyStanding(s.Paths, day), err
}
