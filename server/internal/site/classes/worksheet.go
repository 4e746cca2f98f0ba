package classes

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"

	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/classes"
)

// sheetNumbers bounds the number of a worksheet, which is printed on its versions and its key to keep them together.
const sheetNumbers = 10_000

// worksheetPage puts a new sheet's number in its address, so that printing it again gives the same one.
func (s *server) worksheetPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	form, path := r.Form, "/class/"+room.Code()+"/worksheet?"
	seed := number(form.Get("sheet"))
	if form.Del("sheet"); seed <= 0 {
		form.Set("sheet", strconv.Itoa(1+rand.IntN(sheetNumbers-1)))
		return s.Redirect(w, r, path+form.Encode())
	}
	sheet, err := room.Worksheet(r.Context(), request.Visitor(r), materialOf(form), number(form.Get("homework")), uint64(seed))
	if err != nil {
		return s.writePlanner(w, r, room, form, err)
	}
	page := pages.Worksheet{Class: pages.Class{Code: room.Code(), Name: sheet.Class}, Title: sheet.Title, Number: seed, LeftOut: sheet.LeftOut, Another: path + form.Encode()}
	for version, problems := range sheet.Versions {
		count := 0
		for i, p := range problems {
			shown := pages.Problem{Exercise: exerciseOf(p.Task), Key: exerciseOf(p.Key), Puzzle: p.Task.Kind == lesson.PuzzleActivity}
			if p.Task.Asks != lesson.Read {
				count++
				shown.Number = count
			}
			if p.Task.HasBoard() {
				shown.Frame = new(exerciseFrame(p.Task, 0, boards.Scene{ID: fmt.Sprint("v", version, "p", i)}, text.You))
				shown.Rules = p.Task.Game.Variant(p.Task.Params).Reminders()
			}
			if !slices.Contains(page.Boards, shown.Board) {
				page.Boards = append(page.Boards, shown.Board)
			}
			page.Versions[version] = append(page.Versions[version], shown)
		}
	}
	page.Differ = sheet.Differ
	return request.WritePage(w, forRoom(w, r, room), http.StatusOK, pages.WorksheetPage(s.Paths, page))
}
