package lottery

import "tiltyard/games"

func strategies() []games.Strategy[View, move] {
	return []games.Strategy[View, move]{
		{
			StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: "Forges any number into any vase."},
			Choose:       chooseRandom,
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
