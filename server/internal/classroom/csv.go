package classroom

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/sheet"
	"tiltyard/server/internal/store"
)

// WriteResults writes a row for every student, with two columns for each round that has grades. Rehearsals and their
// students are left out. Scripts read the file, so it is always in English.
func (r *Room) WriteResults(ctx context.Context, teacher match.Viewer, w io.Writer) error {
	if err := r.May(ctx, teacher, TeacherRole); err != nil {
		return err
	}
	if err := r.refresh(ctx); err != nil {
		return err
	}
	c := r.class.Load()
	attempts, err := r.school.config.Store.Attempts(ctx, r.id, 1, len(c.Activities))
	if err != nil {
		return err
	}
	var rounds []round
	heading := []string{"name", "points"}
	for _, round := range c.rounds {
		round.attempts = attempts[round.Activity.ID-1]
		if round.Rehearsal || !slices.ContainsFunc(round.attempts, func(a store.Attempt) bool { return a.Finish != "" }) {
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
		row := []string{sheet.Text(s.Name), strconv.Itoa(s.Points)}
		for _, round := range rounds {
			g, ok := round.gradeOf(s.ID)
			points := ""
			if ok && round.counts() && g.Unranked == "" {
				points = strconv.Itoa(g.Points)
			}
			row = append(row, g.cell(), points)
		}
		rows = append(rows, row)
	}
	return sheet.Write(w, rows)
}

// cell has whole numbers only, which a spreadsheet reads alike in every language.
func (g Grade) cell() string {
	var text string
	switch g.Finish {
	case "": // the student had no part in the round
	case Scored:
		text = strconv.FormatFloat(math.Round(g.Score), 'f', 0, 64)
	default:
		text = g.Finish.Text().String()
	}
	var notes []string
	if g.Hinted {
		notes = append(notes, "with hints")
	}
	if g.Turns > 0 {
		notes = append(notes, fmt.Sprint("stopped after turn ", g.Turns))
	}
	if g.Missed > 0 {
		notes = append(notes, fmt.Sprint("turns missed: ", g.Missed))
	}
	if g.Unranked != "" {
		notes = append(notes, "unranked: "+g.Unranked.Text().String())
	}
	if notes != nil {
		text += " (" + strings.Join(notes, "; ") + ")"
	}
	return text
}
