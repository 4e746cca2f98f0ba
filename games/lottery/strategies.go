package lottery

import "tiltyard/games"

func strategies() []games.Strategy[View, move] {
	return []games.Strategy[View, move]{
		{
			StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: "Forges any number into any vase."},
			Choose:       chooseRandom,
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "stuff", Title: "Stuff the rest",
				About: "Never looks. Spreads its forgeries evenly over all the vases but one, and bets on that one.",
			},
			Choose: chooseStuff,
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "everywhere", Title: "One in each",
				About: "Puts its own number into every vase, and hopes that there is no tie for the fewest.",
			},
			Choose: chooseEverywhere,
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "hybrid", Title: "Shun's hybrid",
				About: "Puts its own number into every vase, waits, and looks into each. " +
					"Then it forges into the closest rivals of the emptiest.",
				Options: []games.Field{{
					Name: "x", Label: "First night of looking", Kind: games.Integer, Min: 1, Max: maxPlayers,
					About: "It is 65 at the contest's size, and scales with other sizes.",
				}},
				Range: func(first games.View, _ string) games.OptionRange {
					days := first.Value().(View).Players
					return games.OptionRange{From: share(days, 30), To: share(days, 75), Most: days}
				},
			},
			Choose: chooseHybrid,
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "narrow", Title: "Narrow the field",
				About: "Stuffs most of the vases, looks into all, and picks the emptiest of those it spared. " +
					"Then it forges into that one's closest rivals.",
			},
			Choose: chooseNarrow,
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "two-candidates", Title: "Two candidates",
				About: "Stuffs most of the vases, looks into all, and keeps the two emptiest. " +
					"Near the end it looks at both again and forges into the worse.",
			},
			Choose: chooseTwoCandidates,
		},
		{
			StrategyInfo: games.StrategyInfo{
				ID: "foresight", Title: "Foresight",
				About: "Has no schedule. Each night it works out the odds for every vase, tries each look and each " +
					"forgery in its head, and takes the one that leaves the best chance to win.",
			},
			Choose: chooseForesight,
		},
	}
}

func chooseRandom(v View, t games.Thinking) games.Choice[move] {
	m := move{vase: 1 + t.Rand.IntN(v.Vases), token: t.Rand.IntN(v.Players + 1)}
	if v.Day == v.Players {
		m.token = v.Players
	}
	return games.Choice[move]{Move: m}
}
