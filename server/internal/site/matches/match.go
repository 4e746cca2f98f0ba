package matches

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/matches"
)

// One request gets at most framesAtOnce frames, which are much alike and so compress to little. It gets fewer where they
// would pass frameBytesAtOnce, and always the one that it asked for.
const (
	framesAtOnce     = 128
	frameBytesAtOnce = 1 << 20
)

// viewOf is what the page of a match and its embedded forms share.
func (s *server) viewOf(r *http.Request, m *match.Match, viewer match.Viewer) (pages.Match, error) {
	v, frame, err := s.tableAt(m, perspective{viewer: viewer}, m.Plies(), true)
	return pages.Match{
		Title: titleOf(v),
		Rules: catalog.RulesWith(v.Game, v.Params), Frame: frame, Panel: s.panelOf(r, v), Plies: v.Ply, Over: v.Over(), Studied: v.May(match.Study),
		Pace: cmp.Or(v.Pace, frame.Board.Pace),
	}, err
}

func titleOf(v match.View) text.Message {
	if v.Origin.Kind == match.FromDaily {
		return messages.Get("title.daily")
	}
	return v.Game.Variant(v.Params).Title
}

func (s *server) matchPage(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Get(r.Context(), matchID(r), request.Visitor(r))
	if err != nil {
		return err
	}
	page, err := s.viewOf(r, m, request.Visitor(r))
	if err != nil {
		return err
	}
	title := messages.Get("preview", "game", page.Title, "players", text.List(page.Frame.Scene.Names))
	r = request.WithPreview(r, layout.Preview{Title: title, About: page.Frame.Aloud()})
	return request.WritePage(w, r, http.StatusOK, pages.MatchPage(s.Paths, page))
}

func (s *server) frames(w http.ResponseWriter, r *http.Request) error {
	from := perspectiveOf(r)
	m, err := s.Host.Get(r.Context(), matchID(r), from.viewer)
	if err != nil {
		return err
	}
	return writeFrames(w, r, m.Plies(), func(ply int) (frame.JSON, error) { return s.renderFrame(r.Context(), m, from, ply, false) })
}

// writeFrames answers with a run of frames that holds the query's ply. Runs start at multiples of their length, so that
// stepping in either direction seldom fetches a frame twice.
func writeFrames(w http.ResponseWriter, r *http.Request, plies int, frameAt func(ply int) (frame.JSON, error)) error {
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
	start, frames, room := asked-asked%length, []frame.JSON{first}, frameBytesAtOnce-len(first.HTML)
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
	slices.SortFunc(frames, func(a, b frame.JSON) int { return a.Ply - b.Ply })
	return request.WriteJSON(w, http.StatusOK, map[string]any{"frames": frames, "plies": plies})
}

// comparison is empty for a duel, where a strategy's one game says more of its luck than of the player.
func (s *server) comparison(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Get(r.Context(), matchID(r), request.Visitor(r))
	if err != nil {
		return err
	}
	v := m.Now(request.Visitor(r))
	if len(v.Seats) > 1 {
		return m.May(request.Visitor(r), match.Reveal)
	}
	c, err := s.Host.Compare(r.Context(), m, request.Visitor(r), 0)
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.ComparisonTable(s.Paths, s.comparisonOf(r.Context(), v, c)))
}

// pageConversation pushes HTML, and takes the visitor's moves.
func (s *server) pageConversation(r *http.Request, viewer match.Viewer) conversation {
	return conversation{
		push: s.pusher(r, viewer),
		answer: func(message []byte) any {
			ply, err := s.takeTurn(r, viewer, message)
			return s.Sockets.Answer(r, ply, err)
		},
	}
}

func (s *server) pageSocket(w http.ResponseWriter, r *http.Request) error {
	viewer := perspectiveOf(r).viewer
	talk, wasOnlooker := s.pageConversation(r, viewer), true
	push := talk.push
	talk.push = func(m *match.Match) (any, error) {
		if m.Onlooker(viewer) && !wasOnlooker { // a private link has moved their matches to another key
			return nil, live.ErrOldCookie
		}
		wasOnlooker = m.Onlooker(viewer)
		return push(m)
	}
	return s.serveSocket(w, r, viewer, talk)
}

func (s *server) pagePoll(w http.ResponseWriter, r *http.Request) error {
	viewer := perspectiveOf(r).viewer
	talk := s.pageConversation(r, viewer)
	return live.Poll(w, r, talk.answer, func(known *string) (any, error) {
		m, err := s.Host.Poll(r.Context(), matchID(r), viewer)
		if err != nil {
			return nil, err
		}
		version := fmt.Sprint(m.Version(), m.Onlooker(viewer)) // the cookie can change between two polls
		if version == *known {
			return nil, nil
		}
		*known = version
		return talk.push(m)
	})
}

// takeTurn carries out a page's message: a move, a request for auto-play, or with no ply a mere sign of life.
func (s *server) takeTurn(r *http.Request, viewer match.Viewer, message []byte) (int, error) {
	var turn turnJSON
	if err := json.Unmarshal(message, &turn); err != nil {
		return 0, request.Unreadable(err)
	}
	if turn.Ply == nil {
		return 0, nil
	}
	var m *match.Match
	var err error
	if turn.Strategy != "" {
		m, err = s.Host.AutoPlay(r.Context(), matchID(r), viewer, request.Narrow(*turn.Ply), turn.Strategy, turn.plies())
	} else {
		m, err = s.Host.Move(r.Context(), matchID(r), viewer, request.Narrow(*turn.Ply), turn.Move)
	}
	if err != nil {
		return 0, err
	}
	return m.Plies(), nil
}
