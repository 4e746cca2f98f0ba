package matches

import (
	"context"
	"net/http"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/table"
)

// perspective is the way in which a page looks at a match.
type perspective struct {
	viewer match.Viewer
	truth  bool // the all-seeing view in place of the player's
	saved  bool // for a page that may be passed on, in which nobody is "you"
}

// perspectiveOf reads the query. An embedded page is never the cookie's: it asks to be a spectator, or brings the ticket
// that holds its reader's seat.
func perspectiveOf(r *http.Request) perspective {
	query := r.URL.Query()
	from := perspective{truth: query.Has("truth")}
	if query.Has("ticket") {
		from.viewer = match.Bearer(query.Get("ticket"))
	} else if !query.Has("spectator") {
		from.viewer = request.Visitor(r)
	}
	return from
}

func (from perspective) view(m *match.Match, ply int) match.View {
	v := m.View(from.viewer, ply)
	for i := range v.Seats {
		v.Seats[i].Mine = v.Seats[i].Mine && !from.saved
	}
	return v
}

// tableAt makes the frame of a ply as the perspective shows it.
func (s *server) tableAt(m *match.Match, from perspective, ply int, latest bool) (match.View, table.Frame, error) {
	v := from.view(m, ply)
	seen := v
	if from.truth {
		var err error
		if seen.Board, err = m.Truth(from.viewer, ply); err != nil {
			return v, table.Frame{}, err
		}
	}
	shown := frame.Of(s.Paths, seen, latest)
	if c := v.InClass; latest && c != nil && c.Collected && !c.Paused && v.May(match.Sit) && !v.Over() {
		shown.Headline = messages.Get("headline.collected")
	}
	if latest {
		shown.Tip = frame.Tip(v, shown)
	}
	if v.May(match.Study) && v.People() < len(v.Seats) {
		shown.Reasoning = s.reasoning(m, from, v)
	}
	return v, shown, nil
}

// reasoning says why the last move was made. Its place is kept even where there is nothing to say.
func (s *server) reasoning(m *match.Match, from perspective, v match.View) *table.Reasoning {
	r := &table.Reasoning{Rows: noteRows(m.NoteLines(from.viewer))}
	if v.LastNote != "" {
		r.Failed = &table.Note{Name: frame.Names(v)[v.Resigner], Text: v.LastNote}
	}
	if v.Ply == 0 {
		return r
	}
	last := v.Entry(v.Ply - 1)
	if last.Note != "" {
		r.Note = &table.Note{Name: frame.Names(v)[last.Seat], Text: last.Note}
	}
	if board := catalog.Board(v.Game.ID); board.Why != nil && len(last.Reasons) > 0 {
		before := frame.Of(s.Paths, from.view(m, v.Ply-1), false).Scene
		before.ID += "-why"
		r.Strategy, r.Why = frame.StrategyTitle(v.Game, last.Strategy), board.Why(before, last.Move, last.Reasons)
	}
	return r
}

// noteRows is the one of the style sheet's three heights that suits notes of so many lines.
func noteRows(lines int) int {
	switch {
	case lines == 0:
		return 0
	case lines <= 2:
		return 2
	case lines <= 5:
		return 5
	}
	return 12
}

func readingOf(ctx context.Context, v match.View) []frame.Reading {
	if !v.May(match.Study) || v.Game.GaugeTitle().IsZero() {
		return []frame.Reading{}
	}
	reading := v.Game.Gauge(v.Board)
	if len(v.Seats) > 1 && reading.Leader != games.Nobody {
		reading.Text = reading.Caption(frame.Names(v)[reading.Leader])
	}
	return []frame.Reading{{Height: reading.Height, Text: reading.Text.In(ctx)}}
}

// pack renders a frame for a page.
func pack(ctx context.Context, v match.View, shown table.Frame) (frame.JSON, error) {
	f, err := frame.Pack(ctx, shown)
	f.Ply, f.Playing, f.Over, f.Studied, f.Readings = v.Ply, v.May(match.Resign), v.Over(), v.May(match.Study), readingOf(ctx, v)
	if v.Ply > 0 && v.Pace == 0 && v.Entry(v.Ply-1).By != match.ByPerson {
		f.Delay = shown.Board.Pace.Milliseconds()
	}
	return f, err
}

func (s *server) renderFrame(ctx context.Context, m *match.Match, from perspective, ply int, latest bool) (frame.JSON, error) {
	v, shown, err := s.tableAt(m, from, ply, latest)
	if err != nil {
		return frame.JSON{}, err
	}
	return pack(ctx, v, shown)
}
