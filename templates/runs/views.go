// Package runs draws the arena's form and a run's results.
package runs

import (
	"fmt"
	"net/url"

	"tiltyard/templates/boards"
)

// ArenaSetup is the form for a new run, with the runs made so far.
type ArenaSetup struct {
	Boards  []*boards.Board
	Board   *boards.Board
	Values  url.Values // what the form holds
	Problem string
	Input   string // the name of the input that the problem is about, if it is about one
	Limits  string
	Runs    []ArenaHeading // the visitor's own
}

// ArenaHeading says what a run is and how far it has come.
type ArenaHeading struct {
	ID            string
	Board         *boards.Board
	Title, About  string
	State         string
	Done, Planned int
	Running       bool
}

// ArenaRun is the page of a run.
type ArenaRun struct {
	ArenaHeading
	Finding   string
	Problem   string
	MayCancel bool
	Again     url.Values // the form for a run like this one
	Measure   string
	Duel      bool
	Crowded   bool        // there are too many entrants for a full table
	Axis      []ArenaTick // of the intervals
	Entrants  []ArenaRow  // the best first
	Sweep     *ArenaSweep // if the entrants make one
	Bins      []ArenaTick // the histograms' axis
	BinsAbout string      // "" while there are no histograms
}

// ArenaTick is a mark on an axis. Places on a chart run from 0 to 1, rightwards and upwards.
type ArenaTick struct {
	At    float64
	Label string
}

// ArenaSpan is a mean in its interval, as places on a chart.
type ArenaSpan struct{ Low, Mean, High float64 }

// ArenaRow is all that is shown of one entrant.
type ArenaRow struct {
	Index                        int // among the run's entrants, which keeps its elements' ids as it changes rank
	Name, Value, Between, Faults string
	Span                         ArenaSpan
	Against                      []ArenaCell // each entrant, in the order of the rows
	Bars                         []ArenaTick // of its histogram: a height, and what it stands for
	Worst                        []ArenaSetback
	Alias                        string // what its replays call a program
	Folded                       bool   // its worst seeds are shown only on request
}

// ArenaCell is one entrant against another.
type ArenaCell struct {
	Value, Detail, Test string
	Lead                int // 1 if significantly ahead, -1 if significantly behind
}

// ArenaSetback is one of an entrant's worst seeds.
type ArenaSetback struct {
	Seed, Result, Detail string
	Action               string // what its button shows; "" if there is no replay
	Query                url.Values
}

// ArenaSweep is one strategy's results over the values of an option.
type ArenaSweep struct {
	Title, Option, About string
	Axis                 []ArenaTick
	Stops                []ArenaStop
}

// ArenaStop is one value of an [ArenaSweep].
type ArenaStop struct {
	ArenaTick
	Span  ArenaSpan
	Value string
	Peak  bool
}

// The charts have no viewBox and are laid out in per cent, so that their text keeps the page's size at any width.

func arenaAcross(place float64) string { return fmt.Sprintf("%.2f%%", 100*place) }

func arenaDown(place float64) string { return arenaAcross(1 - place) }
