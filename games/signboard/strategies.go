package signboard

import (
	"tiltyard/games"
	"tiltyard/games/signboard/internal/jigsaw"
)

func strategies() []games.Strategy[View, move] {
	return []games.Strategy[View, move]{
		{StrategyInfo: games.StrategyInfo{ID: "random"}, Choose: swapAny},
		following(func(v View) jigsaw.Plan { return jigsaw.ByRows(v.sheet) }, games.StrategyInfo{ID: "greedy"}),
		following(func(v View) jigsaw.Plan { return v.study().Plan }, games.StrategyInfo{ID: "edges"}),
	}
}

func swapAny(v View, t games.Thinking) games.Choice[move] {
	n := len(v.layout)
	place := t.Rand.IntN(n)
	return games.Choice[move]{Move: swap(place+1, (place+1+t.Rand.IntN(n-1))%n+1)}
}

// memo is a plan, with what it was made from. A plan depends only on the sheet as dealt, so no move makes it stale.
type memo struct {
	strategy string
	sheet    jigsaw.Sheet
	plan     jigsaw.Plan
}

// reasons is the JSON that explains a move.
type reasons struct {
	Piece  int   `json:"piece,omitempty"`  // the piece that the swap is for
	Place  int   `json:"place,omitempty"`  // where it is thought to belong
	Mutual []int `json:"mutual,omitempty"` // its neighbours there that are its best match, and have it as theirs
	Astray int   `json:"astray"`           // how many pieces are thought out of place before the move
}

// following makes a strategy that carries out a plan. Every swap puts a piece where the plan wants it, which takes the
// fewest swaps. If the game is still going on after that, the plan was wrong, and it stops.
func following(planner func(View) jigsaw.Plan, info games.StrategyInfo) games.Strategy[View, move] {
	choose := func(v View, t games.Thinking) games.Choice[move] {
		known, _ := t.Memo.(memo)
		if known.strategy != info.ID || known.sheet != v.sheet {
			known = memo{info.ID, v.sheet, planner(v)}
		}
		var next move
		var why reasons
		for _, step := range known.plan.Steps {
			piece := known.plan.Layout[step.Place]
			if v.layout[step.Place] == piece {
				continue
			}
			if why.Astray++; why.Astray == 1 {
				why.Piece, why.Place, why.Mutual = piece+1, step.Place+1, fromOne(step.Mutual)
				next = swap(v.Place(why.Piece), why.Place)
			}
		}
		return games.Choice[move]{Move: next, Reasons: why, Memo: known}
	}
	return games.Strategy[View, move]{StrategyInfo: info, Choose: choose}
}
