// Package classes draws the pages of a class: the teacher's, the projector's and a student's.
package classes

import (
	"time"

	"tiltyard/games"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// ClassPage is the empty page of a class, which its socket fills in.
type ClassPage struct {
	Code      string
	Boards    []*boards.Board
	Desk      *games.Game     // the game that a student writes a bot for, or nil
	Questions []ClassQuestion // that a teacher can ask
	Life      string          // how long an idle class is kept
}

// Classes is the page on which a class is made or joined.
type Classes struct {
	Taught  []TaughtClass
	Life    string // how long an idle class is kept
	Deleted bool   // the visitor comes from a class that has been deleted
}

// TaughtClass is one of a teacher's classes.
type TaughtClass struct {
	Code   string
	GoesAt time.Time // when it will be deleted; zero unless it has long been idle
}

// ClassQuestion is a step of a lesson.
type ClassQuestion struct{ Game, Step, Title string }

// JoinStep is what the form for joining asks for.
type JoinStep int

// The steps of joining.
const (
	AskCode JoinStep = iota
	AskName
)

// Join is the form for joining a class.
type Join struct {
	Step                      JoinStep
	Code, Name, Pass, Problem string
	Seated                    string // the name under which this browser has a seat already
	// Why the browser has lost the seat that it had.
	Removed, HandedOver, Deleted bool
}

// Unreachable is a reason why phones cannot reach the site. The zero value is none.
type Unreachable int

// The reasons.
const (
	ListensOnLoopback Unreachable = iota + 1
	PublicLoopback
	NoNetwork
)

// ClassLinks is how people get to a class.
type ClassLinks struct {
	Code, Join, Teacher, Projector string
	Typed                          string // the address to type before the code
	Others                         []string
	Unreachable                    Unreachable
}

// QR is a QR code as a path, a unit to a module.
type QR struct {
	Size int
	Path string
}

// ClassHeading is at the top of every page of a class.
type ClassHeading struct {
	Round, Title string
	Labels       []string
	Paused       bool
	Curtain      bool // a pause covers the page
}

// ClassTask is what a round asks. Its text is HTML.
type ClassTask struct{ Text, Prompt string }

// ClassTally is how a class voted.
type ClassTally struct {
	Title   string
	Bars    []ClassBar
	Others  int // votes for what has no bar
	Judged  bool
	Explain string // HTML
}

// ClassBar is one answer in a [ClassTally].
type ClassBar struct {
	Name       string
	Count      int
	Share      float64
	Right, Own bool
}

// ClassRow is one line of standings.
type ClassRow struct {
	Place              int // 0 for none
	Name, Result, Note string
	Share              float64
	Strategy           bool
}

// ClassProgress counts who has done what.
type ClassProgress struct {
	Count, Of   int
	What        string
	Turn, Turns int // of a round in lockstep
}

// ClassSeat is what a student is told and can do, apart from the table.
type ClassSeat struct {
	Round                int
	Title, Says, Mood    string
	Why                  string // HTML
	NoPoints             string // why the round gives none
	Missed, StoppedAfter int    // turns in lockstep
	Choices              []string
	Chosen               string
	Tally                *ClassTally
	Standings            []ClassRow
	Points               int
	Bot                  *ClassBot
	Match                string // that they are playing
	Review               string // a match that is over
	MayHelp              bool
	UndoTo               *int
}

// ClassBot is how far a student's bot has got.
type ClassBot struct {
	Game          string
	Played, Seeds int
}

// Projection is what the projector shows, apart from the table.
type Projection struct {
	Lobby, Locked  bool
	Names, Choices []string
	Progress       *ClassProgress
	Tally          *ClassTally
	Rows           []ClassRow
	Joined         int
	More           int // students who are not among the rows or the names
	StoppedAfter   int // turns in lockstep
}

// ClassControl is what a teacher can do in the latest round.
type ClassControl struct {
	Round                  int
	Prompt                 string
	Buttons                []ClassButton
	Paused, MayTime, Timed bool
	Progress               *ClassProgress
	Tally                  *ClassTally
}

// ClassButton gives a command.
type ClassButton struct {
	Label   string
	Command map[string]any
}

// ClassSwitches is a teacher's settings.
type ClassSwitches struct {
	Hints, Undo, Lockstep, Locked, HideNames, Rehearsing bool
	Show                                                 string
}

// ClassPlan is the plan that a teacher has open.
type ClassPlan struct {
	Game    string
	Choices [][2]string // a game's id, and its plan's title
	Entries []ClassEntry
}

// ClassEntry is one stretch of a [ClassPlan]. Its notes are HTML.
type ClassEntry struct {
	From, Minutes            int
	Title, Kind              string
	Say, Look, Misconception string
	Current                  bool
}

// ClassTile is one student in the teacher's grid.
type ClassTile struct {
	ID, Points                      int
	Name, Status, Says, Note, Match string
	Simulated, Paired               bool
}

// ClassCount is how many students have one status.
type ClassCount struct {
	Status   string
	Students int
}

// ClassPass hands a student's seat to another phone.
type ClassPass struct {
	Name, Pass string
	QR         QR
}

// ClassStandings is the results of a round that is over, as its teacher sees them.
type ClassStandings struct {
	Rows         []ClassRow
	StoppedAfter int // turns in lockstep
	Folded       bool
}

// ClassStudy is the map of a round's mistakes.
type ClassStudy struct {
	Round    int
	Mistakes []ClassMistake
	Others   int // students whose mistakes are not shown
	Done     bool
}

// ClassMistake is a first losing move, with all who made it.
type ClassMistake struct {
	Frame               table.Frame // the position before it
	Ply, Student, Count int
	Who, Move, Why      string
}
