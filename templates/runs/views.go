// Package runs draws the arena's form and a run's results.
package runs

import (
	"fmt"
	"net/url"

	"tiltyard/games/text"
	"tiltyard/templates/boards"
)

// Setup is the form for a new run, with the runs made so far.
type Setup struct {
	Boards  []*boards.Board
	Board   *boards.Board
	Values  url.Values // what the form holds
	Problem string
	Input   string // the name of the input that the problem is about, if it is about one
	Limits  text.Message
	Runs    []Heading // the visitor's own
}

// Heading says what a run is and how far it has come.
type Heading struct {
	ID            string
	Board         *boards.Board
	Game          text.Message // its title, with the run's parameters
	Title, State  text.Message
	Params        []string       // as the command line names them, unless they are a preset's
	Facts         []text.Message // the preset, the seeds and so on
	Done, Planned int
	Running       bool
}

// Run is the page of a run.
type Run struct {
	Heading
	Finding   text.Message
	Problem   text.Message
	MayCancel bool
	Again     url.Values // the form for a run like this one
	Measure   text.Message
	Duel      bool
	Crowded   bool         // there are too many entrants for a full table
	Axis      []Tick       // of the intervals
	Entrants  []Row        // the best first
	Sweep     *Sweep       // if the entrants make one
	Bins      []Tick       // the histograms' axis
	BinsAbout text.Message // nothing while there are no histograms
}

// Tick is a mark on an axis. Places on a chart run from 0 to 1, rightwards and upwards.
type Tick struct {
	At    float64
	Label text.Message
}

// Span is a mean in its interval, as places on a chart.
type Span struct{ Low, Mean, High float64 }

// Row is all that is shown of one entrant.
type Row struct {
	Index                        int // among the run's entrants, which keeps its elements' ids as it changes rank
	Name, Value, Between, Faults text.Message
	Span                         Span
	Against                      []Cell // each entrant, in the order of the rows
	Bars                         []Tick // of its histogram: a height, and what it stands for
	Worst                        []Setback
	Alias                        text.Message // what its replays call a program
	Folded                       bool         // its worst seeds are shown only on request
}

// Cell is one entrant against another.
type Cell struct {
	Value, Test text.Message
	Seeds       [3]int // on which it was ahead, level and behind
	Lead        int    // 1 if significantly ahead, -1 if significantly behind
}

// Setback is one of an entrant's worst seeds.
type Setback struct {
	Seed           string
	Result, Detail text.Message
	Action         text.Message // what its button shows; nothing if there is no replay
	Query          url.Values
}

// Sweep is one strategy's results over the values of an option.
type Sweep struct {
	Title, Option text.Message
	Axis          []Tick
	Stops         []Stop
}

// Stop is one value of an [Sweep].
type Stop struct {
	Tick
	Span  Span
	Value text.Message
	Peak  bool
}

// The charts have no viewBox and are laid out in per cent, so that their text keeps the page's size at any width.

func across(place float64) string { return fmt.Sprintf("%.2f%%", 100*place) }

func down(place float64) string { return across(1 - place) }
