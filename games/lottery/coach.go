package lottery

import (
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/plan"
)

var coach = games.Coach[View, move]{Maths: maths, Hint: hint, Weigh: weigh, Gauge: gauge, GaugeTitle: "Chance of winning"}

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

// study is what the coach makes of a position. It holds a desk until it is closed.
type study struct {
	*desk
	View
	best  move
	worth games.Estimate
}

func newStudy(v View) *study {
	s := &study{desk: desks.Get().(*desk), View: v}
	switch {
	case v.Day > v.Players:
		s.recall(v)
		s.planner.Odds.Infer(&s.belief)
		s.worth = s.draw(s.planner.Odds.Vases)
	case v.Day == v.Players:
		s.worth.Value = -1
		for _, option := range s.options(v, v.Vases) {
			m := move{option.Vase + 1, option.Token}
			if chance := s.after(m); chance.Value > s.worth.Value {
				s.best, s.worth = m, chance
			}
		}
	default:
		best := plan.Best(s.options(v, v.Vases))
		s.best, s.worth = move{best.Vase + 1, best.Token}, estimated(1-best.Loss)
	}
	return s
}

func (s *study) close() { desks.Put(s.desk) }

// estimated gives one of the network's chances its error.
func estimated(chance float64) games.Estimate {
	chance = min(max(chance, 0), 1)
	return games.Estimate{Value: chance, Error: 0.1 * math.Sqrt(chance*(1-chance))}
}

// draw is the chance of winning a draw on these vases. Where a forgery may have met its real token, that is taken as
// independent of the counts. In truth the emptiest vase is the least likely to hide it, hence the error.
func (s *study) draw(vases []belief.Vase) games.Estimate {
	var win games.Estimate
	for i, lowest := range s.belief.Lowest(vases) {
		if v := &vases[i]; v.Claimed && v.Taint < 1 {
			win.Value += lowest * (1 - v.Risk())
			win.Error += lowest * v.Risk() / 2
		}
	}
	win.Value, win.Exact = min(win.Value, 1), win.Error == 0
	return win
}

// after is the chance of winning after a move.
func (s *study) after(m move) games.Estimate {
	if s.Day < s.Players {
		return estimated(1 - s.planner.Try(&s.belief, m.vase-1, m.token))
	}
	vases := slices.Clone(s.planner.Odds.Vases)
	vases[m.vase-1] = s.planner.Odds.With(&s.belief, m.vase-1, m.token)
	return s.draw(vases)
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
	mistakeErrors = 2
	mistakeChance = 0.05
)

func weigh(v View, m move, _ games.Thinking) games.Verdict[move] {
	s := newStudy(v)
	defer s.close()
	verdict := games.Verdict[move]{Worth: s.worth, Loss: games.Estimate{Exact: s.worth.Exact}, Better: s.best}
	if m == s.best {
		return verdict
	}
	left := s.after(m)
	verdict.Loss = games.Estimate{
		Value: s.worth.Value - left.Value, Error: math.Hypot(s.worth.Error, left.Error), Exact: s.worth.Exact && left.Exact,
	}
	if verdict.Loss.Value > max(mistakeErrors*verdict.Loss.Error, mistakeChance) {
		verdict.Mistake, verdict.Why = true, s.reproach(m, left)
	}
	return verdict
}

// gauge has no time for the exact odds of the draw, so at the very end it takes the vases as independent.
func gauge(v View) games.Reading {
	d := desks.Get().(*desk)
	defer desks.Put(d)
	var chance float64
	if v.Day <= v.Players {
		chance = 1 - plan.Best(d.options(v, v.Vases)).Loss
	} else {
		d.recall(v)
		d.planner.Odds.Infer(&d.belief)
		chance = belief.Win(d.planner.Odds.Vases)
	}
	chance = min(max(chance, 0), 1)
	return games.Reading{Height: chance, Text: percent(games.Estimate{Value: chance}), Leader: games.Nobody}
}
