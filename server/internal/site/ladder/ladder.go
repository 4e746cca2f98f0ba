package ladder

import (
	"net/http"

	"tiltyard/server/internal/ladder"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/ladder"
)

func (s *server) ladderPage(w http.ResponseWriter, r *http.Request) error {
	board, _, err := gameform.Read(r)
	if err != nil {
		return err
	}
	record, err := s.Ladders.RecordOf(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.LadderPage(s.Paths, ladderOf(board, record)))
}

func ladderOf(board *boards.Board, record ladder.Record) pages.Ladder {
	l := pages.Ladder{Board: board}
	for _, rung := range record.Rungs(board.Game) {
		l.Rungs = append(l.Rungs, pages.Rung(rung))
	}
	for _, preset := range board.Game.Presets {
		if best, ok := record.Best(board.Game, preset); ok {
			l.Bests = append(l.Bests, pages.Best{Preset: preset, Score: best.Score, MatchID: best.MatchID})
		}
	}
	return l
}
