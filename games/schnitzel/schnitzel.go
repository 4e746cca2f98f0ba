// Package schnitzel is KSP's game of one pile, from which a move takes at least n and fewer than m.
package schnitzel

import (
	"embed"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

// maxAmount bounds k, n and m. The sum of two such amounts still fits in 64 bits.
const maxAmount = 1e18

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Schnitzels.
var Game = games.Define(games.Definition[params, View, View, games.Int]{
	Info: games.Info{
		ID:       "schnitzel",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"adam", "grandpa"},
		Fields: []games.Field{
			{Name: "k", Kind: games.Integer, Min: 1, Max: maxAmount},
			{Name: "n", Kind: games.Integer, Min: 1, Max: maxAmount - 1},
			{Name: "m", Kind: games.Integer, Min: 2, Max: maxAmount},
		},
		Presets: []games.Preset{
			{ID: "lunch", Params: `{"k":17,"n":1,"m":6}`},
			{ID: "dealt", Params: `{}`},
			{ID: "hungry", Params: `{"k":30,"n":3,"m":7}`},
			{ID: "wedding", Params: `{"k":500,"n":20,"m":71}`},
			{ID: "mountain", Params: `{"k":"1000000000000000000","n":"50000000000000000","m":"200000000000000000"}`},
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
	Variant:    variant,
	Contest:    contest,
	Coach:      coach,
	Speak:      speak,
	Shortest:   func(v View) int64 { return int64((v.Left + v.M - 2) / (v.M - 1)) },
	Solve:      solve,
	Paste:      paste,
})

// params holds 0 for a number that was left out.
type params struct {
	K games.Int `json:"k"`
	N games.Int `json:"n"`
	M games.Int `json:"m"`
}

func (p params) check() error {
	if p.M != 0 && p.M <= p.N {
		return games.NewFieldError("m", messages.Get("setup.m-too-small",
			"mField", games.FieldName("m"), "nField", games.FieldName("n"), "n", games.Digits(p.N), "m", games.Digits(p.M)))
	}
	return nil
}

func variant(p params) games.Variant {
	if p.N == 0 || p.M <= p.N {
		return games.Variant{}
	}
	if p.M == p.N+1 {
		return games.Variant{Rules: []text.Message{messages.Get("variant.exactly", "count", p.N)}}
	}
	return games.Variant{Rules: []text.Message{messages.Get("variant.range", "least", p.N, "most", p.M-1)}}
}

func (p params) first() View { return View{K: p.K, N: p.N, M: p.M, Left: p.K} }

// View is a whole position: the game has no secrets.
type View struct {
	K     games.Int    `json:"k"` // the pile before the first move
	N     games.Int    `json:"n"`
	M     games.Int    `json:"m"`
	Left  games.Int    `json:"left"`
	Eaten [2]games.Int `json:"eaten"` // by each seat
	Turn  int          `json:"turn"`
	Last  *Take        `json:"last"` // nil before the first move
}

// Take is a move that was made.
type Take struct {
	Seat  int       `json:"seat"`
	Count games.Int `json:"count"` // what left the plate, which at the very end can be less than the move named
}

// Allowed is the least and the most that the next move can take off the plate.
func (v View) Allowed() (least, most games.Int) { return min(v.N, v.Left), min(v.M-1, v.Left) }

func start(p params, seed uint64) (View, error) {
	err := p.check()
	if err == nil && min(p.K, p.N, p.M) == 0 {
		p, err = deal(p, games.NewStream(seed))
	}
	return p.first(), err
}

func parse(typed string) (games.Int, error) {
	take, err := scan.Integer(typed, messages.Get("move.count"), 1, maxAmount)
	return games.Int(take), err
}

func play(v View, take games.Int) (View, error) {
	// The contest's own solution names n when fewer are left, so any ordinary amount clears such a plate.
	if v.Left < v.N && v.N <= take && take < v.M {
		take = v.Left
	}
	switch least, most := v.Allowed(); {
	case least <= take && take <= most:
	case least == most:
		return v, messages.Err("illegal.exactly", "least", games.Digits(least), "take", games.Digits(take))
	default:
		return v, messages.Err("illegal.range", "least", games.Digits(least), "most", games.Digits(most), "take", games.Digits(take))
	}
	v.Left -= take
	v.Eaten[v.Turn] += take
	v.Last = &Take{Seat: v.Turn, Count: take}
	v.Turn = 1 - v.Turn
	if v.Left == 0 {
		v.Turn = games.Nobody
	}
	return v, nil
}

func scores(v View) []int64 {
	result := make([]int64, 2)
	if v.Left == 0 {
		result[v.Last.Seat] = 1
	}
	return result
}
