package lottery

import (
	"math"

	"tiltyard/games"
)

// aim is what a move is for.
type aim string

const (
	aimClaim  aim = "claim"  // put the player's own number into a vase that may win
	aimStuff  aim = "stuff"  // fill a vase that is given up
	aimSurvey aim = "survey" // look into a vase to learn its count
	aimCheck  aim = "check"  // look again into a vase that may win
	aimBlock  aim = "block"  // forge into a rival of the vase that should win
	aimWait   aim = "wait"   // a move that changes nothing
)

// reasons is the JSON that explains a move.
type reasons struct {
	Aim        aim         `json:"aim"`
	Candidates []candidate `json:"candidates,omitempty"` // the vases meant to win, the favourite first
	// Win is the strategy's own estimate of its chance to win, if it makes one.
	Win *float64 `json:"win,omitempty"`
}

type candidate struct {
	Vase   int     `json:"vase"`
	Tokens float64 `json:"tokens"` // how many it is expected to hold before the move
	// Chance is that of its ending alone the emptiest, with no number twice, if nothing more were forged.
	Chance float64 `json:"chance,omitempty"`
}

func rounded(x float64, decimals int) float64 {
	return math.Round(x*math.Pow10(decimals)) / math.Pow10(decimals)
}

// explained makes a choice of a move, with its reasons if anybody will read them.
func explained(v View, t games.Thinking, m move, why aim, candidates ...int) games.Choice[move] {
	if !t.Explain {
		return games.Choice[move]{Move: m}
	}
	r, known := reasons{Aim: why}, v.Knowledge()
	for _, vase := range candidates {
		k := known[vase-1]
		tokens := float64(len(k.Forged)+len(k.Seen)) + k.Unseen
		r.Candidates = append(r.Candidates, candidate{Vase: vase, Tokens: rounded(tokens, 2)})
	}
	return games.Choice[move]{Move: m, Reasons: r}
}
