package lottery

import (
	"math"

	"tiltyard/games"
	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/plan"
)

var coach = games.Coach[View, move]{Maths: maths, Hint: hint, Weigh: weigh, Gauge: gauge, GaugeTitle: messages.Get("gauge.title")}

// Maths is how the draw stands if the player adds nothing more to any vase. It goes only by what the player has
// seen, even for the all-seeing view.
type Maths struct {
	Vases []Prospect
	Tie   float64        // the exact chance that several vases share the fewest tokens
	Win   games.Estimate // the chance of winning with the best play from here on
}

// Prospect is one vase's part in the draw.
type Prospect struct {
	Lowest float64 // the exact chance that it ends alone with the fewest tokens
	Yours  bool    // it holds the player's number
	Twice  float64 // the exact chance that some number ends up in it twice
}

func (s *study) maths() Maths {
	m, vases := Maths{Tie: 1, Win: s.worth}, s.planner.Odds.Vases
	for i, lowest := range s.belief.Lowest(vases) {
		m.Vases = append(m.Vases, Prospect{min(lowest, 1), vases[i].Claimed, vases[i].Risk()})
		m.Tie = max(m.Tie-lowest, 0)
	}
	return m
}

func maths(v View, _ games.Thinking) any {
	s := newStudy(v)
	defer s.close()
	return s.maths()
}

// A loss is a mistake if it is beyond so many of its standard errors, and large enough to matter.
const (
	mistakeErrors = 3
	mistakeChance = 0.05
)

func weigh(v View, m move, _ games.Thinking) games.Assessment[move] {
	s := newStudy(v)
	defer s.close()
	assessment := games.Assessment[move]{Worth: s.worth, Loss: games.Estimate{Exact: s.worth.Exact}, Better: s.best}
	if m == s.best {
		return assessment
	}
	left := s.after(m)
	assessment.Loss = games.Estimate{
		Value: s.worth.Value - left.Value, Error: math.Hypot(s.worth.Error, left.Error), Exact: s.worth.Exact && left.Exact,
	}
	if v.Players-v.Day > playedNights+1 {
		// The network errs much alike on two positions a move apart, so most of its error drops out of their difference.
		assessment.Loss.Error = math.Hypot(assessment.Loss.Error/8, assessment.Loss.Value/4)
	}
	if assessment.Loss.Value > max(mistakeErrors*assessment.Loss.Error, mistakeChance) {
		assessment.Mistake, assessment.Why = true, s.explainMistake(m, left)
	}
	return assessment
}

// gauge has no time for the exact odds of the draw, so at the very end it takes the vases as independent.
func gauge(v View) games.Reading {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.recall(v)
	var chance float64
	if v.Day <= v.Players {
		chance = 1 - plan.Best(w.options(v.Vases)).Loss
	} else {
		w.planner.Odds.Infer(&w.belief)
		chance = belief.Win(w.planner.Odds.Vases)
	}
	chance = min(max(chance, 0), 1)
	return games.Reading{Height: chance, Text: percent(games.Estimate{Value: chance}), Leader: games.Nobody}
}
