package matches

import (
	"encoding/json"
	"net/http"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
)

type gameJSON struct {
	ID         string         `json:"id"`
	Title      string         `json:"title"`
	Origin     string         `json:"origin"`
	Seats      int            `json:"seats"`
	Params     []games.Field  `json:"params"`
	Presets    []presetJSON   `json:"presets"`
	Strategies []strategyJSON `json:"strategies"`
}

type presetJSON struct {
	ID     string          `json:"id"`
	Title  string          `json:"title"`
	Params json.RawMessage `json:"params"`
}

type strategyJSON struct {
	ID      string        `json:"id"`
	Title   string        `json:"title"`
	About   string        `json:"about"`
	Options []games.Field `json:"options"`
	AliasOf string        `json:"alias_of,omitempty"`
}

func apiGames(*http.Request) (any, error) {
	var all []gameJSON
	for _, game := range catalog.Games() {
		g := gameJSON{ID: game.ID, Title: game.Title, Origin: game.Origin, Seats: len(game.Seats), Params: game.Fields}
		for _, preset := range game.Presets {
			g.Presets = append(g.Presets, presetJSON{preset.ID, preset.Title, json.RawMessage(preset.Params)})
		}
		for _, s := range game.Strategies() {
			g.Strategies = append(g.Strategies, strategyJSON{s.ID, s.Title, s.About, append([]games.Field{}, s.Options...), ""})
		}
		best := g.Strategies[len(g.Strategies)-1]
		best.ID, best.AliasOf = games.Best, best.ID
		g.Strategies = append(g.Strategies, best)
		all = append(all, g)
	}
	return map[string]any{"games": all}, nil
}
