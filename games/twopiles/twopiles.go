// Package twopiles is the Typical DP Contest's game of two stacks of coins, taken from the top in turn.
package twopiles

import (
	"embed"
	"slices"
	"strings"

	"tiltyard/games"
)

// The contest's limits. Two full stacks take exactly games.MaxPlies moves.
const (
	maxCoins = 1000
	maxValue = 1000
)

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Two Piles.
var Game = games.Define(games.Definition[params, View, View, stack]{
	Info: games.Info{
		ID:       "twopiles",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"first", "second"},
		Fields: []games.Field{
			{Name: "a", Kind: games.Integers, Min: 1, Max: maxValue, Items: maxCoins},
			{Name: "b", Kind: games.Integers, Min: 1, Max: maxValue, Items: maxCoins},
			{Name: "size", Kind: games.Integer, Default: "5", Min: 1, Max: maxCoins},
			{Name: "max", Kind: games.Integer, Default: "9", Min: 2, Max: maxValue},
			{Name: "trap", Kind: games.Switch, Default: "false"},
		},
		Presets: []games.Preset{
			{ID: "trap", Params: `{"trap":true}`},
			{ID: "three", Params: `{"a":[1],"b":[2,10]}`, Sample: true},
			{ID: "ten", Params: `{"a":[2,4,5,4,2],"b":[2,8,3,4,5]}`},
			{ID: "dealt", Params: `{"size":7}`},
			{ID: "treasury", Params: `{"size":12,"max":99,"trap":true}`},
		},
		Opponent: "greedy",
		Ladder:   []string{"random", "greedy", "hard", "optimal"}, // easy is level with random, and medium with greedy
		Points:   true,
	},
	Start:      start,
	Turn:       func(v View) int { return v.Turn },
	Parse:      parse,
	Format:     stack.String,
	Play:       play,
	View:       func(v View, _ int) View { return v },
	Scores:     scores,
	MaxScore:   maxScore,
	Strategies: strategies(),
	Contest:    contest,
	Coach:      coach,
	Speak:      speak,
	Shortest:   func(v View) int64 { return int64(len(v.A) + len(v.B) - len(v.Moves)) },
	Solve:      solve,
	Paste:      paste,
})

type params struct {
	A    []int `json:"a"`
	B    []int `json:"b"`
	Size int   `json:"size"`
	Max  int   `json:"max"`
	Trap bool  `json:"trap"`
}

// View is a whole position: the game has no secrets.
type View struct {
	A      []int  `json:"a"` // as it was before the first move, top first
	B      []int  `json:"b"`
	Taken  [2]int `json:"taken"`  // coins gone from A and from B
	Moves  string `json:"moves"`  // a letter for each, in order; the first seat made the first
	Totals [2]int `json:"totals"` // of each seat
	Turn   int    `json:"turn"`

	study *study // nil in a view that start did not lead to
}

// stack is a move: the stack to take from.
type stack int

const (
	stackA stack = iota
	stackB
)

func (s stack) String() string { return "AB"[s : s+1] }

func (s stack) other() stack { return 1 - s }

// left is what remains of each stack, top first.
func (v View) left() [2][]int { return [2][]int{v.A[v.Taken[stackA]:], v.B[v.Taken[stackB]:]} }

func start(p params, seed uint64) (View, error) {
	if p.A != nil && p.B != nil {
		return View{A: p.A, B: p.B, study: new(study)}, nil
	}
	v, err := deal(p, games.NewStream(seed))
	v.study = new(study)
	return v, err
}

// maxScore is the better half of the coins, were every dealt one worth the most.
func maxScore(p params) (sum int64) {
	var coins []int
	for _, given := range [][]int{p.A, p.B} {
		if given == nil {
			given = slices.Repeat([]int{p.Max}, p.Size)
		}
		coins = append(coins, given...)
	}
	slices.Sort(coins)
	for _, coin := range coins[len(coins)/2:] {
		sum += int64(coin)
	}
	return sum
}

func parse(text string) (stack, error) {
	switch strings.ToUpper(text) {
	case "A":
		return stackA, nil
	case "B":
		return stackB, nil
	}
	return 0, messages.Err("illegal.form")
}

func play(v View, from stack) (View, error) {
	coins := v.left()[from]
	if len(coins) == 0 {
		return v, messages.Err("illegal.empty", "stack", from)
	}
	v.Totals[v.Turn] += coins[0]
	v.Taken[from]++
	v.Moves += from.String()
	v.Turn = 1 - v.Turn
	if len(v.Moves) == len(v.A)+len(v.B) {
		v.Turn = games.Nobody
	}
	return v, nil
}
