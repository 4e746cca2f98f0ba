package site

import (
	"context"
	"encoding/json"
	"net/http"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// framesAtOnce is how many frames one request gets. They are much alike, so they compress to little.
const framesAtOnce = 128

func (s *Site) matchPage(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return err
	}
	v := m.Now(visitor(r))
	return writePage(w, r, http.StatusOK, templates.MatchPage(s.paths, templates.Match{
		Rules: s.rules[v.Game.ID], Frame: s.frameOf(v, true), Panel: s.panelOf(r, v), Plies: v.Ply,
	}))
}

// frameJSON is the table at one ply, as web/frames.js takes it.
type frameJSON struct {
	Ply     int    `json:"ply"`
	HTML    string `json:"html"`
	Say     string `json:"say"`
	Active  bool   `json:"active"`
	Playing bool   `json:"playing"`
	// Delay is how long to leave the frame before in sight, in milliseconds, so that a strategy's move can be followed.
	Delay int64 `json:"delay"`
}

func (s *Site) renderFrame(ctx context.Context, v match.View, latest bool) (frameJSON, error) {
	frame := s.frameOf(v, latest)
	html, err := render(ctx, templates.Table(frame))
	f := frameJSON{Ply: v.Ply, HTML: html, Say: frame.Said + " " + frame.Headline, Active: frame.Scene.Active, Playing: v.May(match.Resign)}
	if v.Ply > 0 && v.Pace == 0 && v.Entry(v.Ply-1).By != match.ByPerson {
		f.Delay = frame.Board.Pace.Milliseconds()
	}
	return f, err
}

func (s *Site) frames(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return err
	}
	around, err := plyOf(m, r.URL.Query().Get("ply"))
	if err != nil {
		return err
	}
	var frames []frameJSON
	for ply := around - around%framesAtOnce; ply <= m.Plies() && len(frames) < framesAtOnce; ply++ {
		frame, err := s.renderFrame(r.Context(), m.View(visitor(r), ply), false)
		if err != nil {
			return err
		}
		frames = append(frames, frame)
	}
	return writeJSON(w, http.StatusOK, map[string]any{"frames": frames, "plies": m.Plies()})
}

func (s *Site) comparison(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return err
	}
	c, err := s.host.Compare(r.Context(), m, visitor(r))
	if err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.Standings(s.paths, standingsOf(m.Now(visitor(r)), c)))
}

type pushJSON struct {
	Frame frameJSON `json:"frame"`
	Panel string    `json:"panel,omitempty"` // left out when it has not changed
}

// answerJSON follows each message from a page, which is how the page knows that its connection is alive.
type answerJSON struct {
	Answer  bool   `json:"answer"`
	Refusal string `json:"refusal,omitempty"`
	Ply     int    `json:"ply"` // how far the match has got, if the message changed it
}

// pageSocket pushes HTML, and takes the visitor's moves.
func (s *Site) pageSocket(w http.ResponseWriter, r *http.Request) error {
	viewer, lastPanel := visitor(r), ""
	return s.serveSocket(w, r, viewer, conversation{
		push: func(m *match.Match) (any, error) {
			v := m.Now(viewer)
			frame, err := s.renderFrame(r.Context(), v, true)
			if err != nil {
				return nil, err
			}
			push := pushJSON{Frame: frame}
			panel, err := render(r.Context(), templates.PanelBody(s.paths, s.panelOf(r, v)))
			if panel != lastPanel {
				push.Panel, lastPanel = panel, panel
			}
			return push, err
		},
		answer: func(message []byte) any {
			ply, err := s.obey(r, viewer, message)
			if err != nil {
				return answerJSON{Answer: true, Refusal: sentence(s.explain(r, err).Message)}
			}
			return answerJSON{Answer: true, Ply: ply}
		},
	})
}

// obey carries out a page's message: a move, a request for auto-play, or with no ply a mere sign of life.
func (s *Site) obey(r *http.Request, viewer match.Viewer, message []byte) (int, error) {
	var turn turnJSON
	if err := json.Unmarshal(message, &turn); err != nil {
		return 0, unreadable(err)
	}
	if turn.Ply == nil {
		return 0, nil
	}
	var m *match.Match
	var err error
	if turn.Strategy != "" {
		m, err = s.host.AutoPlay(r.Context(), matchID(r), viewer, narrow(*turn.Ply), turn.Strategy, turn.plies())
	} else {
		m, err = s.host.Move(r.Context(), matchID(r), viewer, narrow(*turn.Ply), turn.Move)
	}
	if err != nil {
		return 0, err
	}
	return m.Plies(), nil
}
