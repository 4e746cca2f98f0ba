// Package heaps is a sum of heap games: each heap has a rule of its own, and whoever cannot move loses.
// Package grundy has their theory.
package heaps

import (
	"embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/internal/scan"
)

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Heap Games.
var Game = games.Define(games.Definition[params, View, View, Move]{
	Info: games.Info{
		ID:       "heaps",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"first", "second"},
		Fields: []games.Field{
			{Name: "rules", Kind: games.Line, Max: maxRulesText, Default: "1,3,4 kayles dawson"},
			{Name: "sizes", Kind: games.Integers, Max: maxSize, Items: maxSizes},
		},
		Presets: []games.Preset{
			{ID: "mixed", Params: `{"rules":"1,3,4 kayles","sizes":[10,9]}`},
			{ID: "subtraction", Params: `{"rules":"1,3,4","sizes":[20]}`},
			{ID: "kayles", Params: `{"rules":"kayles","sizes":[6,10]}`},
			{ID: "grundy", Params: `{"rules":"grundy","sizes":[13]}`},
			{ID: "wythoff", Params: `{"rules":"wythoff","sizes":[9,7]}`},
			{ID: "dealt", Params: `{"rules":"1,3,4 kayles"}`},
		},
		Opponent: "easy",
	},
	Start:      start,
	Turn:       func(v View) int { return v.Turn },
	Parse:      ParseMove,
	Format:     Move.String,
	Play:       play,
	View:       func(v View, _ int) View { return v },
	Scores:     scores,
	Strategies: strategies(),
	Variant:    variant,
	Shortest:   shortest,
	Contest:    contest,
	Coach:      coach,
	Speak:      duel.Speak,
	Solve:      solve,
	Paste:      paste,
})

// View is a whole position: the game has no secrets.
type View struct {
	Heaps []Heap `json:"heaps"` // an empty one keeps its place, so that no heap's number changes
	Start []Heap `json:"start"` // the heaps before the first move
	Turn  int    `json:"turn"`
	Last  *Made  `json:"last"` // nil before the first move
}

// Move says what is left of a heap. A row of pins keeps Left pins before those that fall, and Right after them.
// Wythoff's two sizes become Left and Right. Under any other rule one of the two is 0.
type Move struct {
	Heap  int       `json:"heap"` // counted from 1
	Left  games.Int `json:"left"`
	Right games.Int `json:"right"`
}

// Made is a move that was made.
type Made struct {
	Move
	Seat   int  `json:"seat"`
	Before Heap `json:"before"` // the heap as it was
}

func (m Move) String() string { return fmt.Sprintf("%d %d %d", m.Heap, m.Left, m.Right) }

// ParseMove reads "HEAP LEFT RIGHT", where a RIGHT of 0 may be left out.
func ParseMove(typed string) (Move, error) {
	var words []string
	for word := range strings.FieldsSeq(typed) {
		if words = append(words, word); len(words) > 3 {
			break
		}
	}
	if len(words) != 2 && len(words) != 3 {
		return Move{}, messages.Err("illegal.form")
	}
	heap, err := scan.Integer(words[0], messages.Get("move.heap"), 1, math.MaxInt32)
	var parts [2]int64
	for i := 1; i < len(words) && err == nil; i++ {
		parts[i-1], err = scan.Integer(words[i], messages.Get("move.part"), 0, maxSize)
	}
	return Move{int(heap), games.Int(parts[0]), games.Int(parts[1])}, err
}

func play(v View, m Move) (View, error) {
	if m.Heap > len(v.Heaps) {
		return v, messages.Err("illegal.no-heap", "heap", games.Digits(m.Heap), "last", games.Digits(len(v.Heaps)))
	}
	h := v.Heaps[m.Heap-1]
	if err := h.check(m); err != nil {
		return v, err
	}
	v.Heaps, v.Last = slices.Clone(v.Heaps), &Made{m, v.Turn, h}
	left, right := h, h
	left.Size, right.Size, right.Offset = m.Left, m.Right, h.Offset+h.Size-m.Right
	switch {
	case h.IsQueen():
		left.Second = m.Right
	case m.Left > 0 && m.Right > 0:
		v.Heaps = append(v.Heaps, right)
	case m.Right > 0 && h.Rule().Splits():
		left = right
	case m.Right > 0:
		left.Size = m.Right
	}
	v.Heaps[m.Heap-1] = left
	if v.Turn = 1 - v.Turn; !slices.ContainsFunc(v.Heaps, Heap.CanMove) {
		v.Turn = games.Nobody
	}
	return v, nil
}

func (h Heap) check(m Move) error {
	switch {
	case !h.CanMove():
		return messages.Err("illegal.no-move", "heap", m.Heap)
	case h.IsQueen():
		across, down := h.Size-m.Left, h.Second-m.Right
		if min(across, down) < 0 || across+down == 0 || across != down && min(across, down) > 0 {
			return messages.Err("illegal.queen", "x", games.Digits(h.Size), "y", games.Digits(h.Second))
		}
	case !h.Rule().Allows(int64(h.Size), int64(m.Left), int64(m.Right)):
		id := "illegal.one"
		if m.Left > 0 && m.Right > 0 {
			id = "illegal.two"
		}
		return messages.Err(id, "heap", m.Heap, "size", games.Digits(h.Size), "rest", games.Digits(m.Left+m.Right),
			"left", games.Digits(m.Left), "right", games.Digits(m.Right))
	}
	return nil
}

// live lists the numbers of the heaps that have a move.
func (v View) live() (numbers []int) {
	for i, h := range v.Heaps {
		if h.CanMove() {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// shortest counts a move for each heap that has one, and more for a large heap whose rule only takes a few.
func shortest(v View) (plies int64) {
	for _, number := range v.live() {
		h, moves := v.Heaps[number-1], int64(1)
		rule := h.Rule()
		if i := slices.IndexFunc(rule.Takes, func(t grundy.Take) bool { return t.Leaves&grundy.OneHeap != 0 }); i >= 0 && !rule.Splits() {
			moves = max(1, (int64(h.Size)-rule.Takes[i].Count)/rule.Longest())
		}
		plies = min(plies+moves, maxSize)
	}
	return plies
}

func scores(v View) []int64 {
	result := make([]int64, 2)
	if v.Turn == games.Nobody {
		result[v.Last.Seat] = 1
	}
	return result
}
