package games

import "slices"

// Rungs is the game's ladder of opponents, from the weakest to the strongest.
func (g *Game) Rungs() []StrategyInfo {
	return slices.DeleteFunc(g.Strategies(), func(s StrategyInfo) bool { return g.Ladder != nil && !slices.Contains(g.Ladder, s.ID) })
}

// Beats reports whether a score beats an opponent's on the same deal. Nobody can pass a perfect score, so in a game of
// one seat that is played for points it is enough to reach it.
func (g *Game) Beats(params Params, score, opponent int64) bool {
	return score > opponent || len(g.Seats) == 1 && g.Points && score == g.MaxScore(params)
}

// PresetOf finds the preset that has exactly these parameters.
func (g *Game) PresetOf(params Params) (Preset, bool) {
	for _, preset := range g.Presets {
		if own, err := g.Params([]byte(preset.Params)); err == nil && own.encoded == params.encoded {
			return preset, true
		}
	}
	return Preset{}, false
}
