package classroom

import (
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/sheet"
)

// WriteResults writes a row for every student, with two columns for each round that has results. Rehearsals and their
// students are left out.
func (r *Room) WriteResults(ctx context.Context, teacher match.Viewer, w io.Writer) error {
	if err := r.May(ctx, teacher, TeacherRole); err != nil {
		return err
	}
	if err := r.refresh(ctx); err != nil {
		return err
	}
	c := r.class.Load()
	var rounds []round
	heading := []string{"name", "points"}
	for _, round := range c.rounds {
		if len(round.Results) == 0 || round.Rehearsal {
			continue
		}
		title := fmt.Sprintf("round %d: %s, %s", round.Number, round.Game, round.Kind)
		if round.Practice {
			title += " (practice)"
		}
		rounds, heading = append(rounds, round), append(heading, title, fmt.Sprintf("round %d points", round.Number))
	}
	rows := [][]string{heading}
	for _, s := range c.Students {
		if simulated(s) {
			continue
		}
		row := []string{sheet.Text(s.Name), strconv.Itoa(c.total(s.ID))}
		for _, round := range rounds {
			result, ok := round.Results[s.ID]
			points := ""
			if ok && round.counts() && result.Unranked == "" {
				points = strconv.Itoa(result.Points)
			}
			row = append(row, result.cell(), points)
		}
		rows = append(rows, row)
	}
	return sheet.Write(w, rows)
}

// cell has whole numbers only, which a spreadsheet reads alike in every language.
func (r Grade) cell() string {
	text := string(r.Finish)
	if r.Finish == Scored {
		text = strconv.FormatFloat(math.Round(r.Score), 'f', 0, 64)
	}
	var notes []string
	if r.Hinted {
		notes = append(notes, "with hints")
	}
	if r.Turns > 0 {
		notes = append(notes, fmt.Sprint("stopped after turn ", r.Turns))
	}
	if r.Missed > 0 {
		notes = append(notes, fmt.Sprint("turns missed: ", r.Missed))
	}
	if r.Unranked != "" {
		notes = append(notes, "unranked: "+string(r.Unranked))
	}
	if notes != nil {
		text += " (" + strings.Join(notes, "; ") + ")"
	}
	return text
}
