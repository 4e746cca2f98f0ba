// Package nim is Bouton's game of piles of stones, in normal and misère play.
package nim

import (
	"embed"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

const (
	maxPiles  = 20
	maxStones = 1e18
)

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Nim.
var Game = games.Define(games.Definition[params, View, View, move]{
	Info: games.Info{
		ID:       "nim",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"first", "second"},
		Fields: []games.Field{
			{Name: "piles", Kind: games.Integers, Max: maxStones, Items: maxPiles},
			{Name: "misere", Kind: games.Switch, Default: "false"},
		},
		Presets: []games.Preset{
			{ID: "classic", Params: `{"piles":[3,4,5]}`},
			{ID: "dealt", Params: `{}`},
			{ID: "marienbad", Params: `{"piles":[1,3,5,7],"misere":true}`},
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
	Solve:      solve,
	Paste:      paste,
})

type params struct {
	Piles  []games.Int `json:"piles"`
	Misere bool        `json:"misere"`
}

func variant(p params) games.Variant {
	if !p.Misere {
		return games.Variant{}
	}
	return games.Variant{Title: messages.Get("misere.title"), Rules: []text.Message{messages.Get("misere.rule")}}
}

// View is a whole position: Nim has no secrets.
type View struct {
	Piles  []games.Int `json:"piles"`
	Start  []games.Int `json:"start"` // the piles before the first move
	Misere bool        `json:"misere"`
	Turn   int         `json:"turn"`
	Last   *Take       `json:"last"` // nil before the first move
}

// Take is a move that was made.
type Take struct {
	Seat  int       `json:"seat"`
	Pile  int       `json:"pile"` // counted from 1
	Count games.Int `json:"count"`
}

type move struct {
	Pile  int
	Count games.Int
}

func start(p params, seed uint64) (View, error) {
	if p.Piles == nil {
		p.Piles = dealPiles(games.NewStream(seed), p.Misere)
	}
	if slices.Max(p.Piles) == 0 {
		return View{}, games.NewFieldError("piles", messages.Get("setup.no-stones"))
	}
	return View{Piles: p.Piles, Start: p.Piles, Misere: p.Misere}, nil
}

// dealPiles draws three to five piles of up to nine stones that the first player can win.
func dealPiles(stream *games.Stream, misere bool) []games.Int {
	for {
		piles := make([]games.Int, 3+stream.Below(3))
		for i := range piles {
			piles[i] = games.Int(1 + stream.Below(9))
		}
		if won(piles, misere) {
			return piles
		}
	}
}

func parse(typed string) (move, error) {
	words, ok := scan.Pair(typed)
	if !ok {
		return move{}, messages.Err("illegal.form")
	}
	pile, err := scan.Integer(words[0], messages.Get("move.pile"), 1, math.MaxInt32)
	if err != nil {
		return move{}, err
	}
	count, err := scan.Integer(words[1], messages.Get("move.count"), 1, maxStones)
	return move{int(pile), games.Int(count)}, err
}

func play(v View, m move) (View, error) {
	switch {
	case m.Pile > len(v.Piles):
		return v, messages.Err("illegal.no-pile", "pile", games.Digits(m.Pile), "last", len(v.Piles))
	case v.Piles[m.Pile-1] == 0:
		return v, messages.Err("illegal.empty", "pile", m.Pile)
	case v.Piles[m.Pile-1] < m.Count:
		return v, messages.Err("illegal.too-many", "pile", m.Pile, "count", games.Digits(v.Piles[m.Pile-1]))
	}
	v.Piles = slices.Clone(v.Piles)
	v.Piles[m.Pile-1] -= m.Count
	v.Last = &Take{Seat: v.Turn, Pile: m.Pile, Count: m.Count}
	v.Turn = 1 - v.Turn
	if slices.Max(v.Piles) == 0 {
		v.Turn = games.Nobody
	}
	return v, nil
}

func scores(v View) []int64 {
	result := make([]int64, 2)
	if v.Turn == games.Nobody {
		winner := v.Last.Seat
		if v.Misere {
			winner = 1 - winner
		}
		result[winner] = 1
	}
	return result
}
