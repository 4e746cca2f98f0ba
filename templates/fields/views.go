// Package fields draws the inputs for a game's parameters.
package fields

import (
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/templates/boards"
)

// Form is the form for a new match.
type Form struct {
	Board   *boards.Board
	Rules   templ.Component
	Values  url.Values // what the form holds
	Problem string
	Input   string // the name of the input that the problem is about, if it is about one
}

// Values of the set-up form that are not a preset's or a strategy's id.
const (
	OwnSettings = "own"
	Pasted      = "pasted"
	Friend      = "friend"
	SameScreen  = "here"
	Alone       = "alone"
)

// Input is the name of a parameter's input in the set-up form.
func Input(f games.Field) string { return "param." + f.Name }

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
