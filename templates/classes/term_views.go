package classes

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// DueLayout is how a form's field has a date and a time.
const DueLayout = "2006-01-02T15:04"

// Class names the class that a page is about.
type Class struct{ Code, Name string }

// Roster is the page of a class's students.
type Roster struct {
	Class
	Members []Member
	Locked  bool
	Life    text.Message
	Pasted  string   // a list, as it was pasted
	Names   []string // that were found in it, for the teacher to check
	Problem text.Message
}

// Member is one student.
type Member struct {
	ID      int
	Name    string
	Card    string // "" if they have none
	Devices int
}

func (r Roster) cards() (n int) {
	for _, m := range r.Members {
		if m.Card != "" {
			n++
		}
	}
	return n
}

// Cards is a page of cards to print.
type Cards struct {
	Class
	Links Links
	Local bool // the address works only on this network
	Cards []Card
}

// Card lets one student in, by its code or by a link that holds it.
type Card struct{ Name, Code, Link string }

// Homework is one line of a list.
type Homework struct {
	ID                       int
	Title                    text.Message
	Due                      time.Time
	Tasks, Done, Missed      int // a task is missed once it can no longer be done
	Students                 int // 0 for the whole class
	Closed, InClass, Overdue bool
}

// late reports whether it is overdue, and the student can still do some of it.
func (h Homework) late() bool { return h.Overdue && h.Done+h.Missed < h.Tasks }

// Planner is the page on which a teacher sets homework.
type Planner struct {
	Class
	Homework                   []Homework
	Games                      []*games.Game // that have puzzles
	Lessons, Plans             []Option
	Bots                       BotChoices
	MostPuzzles, LessonPuzzles int
	Local                      bool
	Form                       url.Values
	Problem                    text.Message
}

// Option is one of a menu.
type Option struct {
	Value string
	Label text.Message
}

func levelsOf(game *games.Game) (levels []Option) {
	for level := 1; level <= games.PuzzleLevels; level++ {
		label := messages.Get("homework.level", "game", game.TitleText(), "level", level)
		if idea := game.PuzzleIdea(level); !idea.IsZero() {
			label = messages.Get("homework.level.idea", "game", game.TitleText(), "level", level, "idea", idea)
		}
		levels = append(levels, Option{fmt.Sprint(game.ID, " ", level), label})
	}
	return levels
}

// Assignment is a teacher's page of one piece of homework.
type Assignment struct {
	Homework
	Grid    Grid
	Tables  []BotTable
	JustSet bool
	LeftOut int    // activities of its plan
	Link    string // for students
	Local   bool
}

// OwnHomework is a student's list.
type OwnHomework struct {
	Class
	Student        string
	ToDo, Finished []Homework
	HasCard, Local bool
}

// Exercise is a task, and what is said of a student's work on it.
type Exercise struct {
	Board         *boards.Board
	Frame         *table.Frame // nil without a position
	Title, Prompt text.Message
	Text          templ.Component
	Choices       []text.Message
	Bots          *BotWork // nil unless a bot plays it

	Finish                 string // a code, or "" until it is done
	Score                  int64
	Answer                 text.Message
	Right                  []text.Message
	Why, Explain           templ.Component
	Slip                   int // the number of the move that Why is about, in a game
	Hinted, Late, Withheld bool
}

// moodOf is the class that colours a finish.
func moodOf(finish string) string {
	return map[string]string{"right": "good", "won": "good", "wrong": "bad", "lost": "bad"}[finish]
}

// OwnTask is a student's page of one task.
type OwnTask struct {
	Exercise
	Code, Student string
	Homework      Homework
	Number, Next  int      // from 1. Next is 0 once all are done
	Finishes      []Finish // of every task
	Asks          string   // read, pick, move or play
	Ply           int
	Open, MayHint bool
}

// Finish is how a task ended.
type Finish struct {
	Code  string
	Label text.Message
}

// Grid is students by activities.
type Grid struct {
	Class
	OneAssignment bool
	Spans         []Span
	Columns       []Column
	Rows          []GridRow
}

// Span is the heading of some columns: a piece of homework, or the rounds of a day.
type Span struct {
	Homework int // 0 for rounds
	Title    text.Message
	Date     time.Time
	Columns  int
}

// Column is one activity.
type Column struct {
	Activity, Number int
	Title, Game      text.Message
}

// GridRow is one student.
type GridRow struct {
	ID                   int
	Name                 string
	Right, Answers, Done int
	Misses               text.Message // the first of the ideas that they keep missing
	Marks                []*Mark      // nil where the activity was not theirs
}

// Mark is what a cell shows.
type Mark struct{ Class, Sign, Label string }

// Term is the page of the grid.
type Term struct {
	Grid    Grid
	Student *GridRow // if it is about one
	Missed  []Missed
	Earlier int  // where the next page begins, or 0
	Paged   bool // it is not the first
}

// Missed is an idea that students keep missing.
type Missed struct {
	Game     string
	Level    int
	Params   string
	Name     text.Message
	Students []Misser
	Of       int
	Practice int // homework on it that they have been set, or 0
}

// Misser is one of those students, with their latest answers on it.
type Misser struct {
	ID             int
	Name           string
	Wrong, Answers int
}

func (m Missed) ids() string {
	ids := make([]string, len(m.Students))
	for i, s := range m.Students {
		ids[i] = strconv.Itoa(s.ID)
	}
	return strings.Join(ids, " ")
}

// Subject is the activity that a teacher looks back at.
type Subject struct {
	Class
	Board            *boards.Board
	Activity, Number int
	Title            text.Message
	Round, Homework  int // one is 0
	Set              text.Message
	Date             time.Time
}

// Work is one student's.
type Work struct {
	Subject
	StudentID  int
	Student    string
	Set        bool // it was theirs to do
	Result     text.Message
	FinishedAt time.Time
	Exercise   *Exercise
	Ply, Plies int
}

// Review is the whole class's.
type Review struct {
	Subject
	Asks, Mapped bool
	Question     *Exercise // if all had the same
	Errors       []Error
	Grades       []NamedGrade
}

// Error is a wrong answer or a losing move, with all who made it.
type Error struct {
	Frame    *table.Frame
	Answer   text.Message
	Ply      int
	Why      templ.Component
	Students []NamedGrade
}

// NamedGrade is how it went for one student.
type NamedGrade struct {
	ID           int
	Name, Finish string
	Result       text.Message
}

// Worksheet is two versions and their key.
type Worksheet struct {
	Class
	Title    text.Message
	Number   int
	Boards   []*boards.Board
	Versions [2][]Problem
	Differ   bool
	LeftOut  []text.Message
	Another  string // the path of one with new puzzles
}

// Problem is one task on paper.
type Problem struct {
	Exercise
	Number int            // 0 for a text that asks nothing
	Puzzle bool           // the top of the sheet says what to do
	Rules  []text.Message // of its variant of the game
	Key    Exercise
}

// printed is the versions that are worth printing.
func (w Worksheet) printed() [][]Problem {
	if !w.Differ {
		return w.Versions[:1]
	}
	return w.Versions[:]
}

// zoneName is the name of a time's zone, or for one without a name its offset.
func zoneName(t time.Time) text.Message {
	if name := t.Location().String(); name != "" {
		return text.Of(name)
	}
	return messages.Get("homework.move.offset", "offset", t.Format("-07:00"))
}
