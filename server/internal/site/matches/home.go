package matches

import (
	"cmp"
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
	going, errGoing := s.ownList(r, "unfinished", false)
	over, errOver := s.ownList(r, "finished", true)
	if err := cmp.Or(errGoing, errOver); err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.Home(s.Paths, catalog.Boards, going, over))
}

// ownList is the page of a list of the visitor's matches that the query asks for under the list's name.
func (s *server) ownList(r *http.Request, name string, ended bool) (pages.OwnList, error) {
	page, err := listPage(r.URL.Query().Get(name))
	if err != nil {
		return pages.OwnList{}, err
	}
	views, err := s.Host.Recent(r.Context(), request.Visitor(r), ended, recentMatches+1, (page-1)*recentMatches)
	lines := linesOf(views[:min(len(views), recentMatches)])
	return pages.OwnList{Name: name, Lines: lines, Page: page, More: len(views) > recentMatches}, err
}

// listPage reads the number of a list's page. Left out, it is the first.
func listPage(typed string) (int, error) {
	page, err := strconv.Atoi(cmp.Or(typed, "1"))
	if err != nil || page < 1 || page > maxListPage {
		return 0, refusal.New(refusal.Invalid, messages.Get("list.page", "most", strconv.Itoa(maxListPage)))
	}
	return page, nil
}

// linesOf sums matches up for a list.
func linesOf(views []match.View) []pages.Line {
	lines := make([]pages.Line, len(views))
	for i, v := range views {
		lines[i] = pages.Line{
			ID: v.ID, Board: catalog.Board(v.Game.ID), Players: playersOf(v), State: frame.Headline(v), Beside: v.Beside,
			When: layout.Ago(time.Since(v.Update)), YourMove: v.May(match.Move),
		}
		if !v.Over() && !v.May(match.Sit) {
			lines[i].State = messages.Get("list.move", "move", v.Ply+1)
		}
	}
	return lines
}

func playersOf(v match.View) text.Message {
	players := frame.Names(v)
	if v.Rival != nil {
		players = append(players, frame.StrategyTitle(v.Game, v.Rival.Strategy))
	}
	return text.List(players)
}
