// Package matches draws the home page, the set-up form, a match, and the pages for watching.
package matches

import (
	"net/url"
	"time"

	"github.com/a-h/templ"

	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// Recent is one line in the list of a visitor's matches.
type Recent struct {
	ID       string
	Board    *boards.Board
	Players  string
	State    string
	When     string
	YourMove bool
	Beside   string // a match that it is shown beside
}

// OwnMatches is one page of a list of a visitor's matches.
type OwnMatches struct {
	Name  string // of the list's heading, and of its page's number in the query
	Lines []Recent
	Page  int // from 1
	More  bool
}

// Match is the page of a match.
type Match struct {
	Rules   templ.Component
	Frame   table.Frame
	Panel   Panel
	Plies   int
	Over    bool
	Studied bool          // its frames have the chart and the strategies' reasons
	Pace    time.Duration // of playing it back
}

// Review is the coach's account of a match, on its end screen.
type Review struct {
	ID       string
	Summary  string
	Account  []Part
	Mistakes []Mistake
}

// Part is one of the amounts that add up to a score.
type Part struct {
	Name, About, Amount string
	Share               float64 // the length of its bar, from -1 to 1
}

// Mistake is one move in a [Review].
type Mistake struct {
	Ply, Seat      int
	Who, Cost, Why string
	MayRetry       bool
}

// Panel is all that can be done with a match as it stands.
type Panel struct {
	ID         string
	Board      *boards.Board
	Link       string // for spectators
	Audience   string // says who can open the link
	Invitation string
	Loopback   bool // the links work only on this machine
	Notes      []string
	Next       string // the match that the players went on to
	NextLabel  string
	Again      url.Values // the form for a new match like this one
	Seed       string
	RivalID    string // a rival's match, to be played out after the viewer's
	Class      string // the path of the class that a student plays it in
	Retry      *int   // in a branch, the ply at which it began

	Open, Seated, InClass                  bool
	MayAuto, MayUndo, MayBranch, MayResign bool
	MayHelp, MayList, Listed               bool
}

// Comparison sets a result beside those of the strategies.
type Comparison struct {
	ID      string // the match being compared
	Caption string
	Rows    []Standing
	Notes   []string // why a strategy has two rows
}

// Standing is one row of a [Comparison].
type Standing struct {
	Name   string
	Result string
	Share  float64 // the length of its bar, from 0 to 1
	ID     string  // the strategy's match; "" for the match being compared
}
