package search

import (
	"math"

	"tiltyard/games/candy/internal/lanes"
)

const letters = "FBLR"

// Reasons is why a move was made.
type Reasons struct {
	// Tilts is empty if there was no time to search.
	Tilts []Estimate `json:"tilts"`
	// Layout has a letter for each flavour: the wall that it is being gathered at.
	Layout string `json:"layout"`
	// Exact says that the estimates are the true means under perfect play.
	Exact bool `json:"exact,omitempty"`
}

// Estimate is the final score to expect after a tilt. It is for comparing tilts: playouts hardly look at the box, so
// real play scores more.
type Estimate struct {
	Move     string `json:"move"`
	Score    int64  `json:"score"`
	Error    int64  `json:"error"` // one standard error
	Playouts int64  `json:"playouts,omitempty"`
}

// Points is the score that each unit of a sum of squares is worth in a game.
func Points(flavours []uint8) float64 {
	var totals [4]int
	for _, flavour := range flavours {
		totals[flavour]++
	}
	return 1e6 / float64(totals[1]*totals[1]+totals[2]*totals[2]+totals[3]*totals[3])
}

func (s *searcher) explain(teams []team) Reasons {
	var walls [len(sides)]byte
	for role, flavour := range s.layout.flavours {
		walls[flavour-1] = letters[s.layout.real(sides[role])]
	}
	reasons, points := Reasons{Tilts: make([]Estimate, 0, lanes.Tilts), Layout: string(walls[:])}, Points(s.Flavours)
	if teams != nil && s.bonus() > 0 {
		best := winner(teams)
		points *= s.meanSquares(best.plan) / best.worth
	}
	for i, t := range teams {
		reasons.Exact = t.playouts == 0
		reasons.Tilts = append(reasons.Tilts,
			Estimate{letters[i : i+1], int64(math.Round(t.worth * points)), int64(math.Round(t.error * points)), t.playouts})
	}
	return reasons
}

// meanSquares is what a plan scores without any bonus. It puts the worths of a race back on the scale of the game.
func (s *searcher) meanSquares(plan []lanes.Tilt) float64 {
	const batches = 2
	s.precise = true
	var sum int64
	results := s.newRace(0).play([]*runner{{plan: plan}}, 0, batches)
	for i := range results {
		sum += results[i].Sum()
	}
	return float64(sum) / (batches * lanes.Width)
}
