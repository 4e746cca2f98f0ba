package lottery

import "slices"

// Ending says how a draw turns out for the player.
type Ending string

// The endings.
const (
	Won    Ending = "won"
	Tied   Ending = "tied"   // several vases share the fewest tokens
	Absent Ending = "absent" // the emptiest vase lacks the player's token
	Caught Ending = "caught" // some number is in the emptiest vase twice
)

// Draw is the vases, opened.
type Draw struct {
	Tokens [][]int `json:"tokens"`            // for each vase, ascending
	Fewest []int   `json:"emptiest"`          // the vases with the fewest tokens, counted from 1
	Ending Ending  `json:"verdict,omitempty"` // only after the last day
	Twice  int     `json:"twice,omitempty"`   // the number that gave a Caught player away
}

// open shows the vases as they stand, and after the last day holds the draw.
func open(s state) *Draw {
	d := &Draw{Tokens: make([][]int, s.seen.Vases)}
	for i := range d.Tokens {
		d.Tokens[i] = s.contents(i + 1)
	}
	emptiest := slices.MinFunc(d.Tokens, func(a, b []int) int { return len(a) - len(b) })
	for i, tokens := range d.Tokens {
		if len(tokens) == len(emptiest) {
			d.Fewest = append(d.Fewest, i+1)
		}
	}
	switch {
	case s.seen.Day <= s.seen.Players:
	case len(d.Fewest) > 1:
		d.Ending = Tied
	case !slices.Contains(emptiest, s.seen.Players):
		d.Ending = Absent
	case repeated(emptiest) != 0:
		d.Ending, d.Twice = Caught, repeated(emptiest)
	default:
		d.Ending = Won
	}
	return d
}

// repeated finds a number that stands twice in an ascending list, or returns 0.
func repeated(tokens []int) int {
	for i := 1; i < len(tokens); i++ {
		if tokens[i] == tokens[i-1] {
			return tokens[i]
		}
	}
	return 0
}
