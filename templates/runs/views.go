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
	History *History  // of one of the visitor's programs
	Runs    []Heading // the visitor's others
}

func (s Setup) hasRuns() bool { return s.History != nil || len(s.Runs) > 0 }

// formAnchor keeps a link within the form from leading back up to the runs.
func (s Setup) formAnchor() string {
	if s.hasRuns() {
		return "#arena-new"
	}
	return ""
}

// Heading says what a run is and how far it has come.
type Heading struct {
	ID            string
	Board         *boards.Board
	Game          text.Message // its title, with the run's parameters
	Title, State  text.Message
	Players       text.Message // who plays, if the title is a name
	Note, Commit  string
	HistoryQuery  string         // leads to the history that it is in, for a reader who may see that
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
	Resume    text.Message
	MayCancel bool
	Against   *Comparison
	Behind    text.Message // says that a still earlier version did better
	Others    []Option     // the versions that it can be paired with
	Seeds     *SeedTable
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
	Time                         text.Message
	Slow                         bool // its slowest game is near the limit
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
	Seed, Name     string
	Result, Detail text.Message
	Action         text.Message // what its button shows; nothing if there is no replay
	Query          url.Values
}

// Sweep is one strategy's results over the values of an option.
type Sweep struct {
	Title, Option text.Message
	Curve
}

// Curve is means in their intervals, joined from left to right.
type Curve struct {
	Axis  []Tick
	Stops []Stop
}

// Stop is one point of a [Curve].
type Stop struct {
	Tick
	Span  Span
	Value text.Message
	Peak  bool
}

// Comparison is a run against another version.
type Comparison struct {
	Entrant           text.Message // the one that is compared, if the run has several
	Finding, Evidence text.Message
	Mark              string
	Lead              int // 1 if it is better, -1 if it is worse
	Gains, Losses     []SeedRow
	Opens             bool   // those have replays
	Query             string // for opening one
}

// Option is a run in a list to choose from.
type Option struct {
	ID     string
	Title  text.Message
	Chosen bool
}

// SeedTable is one page of an entrant's seeds.
type SeedTable struct {
	About         text.Message
	Entrants      []Link // if there are several
	Columns       []Column
	Rows          []SeedRow
	Paired, Timed bool   // which columns it has
	Opens         bool   // its seeds have replays
	Query, Rival  string // for opening one
	Range         text.Message
	Before, After string // the queries of the pages on either side, if there are such
}

// Link leads to the same page with another query.
type Link struct {
	Text    text.Message
	Query   string
	Current bool
}

// Column is a heading of the table of seeds.
type Column struct {
	ID    string
	Title text.Message
	Query string // sorts by it; "" if it does not sort
	Sort  string // as aria-sort has it, if the table is sorted by it
}

// SeedRow is one seed. Its name is its input file's, if it has one.
type SeedRow struct {
	Seed, Name                          string
	Score, Verdict, Other, Change, Time text.Message
	Lead                                int // the sign of the change
	Slow                                bool
}

// History is a program's versions.
type History struct {
	Heading
	Measure      text.Message
	Trend        *Curve
	Versions     []Version // the latest first
	Timed, Mixed bool      // some have times; some played other seeds
}

// Version is one row of a [History].
type Version struct {
	ID, Query, Name, Note, Commit      string
	When, Seeds, Mean, Faults, Slowest text.Message
	Change, From, Finding              text.Message
	Mark                               string
	Lead                               int
	Best, OtherSeeds, Slow             bool
}

// The charts have no viewBox and are laid out in per cent, so that their text keeps the page's size at any width.

func across(place float64) string { return fmt.Sprintf("%.2f%%", 100*place) }

func down(place float64) string { return across(1 - place) }
