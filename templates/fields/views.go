// Package fields draws the inputs for a game's parameters.
package fields

import (
	"net/url"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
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

func limits(f games.Field) text.Message {
	high := text.Of(f.Max)
	if f.Max == 1e18 {
		high = text.Of("10¹⁸")
	}
	switch f.Kind {
	case games.Integer:
		return messages.Get("limits.integer", "min", f.Min, "max", high)
	case games.Integers:
		return messages.Get("limits.integers", "count", f.Items, "min", f.Min, "max", high)
	case games.Words:
		return messages.Get("limits.words", "count", f.Items)
	default:
		return text.Message{}
	}
}
