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
	recent := make([]templates.Recent, len(views))
	for i, v := range views {
		players := names(v)
		if v.Rival != nil {
			players = append(players, strategyTitle(v.Game, v.Rival.Strategy))
		}
		recent[i] = templates.Recent{
			ID: v.ID, Board: boardOf(v.Game.ID), Players: strings.Join(players, " and "), State: headline(v, true),
			When: ago(time.Since(v.Update)), YourMove: v.May(match.Move),
		}
	}
	return writePage(w, r, http.StatusOK, templates.Home(s.paths, shelf, recent))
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
