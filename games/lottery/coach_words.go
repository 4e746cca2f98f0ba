package lottery

import (
	"cmp"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
)

// percent writes a chance. It never rounds one to a certainty.
func percent(chance games.Estimate) text.Message {
	hundredths := text.Decimal(100*chance.Value, 0)
	switch p := chance.Value; {
	case chance.Exact && (p < slack || p > 1-slack):
	case p < 0.01:
		return messages.Get("chance.tiny")
	case p > 0.99:
		return messages.Get("chance.huge")
	case chance.Error > 0:
		return messages.Get("chance.estimate", "percent", hundredths, "error", int(math.Ceil(100*chance.Error)))
	case !chance.Exact:
		return messages.Get("chance.about", "percent", hundredths)
	}
	return messages.Get("chance.exact", "percent", hundredths)
}

func exactly(chance float64) text.Message { return percent(games.Estimate{Value: chance, Exact: true}) }

// bestKind is the kind of the best move, as part of a sentence's id.
func (s *study) bestKind() string {
	switch s.best.token {
	case 0:
		return "look"
	case s.Players:
		return "own"
	}
	return "forge"
}

// outlook says which vase is the likeliest to end lowest.
func (m Maths) outlook() text.Message {
	leader := slices.Index(m.Vases, slices.MaxFunc(m.Vases, func(a, b Prospect) int { return cmp.Compare(a.Lowest, b.Lowest) }))
	lead, level := m.Vases[leader].Lowest, 0
	for _, p := range m.Vases {
		if lead-p.Lowest < slack {
			level++
		}
	}
	if level > 1 {
		return messages.Get("outlook.level", "count", level, "tie", exactly(m.Tie))
	}
	return messages.Get("outlook.leader", "vase", leader+1, "chance", exactly(lead), "tie", exactly(m.Tie))
}

// reasoning is the thought behind the best move, in the steps of a hint.
func (s *study) reasoning(m Maths) (nudge, idea, purpose text.Message) {
	target, chance := &s.planner.Odds.Vases[s.best.vase-1], exactly(m.Vases[s.best.vase-1].Lowest)
	switch {
	case s.best.token == 0 && target.LookedOn == 0:
		return messages.Get("unseen.nudge"), messages.Get("unseen.idea"),
			messages.Get("unseen.purpose", "tokens", text.Decimal(float64(target.Known)+target.Mean, 1))
	case s.best.token == 0:
		return messages.Get("stale.nudge"), messages.Get("stale.idea"),
			messages.Get("stale.purpose", "night", target.LookedOn, "tokens", text.Decimal(target.Mean, 1))
	case s.Day == s.Players:
		return messages.Get("last.nudge"), messages.Get("last.idea"), messages.Get("last.purpose")
	case !target.Claimed:
		return messages.Get("claim.nudge", "token", s.Players), messages.Get("claim.idea"), messages.Get("claim.purpose", "chance", chance)
	case target.LookedOn == 0:
		return messages.Get("fill.nudge"), messages.Get("fill.idea"), messages.Get("fill.purpose", "chance", chance)
	}
	return messages.Get("widen.nudge"), messages.Get("widen.idea"), messages.Get("widen.purpose", "chance", chance)
}

func hint(v View, _ games.Thinking) games.Hint[move] {
	s := newStudy(v)
	defer s.close()
	m := s.maths()
	nudge, idea, purpose := s.reasoning(m)
	answer := text.Join(messages.Get("answer."+s.bestKind(), "vase", s.best.vase, "token", s.best.token),
		purpose, messages.Get("chance-then", "chance", percent(s.worth)))
	return games.Hint[move]{Nudge: nudge, Idea: text.Join(m.outlook(), idea), Answer: answer, Move: s.best}
}

// harm is what was wrong with a move, as part of a sentence's id.
func (s *study) harm(m move) string {
	if m.token == 0 {
		return "look"
	}
	before, lowest := &s.planner.Odds.Vases[m.vase-1], s.belief.Lowest(s.planner.Odds.Vases)
	switch after := s.planner.Odds.With(&s.belief, m.vase-1, m.token); {
	case after.Taint == 1 && before.Taint < 1 && lowest[m.vase-1] > mistakeChance:
		return "twice"
	case !after.Claimed && m.vase == s.best.vase:
		return "unclaimed"
	case before.Claimed && lowest[m.vase-1] == slices.Max(lowest):
		return "favourite"
	}
	return "wasted"
}

// explainMistake says what a move threw away, given the chance that it left.
func (s *study) explainMistake(m move, left games.Estimate) text.Message {
	harm := messages.Get("mistake."+s.harm(m), "vase", m.vase, "token", m.token, "before", percent(s.worth), "after", percent(left))
	_, _, purpose := s.reasoning(s.maths())
	return text.Join(harm, messages.Get("better."+s.bestKind(), "vase", s.best.vase, "token", s.best.token), purpose)
}
