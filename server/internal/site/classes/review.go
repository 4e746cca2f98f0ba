package classes

import (
	"fmt"
	"net/http"
	"slices"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/classes"
	"tiltyard/templates/table"
)

func subjectOf(s classroom.Subject) pages.Subject {
	return pages.Subject{
		Class: pages.Class{Code: s.Code, Name: s.Name}, Board: catalog.Board(s.Game.ID), Activity: s.Activity, Title: s.Title, Number: s.Number,
		Round: s.Round, Homework: s.Homework.ID, Set: s.Homework.Title, Date: s.Date,
	}
}

func (s *server) workPictureOf(subject classroom.Subject, student int) string {
	return fmt.Sprintf("%s/class/%s/progress/%d/%d/picture?coarse", s.Paths.Base, subject.Code, subject.Activity, student)
}

func workInPath(r *http.Request, room *classroom.Room) (classroom.Work, error) {
	return room.Work(r.Context(), request.Visitor(r), pathNumber(r, "activity"), pathNumber(r, "student"))
}

// workPage opens a cell of the grid. A game opens at its first mistake, unless the query names a ply.
func (s *server) workPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	work, err := workInPath(r, room)
	if err != nil {
		return err
	}
	if work.Cell.Match != "" {
		return s.Redirect(w, r, "/m/"+work.Cell.Match)
	}
	page := pages.Work{
		Subject: subjectOf(work.Subject), StudentID: pathNumber(r, "student"), Student: work.Student,
		Result: resultText(work.Game, work.Cell.Grade), Set: work.Cell.Set, FinishedAt: work.Cell.FinishedAt,
	}
	if e := work.Exercise; e != nil {
		page.Exercise, page.Ply, page.Plies = new(exerciseOf(*e)), len(e.Moves), len(e.Moves)
		if r.Form.Has("ply") {
			page.Ply = min(max(number(r.Form.Get("ply")), 0), page.Plies)
		} else if e.Slip != nil {
			page.Ply = e.Slip.Ply
		}
		if e.HasBoard() {
			scene := boards.Scene{ID: "work", Picture: s.workPictureOf(work.Subject, page.StudentID)}
			page.Exercise.Frame = new(exerciseFrame(*e, page.Ply, scene, text.Of(work.Student)))
		}
	}
	return request.WritePage(w, r, http.StatusOK, pages.WorkPage(s.Paths, page))
}

func (s *server) workPicture(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	work, err := workInPath(r, room)
	if err != nil {
		return err
	}
	return writePictureOf(w, r, work.Exercise)
}

// reviewPage opens a column of the grid.
func (s *server) reviewPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	review, err := room.Review(r.Context(), request.Visitor(r), pathNumber(r, "activity"))
	if err != nil {
		return err
	}
	page := pages.Review{Subject: subjectOf(review.Subject), Asks: review.Asks, Mapped: review.Mapped}
	var choices []text.Message
	if q := review.Question; q != nil {
		page.Question, choices = new(exerciseOf(*q)), q.Choices
		if q.HasBoard() && review.Grades != nil {
			scene := boards.Scene{ID: "question", Picture: s.workPictureOf(review.Subject, review.Grades[0].ID)}
			page.Question.Frame = new(exerciseFrame(*q, 0, scene, text.You))
		}
	}
	for i, e := range review.Errors {
		shown := pages.Error{Answer: choiceText(review.Game, choices, e.Answer), Ply: e.Ply, Why: proseOf(e.Why), Students: gradesOf(review, e.Students)}
		if e.Board != nil && review.Question == nil {
			scene := boards.Scene{View: *e.Board, ID: fmt.Sprint("error", i), Aside: true, Picture: s.workPictureOf(review.Subject, e.Students[0].ID)}
			scene.Names = slices.Repeat([]text.Message{messages.Get("name.opponent")}, len(review.Game.Seats))
			if scene.Names[e.Seat] = text.Of(e.Students[0].Name); e.Match != "" {
				scene.Picture = s.Paths.Base + "/api/v1/matches/" + e.Match + "/picture?coarse"
			}
			shown.Frame = &table.Frame{Board: page.Board, Scene: scene}
		}
		page.Errors = append(page.Errors, shown)
	}
	page.Grades = gradesOf(review, review.Grades)
	return request.WritePage(w, r, http.StatusOK, pages.ReviewPage(s.Paths, page))
}

func gradesOf(review classroom.Review, grades []classroom.NamedGrade) (shown []pages.NamedGrade) {
	for _, g := range grades {
		shown = append(shown, pages.NamedGrade{ID: g.ID, Name: g.Name, Finish: string(g.Finish), Result: resultText(review.Game, g.Grade)})
	}
	return shown
}
