package trees

import "slices"

// xor is the Nim sum of trees: the tree whose count of each branch is the XOR of theirs. The player to move loses
// exactly when the whole forest's is a stump.
func xor(forest ...Shape) Shape {
	counts := map[Shape]int{}
	for _, tree := range forest {
		for branch, n := range tree.tally() {
			counts[branch] ^= n
		}
	}
	var branches []Shape
	for branch, n := range counts {
		branches = append(branches, slices.Repeat([]Shape{branch}, n)...)
	}
	return join(branches)
}

// span is the number of nodes in the tree whose count of each branch is the OR of the forest's. No tree in the forest
// has more, and nor has the XOR of any of them. A move to such an XOR sets no new bit, so it cannot widen the span;
// holding the other moves to a limit therefore bounds every tree for ever, without refusing a winning move.
func span(forest []Shape) int {
	counts := map[Shape]int{}
	for _, tree := range forest {
		for branch, n := range tree.tally() {
			counts[branch] |= n
		}
	}
	nodes := 1
	for branch, n := range counts {
		nodes += n * branch.Nodes()
	}
	return nodes
}
