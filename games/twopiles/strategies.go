package twopiles

import (
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/levels"
)

func strategies() []games.Strategy[View, stack] {
	ladder := levels.Solved[View, stack]{
		Random:  chooseRandom,
		Optimal: chooseOptimal,
		Blunder: blunder,
	}.Ladder()
	// Greedy is about as strong as medium.
	return slices.Insert(ladder, len(ladder)-2, games.Strategy[View, stack]{StrategyInfo: games.StrategyInfo{ID: "greedy"}, Choose: chooseGreedy})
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
func blunder(v View, t games.Thinking) (stack, bool) {
	p, left := planFor(v, t.Memo), v.left()
	right := p.best(left)
	wrong := right.other()
	return wrong, len(left[wrong]) > 0 && p.shares(left, wrong)[0] < p.shares(left, right)[0]
}
