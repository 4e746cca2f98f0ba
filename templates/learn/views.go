// Package learn draws the course, its lessons and its puzzles.
package learn

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// LearnChapter is one lesson of the course.
type LearnChapter struct {
	Board  *boards.Board
	Number int // counted from 1
	Idea   string
	About  string
	Steps  []LearnLink
	Next   LearnLink // the start of the next lesson; zero after the last
	Plan   []LearnEntry
}

// LearnLink leads to a page. Its path is without the site's base, and is also the name under which progress is kept.
type LearnLink struct{ Title, Path string }

// LearnEntry is one stretch of a class. The teacher's notes are HTML.
type LearnEntry struct {
	Start, Minutes           int
	Title                    string
	Say, Look, Misconception string
	Round                    LearnLink
}

// LearnStep is the page of a step or a puzzle.
type LearnStep struct {
	Chapter LearnChapter
	Path    string
	Level   int    // of a puzzle; 0 in a lesson
	Kind    string // read, pick, move or play
	Title   string
	Text    string // HTML
	Prompt  string
	Choices []string
	Hints   bool
	Frame   table.Frame
}

var learnLevels = [games.PuzzleLevels]string{"Easy", "Medium", "Hard"}

func (c LearnChapter) path() string { return "/learn/" + c.Board.Game.ID }

func (c LearnChapter) puzzles(level int) string { return fmt.Sprintf("%s/puzzles/%d", c.path(), level) }

// onward is where a step leads.
func (s LearnStep) onward() LearnLink {
	steps := s.Chapter.Steps
	next := 1 + slices.IndexFunc(steps, func(step LearnLink) bool { return step.Path == s.Path })
	switch {
	case s.Level > 0:
		return LearnLink{"Next puzzle", s.Chapter.puzzles(s.Level)}
	case next == len(steps):
		return LearnLink{"Finish", s.Chapter.path()}
	}
	return LearnLink{"Next", steps[next].Path}
}

// LearnKeepMaths gives a frame the sheet of an earlier scene, which a question was about. The board has moved on, and
// so is drawn without the marks of that maths.
func LearnKeepMaths(f table.Frame, asked boards.Scene) table.Frame {
	game, kept := f.Board, *f.Board
	kept.Explain = func(boards.Scene) templ.Component { return learnKeptMaths(game.Explain(asked)) }
	kept.Draw = func(s boards.Scene) templ.Component {
		s.Maths = nil
		return game.Draw(s)
	}
	f.Board, f.Scene.Maths = &kept, asked.Maths
	return f
}

// paired reports whether the choices fit two to a row on a phone.
func (s LearnStep) paired() bool {
	return len(s.Choices)%2 == 0 && !slices.ContainsFunc(s.Choices, func(choice string) bool { return len(choice) > 13 })
}

func learnBoards(course []LearnChapter) []*boards.Board {
	all := make([]*boards.Board, len(course))
	for i, chapter := range course {
		all[i] = chapter.Board
	}
	return all
}
