package matches

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/matches"
)

const recentMatches = 8

func (s *server) home(w http.ResponseWriter, r *http.Request) error {
	going, errGoing := s.ownMatches(r, "unfinished", false)
	over, errOver := s.ownMatches(r, "finished", true)
	if err := cmp.Or(errGoing, errOver); err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.Home(s.Paths, catalog.Boards, going, over))
}

// ownMatches is the page of a list of the visitor's matches that the query asks for under the list's name.
func (s *server) ownMatches(r *http.Request, name string, ended bool) (pages.OwnMatches, error) {
	page, err := listPage(r.URL.Query().Get(name))
	if err != nil {
		return pages.OwnMatches{}, err
	}
	views, err := s.Host.Recent(r.Context(), request.Visitor(r), ended, recentMatches+1, (page-1)*recentMatches)
	lines := linesOf(views[:min(len(views), recentMatches)])
	return pages.OwnMatches{Name: name, Lines: lines, Page: page, More: len(views) > recentMatches}, err
}

// listPage reads the number of a list's page. Left out, it is the first.
func listPage(text string) (int, error) {
	page, err := strconv.Atoi(cmp.Or(text, "1"))
	if err != nil || page < 1 || page > maxListPage {
		return 0, refusal.Newf(refusal.Invalid, "a page is a whole number from 1 to %d", maxListPage)
	}
	return page, nil
}

// linesOf sums matches up for a list.
func linesOf(views []match.View) []pages.Recent {
	lines := make([]pages.Recent, len(views))
	for i, v := range views {
		lines[i] = pages.Recent{
			ID: v.ID, Board: catalog.Board(v.Game.ID), Players: playersOf(v), State: frame.Headline(v).String(), Beside: v.Beside,
			When: layout.Ago(time.Since(v.Update)).String(), YourMove: v.May(match.Move),
		}
		if !v.Over() && !v.May(match.Sit) {
			lines[i].State = fmt.Sprintf("Move %d", v.Ply+1)
		}
	}
	return lines
}

func playersOf(v match.View) string {
	players := frame.Names(v)
	if v.Rival != nil {
		players = append(players, frame.StrategyTitle(v.Game, v.Rival.Strategy))
	}
	return text.List(players).String()
}
