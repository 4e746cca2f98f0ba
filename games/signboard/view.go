package signboard

import (
	"encoding/json"
	"slices"

	"tiltyard/games/signboard/internal/jigsaw"
)

// Ending is why a game is over.
type Ending string

// The ways to end.
const (
	Restored   Ending = "restored"
	Done       Ending = "done" // the player stopped with the picture still broken
	OutOfSwaps Ending = "out-of-swaps"
)

// View is what the player knows: the pieces and where they lie, but not where they belong. Places count from 1, row
// by row from the top left, and a piece has the number of the place that it was dealt to.
type View struct {
	sheet  jigsaw.Sheet // as dealt
	layout []int        // the piece in each place, both from 0
	swaps  int
	last   move
	ending Ending
	homes  []int // only in the all-seeing view
}

// Grid is the number of pieces along a side.
func (v View) Grid() int { return v.sheet.Grid }

// PieceSide is the side of a piece in the game's picture, in pixels.
func (v View) PieceSide() int { return v.sheet.Side() }

// Place is where a piece lies.
func (v View) Place(piece int) int { return slices.Index(v.layout, piece-1) + 1 }

// Swaps is how many swaps have been made.
func (v View) Swaps() int { return v.swaps }

// Limit is the number of swaps at which the game ends.
func (v View) Limit() int { return 4 * len(v.layout) }

// Last gives the places that the last move swapped, or zeros if it was not a swap.
func (v View) Last() (first, second int) { return v.last.first, v.last.second }

// Ending is "" while the game goes on.
func (v View) Ending() Ending { return v.ending }

// Home is where a piece belongs. It is 0 unless the view is the all-seeing one.
func (v View) Home(piece int) int {
	if v.homes == nil {
		return 0
	}
	return v.homes[piece-1] + 1
}

// Fewest is the fewest swaps that undo the shuffle. It is 0 unless the view is the all-seeing one.
func (v View) Fewest() int { return fewestSwaps(v.homes) }

// MarshalJSON writes the view as the API sends it.
func (v View) MarshalJSON() ([]byte, error) {
	var last []int
	if v.last != (move{}) {
		last = []int{v.last.first, v.last.second}
	}
	return json.Marshal(struct {
		Grid      int    `json:"grid"`
		PieceSide int    `json:"piece_side"`
		Pieces    []int  `json:"pieces"`
		Swaps     int    `json:"swaps"`
		Limit     int    `json:"limit"`
		Last      []int  `json:"last,omitempty"`
		Ending    Ending `json:"ending,omitempty"`
		Homes     []int  `json:"homes,omitempty"`
		Fewest    int    `json:"fewest,omitempty"`
	}{v.Grid(), v.PieceSide(), fromOne(v.layout), v.swaps, v.Limit(), last, v.ending, fromOne(v.homes), v.Fewest()})
}

func fromOne(fromZero []int) []int {
	numbers := make([]int, len(fromZero))
	for i, n := range fromZero {
		numbers[i] = n + 1
	}
	return numbers
}
