// Package boards is what the boards of all games share. Each has a folder below, and sees nothing but a view.
package boards

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
)

// Board is a game together with the way it looks.
type Board struct {
	Game    *games.Game
	Pace    time.Duration   // how long a strategy's move stays in sight before the next
	Sprites templ.Component // SVG definitions, put once on each page that shows the game
	Cover   templ.Component // the inside of a 320 × 200 picture for the home page
	// Workshop is the path of a page on which people invent their own rules for the game, if it has one.
	Workshop string
	Draw     func(Scene) templ.Component
	Tell     func(Scene) Words
	// Guide talks a newcomer through their first moves. It is also asked while the other player is to move.
	Guide func(Scene) Guide
	// Name puts a legal move into a few words, as in "Tilt left", that give nothing of its outcome away.
	Name func(move string) text.Message
	// Explain draws the sheet that stands beside the board under "Show the maths". Its scene has Maths.
	Explain func(Scene) templ.Component
	// Why puts a strategy's reasons for a move into words. The scene is the position before the move. The reasons may
	// come from an imported file, so they can be any JSON object. It returns nil where it can make nothing of them.
	Why func(before Scene, move string, reasons json.RawMessage) templ.Component
}

// Scene is one position to draw.
type Scene struct {
	View    games.View
	ID      string         // starts every element id, since a page may hold several boards
	Names   []text.Message // for each seat, what to call its player: [text.You], say
	Picture string         // the URL of the game's picture, if it has one
	Active  bool           // the viewer may move now
	Aside   bool           // a rival's board beside the viewer's own: only the pieces are wanted
	// Maths is what the game's coach worked out for this view, or nil. Whatever a board draws from it must be inside
	// an element that has an id and data-maths: the page keeps those in sight until the next position's maths arrives.
	Maths any
}

// Words say a position aloud.
type Words struct {
	Goal text.Message // how to win, short enough for one line on a phone
	Said text.Message // what just happened, or at the end why it ended as it did
	Ask  text.Message // what the player to move should do
}

// Guide has a tip to show before each of a player's first moves.
type Guide [3]Tip

// Tip explains a control or a rule. It never says which move is good, so a guided game still counts as unaided.
type Tip struct {
	Text text.Message
	At   string // a CSS selector for the parts of the table that it speaks of, which are lit
}

// WithView hands a board's functions the game's own view.
func WithView[V, R any](f func(Scene, V) R) func(Scene) R {
	return func(s Scene) R { return f(s, s.View.Value().(V)) }
}

// ElementID makes an element id. A piece keeps its id from move to move, which is what lets it slide rather than jump.
func (s Scene) ElementID(kind string, n int) string { return s.ID + "-" + kind + strconv.Itoa(n) }

// Coord writes a coordinate.
func Coord(x float64) string { return strconv.FormatFloat(x, 'g', 5, 32) }

// ViewBox is an SVG's attribute for a drawing that starts at the origin.
func ViewBox(width, height int) string {
	return "0 0 " + strconv.Itoa(width) + " " + strconv.Itoa(height)
}

// Translate is the SVG transform that places a piece which never moves.
func Translate(x, y int) string { return "translate(" + strconv.Itoa(x) + " " + strconv.Itoa(y) + ")" }

// At places a piece through CSS variables, so that a change of place is animated.
func At(x, y int) string { return "--x:" + strconv.Itoa(x) + ";--y:" + strconv.Itoa(y) }

// Playable makes an SVG element a button that plays a move.
func Playable(move, label string) templ.OrderedAttributes {
	return templ.OrderedAttributes{
		{Key: "data-move", Value: move}, {Key: "role", Value: "button"}, {Key: "tabindex", Value: "0"},
		{Key: "aria-label", Value: label},
	}
}
