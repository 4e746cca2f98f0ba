// Package ladder draws the home page, the ladders, the daily deal and challenges.
package ladder

import (
	"cmp"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// Home is the home page. What is nil is left out.
type Home struct {
	Unfinished, Finished OwnList
	Ladders              []Ladder
	Next                 *Ladder // the one to climb now
	Daily                Day
	Lesson               *Lesson
	Answered             *Answered
	Medals               int
}

// returning reports whether the visitor has anything to come back to.
func (h Home) returning() bool {
	return len(h.Unfinished.Lines) > 0 || len(h.Finished.Lines) > 0 || h.Medals > 0 || h.Lesson != nil
}

func (h Home) boards() []*boards.Board {
	all := make([]*boards.Board, len(h.Ladders))
	for i, l := range h.Ladders {
		all[i] = l.Board
	}
	return all
}

// OwnList is one page of a list of a visitor's matches.
type OwnList struct {
	Name  string // of the list's heading, and of its page's number in the query
	Lines []table.Line
	Page  int // from 1
	More  bool
}

// Lesson is one that is half done.
type Lesson struct {
	Board *boards.Board
	Idea  text.Message
	Path  string // of its first open step
	Left  int    // steps
}

// Answered is a challenge of the visitor's that friends have played.
type Answered struct {
	Board   *boards.Board
	ID      string
	Answers int
}

// Ladder is a visitor's ladder in one game.
type Ladder struct {
	Board *boards.Board
	Rungs []Rung // the weakest first
	Bests []Best
}

// Next is the rung to try now, or nil once every medal is won.
func (l Ladder) Next() *Rung {
	if i := slices.IndexFunc(l.Rungs, func(r Rung) bool { return r.Next }); i >= 0 {
		return &l.Rungs[i]
	}
	return nil
}

// opponent is whom a press on Play meets.
func (l Ladder) opponent() *Rung { return cmp.Or(l.Next(), &l.Rungs[len(l.Rungs)-1]) }

// count says how many of the medals are won.
func (l Ladder) count() text.Message {
	won := slices.DeleteFunc(slices.Clone(l.Rungs), func(r Rung) bool { return !r.Won })
	return messages.Get("ladder.count", "won", len(won), "count", len(l.Rungs))
}

// Rung is one opponent on a [Ladder].
type Rung struct {
	games.StrategyInfo
	Won     bool
	MatchID string // in which it was won, or ""
	Next    bool
}

// Best is a visitor's highest score on a preset.
type Best struct {
	Preset  games.Preset
	Score   int64
	MatchID string // or ""
}

// Standing is where one result stands on a ladder.
type Standing struct {
	Ladder     Ladder
	Rung       int  // the opponent's, or -1
	Fresh      bool // this result won the rung's medal
	Says, Best text.Message
}

// Day is a visitor's daily deal.
type Day struct {
	Board   *boards.Board
	Date    string
	Left    time.Duration // until the next deal
	Players int           // who have a score
	Streak  int

	MatchID       string // "" until they start
	Playing, Late bool
	Place         int // 0 without a score
	Score         int64
	Strategies    []Showing // the highest first
	Link          string    // to the daily deal's page
}

// Showing is a strategy's score on a day's deal.
type Showing struct {
	Name    text.Message
	Score   int64
	MatchID string
}

// ahead counts the strategies that the visitor has not beaten.
func (d Day) ahead() int {
	return len(slices.DeleteFunc(slices.Clone(d.Strategies), func(s Showing) bool { return s.Score < d.Score }))
}

// Challenge is the page of a challenge.
type Challenge struct {
	Board *boards.Board
	Dare  text.Message

	Own     bool // the visitor made it
	Link    string
	Answers []Answer

	Playing bool    // the visitor's answer goes on
	Answer  *Answer // theirs, once it has ended
}

// Answer is a match in which a challenge was taken up.
type Answer struct {
	MatchID, OriginalID string
	Result, Target      text.Message // its own, and the original's
	Lead                int          // above 0 if it is the better of the two
	Helped              bool
	When                text.Message
}
