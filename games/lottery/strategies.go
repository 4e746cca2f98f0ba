package lottery

import "tiltyard/games"

func strategies() []games.Strategy[View, move] {
	return []games.Strategy[View, move]{
		{StrategyInfo: games.StrategyInfo{ID: "random"}, Choose: chooseRandom},
		{StrategyInfo: games.StrategyInfo{ID: "stuff"}, Choose: chooseStuff},
		{StrategyInfo: games.StrategyInfo{ID: "everywhere"}, Choose: chooseEverywhere},
		{
			StrategyInfo: games.StrategyInfo{
				ID:      "hybrid",
				Options: []games.Field{{Name: "x", Kind: games.Integer, Min: 1, Max: maxPlayers}},
				Range: func(first games.View, _ string) games.OptionRange {
					days := first.Value().(View).Players
					return games.OptionRange{From: share(days, 30), To: share(days, 75), Most: days}
				},
			},
			Choose: chooseHybrid,
		},
		{StrategyInfo: games.StrategyInfo{ID: "narrow"}, Choose: chooseNarrow},
		{StrategyInfo: games.StrategyInfo{ID: "two-candidates"}, Choose: chooseTwoCandidates},
		{StrategyInfo: games.StrategyInfo{ID: "foresight"}, Choose: chooseForesight},
	}
}

func chooseRandom(v View, t games.Thinking) games.Choice[move] {
	m := move{vase: 1 + t.Rand.IntN(v.Vases), token: t.Rand.IntN(v.Players + 1)}
	if v.Day == v.Players {
		m.token = v.Players
	}
	return games.Choice[move]{Move: m}
}
