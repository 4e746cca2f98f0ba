package classes

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/sheet"
	"tiltyard/server/internal/site/request"
)

func (s *server) gradebook(who func(*http.Request) match.Viewer) func(http.ResponseWriter, *http.Request, *classroom.Room) error {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		grid, err := room.Grid(r.Context(), who(r), classroom.Scope{Whole: true})
		if err != nil {
			return err
		}
		if !s.IsAPI(r) {
			r = forRoom(w, r, room)
		}
		var file bytes.Buffer
		book := newBook(r.Context(), grid)
		if err := sheet.WriteBook(&file, book.marks(), book.homework(), book.answers()); err != nil {
			return err
		}
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="class-%s.xlsx"`, room.Code()))
		request.Write(w, http.StatusOK, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", file.Bytes())
		return nil
	}
}

// book is a grid as a gradebook has it: in words, and from the start of the year.
type book struct {
	ctx  context.Context
	rows []classroom.Row
	sets []bookSet
}

// bookSet is one assignment.
type bookSet struct {
	classroom.Group
	title string
	first int // the place of its first cell in a row
}

func newBook(ctx context.Context, grid classroom.Grid) book {
	b, first := book{ctx: ctx, rows: grid.Rows}, 0
	for _, group := range grid.Groups {
		title := group.Homework.Title
		if group.Round > 0 {
			title = messages.Get("round", "number", group.Round, "game", group.Columns[0].Game.TitleText())
		}
		b.sets, first = append(b.sets, bookSet{group, title.In(ctx), first}), first+len(group.Columns)
	}
	slices.Reverse(b.sets)
	return b
}

func (s bookSet) cellsOf(row classroom.Row) []classroom.Cell {
	return row.Cells[s.first : s.first+len(s.Columns)]
}

func (b book) say(id string) string { return messages.Say(b.ctx, "gradebook."+id) }

// marks has a number for each student and activity.
func (b book) marks() sheet.Page {
	rows := [][]any{{b.say("student"), b.say("right"), b.say("answered"), b.say("points")}, make([]any, 4), make([]any, 4)}
	for _, set := range b.sets {
		for _, column := range set.Columns {
			rows[0], rows[1], rows[2] = append(rows[0], set.title), append(rows[1], set.Date), append(rows[2], messages.Say(b.ctx, "gradebook.column", "number", column.Number, "title", column.Title))
		}
	}
	for _, row := range b.rows {
		line := []any{row.Name, row.Right, row.Answers, row.Points}
		for _, set := range b.sets {
			for _, cell := range set.cellsOf(row) {
				line = append(line, markOf(cell))
			}
		}
		rows = append(rows, line)
	}
	return sheet.Page{Name: b.say("marks"), Headings: 3, Widths: []float64{28, 10, 10, 10, 17}, Rows: rows}
}

// markOf is 1 for a right answer or a win, ½ for a draw, and the score of a bot or in a game that has one. It is nil for no result.
func markOf(cell classroom.Cell) any {
	switch ownFinish(cell) {
	case classroom.Right, classroom.Won:
		return 1
	case classroom.Drew:
		return 0.5
	case classroom.Wrong, classroom.Lost:
		return 0
	case classroom.Scored, classroom.Rated:
		return cell.Score
	}
	return nil
}

// homework has each student's right answers in each piece of homework that has questions. Those who have not begun it have none.
func (b book) homework() sheet.Page {
	rows := [][]any{{b.say("student")}, {b.say("due")}, {b.say("out-of")}}
	for _, row := range b.rows {
		rows = append(rows, []any{row.Name})
	}
	for _, set := range b.sets {
		questions := len(slices.DeleteFunc(slices.Clone(set.Columns), func(c classroom.Column) bool { return !c.Asks }))
		if set.Round > 0 || questions == 0 {
			continue
		}
		rows[0], rows[1], rows[2] = append(rows[0], set.title), append(rows[1], set.Date), append(rows[2], questions)
		for i, row := range b.rows {
			cells, right := set.cellsOf(row), any(nil)
			if slices.ContainsFunc(cells, func(c classroom.Cell) bool { return c.Begun }) {
				right = len(slices.DeleteFunc(slices.Clone(cells), func(c classroom.Cell) bool { return c.Finish != classroom.Right }))
			}
			rows[3+i] = append(rows[3+i], right)
		}
	}
	return sheet.Page{Name: b.say("homework"), Headings: 3, Widths: []float64{28, 17}, Rows: rows}
}

// answers has a row for everything that a student was set.
func (b book) answers() sheet.Page {
	var heading []any
	for _, id := range []string{"student", "date", "set", "number", "activity", "position", "answer", "written", "result", "hint", "late", "finished"} {
		heading = append(heading, b.say(id))
	}
	rows, yes := [][]any{heading}, map[bool]any{true: b.say("yes")}
	for _, set := range b.sets {
		for i, column := range set.Columns {
			title := column.Title.In(b.ctx)
			for _, row := range b.rows {
				if cell := set.cellsOf(row)[i]; cell.Set {
					words, written := b.answerIn(column, cell)
					rows = append(rows, []any{
						row.Name, set.Date, set.title, column.Number, title, b.position(column.Game, cell.Params), words, written,
						b.result(column, cell), yes[cell.Hinted], yes[cell.Late], cell.FinishedAt,
					})
				}
			}
		}
	}
	return sheet.Page{Name: b.say("answers"), Headings: 1, Widths: []float64{28, 17, 30, 6, 26, 26, 26, 12, 14, 7, 7, 17}, Rows: rows}
}

// answerIn gives an answer in words, and as programs write it. A game has only its moves.
func (b book) answerIn(column classroom.Column, cell classroom.Cell) (words, written string) {
	if cell.Answer == "" {
		return "", strings.Join(cell.Moves, ", ")
	}
	return choiceText(column.Game, column.Choices, cell.Answer).In(b.ctx), cell.Answer
}

func (b book) result(column classroom.Column, cell classroom.Cell) string {
	result := resultText(column.Game, cell.Grade)
	if cell.Unranked != "" {
		result = messages.Get("gradebook.unranked", "result", result, "reason", cell.Unranked.Text())
	}
	return result.In(b.ctx)
}

// position describes a puzzle by its parameters.
func (b book) position(game *games.Game, dealt string) string {
	if dealt == "" {
		return ""
	}
	params, err := game.Params([]byte(dealt))
	if err != nil {
		return dealt
	}
	var parts []text.Message
	// Where a list gives the position, the numbers that would otherwise deal one are left as they were.
	listed := slices.ContainsFunc(game.Fields, func(f games.Field) bool { return f.Items > 0 && params.Text(f.Name) != "" })
	for _, field := range game.Fields {
		switch value := params.Text(field.Name); {
		case field.Kind == games.Switch && value == "true":
			parts = append(parts, field.LabelText())
		case field.Kind != games.Switch && value != "" && (!listed || field.Kind != games.Integer || value != field.Default):
			parts = append(parts, messages.Get("gradebook.setting", "label", field.LabelText(), "value", value))
		}
	}
	return text.Commas(parts).In(b.ctx)
}
