package matches

import (
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
	"tiltyard/templates/table"
)

func (s *server) pairOf(r *http.Request) (match.Pair, error) {
	return s.Host.Pair(r.Context(), matchID(r), chi.URLParam(r, "other"), request.Visitor(r))
}

// pairAt is both tables at one ply. The shorter match waits at its end.
func (s *server) pairAt(r *http.Request, pair match.Pair, from perspective, ply int) (tables pages.Pair, packed frame.JSON, err error) {
	packed = frame.JSON{Ply: ply, Over: ply == pair.Plies(), Readings: []frame.Reading{}}
	for i, m := range pair.Matches {
		v, side, err := s.tableAt(m, from, min(ply, m.Plies()), false)
		if err != nil {
			return tables, packed, err
		}
		side.Scene.ID, side.Rival = "side"+strconv.Itoa(i), nil
		side.Plates = side.Plates[:min(len(side.Plates), len(v.Seats))]
		if len(v.Seats) == 1 && !v.Over() {
			side.Headline = frame.Names(v)[0]
		}
		if side.Reasoning == nil {
			side.Reasoning = &table.Reasoning{} // so that both boards are of one size
		}
		tables.Frames[i] = side
		packed.Readings = append(packed.Readings, readingOf(r.Context(), v)...)
	}
	left, right := tables.Frames[0].Reasoning, tables.Frames[1].Reasoning
	left.Rows = max(left.Rows, right.Rows)
	right.Rows = left.Rows
	switch tables.Parts = pair.Parting != games.Nobody && ply == pair.Parting+1; {
	case tables.Parts:
		tables.Note = messages.Get("pair.parting")
	case pair.Parting == games.Nobody || ply <= pair.Parting:
		tables.Note = messages.Get("pair.together")
	default:
		tables.Note = messages.Get("pair.parted", "move", pair.Parting+1)
	}
	packed.Say = text.Join(tables.Frames[0].Said, tables.Frames[1].Said, tables.Note).In(r.Context())
	packed.HTML, err = request.Render(r.Context(), pages.PairTable(tables))
	return tables, packed, err
}

func (s *server) pairPage(w http.ResponseWriter, r *http.Request) error {
	pair, err := s.pairOf(r)
	if err != nil {
		return err
	}
	tables, _, err := s.pairAt(r, pair, perspective{viewer: request.Visitor(r)}, pair.Plies())
	if err != nil {
		return err
	}
	page := pages.Beside{Pair: tables, Plies: pair.Plies(), Parting: pair.Parting + 1}
	for i, m := range pair.Matches {
		v := m.Now(request.Visitor(r))
		page.Sides[i] = pages.Side{ID: v.ID, Players: frame.Players(v), Result: frame.Headline(v), Plies: v.Ply}
		if v.Seed != nil {
			page.Seed = strconv.FormatUint(*v.Seed, 10)
		}
	}
	page.Link = s.Absolute(r, "/m/"+page.Sides[0].ID+"/beside/"+page.Sides[1].ID)
	return request.WritePage(w, r, http.StatusOK, pages.BesidePage(s.Paths, page))
}

func (s *server) pairFrames(w http.ResponseWriter, r *http.Request) error {
	pair, err := s.pairOf(r)
	if err != nil {
		return err
	}
	return writeFrames(w, r, pair.Plies(), func(ply int) (frame.JSON, error) {
		_, packed, err := s.pairAt(r, pair, perspectiveOf(r), ply)
		return packed, err
	})
}
