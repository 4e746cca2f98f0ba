// Package candy is Halloween Candy, the box-tilting problem of AtCoder Heuristic Contest 015.
package candy

import (
	"embed"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
)

const (
	flavourCount = 3
	minSize      = 3
	maxSize      = 12
)

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Halloween Candy.
var Game = games.Define(games.Definition[params, state, View, tilt]{
	Info: games.Info{
		ID:       "candy",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"player"},
		Fields: []games.Field{
			{Name: "size", Kind: games.Integer, Default: "10", Min: minSize, Max: maxSize},
		},
		Presets: []games.Preset{
			{ID: "small", Params: `{"size":5}`},
			{ID: "contest", Params: `{"size":10}`},
		},
		Opponent: "rule",
		Ladder:   []string{"random", "next-flavour", "rule", "foresight"}, // in a small box the searches are all level
		Chance:   true,
		Points:   true,
		Abreast:  true,
	},
	Start:      func(p params, seed uint64) (state, error) { return begin(p.Size, dealFromSeed(p.Size, seed)), nil },
	Load:       load,
	Turn:       turn,
	Parse:      parse,
	Format:     tilt.String,
	Play:       play,
	View:       func(s state, _ int) View { return s.seen },
	Reveal:     reveal,
	Scores:     func(s state) []int64 { return []int64{s.seen.Score()} },
	MaxScore:   func(params) int64 { return perfectScore },
	Strategies: strategies(),
	Contest:    contest,
	Speak:      speak,
	Coach:      coach,
})

type params struct {
	Size int `json:"size"`
}

type state struct {
	seen   View
	places []int // for each candy, which empty cell it lands on, counted from 1
}

type tilt uint8

const (
	front tilt = iota // toward the top row
	back
	left
	right
)

const tiltLetters = "FBLR"

func (t tilt) String() string { return tiltLetters[t : t+1] }

func parse(text string) (tilt, error) {
	if i := strings.Index(tiltLetters, strings.ToUpper(text)); i >= 0 && len(text) == 1 {
		return tilt(i), nil
	}
	return 0, messages.Err("illegal.form", "typed", plain.Quote(text))
}

func begin(size int, d deal) state {
	empty := View{box: newBox(size), flavours: d.flavours}
	return state{seen: empty.land(d.places[0]), places: d.places}
}

func turn(s state) int {
	if s.seen.tilts == len(s.places) {
		return games.Nobody
	}
	return 0
}

func play(s state, t tilt) (state, error) {
	s.seen = s.seen.tilt(t)
	if s.seen.landed < len(s.places) {
		s.seen = s.seen.land(s.places[s.seen.landed])
	}
	return s, nil
}

func reveal(s state) View {
	s.seen.places = slices.Clone(s.places)
	return s.seen
}
