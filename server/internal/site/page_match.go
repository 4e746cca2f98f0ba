package site

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// One request gets at most framesAtOnce frames, which are much alike and so compress to little. It gets fewer where they
// would pass frameBytesAtOnce, and always the one that it asked for.
const (
	framesAtOnce     = 128
	frameBytesAtOnce = 1 << 20
)

// matchView is what the page of a match and its embedded form share.
func (s *Site) matchView(r *http.Request, viewer match.Viewer) (templates.Match, error) {
	m, err := s.host.Get(r.Context(), matchID(r), viewer)
	if err != nil {
		return templates.Match{}, err
	}
	v, frame, err := s.look(m, lens{viewer: viewer}, m.Plies(), true)
	return templates.Match{
		Rules: s.rules[v.Game.ID], Frame: frame, Panel: s.panelOf(r, v), Plies: v.Ply, Over: v.Over(), Studied: v.May(match.Study),
		Pace: cmp.Or(v.Pace, frame.Board.Pace),
	}, err
}

func (s *Site) matchPage(w http.ResponseWriter, r *http.Request) error {
	page, err := s.matchView(r, visitor(r))
	if err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.MatchPage(s.paths, page))
}

// embedPage is the one page that other sites may put in a frame. It shows no more than its link would to anybody.
func (s *Site) embedPage(w http.ResponseWriter, r *http.Request) error {
	page, err := s.matchView(r, match.Viewer{})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Security-Policy", framablePolicy)
	return writePage(w, r, http.StatusOK, templates.EmbedPage(s.paths, page))
}

func (s *Site) frames(w http.ResponseWriter, r *http.Request) error {
	l := lensOf(r)
	m, err := s.host.Get(r.Context(), matchID(r), l.viewer)
	if err != nil {
		return err
	}
	return writeFrames(w, r, m.Plies(), func(ply int) (frameJSON, error) { return s.renderFrame(r.Context(), m, l, ply, false) })
}

// writeFrames answers with a run of frames that holds the query's ply. Runs start at multiples of their length, so that
// stepping in either direction seldom fetches a frame twice.
func writeFrames(w http.ResponseWriter, r *http.Request, plies int, frameAt func(ply int) (frameJSON, error)) error {
	asked, err := plyUpTo(plies, r.URL.Query().Get("ply"))
	if err != nil {
		return err
	}
	first, err := frameAt(asked)
	if err != nil {
		return err
	}
	length := framesAtOnce
	for length > 1 && length*len(first.HTML) > frameBytesAtOnce {
		length /= 2
	}
	start, frames, room := asked-asked%length, []frameJSON{first}, frameBytesAtOnce-len(first.HTML)
	extend := func(step int) error {
		for ply := asked + step; ply >= start && ply < start+length && ply <= plies && room > 0; ply += step {
			frame, err := frameAt(ply)
			if err != nil {
				return err
			}
			if room -= len(frame.HTML); room >= 0 {
				frames = append(frames, frame)
			}
		}
		return nil
	}
	if err := cmp.Or(extend(+1), extend(-1)); err != nil {
		return err
	}
	slices.SortFunc(frames, func(a, b frameJSON) int { return a.Ply - b.Ply })
	return writeJSON(w, http.StatusOK, map[string]any{"frames": frames, "plies": plies})
}

func (s *Site) comparison(w http.ResponseWriter, r *http.Request) error {
	m, err := s.host.Get(r.Context(), matchID(r), visitor(r))
	if err != nil {
		return err
	}
	v := m.Now(visitor(r))
	var tables []templates.Comparison
	for _, seat := range m.Subjects(visitor(r)) {
		c, err := s.host.Compare(r.Context(), m, visitor(r), seat)
		if err != nil {
			return err
		}
		tables = append(tables, s.standingsOf(r.Context(), v, c))
	}
	return writePage(w, r, http.StatusOK, templates.Standings(s.paths, tables))
}

// answerJSON follows each message from a page, which is how the page knows that its connection is alive.
type answerJSON struct {
	Answer  bool   `json:"answer"`
	Refusal string `json:"refusal,omitempty"`
	Ply     int    `json:"ply"` // how far the match has got, if the message changed it
}

// pageTalk pushes HTML, and takes the visitor's moves.
func (s *Site) pageTalk(r *http.Request, viewer match.Viewer) conversation {
	return conversation{
		push: s.pusher(r, viewer),
		answer: func(message []byte) any {
			ply, err := s.obey(r, viewer, message)
			if err != nil {
				return answerJSON{Answer: true, Refusal: sentence(s.explain(r, err).Message)}
			}
			return answerJSON{Answer: true, Ply: ply}
		},
	}
}

func (s *Site) pageSocket(w http.ResponseWriter, r *http.Request) error {
	viewer := lensOf(r).viewer
	return s.serveSocket(w, r, viewer, s.pageTalk(r, viewer))
}

func (s *Site) pagePoll(w http.ResponseWriter, r *http.Request) error {
	viewer := lensOf(r).viewer
	talk := s.pageTalk(r, viewer)
	return servePoll(w, r, talk.answer, func(known *string) (any, error) {
		m, err := s.host.Get(r.Context(), matchID(r), viewer)
		if err != nil || m.Version() == *known {
			return nil, err
		}
		*known = m.Version()
		return talk.push(m)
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
