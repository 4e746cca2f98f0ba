package plans

import (
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

// source is a game that a position is taken from, with the ply to begin at.
type source struct {
	game *games.Game
	line plan.Position
	ply  int
}

var (
	matchPath    = regexp.MustCompile(`/m/([a-z0-9]+)`)
	positionPath = regexp.MustCompile(`/(?:play|embed)/(\w+)$`)
)

// source reads the link or the replay that the teacher has given. A link is only read, and never fetched.
func (s *server) source(r *http.Request, f form) (*source, error) {
	if f.do == "replay" {
		return s.fromFile(r)
	}
	link, err := url.Parse(strings.TrimSpace(f.Get("source")))
	if err == nil {
		if found := matchPath.FindStringSubmatch(link.Path); found != nil {
			ply, _ := strconv.Atoi(link.Query().Get("ply")) // without one, the game is shown from its start
			return s.fromMatch(r, found[1], ply)
		}
		if found := positionPath.FindStringSubmatch(link.Path); found != nil {
			return s.fromLink(found[1], link.RawQuery)
		}
	}
	return nil, refusal.New(refusal.Invalid, messages.Get("source.other"))
}

func (s *server) fromFile(r *http.Request) (*source, error) {
	content, err := upload(r, "replay")
	if err != nil {
		return nil, err
	}
	var replay match.Replay
	if err := request.DecodeReplay(content, &replay); replay.Format == plan.FileFormat {
		return nil, refusal.New(refusal.Invalid, messages.Get("source.plan"))
	} else if err != nil {
		return nil, err
	}
	if err := s.think(r, think.Play, func() error { return s.Host.CheckStart(replay) }); err != nil {
		return nil, err
	}
	return s.fromReplay(replay, 0)
}

func (s *server) fromReplay(replay match.Replay, ply int) (*source, error) {
	game, err := s.Host.Game(replay.Game)
	return &source{game, plan.Position{Params: replay.Params, Seed: replay.Seed, Input: replay.Input, Moves: movesOf(replay.Moves)}, ply}, err
}

func movesOf(log []match.Entry) (moves []string) {
	for _, entry := range log[:min(len(log), games.MaxPlies-1)] {
		moves = append(moves, entry.Move)
	}
	return moves
}

// fromMatch takes no more than the visitor may see. While a match's deal is secret, that is enough only if the game
// owes nothing to its deal.
func (s *server) fromMatch(r *http.Request, id string, ply int) (*source, error) {
	viewer := request.Visitor(r)
	m, err := s.Host.Get(r.Context(), id, viewer)
	if match.Missing(err) {
		return nil, refusal.New(refusal.NotFound, messages.Get("source.missing"))
	} else if err != nil {
		return nil, err
	}
	if replay, err := m.Replay(viewer); err == nil {
		return s.fromReplay(replay, ply)
	}
	v := m.Now(viewer)
	line := *plan.Settings(v.Params)
	err = s.think(r, think.Play, func() error {
		start, err := line.Play(v.Game)
		if err != nil || plan.Hides(v.Game, start) || !plan.SameView(start.Reveal(), m.View(viewer, 0).Board) {
			return refusal.New(refusal.Secret, messages.Get("source.secret"))
		}
		return nil
	})
	if line.Moves = movesOf(v.Log()); ply == 0 {
		ply = len(line.Moves)
	}
	return &source{v.Game, line, ply}, err
}

func (s *server) fromLink(id, rawQuery string) (*source, error) {
	game, err := s.Host.Game(id)
	if err != nil {
		return nil, err
	}
	query, err := gameform.ParseQuery(rawQuery)
	if err != nil {
		return nil, err
	}
	link, err := gameform.ReadLink(game, query)
	if err != nil {
		return nil, err
	}
	line := *plan.Settings(link.Params)
	line.Seed, line.Moves = link.Seed, link.Moves
	return &source{game, line, len(line.Moves)}, nil
}
