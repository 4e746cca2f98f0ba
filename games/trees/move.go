package trees

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
)

// The board repeats these checks in web/boards/trees/rules.js, and a browser test holds the two to the same words.

type move struct {
	Tree  int // counted from 1
	Shape Shape
}

func parse(text string) (move, error) {
	end := strings.IndexFunc(text, func(c rune) bool { return c == '(' || unicode.IsSpace(c) })
	if end <= 0 {
		return move{}, messages.Err("illegal.form")
	}
	tree, err := scan.Integer(text[:end], messages.Get("move.tree"), 1, math.MaxInt32)
	if err != nil {
		return move{}, err
	}
	shape, err := readShape(text[end:])
	return move{int(tree), shape}, err
}

func play(v View, m move) (View, error) {
	if m.Tree > len(v.Trees) {
		return v, messages.Err("illegal.no-tree", "tree", games.Digits(m.Tree), "last", len(v.Trees))
	}
	old := v.Trees[m.Tree-1]
	switch {
	case old == stump:
		return v, messages.Err("illegal.stump", "tree", m.Tree)
	case !m.Shape.less(old):
		return v, notSmaller(m.Shape, old)
	}
	forest := slices.Clone(v.Trees)
	forest[m.Tree-1] = m.Shape
	if m.Shape.Nodes() > maxNodes && xor(forest...) != stump {
		return v, messages.Err("illegal.too-large", "count", games.Digits(m.Shape.Nodes()), "max", maxNodes)
	}
	if span(forest) > maxSpan {
		return v, messages.Err("illegal.too-thick", "count", games.Digits(maxSpan))
	}
	next := View{Trees: forest, Turn: 1 - v.Turn, Last: &Change{Seat: v.Turn, Tree: m.Tree, From: old}}
	if bare(forest) {
		next.Turn = games.Nobody
	}
	return next, nil
}

// notSmaller names the branch that decides the comparison.
func notSmaller(shape, old Shape) error {
	now, before := shape.tally(), old.tally()
	for _, branch := range shape.branches() {
		if now[branch] != before[branch] {
			return messages.Err("illegal.not-smaller", "shape", shape.Ordinal(), "old", old.Ordinal(),
				"worth", join([]Shape{branch}).Ordinal(), "before", games.Digits(before[branch]), "now", games.Digits(now[branch]))
		}
	}
	return messages.Err("illegal.unchanged", "old", old.Ordinal())
}
