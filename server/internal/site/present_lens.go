package site

import (
	"context"
	"fmt"
	"net/http"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// lens is the way in which a page looks at a match.
type lens struct {
	viewer match.Viewer
	truth  bool // the all-seeing view in place of the player's
}

// lensOf reads the query. An embedded page asks to be a spectator, so that the page around it cannot make moves by
// luring a player's clicks.
func lensOf(r *http.Request) lens {
	query := r.URL.Query()
	l := lens{truth: query.Has("truth")}
	if !query.Has("spectator") {
		l.viewer = visitor(r)
	}
	return l
}

// frameJSON is the table at one ply, as web/frames.js takes it.
type frameJSON struct {
	Ply     int    `json:"ply"`
	HTML    string `json:"html"`
	Say     string `json:"say"`
	Active  bool   `json:"active"`
	Playing bool   `json:"playing"`
	Over    bool   `json:"over"`
	Studied bool   `json:"studied"` // it has the chart and the strategies' reasons
	// Delay is how long to leave the frame before in sight, in milliseconds, so that a strategy's move can be followed.
	Delay    int64         `json:"delay"`
	Readings []readingJSON `json:"readings"` // one for each line of the chart
}

type readingJSON struct {
	Height float64 `json:"height"`
	Text   string  `json:"text"`
}

// look makes the frame of a ply as the lens shows it.
func (s *Site) look(m *match.Match, l lens, ply int, latest bool) (match.View, templates.Frame, error) {
	v := m.View(l.viewer, ply)
	seen := v
	if l.truth {
		var err error
		if seen.Board, err = m.Truth(l.viewer, ply); err != nil {
			return v, templates.Frame{}, err
		}
	}
	frame := s.frameOf(seen, latest)
	if c := v.InClass; latest && c != nil && c.Collected && !c.Paused && v.May(match.Sit) && !v.Over() {
		frame.Headline = "This round is played on the class's page"
	}
	if v.May(match.Study) && v.People() < len(v.Seats) {
		frame.Reasoning = s.reasoning(m, l.viewer, v)
	}
	return v, frame, nil
}

// reasoning says why the last move was made. Its place is kept even where there is nothing to say.
func (s *Site) reasoning(m *match.Match, viewer match.Viewer, v match.View) *templates.Reasoning {
	board := boardOf(v.Game.ID)
	if v.Ply == 0 || board.Why == nil || len(v.Entry(v.Ply-1).Reasons) == 0 {
		return &templates.Reasoning{}
	}
	last := v.Entry(v.Ply - 1)
	before := s.frameOf(m.View(viewer, v.Ply-1), false).Scene
	before.ID += "-why"
	return &templates.Reasoning{Strategy: strategyTitle(v.Game, last.Strategy), Why: board.Why(before, last.Move, last.Reasons)}
}

func readingOf(v match.View) []readingJSON {
	if !v.May(match.Study) || v.Game.GaugeTitle() == "" {
		return []readingJSON{}
	}
	reading := v.Game.Gauge(v.Board)
	if len(v.Seats) > 1 && reading.Leader != games.Nobody {
		reading.Text = fmt.Sprintf("%s %s", names(v)[reading.Leader], reading.Text)
	}
	return []readingJSON{{reading.Height, reading.Text}}
}

// pack renders a frame for a page.
func pack(ctx context.Context, v match.View, frame templates.Frame, table templ.Component) (frameJSON, error) {
	html, err := render(ctx, table)
	f := frameJSON{
		Ply: v.Ply, HTML: html, Say: frame.Said + " " + frame.Headline, Active: frame.Scene.Active,
		Playing: v.May(match.Resign), Over: v.Over(), Studied: v.May(match.Study), Readings: readingOf(v),
	}
	if v.Ply > 0 && v.Pace == 0 && v.Entry(v.Ply-1).By != match.ByPerson {
		f.Delay = frame.Board.Pace.Milliseconds()
	}
	return f, err
}

func (s *Site) renderFrame(ctx context.Context, m *match.Match, l lens, ply int, latest bool) (frameJSON, error) {
	v, frame, err := s.look(m, l, ply, latest)
	if err != nil {
		return frameJSON{}, err
	}
	return pack(ctx, v, frame, templates.Table(frame))
}
