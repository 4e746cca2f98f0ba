// Package trees is Set of Trees, from the Xmas Contest 2019: Nim in which each pile is a rooted tree, and so an ordinal.
package trees

import (
	"embed"
	"slices"

	"tiltyard/games"
)

const (
	maxTrees = 8
	// maxNodes bounds a tree at the start, and after any move but a winning one.
	maxNodes = 200
	// maxSpan bounds the forest's span, and with it every tree. Trees within maxNodes cannot reach it.
	maxSpan = maxTrees * maxNodes
)

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Set of Trees.
var Game = games.Define(games.Definition[params, View, View, move]{
	Info: games.Info{
		ID:       "trees",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"first", "second"},
		Fields:   []games.Field{{Name: "trees", Kind: games.Words, Max: 2 * maxNodes, Items: maxTrees}},
		Presets: []games.Preset{
			{ID: "saplings", Params: `{"trees":["(()()())","(()()()()())","(()()()()()()())"]}`},
			{ID: "omega", Params: `{"trees":["(())","(()())","((()))"]}`},
			{ID: "old-wood", Params: `{"trees":["((())(())())","((()())(()())()()())","(((()))(()))","((()())(())()())"]}`},
			{ID: "dealt", Params: `{}`},
		},
		Opponent: "easy",
	},
	Start:      start,
	Turn:       func(v View) int { return v.Turn },
	Parse:      parse,
	Format:     format,
	Play:       play,
	View:       func(v View, _ int) View { return v },
	Scores:     scores,
	Strategies: strategies(),
	Contest:    contest,
	Coach:      coach,
	Speak:      speak,
	Solve:      solve,
	Paste:      paste,
})

type params struct {
	Trees []string `json:"trees"`
}

// View is a whole position: the game has no secrets.
type View struct {
	Trees []Shape `json:"trees"`
	Turn  int     `json:"turn"`
	Last  *Change `json:"last"` // nil before the first move
}

// Change is a move that was made.
type Change struct {
	Seat int   `json:"seat"`
	Tree int   `json:"tree"` // counted from 1
	From Shape `json:"from"` // the tree that stood there before
}

func start(p params, seed uint64) (View, error) {
	if p.Trees == nil {
		return View{Trees: deal(games.NewStream(seed))}, nil
	}
	forest := make([]Shape, len(p.Trees))
	for i, text := range p.Trees {
		var err error
		if forest[i], err = readShape(text); err != nil {
			return View{}, games.NewFieldError("trees", messages.Get("setup.bad-tree", "tree", i+1, "problem", err))
		}
	}
	if bare(forest) {
		return View{}, games.NewFieldError("trees", messages.Get("setup.only-stumps"))
	}
	return View{Trees: forest}, nil
}

// deal draws three or four trees of up to ω² + ω·2 + 3 that the first player can win.
func deal(stream *games.Stream) []Shape {
	for {
		forest := make([]Shape, 3+stream.Below(2))
		for i := range forest {
			squares, omegas, leaves := stream.Below(2), stream.Below(3), stream.Below(4)
			forest[i] = join(slices.Concat(
				slices.Repeat([]Shape{"(()())"}, squares),
				slices.Repeat([]Shape{"(())"}, omegas),
				slices.Repeat([]Shape{stump}, leaves)))
		}
		if !slices.Contains(forest, stump) && xor(forest...) != stump {
			return forest
		}
	}
}

func bare(forest []Shape) bool {
	return !slices.ContainsFunc(forest, func(tree Shape) bool { return tree != stump })
}

func scores(v View) []int64 {
	result := make([]int64, 2)
	if v.Turn == games.Nobody {
		result[v.Last.Seat] = 1
	}
	return result
}
