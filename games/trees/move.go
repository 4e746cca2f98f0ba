package trees

import (
	"errors"
	"fmt"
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
		return move{}, errors.New(`a move is a tree's number and its new shape, as in "2 (()())"`)
	}
	tree, err := scan.Integer(text[:end], "the tree's number", 1, math.MaxInt32)
	if err != nil {
		return move{}, err
	}
	shape, err := readShape(text[end:])
	return move{int(tree), shape}, err
}

func play(v View, m move) (View, error) {
	if m.Tree > len(v.Trees) {
		return v, fmt.Errorf("there is no tree %d: the last is tree %d", m.Tree, len(v.Trees))
	}
	old := v.Trees[m.Tree-1]
	switch {
	case old == stump:
		return v, fmt.Errorf("tree %d is a stump, and nothing is smaller", m.Tree)
	case !m.Shape.less(old):
		return v, notSmaller(m.Shape, old)
	}
	forest := slices.Clone(v.Trees)
	forest[m.Tree-1] = m.Shape
	if m.Shape.Nodes() > maxNodes && xor(forest...) != stump {
		return v, fmt.Errorf("that tree has %d nodes, and only a winning move may have more than %d", m.Shape.Nodes(), maxNodes)
	}
	if span(forest) > maxSpan {
		return v, fmt.Errorf("the forest is too thick for that tree: its different branches would pass %d nodes", maxSpan)
	}
	next := View{Trees: forest, Turn: 1 - v.Turn, Last: &Change{Seat: v.Turn, Tree: m.Tree, From: old}}
	if bare(forest) {
		next.Turn = games.Nobody
	}
	return next, nil
}

// notSmaller names the branch that decides the comparison. It does not start with an ordinal, since a page would make
// a capital of its ω.
func notSmaller(shape, old Shape) error {
	now, before := shape.tally(), old.tally()
	for _, branch := range shape.branches() {
		if now[branch] != before[branch] {
			return fmt.Errorf("the new %s is not smaller than %s: branches worth %s went from %d to %d, and no greater one was pruned",
				shape.Ordinal(), old.Ordinal(), join([]Shape{branch}).Ordinal(), before[branch], now[branch])
		}
	}
	return fmt.Errorf("the tree is still %s: prune something", old.Ordinal())
}
