package matches

import (
	"net/http"
	"strconv"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
)

var notes = map[string]string{
	match.KnownDeal:      "The deal was known beforehand.",
	match.Undone:         "Moves were taken back.",
	match.AutoPlay:       "A strategy made some of a person's moves.",
	match.Hinted:         "Hints were used.",
	match.SawMaths:       "The maths was shown during play.",
	match.FromArena:      "A game from a run in the arena.",
	match.FromEditor:     "A bot from the editor played this match.",
	match.Missed:         "A turn passed without an answer, and a move was made at random.",
	match.TakenOver:      "A person took this game over after it had begun.",
	match.FromImport:     "This match was imported from a file.",
	match.FromExhibition: "A strategy's game on the deal of another match.",
}

func (s *server) panelOf(r *http.Request, v match.View) pages.Panel {
	p := pages.Panel{
		ID: v.ID, Board: catalog.Board(v.Game.ID), Link: s.Absolute(r, "/m/"+v.ID),
		Open: v.May(match.Reveal), Seated: v.May(match.Sit),
		MayAuto:   v.May(match.Resign) && v.May(match.Help),
		MayUndo:   v.May(match.Branch) && !v.BetweenPeople() && v.NextID == "" && v.LastOwnMove() >= 0,
		MayBranch: v.May(match.Branch),
		MayResign: v.May(match.Resign),
		MayHelp:   v.May(match.Help), MayList: v.May(match.List), Listed: v.Listed,
		Next: v.NextID, NextLabel: "Go to the rematch",
	}
	switch p.InClass = v.InClass != nil; {
	case !p.InClass:
		p.Audience = "Anyone with this link can watch."
	case v.InClass.Common:
		p.Audience = "Only the class and its teacher can open this link."
	default:
		p.Audience = "Only its players and their teacher can open this link."
	}
	if v.Ending == match.Abandoned {
		p.NextLabel = "The game goes on here"
	}
	for _, seat := range v.Seats {
		if seat.Invitation != "" {
			p.Invitation, p.Loopback = s.invitationURL(r, v.ID, seat), s.Public == nil && request.IsLocal(r.Host)
		}
	}
	if !p.Seated && !v.Over() {
		p.Notes = append(p.Notes, "You are watching.")
	}
	if v.Rival != nil && !v.Game.Abreast {
		if p.RivalID = v.Rival.ID; !v.Over() {
			p.Notes = append(p.Notes, frame.StrategyTitle(v.Game, v.Rival.Strategy).String()+" plays the same deal once this game is over.")
		}
	}
	for _, key := range append([]string{v.Origin.Kind}, v.Marks...) {
		if note, ok := notes[key]; ok {
			p.Notes = append(p.Notes, note)
		}
	}
	if v.Origin.Kind == match.FromBranch {
		p.Retry = &v.Origin.Ply
	}
	if v.Class != "" {
		p.Class = "/join/" + v.Class
	}
	if p.Open {
		p.Again = formFor(v)
	}
	if v.Seed != nil {
		p.Seed = strconv.FormatUint(*v.Seed, 10)
	}
	return p
}
