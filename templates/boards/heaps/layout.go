package heaps

import (
	"cmp"
	"encoding/json"
	"slices"

	"tiltyard/games"
	"tiltyard/games/heaps"
	"tiltyard/games/heaps/grundy"
)

// A larger heap is shown as a number, and played by number.
const (
	mostLoose   = 40
	mostSquares = 12 // the queen's furthest column or row
)

// A line has at most usualColumns pieces, unless mostColumns would keep a row of pins from wrapping.
const (
	usualColumns = 10
	mostColumns  = 13
)

// mostButtons is the most takes that a heap shown as a number gets a button each for.
const mostButtons = 8

// tray holds one heap, or all that is left of one that has split.
type tray struct {
	id       int // the number that its heap had when it got the tray
	form     heaps.Form
	rule     grundy.Rule
	sameRule bool   // as the tray before it
	parts    []part // in the order in which they lie
	slots    []slot // none for a queen, or for a heap that is shown as a number
	squares  [2]int // the columns and rows of a queen's board, if it is drawn
}

type part struct {
	heaps.Heap
	number int
}

// slot is the place of one piece, which may be gone.
type slot struct {
	part  *part // nil once the piece is gone
	place int   // in its part, from 0
	fresh bool  // it went in the last move
}

type layout struct {
	trays          []tray
	columns, lines int
	typed          bool // some move can only be typed
}

func layOut(v heaps.View) layout {
	l := layout{columns: 7}
	for _, first := range v.Start {
		for _, t := range traysOf(v, first) {
			t.sameRule = len(l.trays) > 0 && l.trays[len(l.trays)-1].parts[0].Code == first.Code
			if l.columns = max(l.columns, min(len(t.slots), usualColumns)); t.rule.Splits() && len(t.slots) <= mostColumns {
				l.columns = max(l.columns, len(t.slots))
			}
			l.trays = append(l.trays, t)
		}
	}
	for _, t := range l.trays {
		l.lines += max(1, t.squares[1], (len(t.slots)+l.columns-1)/l.columns)
		l.typed = l.typed || t.numbered() && t.parts[0].CanMove() && t.buttons() == nil
	}
	return l
}

// traysOf lays out what is left of a heap of the start. The parts of a large one each have a tray, while they have a move.
func traysOf(v heaps.View, first heaps.Heap) (trays []tray) {
	t := tray{id: first.Origin, form: heaps.FormOf(first.Rule()), rule: first.Rule()}
	for i, h := range v.Heaps {
		if h.Origin == first.Origin && (h.Size > 0 || i+1 == h.Origin) {
			t.parts = append(t.parts, part{h, i + 1})
		}
	}
	slices.SortStableFunc(t.parts, func(a, b part) int { return cmp.Compare(a.Offset, b.Offset) })
	switch now := t.parts[0]; {
	case t.form == heaps.Queen:
		if max(now.Size, now.Second) <= mostSquares {
			t.squares = [2]int{int(min(first.Size, mostSquares)) + 1, int(min(first.Second, mostSquares)) + 1}
		}
	case first.Size <= mostLoose || t.form == heaps.Stones && now.Size <= mostLoose:
		t.fill(int(min(first.Size, mostLoose)), v.Last)
	case t.rule.Splits():
		for _, p := range t.parts {
			one := t
			one.id, p.Offset = p.number, 0
			if one.parts = []part{p}; p.Size <= mostLoose {
				one.fill(int(p.Size), nil)
			}
			if p.CanMove() || p.number == first.Origin {
				trays = append(trays, one)
			}
		}
		return trays
	}
	return []tray{t}
}

func (t *tray) fill(slots int, last *heaps.Made) {
	t.slots = make([]slot, slots)
	for i := range t.parts {
		p := &t.parts[i]
		for place := range int(p.Size) {
			t.slots[int(p.Offset)+place] = slot{part: p, place: place}
		}
	}
	if last != nil && last.Before.Origin == t.parts[0].Origin {
		for i := last.Before.Offset; i < min(last.Before.Offset+last.Before.Size, games.Int(slots)); i++ {
			t.slots[i].fresh = t.slots[i].part == nil
		}
	}
}

// numbered reports whether the tray shows a number in place of pieces.
func (t tray) numbered() bool { return t.slots == nil && t.squares[0] == 0 }

// buttons is the moves of a heap that is shown as a number, if they are few.
func (t tray) buttons() (moves []heaps.Move) {
	p := t.parts[0]
	if t.form != heaps.Stones || t.rule.Kind != grundy.Listed || len(t.rule.Takes) > mostButtons {
		return nil
	}
	for _, take := range t.rule.Takes {
		if left := p.Size - games.Int(take.Count); left >= 0 && t.rule.Allows(int64(p.Size), int64(left), 0) {
			moves = append(moves, heaps.Move{Heap: p.number, Left: left})
		}
	}
	return moves
}

// moveAt is what pressing a piece offers. A stone goes with all after it, and Grundy's heap splits before it. A pin
// falls with the fewest others that it can, those after it if possible.
func (t tray) moveAt(s slot) (heaps.Move, bool) {
	if s.part == nil {
		return heaps.Move{}, false
	}
	size, place := int64(s.part.Size), int64(s.place)
	try := func(left, right int64) (heaps.Move, bool) {
		return heaps.Move{Heap: s.part.number, Left: games.Int(left), Right: games.Int(right)}, right >= 0 && t.rule.Allows(size, left, right)
	}
	switch t.form {
	case heaps.Stones:
		return try(place, 0)
	case heaps.Parts:
		return try(place, size-place)
	}
	for _, take := range t.rule.TakesUpTo(size) {
		for left := place; left >= 0 && left > place-take.Count; left-- {
			if m, ok := try(left, size-left-take.Count); ok {
				return m, true
			}
		}
	}
	return heaps.Move{}, false
}

// takes tells the browser which runs of pins may fall.
func (t tray) takes() string {
	raw, _ := json.Marshal(t.rule.Takes) // it is only numbers
	return string(raw)
}

// queenMoves is every square that the queen can reach.
func (p part) queenMoves() (moves []heaps.Move) {
	for _, step := range [][2]games.Int{{1, 0}, {1, 1}, {0, 1}} {
		for x, y := p.Size-step[0], p.Second-step[1]; x >= 0 && y >= 0; x, y = x-step[0], y-step[1] {
			moves = append(moves, heaps.Move{Heap: p.number, Left: x, Right: y})
		}
	}
	return moves
}
