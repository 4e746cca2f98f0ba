// Package plans draws the pages on which a teacher makes her own plans.
package plans

import (
	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// New is the page on which a plan is begun.
type New struct {
	Lessons     []Lesson
	FileProblem string
}

// Lesson is a built-in plan that can be copied.
type Lesson struct {
	Board *boards.Board
	Idea  text.Message
}

// Editor is a plan with one of its activities open.
type Editor struct {
	ID, Title         string
	Name              text.Message // the title, or what stands in for one
	Revision, Minutes int
	Outline           []Entry
	Boards            []*boards.Board // of all the games
	Open              *Activity       // nil while the plan is empty
	Share             string          // the link that copies it, or ""
	ShareIsLocal      bool            // that link leads to the teacher's own computer
	Classes           []Class
	During            *Class // that the teacher came from, to make a round on the spot
}

// Entry is one line of a plan's outline.
type Entry struct {
	ID                string
	Title, Game, Kind text.Message
	From, Minutes     int
	Unfinished        bool
}

// Class is one of the teacher's classes.
type Class struct{ Code, Name string }

// Activity is the one that is being edited. A part that its kind has no use for is nil.
type Activity struct {
	ID, Path, Kind, Title, Against  string
	Game                            *games.Game
	Kinds                           []string // that the game suits
	UsualTitle, Lacks               text.Message
	Minutes, Level, Seeds, MaxSeeds int
	Swiss, MaxSwiss                 int
	Say, Look, Misconception        string
	Held                            string // what the page sends back as it is

	Step     *Step
	Words    *Words
	Settings *Settings
	Table    *table.Frame

	Ply, Plies        int    // of the position, among the moves that can be stepped through
	Dealt             bool   // another deal would give another game
	Fresh, MayBeFresh bool   // each round gets a deal of its own
	Practice          bool   // its deal is fixed and has secrets, so a round gives no points
	Coach             string // where to ask what the coach makes of the position, or ""
}

// Step is a step of a lesson, which cannot be changed until it has been copied.
type Step struct {
	Title, Prompt text.Message
	Text          templ.Component
	Choices       []text.Message
}

// Words are what students are told and asked.
type Words struct {
	Asks                       bool
	Text, Prompt, Explain      string
	UsualPrompt                text.Message
	Choices                    []Choice
	Maths, Board               bool
	MayHideBoard, MayAddChoice bool
}

// Choice is one answer to a question.
type Choice struct {
	Text  string
	Right bool
	Why   string
}

// Settings are a game's parameters, with the id of the preset that they equal.
type Settings struct {
	Params games.Params
	Preset string
	Rules  text.Message // that they make
}

// Coach is what the coach makes of a position.
type Coach struct {
	Asks          bool // the position is a question's
	Wins, Loses   bool // whoever is to move does, with the best play on both sides
	Best, Problem text.Message
	Right         []text.Message
	Wrong         []Mistake
}

// Mistake is a wrong answer, with what its student is told.
type Mistake struct{ Move, Why text.Message }
