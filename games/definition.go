// Package games is the contract between a game and whatever hosts it.
//
// A game is written once with its own types, as a [Definition]. [Define] erases those types, and a host then handles
// every [Game] alike: parameters are JSON, moves are text, and positions are values that never change.
package games

import (
	"image"
	"io"
	"io/fs"

	"tiltyard/games/text"
)

const (
	// MaxPlies is the number of moves at which a host stops a match that has not ended.
	MaxPlies = 2000
	// Nobody stands in for a seat: it has the turn once a game is over, and its view is a spectator's.
	Nobody = -1
)

// Info is what a host knows about a game without playing it.
//
// Its texts are English, as are those of its fields, presets and strategies. A game either writes them in place, or
// leaves them out and sets Messages and Files, from which [Define] fills them in. Pages use the methods whose names end
// in Text, such as [Info.TitleText], which work either way.
type Info struct {
	ID string // the game's name in URLs, the API and the command line
	// Messages is the game's catalogue. It has "title", "tagline", "origin" and "seat.ID"; "field.NAME.label" and
	// ".about"; "preset.ID.title" and ".about"; "strategy.ID.title" and ".about"; and for a strategy's option
	// "strategy.ID.NAME.label" and ".about".
	Messages *text.Bundle
	// Files is the game's folder, with rules/LANGUAGE.md, lesson/, and starters/editor.js and editor.py.
	Files fs.FS

	Title   string
	Tagline string // one sentence for the home page
	Origin  string // the contest or the author to credit
	Rules   string // the rules page, in Markdown
	Lesson  string // the interactive lesson, in YAML
	Starter string // a working bot in JavaScript, for the editor in the page
	// Version counts changes to the rules. It rises when stored moves would no longer lead to the same positions.
	// A host opens only matches of the version that it has, so raising it takes a migration of stored ones.
	Version int
	Seats   []string // a name for each seat, in playing order. With Messages, write the IDs of the names
	Fields  []Field
	Presets []Preset // a first visit gets the first
	// Opponent is the strategy that a first visit plays against, or beside.
	Opponent string
	// Ladder names the strategies that medals are won against, if that is not all of them. Each must be clearly stronger
	// than the one before.
	Ladder []string
	// Points says that scores are amounts. Without it a score is 1 for a win and 0 otherwise.
	Points bool
	// Chance says that luck keeps arriving while the game is played.
	Chance bool
	// Abreast says that a view shows the same part of the deal at a given ply whatever moves led there, so that a
	// rival on the same deal can be shown move for move without giving anything away.
	Abreast bool

	title, tagline, origin text.Message
	seats                  []text.Message
}

// Preset is a ready-made choice of parameters.
type Preset struct {
	ID     string
	Title  string
	About  string
	Params string // a JSON object
	Sample bool   // it is too small to win a medal on

	title, about text.Message
}

// Definition is a game in its own types: P its parameters, S a whole position, V what one seat sees of it, M a move.
//
// None of its functions may change an argument, and their errors are shown to players as they are.
type Definition[P, S, V, M any] struct {
	Info

	// Start sets up a game. The parameters are within the limits of their fields; Start checks how they go together.
	Start func(params P, seed uint64) (S, error)
	// Turn is the seat to move, or Nobody once the game is over.
	Turn func(S) int
	// Parse reads a move's text, and Format writes it in the one form that is stored.
	Parse  func(string) (M, error)
	Format func(M) string
	// Play returns the position after a move, or says why the move is illegal. The game is not yet over.
	Play func(S, M) (S, error)
	// View is what a seat, or Nobody, may know. It must not hold, even in unexported fields, anything more.
	View func(state S, seat int) V
	// Scores gives each seat's score so far. More is better.
	Scores func(S) []int64
	// Strategies run from the weakest, which is "random", to the strongest, which "best" stands for.
	Strategies []Strategy[V, M]

	// The abilities below are optional.

	// Variant names and states the rules that the parameters choose. They may be ones that Start refuses.
	Variant func(params P) Variant
	// Reveal is the all-seeing view, for games whose deal holds secrets.
	Reveal func(S) V
	// Load sets up a game whose deal is a contest's input file in place of a seed.
	Load func(params P, input io.Reader) (S, error)
	// Picture is for a game played on pixels: the image that its views refer to, and do not carry in their JSON.
	// It is the same at every ply.
	Picture func(V) image.Image
	// Shortest is the fewest plies in which the game can end, for games where that can exceed MaxPlies.
	Shortest func(S) int64
	// MaxScore is a score that no seat can pass on any deal, in a game whose scores are points.
	MaxScore func(params P) int64
	// Solve answers a contest's input file.
	Solve func(input io.Reader) (Solution, error)
	// SolveFolder answers an input that the contest gave as a folder of files.
	SolveFolder func(folder fs.FS) (Solution, error)
	// Paste reads the input that Solve takes as a position to play: the text of each field, by name.
	Paste func(input io.Reader) (map[string]string, error)
	// Speak acts as a contestant's program, reading the judge from in and answering on out, which is not buffered.
	// It calls newGame at the start of each case, and asks the function that it gets for each of that case's moves.
	Speak func(in io.Reader, out io.Writer, newGame func() func(V) M) error
	// Contest is the other side of Speak, and the contest's files.
	Contest Contest[S, V, M]
	// Coach explains, hints and reviews.
	Coach Coach[V, M]
}

// Solution is the answer to a contest's input.
type Solution struct {
	Text    string      // in the contest's format, ending in a newline
	Picture image.Image // set where the answer can also be looked at
	Unsure  bool        // the answer is a best guess, and the input gives reason to doubt it
}
