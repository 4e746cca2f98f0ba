package audit

import (
	"errors"
	"math/rand/v2"
	"slices"

	"tiltyard/games"
)

// Blunders is how the coach did on planted blunders.
type Blunders struct {
	Tried, Planted, Caught int
	Real, Estimated        Mean // what they lost in play, and what the coach said that they lost
}

// mostTries is how many moves may be tried for each blunder. At some sizes no move loses much.
const mostTries = 2000

// Plant puts random moves into a strategy's games until so many have proved to be blunders, and asks the coach about
// those. The coach has no say in what a blunder is: see [Table.cost].
func (t *Table) Plant(strategy string, count int, seed uint64) (b Blunders, err error) {
	dice := rand.New(rand.NewPCG(seed, 2))
	for b.Planted < count {
		if b.Tried++; b.Tried > mostTries*(b.Planted+1) {
			return b, errors.New("hardly any move at this size loses enough to be a blunder")
		}
		input := t.redeal(nil, nil, dice)
		s := t.begin(input)
		if t.playTo(s, t.when(dice), strategy, t.hasty); s.err != nil {
			return b, s.err
		}
		move := t.plant(s.Position, dice)
		// A few deals weed out most of the harmless moves. The rest are judged on other deals.
		cost, err := t.cost(input, s.moves, move, t.replays/8, dice)
		if err == nil && cost >= t.blunder {
			cost, err = t.cost(input, s.moves, move, t.replays, dice)
		}
		if err != nil {
			return b, err
		}
		if cost < t.blunder {
			continue
		}
		assessment, err := t.game.Weigh(s.View(0), move, games.Thinking{})
		if err != nil {
			return b, err
		}
		if b.Planted++; assessment.Mistake {
			b.Caught++
		}
		b.Real.add(cost)
		b.Estimated.add(assessment.Loss.Value)
	}
	return b, nil
}

// cost is what a move loses by the real rules. On each of so many deals that agree with all that the player has seen,
// best finishes the game twice: once with a free hand, and once after the move.
func (t *Table) cost(input []int, moves []string, move string, deals int, dice *rand.Rand) (float64, error) {
	var cost Mean
	for range deals {
		other := t.redeal(input, moves, dice)
		free, forced := t.begin(other, moves...), t.begin(other, append(slices.Clip(moves), move)...)
		t.playTo(free, games.MaxPlies, games.Best, t.hasty)
		t.playTo(forced, games.MaxPlies, games.Best, t.hasty)
		if err := errors.Join(free.err, forced.err); err != nil {
			return 0, err
		}
		cost.add(float64(free.Scores()[0] - forced.Scores()[0]))
	}
	return cost.Value(), nil
}
