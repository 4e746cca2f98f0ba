package candy

import (
	"tiltyard/games"
	"tiltyard/games/candy/internal/policy"
	"tiltyard/games/candy/internal/search"
)

func strategies() []games.Strategy[View, tilt] {
	rung := func(id, title, about string, choose func(View, games.Thinking) games.Choice[tilt]) games.Strategy[View, tilt] {
		return games.Strategy[View, tilt]{StrategyInfo: games.StrategyInfo{ID: id, Title: title, About: about}, Choose: choose}
	}
	return []games.Strategy[View, tilt]{
		rung("random", "Random", "Tilts any way at all.",
			func(_ View, t games.Thinking) games.Choice[tilt] {
				return games.Choice[tilt]{Move: tilt(t.Rand.IntN(len(tiltLetters)))}
			}),
		rung("next-flavour", "Next flavour",
			"Gives each flavour a side, and tilts away from the side of the candy that comes next.",
			blind(nextFlavourTilt)),
		rung("rule", "Rule of thumb",
			"Gives each flavour a side, and tilts so that the next candy lands on its own. It never looks at the box.",
			blind(ruleTilt)),
		rung("montecarlo", "Monte Carlo",
			"Tries each tilt, plays many random futures to the end by the rule of thumb, and takes the best mean.",
			searching(&search.MonteCarlo)),
		rung("second-commonest", "Second commonest",
			"Monte Carlo that gives the back of the box to the second commonest flavour, and stops trying hopeless tilts.",
			searching(&search.Commonest)),
		rung("layout", "Best layout",
			"Monte Carlo that first plays out all six ways to give each flavour a side, and keeps the best.",
			searching(&search.BestLayout)),
		rung("foresight", "Foresight",
			"Races plans for the next few tilts, finishes each with a learned policy, and counts on choosing again once "+
				"the next candy has landed. It plays the last moves perfectly.",
			searching(&search.Foresight)),
	}
}

// blind makes a strategy of a rule that sees only the flavours and the turn, counted from 0.
func blind(rule func(flavours []uint8, turn int) tilt) func(View, games.Thinking) games.Choice[tilt] {
	return func(v View, _ games.Thinking) games.Choice[tilt] {
		return games.Choice[tilt]{Move: rule(v.flavours, v.landed-1)}
	}
}

func nextFlavourTilt(flavours []uint8, turn int) tilt {
	return [flavourCount]tilt{front, left, right}[flavours[min(turn+1, len(flavours)-1)]-1]
}

func ruleTilt(flavours []uint8, turn int) tilt { return tilt(policy.Rule(flavours, turn)) }

func searching(style *search.Style) func(View, games.Thinking) games.Choice[tilt] {
	return func(v View, t games.Thinking) games.Choice[tilt] {
		choice := style.Choose(v.position(), t)
		return games.Choice[tilt]{Move: tilt(choice.Move), Reasons: choice.Reasons, Memo: choice.Memo}
	}
}
