package trees

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tiltyard/games/internal/scan"
)

// input is the contest's file: a forest of numbered nodes. Node 0 stands for the ground, whose children are the roots.
type input struct {
	parent []int32
	line   []int32 // where each node's parent was given
	upward []int32 // all the nodes but the ground, each after its children
	// Node v has the places from offset[v] up to offset[v+1] in a list of everyone's children.
	offset []int32
}

func readInput(text io.Reader, most int64) (*input, error) {
	in := scan.New(text)
	n, err := in.Int("the number of nodes", 1, most)
	if err != nil {
		return nil, err
	}
	f := &input{parent: make([]int32, n+1), line: make([]int32, n+1)}
	for v := int64(1); v <= n; v++ {
		parent, err := in.Int("a parent", 0, n)
		if err != nil {
			return nil, fmt.Errorf("%w (node %d of %d)", err, v, n)
		}
		f.parent[v], f.line[v] = int32(parent), int32(in.Line())
	}
	if err := in.End("the last node's parent"); err != nil {
		return nil, err
	}
	return f, f.order()
}

// order fills in offset and upward. A node is ready once its children are, which those on a cycle never will be.
func (f *input) order() error {
	waiting := make([]int32, len(f.parent))
	for _, parent := range f.parent[1:] {
		waiting[parent]++
	}
	f.offset, f.upward = make([]int32, len(f.parent)+1), make([]int32, 0, len(f.parent)-1)
	for v, children := range waiting {
		f.offset[v+1] = f.offset[v] + children
		if children == 0 && v > 0 {
			f.upward = append(f.upward, int32(v))
		}
	}
	for i := 0; i < len(f.upward); i++ {
		parent := f.parent[f.upward[i]]
		if waiting[parent]--; waiting[parent] == 0 && parent > 0 {
			f.upward = append(f.upward, parent)
		}
	}
	if stuck := slices.IndexFunc(waiting, func(children int32) bool { return children > 0 }); stuck > 0 {
		return f.cycle(int32(stuck))
	}
	return nil
}

// cycle describes the cycle that a node is on.
func (f *input) cycle(node int32) error {
	const shown = 6
	path, length := []string{fmt.Sprint(node)}, 1
	for v := f.parent[node]; v != node; v = f.parent[v] {
		if length++; length <= shown {
			path = append(path, fmt.Sprint(v))
		}
	}
	if length > shown {
		path = append(path, fmt.Sprintf("%d more", length-shown))
	}
	return fmt.Errorf("line %d: the parents form a cycle, so node %d has no root: %s → %[2]d",
		f.line[node], node, strings.Join(path, " → "))
}

func paste(text io.Reader) (map[string]string, error) {
	f, err := readInput(text, maxTrees*maxNodes)
	if err != nil {
		return nil, err
	}
	branches := make([][]Shape, len(f.parent))
	for _, v := range f.upward {
		if parent := f.parent[v]; parent > 0 {
			branches[parent] = append(branches[parent], join(branches[v]))
		}
	}
	var forest []string
	for v := 1; v < len(f.parent); v++ {
		if f.parent[v] > 0 {
			continue
		}
		tree := join(branches[v])
		switch {
		case len(forest) == maxTrees:
			return nil, fmt.Errorf("line %d: node %d is one root too many: a board has room for %d trees", f.line[v], v, maxTrees)
		case tree.Nodes() > maxNodes:
			return nil, fmt.Errorf("line %d: the tree with root %d has %d nodes, and on a board it may have %d",
				f.line[v], v, tree.Nodes(), maxNodes)
		}
		forest = append(forest, string(tree))
	}
	return map[string]string{"trees": strings.Join(forest, " ")}, nil
}
