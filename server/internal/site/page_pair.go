package site

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

func (s *Site) pairOf(r *http.Request) (match.Pair, error) {
	return s.host.Pair(r.Context(), matchID(r), chi.URLParam(r, "other"), visitor(r))
}

// pairAt is both tables at one ply. The shorter match waits at its end.
func (s *Site) pairAt(r *http.Request, pair match.Pair, l lens, ply int) (tables templates.Pair, frame frameJSON, err error) {
	frame = frameJSON{Ply: ply, Over: ply == pair.Plies(), Readings: []readingJSON{}}
	for i, m := range pair.Matches {
		v, table, err := s.look(m, l, min(ply, m.Plies()), false)
		if err != nil {
			return tables, frame, err
		}
		table.Scene.ID, table.Rival = "side"+strconv.Itoa(i), nil
		table.Plates = table.Plates[:min(len(table.Plates), len(v.Seats))]
		if len(v.Seats) == 1 && !v.Over() {
			table.Headline = names(v)[0]
		}
		if table.Reasoning == nil {
			table.Reasoning = &templates.Reasoning{} // so that both boards are of one size
		}
		tables.Frames[i] = table
		frame.Say += table.Said + " "
		frame.Readings = append(frame.Readings, readingOf(v)...)
	}
	switch tables.Parts = pair.Parting != games.Nobody && ply == pair.Parting+1; {
	case tables.Parts:
		tables.Note = "They part here."
	case pair.Parting == games.Nobody || ply <= pair.Parting:
		tables.Note = "The same moves so far."
	default:
		tables.Note = fmt.Sprintf("They parted at move %d.", pair.Parting+1)
	}
	frame.Say += tables.Note
	frame.HTML, err = render(r.Context(), templates.PairTable(tables))
	return tables, frame, err
}

func (s *Site) pairPage(w http.ResponseWriter, r *http.Request) error {
	pair, err := s.pairOf(r)
	if err != nil {
		return err
	}
	tables, _, err := s.pairAt(r, pair, lens{viewer: visitor(r)}, pair.Plies())
	if err != nil {
		return err
	}
	page := templates.Beside{Pair: tables, Plies: pair.Plies(), Parting: pair.Parting + 1}
	for i, m := range pair.Matches {
		v := m.Now(visitor(r))
		page.Sides[i] = templates.Side{ID: v.ID, Players: playersOf(v), Result: headline(v, true), Plies: v.Ply}
		if v.Seed != nil {
			page.Seed = strconv.FormatUint(*v.Seed, 10)
		}
	}
	page.Link = s.absolute(r, "/m/"+page.Sides[0].ID+"/beside/"+page.Sides[1].ID)
	return writePage(w, r, http.StatusOK, templates.BesidePage(s.paths, page))
}

func (s *Site) pairFrames(w http.ResponseWriter, r *http.Request) error {
	pair, err := s.pairOf(r)
	if err != nil {
		return err
	}
	return writeFrames(w, r, pair.Plies(), func(ply int) (frameJSON, error) {
		_, frame, err := s.pairAt(r, pair, lensOf(r), ply)
		return frame, err
	})
}
