// Package signboard is Signboard, the jigsaw of square pieces from Xmas Contest 2019.
package signboard

import (
	"embed"
	"fmt"
	"image"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
	"tiltyard/games/plain"
	"tiltyard/games/signboard/internal/jigsaw"
	"tiltyard/games/signboard/internal/poster"
)

const (
	minGrid     = 3
	contestGrid = 8
	contestSide = 256 // in pixels
	fullScore   = 1000
)

//go:embed rules lesson starters/editor.*
var gameFiles embed.FS

// Game is Signboard.
var Game = games.Define(games.Definition[params, state, View, move]{
	Info: games.Info{
		ID:       "signboard",
		Files:    gameFiles,
		Messages: messages,
		Version:  1,
		Seats:    []string{"player"},
		Fields: []games.Field{
			{Name: "grid", Kind: games.Integer, Default: "8", Min: minGrid, Max: contestGrid},
			// With no default, the parameters of a poster are stored as they always were.
			{Name: "drawn", Kind: games.Switch},
		},
		Presets: []games.Preset{
			{ID: "small", Params: `{"grid":4}`},
			{ID: "contest", Params: `{"grid":8}`},
			{ID: "medium", Params: `{"grid":6}`},
			{ID: "drawn", Params: `{"grid":8,"drawn":true}`},
		},
		Opponent: "edges",
		Points:   true,
	},
	Start:       start,
	Turn:        turn,
	Parse:       parse,
	Format:      move.String,
	Play:        play,
	View:        func(s state, _ int) View { return s.seen },
	Reveal:      reveal,
	Scores:      func(s state) []int64 { return []int64{s.score()} },
	MaxScore:    func(params) int64 { return fullScore },
	Strategies:  strategies(),
	Picture:     func(v View) image.Image { return v.sheet.Pixels },
	Solve:       solve,
	SolveFolder: solveFolder,
	Coach:       coach,
})

type params struct {
	Grid  int  `json:"grid"`
	Drawn bool `json:"drawn"`
}

type state struct {
	seen  View
	homes []int // for each piece, the place that it was cut from; both count from 0
}

// move swaps two places, counted from 1. The zero move is done.
type move struct{ first, second int }

func (m move) String() string {
	if m == (move{}) {
		return "done"
	}
	return fmt.Sprintf("%d %d", m.first, m.second)
}

// swap puts the lower place first, so that a move has one spelling.
func swap(a, b int) move { return move{min(a, b), max(a, b)} }

func parse(text string) (move, error) {
	if strings.EqualFold(text, "done") {
		return move{}, nil
	}
	words, ok := scan.Pair(text)
	if !ok {
		return move{}, messages.Err("illegal.form", "typed", plain.Quote(text))
	}
	var places [2]int
	for i, word := range words {
		place, err := scan.Integer(word, messages.Get("move.place"), 1, contestGrid*contestGrid)
		if err != nil {
			return move{}, err
		}
		places[i] = int(place)
	}
	if places[0] == places[1] {
		return move{}, messages.Err("illegal.same-place")
	}
	return swap(places[0], places[1]), nil
}

func start(p params, seed uint64) (state, error) {
	stream := games.NewStream(seed)
	// The side nearest to the contest's that cuts into whole pixels.
	side := (contestSide + p.Grid/2) / p.Grid * p.Grid
	whole := jigsaw.Sheet{Grid: p.Grid}
	if p.Drawn {
		whole.Pixels = poster.DrawByHand(stream, side, p.Grid)
	} else {
		whole.Pixels = poster.Draw(stream, side)
	}
	for homes := inOrder(whole.Pieces()); ; {
		for i := len(homes) - 1; i > 0; i-- {
			j := stream.Below(i + 1)
			homes[i], homes[j] = homes[j], homes[i]
		}
		if s := begin(whole, homes); !s.restored() {
			return s, nil
		}
	}
}

func begin(whole jigsaw.Sheet, homes []int) state {
	return state{View{sheet: whole.Arrange(homes), layout: inOrder(len(homes))}, homes}
}

func inOrder(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func turn(s state) int {
	if s.seen.ending != "" {
		return games.Nobody
	}
	return 0
}

func play(s state, m move) (state, error) {
	v := &s.seen
	if m.second > len(v.layout) {
		return s, messages.Err("illegal.no-place", "place", m.second, "last", len(v.layout))
	}
	if v.last = m; m == (move{}) {
		v.ending = Done
		return s, nil
	}
	v.layout = slices.Clone(v.layout)
	v.layout[m.first-1], v.layout[m.second-1] = v.layout[m.second-1], v.layout[m.first-1]
	v.swaps++
	if s.restored() {
		v.ending = Restored
	} else if v.swaps == v.Limit() {
		v.ending = OutOfSwaps
	}
	return s, nil
}

// restored goes by pixels, since nobody can tell two pieces that look alike apart.
func (s state) restored() bool {
	for piece, home := range s.homes {
		if there := s.seen.layout[home]; there != piece && !s.seen.sheet.Alike(there, piece) {
			return false
		}
	}
	return true
}

func (s state) score() int64 {
	if s.seen.ending != Restored {
		return 0
	}
	return scoreFor(fewestSwaps(s.homes), s.seen.swaps)
}

func scoreFor(fewest, swaps int) int64 {
	return int64(min((2*fullScore*fewest+swaps)/(2*swaps), fullScore))
}

// fewestSwaps is how many swaps sort a permutation. Each that sends a piece home splits a cycle, and none does more.
func fewestSwaps(homes []int) int {
	homes, swaps := slices.Clone(homes), 0
	for place := range homes {
		for home := homes[place]; home != place; home = homes[place] {
			homes[place], homes[home] = homes[home], home
			swaps++
		}
	}
	return swaps
}

func reveal(s state) View {
	s.seen.homes = s.homes
	return s.seen
}
