// Package templates draws the pages. Each is a function of a view type, which holds all that it may show.
package templates

import (
	"fmt"
	"net/url"
	"time"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/templates/boards"
)

// Site says where things are.
type Site struct {
	Base   string // the path that all others are under, without a last slash
	Assets string // the path of the embedded files
}

func (s Site) link(format string, args ...any) templ.SafeURL {
	return templ.SafeURL(s.Base + fmt.Sprintf(format, args...))
}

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

// Setup is the form for a new match.
type Setup struct {
	Board   *boards.Board
	Rules   templ.Component
	Values  url.Values // what the form holds
	Problem string
	Input   string // the name of the input that the problem is about, if it is about one
}

// Match is the page of a match.
type Match struct {
	Rules   templ.Component
	Frame   Frame
	Panel   Panel
	Plies   int
	Over    bool
	Studied bool          // its frames have the chart and the strategies' reasons
	Pace    time.Duration // of playing it back
}

// Frame is the table at one ply.
type Frame struct {
	Board     *boards.Board
	Scene     boards.Scene
	Headline  string
	Said      string
	Plates    []Plate
	Rival     *boards.Scene // its plate is the last
	Reasoning *Reasoning
}

// Reasoning is why a strategy made the last move.
type Reasoning struct {
	Strategy string
	Why      templ.Component // nil where there is nothing to say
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

// Plate is the name plate of a player.
type Plate struct {
	Name   string
	Score  string
	ToMove bool
	Won    bool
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
	Encore     string // a rival's match, to be played out after the viewer's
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

// Values of the set-up form that are not a preset's or a strategy's id.
const (
	OwnSettings = "own"
	Pasted      = "pasted"
	Friend      = "friend"
	SameScreen  = "here"
	Alone       = "alone"
)

// FieldInput is the name of a parameter's input in the set-up form.
func FieldInput(f games.Field) string { return "param." + f.Name }

func limits(f games.Field) string {
	high := boards.Number(f.Max)
	if f.Max == 1e18 {
		high = "10¹⁸"
	}
	switch f.Kind {
	case games.Integer:
		return fmt.Sprintf("From %s to %s.", boards.Number(f.Min), high)
	case games.Integers:
		return fmt.Sprintf("Up to %s numbers from %s to %s, with spaces between.", boards.Number(f.Items), boards.Number(f.Min), high)
	case games.Words:
		return fmt.Sprintf("Up to %s, with spaces between.", boards.Number(f.Items))
	default:
		return ""
	}
}
