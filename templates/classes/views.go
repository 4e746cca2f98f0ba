// Package classes draws the pages of a class: the teacher's, the projector's and a student's.
package classes

import (
	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// Page is the empty page of a class, which its socket fills in.
type Page struct {
	Code      string
	Name      string // for its teacher
	Boards    []*boards.Board
	BotGame   *games.Game  // the game that a student writes a bot for, or nil
	Questions []Question   // that a teacher can ask
	MaxSwiss  int          // rounds of a tournament
	Life      text.Message // how long an idle class is kept
}

// Question is a step of a lesson.
type Question struct {
	Game, Step string
	Title      text.Message
}

// JoinStep is what the form for joining asks for.
type JoinStep int

// The steps of joining.
const (
	AskCode JoinStep = iota
	AskName
)

// Join is the form for joining a class.
type Join struct {
	Step             JoinStep
	Code, Name, Pass string
	Problem          text.Message
	Seated           string // the name under which this browser has a seat already
	// Why the browser has lost the seat that it had.
	Removed, HandedOver, CardReplaced, Deleted bool
	CardsOnly                                  bool // nobody can join by name
}

// Unreachable is a reason why phones cannot reach the site. The zero value is none.
type Unreachable int

// The reasons.
const (
	NotLetIn          Unreachable = iota + 1
	ListensOnLoopback             // and has no button to change that
	InContainer
	PublicLoopback
	NoNetwork
)

// Links is how people get to a class.
type Links struct {
	Code, Join, Teacher, Projector string
	Typed                          string // the address to type before the code
	Reach
}

// Reach is whether phones can get to the site, and by which of this computer's networks.
type Reach struct {
	Unreachable Unreachable
	Networks    []Network
	Buttons     string // where the laptop's own buttons post; "" in any other browser
	Pass        string // the query that ends their URLs, if they need one
}

// Network is an address of the computer that serves the site.
type Network struct {
	IP, Name string
	Chosen   bool // the QR code has it
	Reached  bool // a phone has come by it
}

// Heading is at the top of every page of a class.
type Heading struct {
	Round, Title text.Message
	Labels       []text.Message
	Paused       bool
	Covers       bool // a pause covers the page
}

// Task is what a round asks.
type Task struct {
	Text   templ.Component // or nil
	Prompt text.Message
}

// Tally is how a class voted.
type Tally struct {
	Title   text.Message
	Bars    []Bar
	Others  int // votes for what has no bar
	Judged  bool
	Explain templ.Component // or nil
}

// Bar is one answer in a [Tally].
type Bar struct {
	Name       text.Message
	Count      int
	Share      float64
	Right, Own bool
}

// Row is one line of standings.
type Row struct {
	Place             int // 0 for none
	Name, Grade       text.Message
	Unranked          text.Message // why it has no place
	Note              text.Message
	Share             float64
	Own               bool // it is the reader's, among others
	Student, Strategy bool // the whole class is neither, and nor is the reader
}

// Progress counts who has done what.
type Progress struct {
	Count, Of   int
	What        string // "answered", "finished", "seeds", "entered", "games" or "tasks"
	Turn, Turns int    // of a round in lockstep
}

// StudentState is what a student is told and can do, apart from the table.
type StudentState struct {
	Round                int
	Title, Says          text.Message
	Mood                 string          // "good", "bad" or ""
	Why                  templ.Component // or nil
	NoPoints             text.Message    // why the round gives none
	Missed, StoppedAfter int             // turns in lockstep
	Choices              []text.Message
	Chosen               string
	Tally                *Tally
	Standings            []Row
	Points               int
	Bot                  *Bot
	Entrant              *Entrant
	Match                string // that they are playing
	Review               string // a match that is over
	MayHelp              bool
	UndoTo               *int
}

// Bot is how far a student's bot has got.
type Bot struct {
	Played, Seeds int
	Practice      string // the path of the editor, at the round's settings
	Program       string // the path of the [ProgramPage], if the game takes programs
}

// Projection is what the projector shows, apart from the table.
type Projection struct {
	Lobby, Locked bool
	Names         []string
	Choices       []text.Message
	Progress      *Progress
	Tally         *Tally
	Verdict, How  text.Message // of a tournament
	Rows          []Row
	Joined        int
	More          int // students who are not among the rows or the names
	StoppedAfter  int // turns in lockstep
}

// Control is what a teacher can do in the latest round.
type Control struct {
	Round                  int
	Prompt                 text.Message
	Buttons                []Button
	Paused, MayTime, Timed bool
	Progress               *Progress
	Tally                  *Tally
}

// Button gives a command.
type Button struct {
	ID      string
	Label   text.Message
	Primary bool
	Command any // its JSON is what is sent
}

// Switches is a teacher's settings.
type Switches struct {
	Hints, Undo, Lockstep, Locked, HideNames, Rehearsing bool
	Show                                                 string
	Language                                             text.Language
}

// Plan is the plan that a teacher has open.
type Plan struct {
	ID      string
	Own     bool // its reader can edit it
	Choices []PlanChoice
	Entries []Entry
}

// PlanChoice is a plan that can be opened.
type PlanChoice struct {
	ID    string
	Title text.Message
}

// Entry is one stretch of a [Plan]. A note that it lacks is nil.
type Entry struct {
	From, Minutes            int
	Title, Kind              text.Message
	Lacks                    text.Message // what keeps it from being started
	Say, Look, Misconception templ.Component
	Current                  bool
}

// Tile is one student in the teacher's grid.
type Tile struct {
	ID, Points              int
	Name, Status, Match     string
	StatusLabel, Says, Note text.Message
	Simulated, Paired       bool
}

// Count is how many students have one status.
type Count struct {
	Status   string
	Students int
}

// Pass hands a student's seat to another phone.
type Pass struct {
	Name, Pass string
	Link       string
}

// Standings is the grades of a round that is over, as its teacher sees them.
type Standings struct {
	Verdict, How text.Message // of a tournament
	Rows         []Row
	StoppedAfter int // turns in lockstep
	Folded       bool
}

// MistakeMap is the map of a round's mistakes.
type MistakeMap struct {
	Round    int
	Mistakes []Mistake
	Others   int // students whose mistakes are not shown
	Done     bool
}

// Mistake is a first losing move, with all who made it.
type Mistake struct {
	Frame               table.Frame // the position before it
	Ply, Student, Count int
	Who, Move, Why      text.Message
}
