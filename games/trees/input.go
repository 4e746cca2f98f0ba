package trees

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
)

// input is the contest's file: a forest of numbered nodes. Node 0 stands for the ground, whose children are the roots.
type input struct {
	nodes []node
	line  []int32 // where each node's parent was given
}

// node keeps all that is known of a node together: parents come in any order, so reaching one is a cache miss, and
// those misses are most of the solver's time.
type node struct {
	parent  int32
	waiting int32 // how many children have yet to be numbered, or done
	leaves  int32 // how many children are leaves
	last    int32 // the start of a linked list of the other children's shapes, or 0
}

const done = -1

func readInput(text io.Reader, most int64) (*input, error) {
	in := scan.New(text)
	n, err := in.Int(messages.Get("input.nodes"), 1, most)
	if err != nil {
		return nil, err
	}
	f := &input{nodes: make([]node, n+1), line: make([]int32, n+1)}
	for v := int64(1); v <= n; v++ {
		parent, err := in.Int(messages.Get("input.parent"), 0, n)
		if err != nil {
			return nil, messages.Err("input.at-node", "problem", err, "node", games.Digits(v), "count", games.Digits(n))
		}
		f.nodes[v].parent, f.line[v] = int32(parent), int32(in.Line())
	}
	return f, in.End(messages.Get("input.last"))
}

// climb numbers each node's shape once its children's are known, and hands visit the sorted numbers of the branches of
// each root that has any. It fails if the parents form a cycle, whose nodes wait on each other for ever.
func (f *input) climb(visit func(branches []int32)) error {
	f.countChildren()
	type link struct{ shape, next int32 }
	links, known := make([]link, 1, len(f.nodes)), newCatalogue(len(f.nodes))
	var branches []int32
	for from := range f.nodes {
		for v := int32(from); v > 0 && f.nodes[v].waiting == 0; v = f.nodes[v].parent {
			n := &f.nodes[v]
			n.waiting = done
			branches = append(branches[:0], make([]int32, n.leaves)...)
			for i := n.last; i > 0; i = links[i].next {
				branches = append(branches, links[i].shape)
			}
			slices.Sort(branches[n.leaves:])
			if n.parent == 0 {
				visit(branches)
				break
			}
			parent := &f.nodes[n.parent]
			links = append(links, link{known.number(branches), parent.last})
			parent.last = int32(len(links) - 1)
			parent.waiting--
		}
	}
	if stuck := slices.IndexFunc(f.nodes[1:], func(n node) bool { return n.waiting != done }); stuck >= 0 {
		return f.cycle(int32(stuck + 1))
	}
	return nil
}

// countChildren also deals with the leaves. No step here needs the one before, so their cache misses overlap.
func (f *input) countChildren() {
	for _, n := range f.nodes[1:] {
		f.nodes[n.parent].waiting++
	}
	for v := 1; v < len(f.nodes); v++ {
		if n := &f.nodes[v]; n.waiting == 0 && n.leaves == 0 {
			n.waiting = done
			f.nodes[n.parent].waiting--
			f.nodes[n.parent].leaves++
		}
	}
}

// cycle describes the cycle that a node is on.
func (f *input) cycle(start int32) error {
	const shown = 6
	path, length := []string{fmt.Sprint(start)}, 1
	for v := f.nodes[start].parent; v != start; v = f.nodes[v].parent {
		if length++; length <= shown {
			path = append(path, fmt.Sprint(v))
		}
	}
	line, node, nodes := games.Digits(f.line[start]), games.Digits(start), strings.Join(path, " → ")
	if length > shown {
		return messages.Err("input.long-cycle", "line", line, "node", node, "path", nodes, "count", games.Digits(length-shown))
	}
	return messages.Err("input.cycle", "line", line, "node", node, "path", nodes)
}

func paste(text io.Reader) (map[string]string, error) {
	f, err := readInput(text, maxTrees*maxNodes)
	if err != nil {
		return nil, err
	}
	if err := f.climb(func([]int32) {}); err != nil {
		return nil, err
	}
	children := make([][]int, len(f.nodes))
	for i, n := range f.nodes[1:] {
		children[n.parent] = append(children[n.parent], i+1)
	}
	var forest []string
	for _, v := range children[0] {
		tree := shapeOf(v, children)
		switch {
		case len(forest) == maxTrees:
			return nil, messages.Err("input.too-many", "line", games.Digits(f.line[v]), "node", games.Digits(v), "count", maxTrees)
		case tree.Nodes() > maxNodes:
			return nil, messages.Err("input.too-large",
				"line", games.Digits(f.line[v]), "node", games.Digits(v), "count", games.Digits(tree.Nodes()), "max", maxNodes)
		}
		forest = append(forest, string(tree))
	}
	return map[string]string{"trees": strings.Join(forest, " ")}, nil
}

func shapeOf(v int, children [][]int) Shape {
	var branches []Shape
	for _, child := range children[v] {
		branches = append(branches, shapeOf(child, children))
	}
	return join(branches)
}
