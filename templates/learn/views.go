// Package learn draws the course, its lessons and its puzzles.
package learn

import (
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// Lesson is one lesson of the course.
type Lesson struct {
	Board       *boards.Board
	Number      int // counted from 1
	Idea, About text.Message
	Steps       []Link
	Next        Link   // the start of the next lesson; zero after the last
	PuzzleQuery string // ends each link to a puzzle, where those keep some rules
}

// Link leads to a page. Its path is without the site's base, and is also the name under which progress is kept.
type Link struct {
	Title text.Message
	Path  string
}

// Prose is some paragraphs, or none.
type Prose interface {
	templ.Component
	IsZero() bool
}

// Entry is one stretch of a class, with the teacher's notes.
type Entry struct {
	From, To                 int // minutes into the class
	Title                    text.Message
	Say, Look, Misconception Prose
	Activity                 Link
}

// Step is the page of a step or a puzzle.
type Step struct {
	Lesson        Lesson
	Path          string
	Level         int    // of a puzzle; 0 in a lesson
	Kind          string // read, pick, fill, move or play
	Title, Prompt text.Message
	Text          Prose
	Choices       []text.Message
	Table         *Table // of a fill
	Hints         bool
	Frame         table.Frame
}

func (l Lesson) path() string { return "/learn/" + l.Board.Game.ID }

func (l Lesson) puzzles(level int) string { return fmt.Sprintf("%s/puzzles/%d", l.path(), level) }

// numbered puts the lesson's number before a name for it.
func (l Lesson) numbered(title text.Message) text.Message {
	return messages.Get("lesson.numbered", "number", l.Number, "title", title)
}

// onward is where a step leads.
func (s Step) onward() Link {
	steps := s.Lesson.Steps
	next := 1 + slices.IndexFunc(steps, func(step Link) bool { return step.Path == s.Path })
	switch {
	case s.Level > 0:
		return Link{messages.Get("step.next-puzzle"), s.Lesson.puzzles(s.Level) + s.Lesson.PuzzleQuery}
	case next == len(steps):
		return Link{messages.Get("step.finish"), s.Lesson.path()}
	}
	return Link{messages.Get("step.next"), steps[next].Path}
}

// KeepMaths gives a frame the sheet of an earlier scene, which a question was about. The board has moved on, and
// so is drawn without the marks of that maths.
func KeepMaths(f table.Frame, asked boards.Scene) table.Frame {
	game, kept := f.Board, *f.Board
	kept.Explain = func(boards.Scene) templ.Component { return keptMaths(game.Explain(asked)) }
	kept.Draw = func(s boards.Scene) templ.Component {
		s.Maths = nil
		return game.Draw(s)
	}
	f.Board, f.Scene.Maths = &kept, asked.Maths
	return f
}

// paired reports whether the choices fit two to a row on a phone.
func (s Step) paired(ctx context.Context) bool {
	tooLong := func(choice text.Message) bool { return choice.Width(ctx) > 13 }
	return len(s.Choices)%2 == 0 && !slices.ContainsFunc(s.Choices, tooLong)
}

func boardsOf(course []Lesson) []*boards.Board {
	all := make([]*boards.Board, len(course))
	for i, l := range course {
		all[i] = l.Board
	}
	return all
}
