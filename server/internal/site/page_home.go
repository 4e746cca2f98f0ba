package site

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

const recentMatches = 8

func (s *Site) home(w http.ResponseWriter, r *http.Request) error {
	views, err := s.host.Recent(r.Context(), visitor(r), recentMatches)
	if err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.Home(s.paths, shelf, linesOf(views)))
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
