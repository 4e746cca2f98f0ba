package twopiles

import (
	"math/rand/v2"

	"tiltyard/games"
	"tiltyard/games/internal/levels"
)

type strategy = games.Strategy[View, stack]

func strategies() []strategy {
	random := strategy{
		StrategyInfo: games.StrategyInfo{ID: "random", Title: "Random", About: "Tosses a coin to pick the stack."},
		Choose:       chooseRandom,
	}
	greedy := strategy{
		StrategyInfo: games.StrategyInfo{ID: "greedy", Title: "Greedy", About: "Takes the larger top coin, and never looks under it."},
		Choose:       chooseGreedy,
	}
	optimal := strategy{
		StrategyInfo: games.StrategyInfo{
			ID: "optimal", Title: "Perfect", About: "Works back from the empty stacks, and gets the most that can be forced.",
		},
		Choose: chooseOptimal,
	}
	between := levelsOf(optimal)
	easy, medium, hard := between[0], between[1], between[2]
	return []strategy{random, easy, medium, greedy, hard, optimal}
}

// levelsOf binds each level's blunder to the seat's plan, so that a slip does not have to fill the grid again.
func levelsOf(optimal strategy) []strategy {
	all := levels.Between(optimal, nil)
	for i := range all {
		all[i].Choose = func(v View, t games.Thinking) games.Choice[stack] {
			p := planFor(v, t.Memo)
			t.Memo = p
			return levels.Between(optimal, p.blunder)[i].Choose(v, t)
		}
	}
	return all
}

func chooseRandom(v View, t games.Thinking) games.Choice[stack] {
	from := stack(t.Rand.IntN(2))
	if len(v.left()[from]) == 0 {
		from = from.other()
	}
	return games.Choice[stack]{Move: from}
}

func chooseGreedy(v View, _ games.Thinking) games.Choice[stack] {
	left := v.left()
	if a, b := left[stackA], left[stackB]; len(a) == 0 || len(b) > 0 && b[0] > a[0] {
		return games.Choice[stack]{Move: stackB}
	}
	return games.Choice[stack]{Move: stackA}
}

type reasons struct {
	// Totals is what the mover ends the game with after each move that is open, if both then play their best.
	Totals map[string]int `json:"totals"`
}

func chooseOptimal(v View, t games.Thinking) games.Choice[stack] {
	p, left := planFor(v, t.Memo), v.left()
	choice := games.Choice[stack]{Move: p.best(left), Memo: p}
	if t.Explain {
		why := reasons{Totals: map[string]int{}}
		for _, from := range []stack{stackA, stackB} {
			if len(left[from]) > 0 {
				why.Totals[from.String()] = v.Totals[v.Turn] + p.shares(left, from)[0]
			}
		}
		choice.Reasons = why
	}
	return choice
}

// blunder is the other stack, where taking from it costs the mover something.
func (p *plan) blunder(v View, _ *rand.Rand) (stack, bool) {
	left := v.left()
	right := p.best(left)
	wrong := right.other()
	return wrong, len(left[wrong]) > 0 && p.shares(left, wrong)[0] < p.shares(left, right)[0]
}
