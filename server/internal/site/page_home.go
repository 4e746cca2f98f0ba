package site

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

const recentMatches = 8

func (s *Site) home(w http.ResponseWriter, r *http.Request) error {
	going, errGoing := s.ownMatches(r, "unfinished", false)
	over, errOver := s.ownMatches(r, "finished", true)
	if err := cmp.Or(errGoing, errOver); err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.Home(s.paths, shelf, going, over))
}

// ownMatches is the page of a list of the visitor's matches that the query asks for under the list's name.
func (s *Site) ownMatches(r *http.Request, name string, ended bool) (templates.OwnMatches, error) {
	page, err := listPage(r.URL.Query().Get(name))
	if err != nil {
		return templates.OwnMatches{}, err
	}
	views, err := s.host.Recent(r.Context(), visitor(r), ended, recentMatches+1, (page-1)*recentMatches)
	lines := linesOf(views[:min(len(views), recentMatches)])
	return templates.OwnMatches{Name: name, Lines: lines, Page: page, More: len(views) > recentMatches}, err
}

// listPage reads the number of a list's page. Left out, it is the first.
func listPage(text string) (int, error) {
	page, err := strconv.Atoi(cmp.Or(text, "1"))
	if err != nil || page < 1 || page > maxListPage {
		return 0, match.Refuse(match.Invalid, "a page is a whole number from 1 to %d", maxListPage)
	}
	return page, nil
}

// linesOf sums matches up for a list.
func linesOf(views []match.View) []templates.Recent {
	lines := make([]templates.Recent, len(views))
	for i, v := range views {
		lines[i] = templates.Recent{
			ID: v.ID, Board: boardOf(v.Game.ID), Players: playersOf(v), State: headline(v, true), Beside: v.Beside,
			When: ago(time.Since(v.Update)), YourMove: v.May(match.Move),
		}
		if !v.Over() && !v.May(match.Sit) {
			lines[i].State = fmt.Sprintf("Move %d", v.Ply+1)
		}
	}
	return lines
}

func playersOf(v match.View) string {
	players := names(v)
	if v.Rival != nil {
		players = append(players, strategyTitle(v.Game, v.Rival.Strategy))
	}
	return strings.Join(players, " and ")
}

func ago(d time.Duration) string {
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return fmt.Sprintf("%d min ago", d/time.Minute)
	case d < 48*time.Hour:
		return fmt.Sprintf("%d h ago", d/time.Hour)
	}
	return fmt.Sprintf("%d days ago", d/(24*time.Hour))
}
