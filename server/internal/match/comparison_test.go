package match

import (
	"slices"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
)

func TestAComparisonIgnoresTheClockAndPlaysAsABatchDoes(t *testing.T) {
	h := newHost(t, tempDB(t))
	h.config.Budget = games.Budget{Time: time.Nanosecond}
	deal := games.Deal{Seed: 5}
	m, err := h.Resign(t.Context(), create(t, h, `{"size":5}`, Setup{Game: candy.Game, Deal: &deal, Seats: []Seating{{Holder: ann}}}), ann)
	must(t, err)
	c, err := h.Compare(t.Context(), m, bob, 0)
	must(t, err)
	if len(c.Standings) != len(candy.Game.Strategies()) {
		t.Fatalf("got %+v", c)
	}
	for _, standing := range c.Standings {
		player, err := candy.Game.Player(standing.Strategy)
		must(t, err)
		want, err := candy.Game.Run(m.params, deal, []games.Player{player}, games.Budget{Playouts: ExhibitionPlayouts})
		must(t, err)
		if !slices.Equal(standing.Scores, Exact(want.Scores)) {
			t.Errorf("%s scores %v, and %v in a batch", standing.Strategy, standing.Scores, want.Scores)
		}
	}
}
