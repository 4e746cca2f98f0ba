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
	verdict := games.Assessment[move]{Worth: s.worth, Loss: games.Estimate{Exact: s.worth.Exact}, Better: s.best}
	if m == s.best {
		return verdict
	}
	left := s.after(m)
	verdict.Loss = games.Estimate{
		Value: s.worth.Value - left.Value, Error: math.Hypot(s.worth.Error, left.Error), Exact: s.worth.Exact && left.Exact,
	}
	if v.Players-v.Day > playedNights+1 {
		// The network errs much alike on two positions a move apart, so most of its error drops out of their difference.
		verdict.Loss.Error = math.Hypot(verdict.Loss.Error/8, verdict.Loss.Value/4)
	}
	if verdict.Loss.Value > max(mistakeErrors*verdict.Loss.Error, mistakeChance) {
		verdict.Mistake, verdict.Why = true, s.explainMistake(m, left)
	}
	return verdict
}

// gauge has no time for the exact odds of the draw, so at the very end it takes the vases as independent.
func gauge(v View) games.Reading {
	d := desks.Get().(*desk)
	defer desks.Put(d)
	d.recall(v)
	var chance float64
	if v.Day <= v.Players {
		chance = 1 - plan.Best(d.options(v.Vases)).Loss
	} else {
		d.planner.Odds.Infer(&d.belief)
		chance = belief.Win(d.planner.Odds.Vases)
	}
	chance = min(max(chance, 0), 1)
	return games.Reading{Height: chance, Text: percent(games.Estimate{Value: chance}), Leader: games.Nobody}
}
