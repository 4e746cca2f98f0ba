package candy

import (
	"tiltyard/games"
	"tiltyard/games/candy/internal/policy"
	"tiltyard/games/candy/internal/search"
)

func strategies() []games.Strategy[View, tilt] {
	strategy := func(id string, choose func(View, games.Thinking) games.Choice[tilt]) games.Strategy[View, tilt] {
		return games.Strategy[View, tilt]{StrategyInfo: games.StrategyInfo{ID: id}, Choose: choose}
	}
	return []games.Strategy[View, tilt]{
		strategy("random", func(_ View, t games.Thinking) games.Choice[tilt] {
			return games.Choice[tilt]{Move: tilt(t.Rand.IntN(len(tiltLetters)))}
		}),
		strategy("next-flavour", blind(nextFlavourTilt)),
		strategy("rule", blind(ruleTilt)),
		strategy("montecarlo", searching(&search.MonteCarlo)),
		strategy("second-commonest", searching(&search.Commonest)),
		strategy("layout", searching(&search.BestLayout)),
		strategy("foresight", searching(&search.Foresight)),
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
