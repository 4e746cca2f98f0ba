package candy

import "tiltyard/games"

func strategies() []games.Strategy[View, tilt] {
	return []games.Strategy[View, tilt]{
		{
			StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: "Tilts any way at all."},
			Choose: func(_ View, t games.Thinking) games.Choice[tilt] {
				return games.Choice[tilt]{Move: tilt(t.Rand.IntN(len(tiltLetters)))}
			},
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "next-flavour", Title: "Next flavour",
				About: "Gives each flavour a side, and tilts away from the side of the candy that comes next.",
			},
			Choose: func(v View, _ games.Thinking) games.Choice[tilt] {
				return games.Choice[tilt]{Move: [...]tilt{front, left, right}[v.flavours[min(v.landed, len(v.flavours)-1)]-1]}
			},
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "rule", Title: "Rule of thumb",
				About: "Gives each flavour a side, and tilts so that the next candy lands on its own. It never looks at the box.",
			},
			Choose: func(v View, _ games.Thinking) games.Choice[tilt] {
				return games.Choice[tilt]{Move: ruleTilt(v.flavours, v.landed-1)}
			},
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "montecarlo", Title: "Monte Carlo",
				About: "Tries each tilt, plays many random futures to the end by the rule of thumb, and takes the best mean.",
			},
			Choose: monteCarlo,
		},
	}
}

// ruleTilt is thunder's rule for the tilt after candy t, counted from 0. Flavour 1 has the back, 2 the right and 3
// the left: clear the next candy's side, except that a 1 that has just landed is first sent to the back.
func ruleTilt(flavours []uint8, t int) tilt {
	switch {
	case t+1 == len(flavours) || flavours[t+1] == 1:
		return front
	case flavours[t] == 1:
		return back
	case flavours[t+1] == 2:
		return left
	}
	return right
}
