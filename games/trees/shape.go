package trees

import (
	"slices"
	"strings"
	"unicode"

	"tiltyard/games"
)

// Shape is a tree in brackets, with the branches of every node in descending order. Equal trees are equal strings.
type Shape string

// stump is the least tree, a lone root. As a branch of another tree it is a leaf.
const stump Shape = "()"

// Nodes counts the tree's nodes, its root included.
func (s Shape) Nodes() int { return len(s) / 2 }

// less is the order of the game. Where two shapes first differ, one closes a node and the other gives it one more
// branch, which makes that one the greater; and ")" sorts after "(".
func (s Shape) less(other Shape) bool { return s > other }

// join puts branches on a root. It reorders them.
func join(branches []Shape) Shape {
	slices.Sort(branches)
	var text strings.Builder
	text.WriteByte('(')
	for _, branch := range branches {
		text.WriteString(string(branch))
	}
	text.WriteByte(')')
	return Shape(text.String())
}

// branches lists the subtrees on the root, from the greatest down.
func (s Shape) branches() []Shape {
	var all []Shape
	for i, from, depth := 1, 1, 0; i < len(s)-1; i++ {
		if s[i] == '(' {
			depth++
		} else if depth--; depth == 0 {
			all, from = append(all, s[from:i+1]), i+1
		}
	}
	return all
}

// tally counts the subtrees on the root by their shape.
func (s Shape) tally() map[Shape]int {
	counts := map[Shape]int{}
	for _, branch := range s.branches() {
		counts[branch]++
	}
	return counts
}

// first keeps the first n nodes as they are written, and at least the root. Unless that is all, the tree gets smaller.
func (s Shape) first(n int) Shape {
	for i, opened := 1, 1; i < len(s); i++ {
		if s[i] != '(' {
			continue
		}
		if opened >= n {
			return s[:i] + Shape(strings.Repeat(")", 2*opened-i))
		}
		opened++
	}
	return s
}

// readShape reads brackets, with branches in any order and white space anywhere.
func readShape(text string) (Shape, error) {
	open, nodes := [][]Shape{nil}, 0 // the branches so far of each node that is open, above a list for the whole tree
	for _, c := range text {
		top := len(open) - 1
		switch {
		case unicode.IsSpace(c):
		case c != '(' && c != ')':
			return "", messages.Err("shape.not-brackets")
		case top == 0 && c == ')':
			return "", messages.Err("shape.not-opened")
		case top == 0 && nodes > 0:
			return "", messages.Err("shape.several")
		case c == ')':
			open[top-1] = append(open[top-1], join(open[top]))
			open = open[:top]
		case nodes == maxSpan:
			return "", messages.Err("shape.too-large", "count", games.Digits(maxSpan))
		default:
			open, nodes = append(open, nil), nodes+1
		}
	}
	switch {
	case nodes == 0:
		return "", messages.Err("shape.empty")
	case len(open) > 1:
		return "", messages.Err("shape.not-closed", "count", games.Digits(len(open)-1))
	}
	return open[0][0], nil
}
