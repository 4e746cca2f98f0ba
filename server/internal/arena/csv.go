package arena

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// sheet writes a row for each seat of each game.
type sheet struct {
	plan    Plan
	lineups []Lineup
	out     *csv.Writer
}

func newSheet(w io.Writer, p Plan) (*sheet, error) {
	s := &sheet{p, p.Lineups(), csv.NewWriter(w)}
	return s, s.out.Write([]string{"seed", "entrant", "score", "verdict", "seat", "opponent"})
}

func (s *sheet) add(place int, played seedGames) error {
	seed := strconv.FormatUint(s.plan.Seeds.At(place), 10)
	for i, lineup := range s.lineups {
		for seat, entrant := range lineup {
			o, opponent := played[i], ""
			if s.plan.Duel() {
				opponent = s.plan.Entrants[lineup[1-seat]].Name
			}
			err := s.out.Write([]string{
				seed, asText(s.plan.Entrants[entrant].Name), strconv.FormatInt(o.Scores[seat], 10), o.verdict(seat),
				strconv.Itoa(seat), asText(opponent),
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *sheet) flush() error {
	s.out.Flush()
	return s.out.Error()
}

// asText keeps a spreadsheet from taking a name for a formula, also where it splits cells at semicolons. It leaves
// "./bot" as it is, since scripts read this file too.
func asText(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimSpace(part), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// WriteCSV writes a run's games so far.
func (a *Arena) WriteCSV(ctx context.Context, w io.Writer, r Run) error {
	s, err := newSheet(w, r.Plan)
	if err != nil {
		return err
	}
	if err := r.read(ctx, a.config.Store, 0, r.Done, s.add); err != nil {
		return err
	}
	return s.flush()
}
