package site

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
	"tiltyard/templates/boards"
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
	match.FromRound:      "A class played this match. Only its players and the teacher can see it.",
	match.FromImport:     "This match was imported from a file.",
	match.FromExhibition: "A strategy's game on the deal of another match.",
}

func (s *Site) panelOf(r *http.Request, v match.View) templates.Panel {
	p := templates.Panel{
		ID: v.ID, Board: boardOf(v.Game.ID), Link: s.absolute(r, "/m/"+v.ID),
		Open: v.May(match.Reveal), Seated: v.May(match.Sit),
		MayAuto:   v.May(match.Resign) && v.May(match.Help),
		MayUndo:   v.May(match.Branch) && !v.BetweenPeople() && v.NextID == "" && lastOwnMove(v) >= 0,
		MayBranch: v.May(match.Branch),
		MayResign: v.May(match.Resign),
		MayHelp:   v.May(match.Help), MayList: v.May(match.List), Listed: v.Listed,
		Next: v.NextID, NextLabel: "Go to the rematch",
	}
	if v.Ending == match.Abandoned {
		p.NextLabel = "The game goes on here"
	}
	for _, seat := range v.Seats {
		if seat.Invitation != "" {
			p.Invitation, p.Loopback = s.invitationURL(r, v.ID, seat), s.public == nil && loopback(r.Host)
		}
	}
	if !p.Seated && !v.Over() {
		p.Notes = append(p.Notes, "You are watching.")
	}
	if v.Rival != nil && !v.Game.Abreast {
		if p.Encore = v.Rival.ID; !v.Over() {
			p.Notes = append(p.Notes, strategyTitle(v.Game, v.Rival.Strategy)+" plays the same deal once this game is over.")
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

func loopback(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// standingsOf ranks a match's own result among those of the strategies.
func standingsOf(v match.View, c match.Comparison) templates.Comparison {
	own := match.Standing{Scores: match.Exact(v.Scores), Ending: v.Ending}
	all := append([]match.Standing{own}, c.Standings...)
	slices.SortStableFunc(all, func(a, b match.Standing) int { return cmp.Compare(b.Scores[c.Seat], a.Scores[c.Seat]) })
	table := templates.Comparison{ID: v.ID, Caption: "Each strategy met the same luck."}
	if c.Against != "" {
		table.Caption = "Each strategy took the same seat against " + strategyTitle(v.Game, c.Against) + "."
	}
	for _, standing := range all {
		score := standing.Scores[c.Seat]
		row := templates.Standing{
			Name: strategyTitle(v.Game, standing.Strategy), ID: standing.ID, Result: result(v.Game, standing.Ending, score),
			Share: float64(score) / float64(max(1, all[0].Scores[c.Seat])),
		}
		if standing.ID == "" {
			if row.Name = names(v)[c.Seat]; v.Seats[c.Seat].Strategy != "" { // it has a row of its own as well
				row.Name = "This match"
			}
			if v.Ending == match.Resigned && v.Resigner != c.Seat {
				row.Result = "won"
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func result(game *games.Game, ending string, score games.Int) string {
	switch {
	case ending == match.Resigned:
		return "gave up"
	case ending != match.Finished:
		return "unfinished"
	case game.Points:
		return boards.Number(score)
	case score > 0:
		return "won"
	}
	return "lost"
}
