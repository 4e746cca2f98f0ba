package ladder

import (
	"net/http"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/challenge"
	"tiltyard/server/internal/ladder"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/ladder"
)

// standing is the part of a result card that says what the result means to its player. For anybody else it is empty.
func (s *server) standing(w http.ResponseWriter, r *http.Request) error {
	m, err := s.ownMatch(r)
	if err != nil {
		return err
	}
	v := m.Now(request.Visitor(r))
	result, ok := ladder.ResultOf(v)
	if !ok {
		return request.WritePage(w, r, http.StatusOK, templ.NopComponent)
	}
	var part templ.Component
	answered, err := s.Challenges.Answered(r.Context(), v)
	switch {
	case err != nil:
	case v.Origin.Kind == match.FromDaily:
		part, err = s.dailyStanding(r, v)
	case answered != "":
		part, err = s.challengeStanding(r, answered, v)
	default:
		part, err = s.ladderStanding(r, v, result)
	}
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, part)
}

func (s *server) ladderStanding(r *http.Request, v match.View, result ladder.Result) (templ.Component, error) {
	record, err := s.Ladders.RecordOf(r.Context(), request.Visitor(r))
	if err != nil {
		return nil, err
	}
	standing := pages.Standing{Ladder: ladderOf(catalog.Board(v.Game.ID), record), Rung: result.Rung}
	var rung pages.Rung
	if result.Rung >= 0 {
		rung = standing.Ladder.Rungs[result.Rung]
	}
	standing.Fresh = rung.MatchID == v.ID
	standing.Says = medalWords(v, result, rung)
	if best, ok := record.Best(v.Game, result.Preset); best.MatchID == v.ID {
		standing.Best = messages.Get("best.this")
	} else if ok {
		standing.Best = messages.Get("best.other", "score", best.Score)
	}
	return pages.LadderStanding(s.Paths, standing), nil
}

// medalWords says whether a result wins its opponent's medal, and if not, what would.
func medalWords(v match.View, result ladder.Result, rung pages.Rung) text.Message {
	name := frame.StrategyTitle(v.Game, result.Opponent)
	switch {
	case result.Opponent == "":
		return messages.Get("medal.alone")
	case result.Rung < 0:
		return messages.Get("medal.off-ladder", "name", name)
	case rung.MatchID == v.ID:
		return messages.Get("medal.won", "name", name)
	case rung.Won:
		return messages.Get("medal.held", "name", name)
	case result.Beaten && result.Void != "":
		return voidWords(result.Void)
	case len(v.Seats) > 1:
		return messages.Get("medal.duel", "name", name)
	case v.Game.Points:
		return messages.Get("medal.points", "name", name, "score", *v.Rival.Final)
	}
	return messages.Get("medal.outlast", "name", name)
}

func voidWords(why string) text.Message {
	if messages.Has("void." + why) {
		return messages.Get("void." + why)
	}
	return messages.Get("void.help")
}

// share is what the player of a match can send to friends, beside its plain link. For anybody else it is empty.
func (s *server) share(w http.ResponseWriter, r *http.Request) error {
	m, err := s.ownMatch(r)
	if err != nil {
		return err
	}
	var part templ.Component = templ.NopComponent
	switch v := m.Now(request.Visitor(r)); {
	case v.Origin.Kind == match.FromDaily && v.May(match.Sit):
		day, err := s.playedDay(r, v.Origin.ID)
		if err != nil {
			return err
		}
		part = pages.DailyShare(day)
	case challenge.Possible(v):
		id, err := s.Challenges.Offer(r.Context(), v)
		if err != nil {
			return err
		}
		part = pages.ChallengeShare(dare(v), s.forFriends(r, "/c/"+id))
	}
	return request.WritePage(w, r, http.StatusOK, part)
}
