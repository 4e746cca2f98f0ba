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
	header := []string{"seed", "entrant", "score", "verdict", "seat", "opponent", "wall_ms"}
	if p.Inputs != nil {
		header = append(header, "input")
	}
	return s, s.out.Write(header)
}

func (s *sheet) add(place int, played seedGames) error {
	seed := strconv.FormatUint(s.plan.Seeds.At(place), 10)
	for i, lineup := range s.lineups {
		for seat, entrant := range lineup {
			o, opponent, ms := played[i], "", ""
			if o.ms(seat) != untimed {
				ms = strconv.FormatInt(o.ms(seat), 10)
			}
			if s.plan.Duel() {
				opponent = s.plan.Entrants[lineup[1-seat]].Name
			}
			row := []string{
				seed, asText(s.plan.Entrants[entrant].Name), strconv.FormatInt(o.Scores[seat], 10), o.verdict(seat),
				strconv.Itoa(seat), asText(opponent), ms,
			}
			if s.plan.Inputs != nil {
				row = append(row, asText(s.plan.inputName(place)))
			}
			if err := s.out.Write(row); err != nil {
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
