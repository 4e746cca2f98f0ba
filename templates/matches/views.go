// Package matches draws the home page, the set-up form, a match, and the pages for watching.
package matches

import (
	"net/url"
	"time"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// Match is the page of a match.
type Match struct {
	Title   text.Message // of the game, with this match's parameters
	Rules   templ.Component
	Frame   table.Frame
	Panel   Panel
	First   int  // the earliest ply that the page may show
	Shown   *int // the frame's ply, if that is not the last
	Plies   int
	Over    bool
	Studied bool          // its frames have the chart and the strategies' reasons
	Pace    time.Duration // of playing it back
	Draft   string        // where to ask for the match to be stored, if it is not yet
}

// Review is the coach's account of a match.
type Review struct {
	ID      string
	Leading []Mistake // the few that mattered most, the greatest first
	Others  []Mistake // in the order of play
	Summary text.Message
	Account []AccountPart
}

// AccountPart is one of the amounts that add up to a score.
type AccountPart struct {
	Name, About       text.Message
	Amount, WithError text.Message
	Share             float64 // the length of its bar, from -1 to 1
}

// Mistake is one move in a [Review].
type Mistake struct {
	Ply, Seat            int
	Who, What, Cost, Why text.Message
	MayRetry             bool
}

// Result is the card that ends a match.
type Result struct {
	Headline text.Message
	Won      bool       // by the viewer
	Again    url.Values // the form for a new match like this one
	Next     url.Values // the same against a stronger opponent, or nil
	NextName text.Message
	Rematch  bool // playing the same deal is offered on the card, and not only under More
}

// Panel is all that can be done with a match as it stands.
type Panel struct {
	ID         string
	Board      *boards.Board
	Link       string       // for spectators
	Audience   text.Message // says who can open the link
	Private    bool         // others have still to play its deal, which no link should give them
	Position   *Position    // only on the page of a draft
	Invitation string
	Loopback   bool // the links work only on this machine
	Notes      []text.Message
	Next       string  // the match that the players went on to
	TakenBack  bool    // the next match is a branch of this one, and not a rematch
	Result     *Result // once the deal is open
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
	ID    string // the match being compared
	Rows  []ComparisonRow
	Notes []text.Message // why a strategy has two rows
}

// ComparisonRow is one row of a [Comparison].
type ComparisonRow struct {
	Name   text.Message
	Result text.Message
	Share  float64 // the length of its bar, from 0 to 1
	ID     string  // the strategy's match; "" for the match being compared
}
