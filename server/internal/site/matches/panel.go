package matches

import (
	"net/http"
	"strconv"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
)

func (s *server) panelOf(r *http.Request, v match.View) pages.Panel {
	p := pages.Panel{
		ID: v.ID, Board: catalog.Board(v.Game.ID), Link: s.Absolute(r, "/m/"+v.ID),
		Open: v.May(match.Reveal), Seated: v.May(match.Sit),
		MayAuto:   v.May(match.Resign) && v.May(match.Help),
		MayUndo:   v.May(match.Branch) && !v.BetweenPeople() && v.NextID == "" && v.LastOwnMove() >= 0,
		MayBranch: v.May(match.Branch),
		MayResign: v.May(match.Resign),
		MayHelp:   v.May(match.Help), MayList: v.May(match.List), Listed: v.Listed,
		Next: v.NextID, TakenBack: v.Ending == match.Abandoned,
	}
	switch p.InClass = v.InClass != nil; {
	case v.Origin.Kind == match.FromDaily && p.Seated && !p.MayList: // until its day is over
		p.Audience, p.Private = messages.Get("audience.daily"), true
	case !p.InClass:
		p.Audience = messages.Get("audience.anyone")
	case v.InClass.Common:
		p.Audience = messages.Get("audience.class")
	default:
		p.Audience = messages.Get("audience.players")
	}
	for _, seat := range v.Seats {
		if seat.Invitation != "" {
			p.Invitation, p.Loopback = s.invitationURL(r, v.ID, seat), s.Public == nil && request.IsLocal(r.Host)
		}
	}
	if !p.Seated && !v.Over() {
		p.Notes = append(p.Notes, messages.Get("note.watching"))
	}
	if v.Rival != nil && !v.Game.Abreast {
		if p.RivalID = v.Rival.ID; !v.Over() {
			p.Notes = append(p.Notes, messages.Get("note.rival", "name", frame.StrategyTitle(v.Game, v.Rival.Strategy)))
		}
	}
	p.Notes = append(p.Notes, marksOf(v)...)
	if v.Origin.Kind == match.FromBranch {
		p.Retry = &v.Origin.Ply
	}
	if v.Class != "" {
		p.Class = "/join/" + v.Class
	}
	if p.Open {
		p.Result = resultOf(v)
	}
	if v.Seed != nil {
		p.Seed = strconv.FormatUint(*v.Seed, 10)
	}
	return p
}

// marksOf says where a match came from, and what help it had.
func marksOf(v match.View) (notes []text.Message) {
	for _, key := range append([]string{v.Origin.Kind}, v.Marks...) {
		if messages.Has("mark." + key) {
			notes = append(notes, messages.Get("mark."+key))
		}
	}
	return notes
}
