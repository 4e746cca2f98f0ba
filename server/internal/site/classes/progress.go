package classes

import (
	"context"
	"math"
	"net/http"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// progressPage is the grid of the whole class, or of the student in the query.
func (s *server) progressPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	scope := classroom.Scope{Student: number(r.Form.Get("student")), Before: max(number(r.Form.Get("before")), 0)}
	grid, err := room.Grid(r.Context(), request.Visitor(r), scope)
	if err != nil {
		return err
	}
	page := pages.Term{Grid: gridOf(r.Context(), grid, false), Earlier: grid.Earlier, Paged: scope.Before > 0}
	if scope.Student != 0 {
		page.Student = &page.Grid.Rows[0]
	}
	for _, missed := range grid.Missed {
		shown := pages.Missed{Game: missed.Game, Level: missed.Level, Params: missed.Params, Name: missed.Name, Of: missed.Of, Practice: missed.Practice}
		for _, student := range missed.Students {
			shown.Students = append(shown.Students, pages.Misser(student))
			if row := &page.Grid.Rows[slices.IndexFunc(grid.Rows, func(r classroom.Row) bool { return r.ID == student.ID })]; row.Misses.IsZero() {
				row.Misses = missed.Name
			}
		}
		page.Missed = append(page.Missed, shown)
	}
	return request.WritePage(w, r, http.StatusOK, pages.TermPage(s.Paths, page))
}

// gridOf draws a grid. That of one assignment has only the students whom it is for, and counts only its own tasks.
func gridOf(ctx context.Context, grid classroom.Grid, oneAssignment bool) pages.Grid {
	shown := pages.Grid{Class: pages.Class{Code: grid.Code, Name: grid.Name}, OneAssignment: oneAssignment}
	var columns []classroom.Column
	var overdue []bool
	for _, group := range grid.Groups {
		shown.Spans = spanned(shown.Spans, group)
		for _, column := range group.Columns {
			shown.Columns = append(shown.Columns, pages.Column{Activity: column.Activity, Number: max(group.Round, column.Number), Title: column.Title, Game: column.Game.TitleText()})
			columns, overdue = append(columns, column), append(overdue, group.Round == 0 && group.Homework.Overdue())
		}
	}
	marks := map[markKey]*pages.Mark{}
	for _, row := range grid.Rows {
		line := pages.GridRow{ID: row.ID, Name: row.Name, Right: row.Right, Answers: row.Answers, Marks: make([]*pages.Mark, len(row.Cells))}
		for i, cell := range row.Cells {
			if !cell.Set {
				continue
			}
			key := markKey{finish: ownFinish(cell), unranked: cell.Unranked, begun: cell.Begun, hinted: cell.Hinted, late: cell.Late, overdue: overdue[i]}
			switch cell.Finish {
			case classroom.Scored:
				key.game, key.score = columns[i].Game, math.Round(cell.Score)
			case classroom.Rated:
				key.score = cell.Score
			}
			if marks[key] == nil {
				marks[key] = key.mark(ctx)
			}
			if line.Marks[i] = marks[key]; cell.Finish != "" {
				line.Done++
			}
		}
		if !oneAssignment || len(row.Cells) == 0 || row.Cells[0].Set {
			shown.Rows = append(shown.Rows, line)
		}
	}
	return shown
}

// spanned adds a group's heading. The rounds of one day share theirs.
func spanned(spans []pages.Span, group classroom.Group) []pages.Span {
	if last := len(spans) - 1; last >= 0 && group.Round > 0 && spans[last].Homework == 0 &&
		spans[last].Date.Format(time.DateOnly) == group.Date.Format(time.DateOnly) {
		spans[last].Columns += len(group.Columns)
		return spans
	}
	return append(spans, pages.Span{Homework: group.Homework.ID, Title: group.Homework.Title, Date: group.Date, Columns: len(group.Columns)})
}

// ownFinish is no result where the game was played for the student, as it is in lockstep for one who is ill.
func ownFinish(cell classroom.Cell) classroom.Finish {
	if cell.Unranked == classroom.MissedMost || cell.Unranked == classroom.StoodIn {
		return classroom.Unfinished
	}
	return cell.Finish
}

// markKey is all that a cell's look depends on. Thousands of cells share a few dozen, which are put into words once.
type markKey struct {
	finish                       classroom.Finish
	unranked                     classroom.Reason
	begun, hinted, late, overdue bool
	game                         *games.Game // for a score
	score                        float64
}

func (k markKey) mark(ctx context.Context) *pages.Mark {
	m, label := &pages.Mark{}, finishText(k.finish)
	switch k.finish {
	case classroom.Right, classroom.Won:
		m.Class, m.Sign = "good", "✓"
	case classroom.Wrong, classroom.Lost:
		m.Class, m.Sign = "bad", "✗"
	case classroom.Drew:
		m.Sign = "="
	case classroom.Scored:
		label = scoreText(k.game, k.score)
		m.Class, m.Sign = "score", label.In(ctx)
	case classroom.Rated:
		label = resultText(nil, classroom.Grade{Finish: k.finish, Score: k.score})
		m.Class, m.Sign = "score", ratingText(k.score).In(ctx)
	case classroom.Unfinished:
		m.Sign = "…"
	case classroom.NoAnswer:
		m.Sign = "–"
	default:
		if k.begun {
			m.Sign, label = "…", messages.Get("term.begun")
		} else if k.overdue {
			m.Sign, label = "–", messages.Get("term.overdue")
		}
	}
	notes := []text.Message{label}
	if k.hinted {
		m.Class, notes = m.Class+" hinted", append(notes, messages.Get("term.hinted"))
	}
	if k.late {
		m.Class, notes = m.Class+" late", append(notes, messages.Get("term.late"))
	}
	if k.unranked != "" {
		notes = append(notes, k.unranked.Text())
	}
	m.Label = text.Commas(notes).In(ctx)
	return m
}
