package lottery

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
)

// percent writes a chance. It never rounds one to a certainty.
func percent(chance games.Estimate) string {
	switch p := chance.Value; {
	case chance.Exact && (p < slack || p > 1-slack):
	case p < 0.01:
		return "under 1%"
	case p > 0.99:
		return "over 99%"
	case chance.Error > 0:
		return fmt.Sprintf("%.0f%% ± %.0f", 100*p, math.Ceil(100*chance.Error))
	case !chance.Exact:
		return fmt.Sprintf("about %.0f%%", 100*p)
	}
	return fmt.Sprintf("%.0f%%", 100*chance.Value)
}

func exactly(chance float64) string { return percent(games.Estimate{Value: chance, Exact: true}) }

func (s *study) order(m move) string {
	if m.token == 0 {
		return fmt.Sprintf("Look into vase %d", m.vase)
	}
	if m.token == s.Players {
		return fmt.Sprintf("Put your own number, %d, into vase %d", m.token, m.vase)
	}
	return fmt.Sprintf("Forge a %d into vase %d", m.token, m.vase)
}

// reasoning is the thought behind the best move, in the steps of a hint.
func (s *study) reasoning() (nudge, idea, purpose string) {
	m, vases := s.maths(), s.planner.Odds.Vases
	leader := slices.Index(m.Vases, slices.MaxFunc(m.Vases, func(a, b Prospect) int { return cmp.Compare(a.Lowest, b.Lowest) }))
	lead, target, chance := m.Vases[leader].Lowest, &vases[s.best.vase-1], m.Vases[s.best.vase-1].Lowest
	standing := fmt.Sprintf("As things stand, vase %d is the likeliest to end lowest, at %s, and the chance of a tie is %s.",
		leader+1, exactly(lead), exactly(m.Tie))
	level := 0
	for _, p := range m.Vases {
		if lead-p.Lowest < slack {
			level++
		}
	}
	if level > 1 {
		standing = fmt.Sprintf("As things stand, %d vases are level as the likeliest to end lowest, and the chance of a tie is %s.",
			level, exactly(m.Tie))
	}
	its := "Its chance of ending lowest is " + exactly(chance)
	switch {
	case s.best.token == 0 && target.LookedOn == 0:
		return "Which vases have you never looked into?",
			standing + " A forgery does most once you know which vases are really low.",
			fmt.Sprintf("You have never seen inside it, and it should hold about %.1f.", float64(target.Known)+target.Mean)
	case s.best.token == 0:
		return "How old is what you know about the lowest vases?",
			standing + " Tokens have fallen since you looked, so check a contender before you spend a forgery.",
			fmt.Sprintf("You last saw it on night %d, and about %.1f more should have fallen in since.", target.LookedOn, target.Mean)
	case s.Day == s.Players:
		return "Your last token makes a vase one fuller. Which vase can afford that, or deserves it?",
			standing + " Either give your number to a vase that stays lowest even so, or use it to push a rival up.",
			"No other vase leaves you a better draw."
	case !target.Claimed:
		return fmt.Sprintf("Which vases could end lowest without a %d in them?", s.Players),
			standing + " A vase wins for you only if it holds your number, and a forged one counts.",
			its + ", and it lacks your number. This way it either wins for you or is one further from winning."
	case target.LookedOn == 0:
		return "You cannot take tokens out. Which vases could you give up?",
			standing + " Filling some vases leaves fewer in the race, and fewer to watch.",
			its + ", and each token in it makes more room for the others."
	}
	return "Compare the lowest vases. How close is the race?",
		standing + " A tie loses, so widen the gap: add to a rival of the vase that you want to win.",
		its + ", and one more token keeps it out of the others' way."
}

func hint(v View, _ games.Thinking) exact.PlainHint[move] {
	s := newStudy(v)
	defer s.close()
	nudge, idea, purpose := s.reasoning()
	answer := fmt.Sprintf("%s. %s Your chance of winning is then %s.", s.order(s.best), purpose, percent(s.worth))
	return exact.PlainHint[move]{Nudge: nudge, Idea: idea, Answer: answer, Move: s.best}
}

// reproach says what a mistake threw away, given the chance that it left.
func (s *study) reproach(m move, left games.Estimate) string {
	before, lowest := &s.planner.Odds.Vases[m.vase-1], s.belief.Lowest(s.planner.Odds.Vases)
	harm := fmt.Sprintf("Looking into vase %d used up a night", m.vase)
	if m.token != 0 {
		switch after := s.planner.Odds.With(&s.belief, m.vase-1, m.token); {
		case after.Taint == 1 && before.Taint < 1 && lowest[m.vase-1] > mistakeChance:
			harm = fmt.Sprintf("Vase %d already held a %d, so a second one spoilt it", m.vase, m.token)
		case !after.Claimed && m.vase == s.best.vase:
			harm = fmt.Sprintf("A %d left vase %d without your number", m.token, m.vase)
		case before.Claimed && lowest[m.vase-1] == slices.Max(lowest):
			harm = fmt.Sprintf("Adding to vase %d set back your own favourite", m.vase)
		default:
			harm = fmt.Sprintf("The token in vase %d was needed elsewhere", m.vase)
		}
	}
	_, _, purpose := s.reasoning()
	return fmt.Sprintf("%s: your chance of winning fell from %s to %s. %s instead. %s",
		harm, percent(s.worth), percent(left), s.order(s.best), purpose)
}
