package matches

import (
	"cmp"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
)

type matchJSON struct {
	ID     string       `json:"id"`
	Game   string       `json:"game"`
	Params games.Params `json:"params"`
	Seats  []string     `json:"seats"`
	Ply    int          `json:"ply"`
	Turn   int          `json:"turn"`
	Over   bool         `json:"over"`
	Ending string       `json:"ending,omitempty"`
	Winner *int         `json:"winner,omitempty"`
	Scores []games.Int  `json:"scores"`
	Moves  []string     `json:"moves"`
	Last   *match.Entry `json:"last,omitempty"`
	View   games.View   `json:"view"`
	Seed   *match.Seed  `json:"seed,omitempty"`
	Marks  []string     `json:"marks"`
	PaceMS int64        `json:"pace_ms,omitempty"`
	Origin *originJSON  `json:"origin,omitempty"`
	Public bool         `json:"public"`
	Next   string       `json:"next,omitempty"`
	Rival  *rivalJSON   `json:"rival,omitempty"`
}

type originJSON struct {
	Kind  string `json:"kind"`
	Match string `json:"match,omitempty"`
	Ply   int    `json:"ply"`
}

type rivalJSON struct {
	Strategy string      `json:"strategy"`
	View     *games.View `json:"view,omitempty"`
	ID       string      `json:"id,omitempty"`
}

func describe(v match.View) matchJSON {
	m := matchJSON{
		ID: v.ID, Game: v.Game.ID, Params: v.Params, Seats: v.Players(), Ply: v.Ply, Turn: v.Turn, Over: v.Over(),
		Ending: v.Ending, Scores: match.Exact(v.Scores), Moves: v.Moves(), View: v.Board,
		Seed: (*match.Seed)(v.Seed), Marks: v.Marks, PaceMS: v.Pace.Milliseconds(), Next: v.NextID, Public: v.Listed,
	}
	if v.Ply > 0 {
		m.Last = new(v.Entry(v.Ply - 1))
	}
	if winner := v.Outcome().Winner(); winner != games.Nobody {
		m.Winner = &winner
	}
	if v.Origin.Kind != "" {
		m.Origin = &originJSON{Kind: v.Origin.Kind, Ply: v.Origin.Ply}
		if kind := v.Origin.Kind; kind == match.FromBranch || kind == match.FromRematch { // other ids are no match's, and a run's is the right to read it
			m.Origin.Match = v.Origin.ID
		}
	}
	if v.Rival != nil {
		m.Rival = &rivalJSON{v.Rival.Strategy, v.Rival.Board, v.Rival.ID}
	}
	return m
}

// plyOf reads a ply of the match from a query or a form. Left out, it is the latest.
func plyOf(m *match.Match, typed string) (int, error) { return plyUpTo(m.Plies(), typed) }

func plyUpTo(plies int, typed string) (int, error) {
	if typed == "" {
		return plies, nil
	}
	ply, err := strconv.Atoi(typed)
	if err != nil {
		return 0, refusal.New(refusal.Invalid, messages.Get("ply.invalid", "typed", plain.Quote(typed)))
	}
	return ply, match.CheckPly(ply, plies)
}

func apiMatch(r *http.Request, m *match.Match) (any, error) {
	ply, err := plyOf(m, r.URL.Query().Get("ply"))
	if err != nil {
		return nil, err
	}
	return describe(m.View(request.Bearer(r), ply)), nil
}

func apiLog(r *http.Request, m *match.Match) (any, error) {
	return map[string]any{"moves": m.Now(request.Bearer(r)).Log()}, nil
}

func apiTruth(r *http.Request, m *match.Match) (any, error) {
	ply, err := plyOf(m, r.URL.Query().Get("ply"))
	if err != nil {
		return nil, err
	}
	view, err := m.Truth(request.Bearer(r), ply)
	return map[string]any{"ply": ply, "view": view}, err
}

// replayFile answers a page or a program with a replay.
func (s *server) replayFile(who func(*http.Request) match.Viewer) http.HandlerFunc {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		m, err := s.Host.Get(r.Context(), matchID(r), who(r))
		if err != nil {
			return err
		}
		replay, err := m.Replay(who(r))
		if err != nil {
			return err
		}
		name := fileName(m.Now(who(r)), ".json")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		return request.WriteJSON(w, http.StatusOK, replay)
	})
}

// fileName tells a match from others in a folder.
func fileName(v match.View, extension string) string {
	name := fmt.Sprintf("%s-%s-%.8s", v.Game.ID, strings.Join(v.Players(), "-vs-"), v.ID)
	return unfitForFileName.ReplaceAllString(name, "_") + extension
}

var unfitForFileName = regexp.MustCompile(`[^\w-]+`)

func (s *server) apiComparison(r *http.Request, m *match.Match) (any, error) {
	return s.Host.Compare(r.Context(), m, request.Bearer(r), m.Subjects(request.Bearer(r))[0])
}

func (s *server) apiPicture(w http.ResponseWriter, r *http.Request) error {
	// A page's <image> can send only its cookie.
	m, err := s.Host.Get(r.Context(), matchID(r), cmp.Or(request.Bearer(r), request.Visitor(r)))
	if err != nil {
		return err
	}
	v := m.View(match.Viewer{}, 0)
	return request.WritePicture(w, r, v.Game, v.Board, request.ForGood)
}

func (s *server) apiSocket(w http.ResponseWriter, r *http.Request) error {
	viewer := request.Bearer(r)
	return s.serveSocket(w, r, viewer, conversation{push: func(m *match.Match) (any, error) { return s.describeNow(m, viewer) }})
}

// describeNow describes a revision once for all who see the same of it, as both players of most games do.
func (s *server) describeNow(m *match.Match, viewer match.Viewer) (any, error) {
	if !m.SeesAsAnybody(viewer) {
		return describe(m.Now(viewer)), nil
	}
	return s.descriptions.Once(m, func() (json.RawMessage, error) { return request.Marshal(describe(m.Now(match.Viewer{}))) })
}

// apiRead is api for a route that reads the match in its path.
func (s *server) apiRead(answer func(*http.Request, *match.Match) (any, error)) http.HandlerFunc {
	return s.API(http.StatusOK, func(r *http.Request) (any, error) {
		m, err := s.Host.Get(r.Context(), matchID(r), request.Bearer(r))
		if err != nil {
			return nil, err
		}
		return answer(r, m)
	})
}
