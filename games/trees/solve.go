package trees

import (
	"io"
	"slices"

	"tiltyard/games"
)

// maxSolvedNodes bounds an input file, which may hold far more than fits on a board.
const maxSolvedNodes = 5_000_000

// solve finds whether some shape's counts on the roots do not XOR to 0. It works on numbers for shapes, since their
// brackets would take the square of a path's length to write.
func solve(text io.Reader) (games.Solution, error) {
	f, err := readInput(text, maxSolvedNodes)
	if err != nil {
		return games.Solution{}, err
	}
	sums := make([]int32, len(f.nodes))
	err = f.climb(func(branches []int32) {
		for from, to := 0, 1; to <= len(branches); to++ {
			if to == len(branches) || branches[to] != branches[from] {
				sums[branches[from]] ^= int32(to - from)
				from = to
			}
		}
	})
	switch {
	case err != nil:
		return games.Solution{}, err
	case slices.Max(sums) > 0:
		return games.Solution{Text: "Black\n"}, nil
	}
	return games.Solution{Text: "White\n"}, nil
}

// catalogue numbers shapes exactly: 0 is a lone node, and any other is an earlier shape with one more branch.
type catalogue struct {
	// first has, for each shape, the first graft in which it was the newer of the two parts. That is where a path or a
	// star finds all its shapes, which spares them a map with an entry for each node.
	first []graft
	rest  map[[2]int32]int32
}

type graft struct {
	parts  [2]int32 // a shape, and the branch that was added to its root
	result int32
}

func newCatalogue(nodes int) *catalogue {
	return &catalogue{first: make([]graft, 1, nodes), rest: map[[2]int32]int32{}}
}

// number identifies the shape with these branches, which are sorted.
func (c *catalogue) number(branches []int32) (shape int32) {
	for _, branch := range branches {
		parts, fresh := [2]int32{shape, branch}, int32(len(c.first))
		switch slot := &c.first[max(shape, branch)]; {
		case slot.result == 0:
			*slot, shape = graft{parts, fresh}, fresh
		case slot.parts == parts:
			shape = slot.result
		default:
			if shape = c.rest[parts]; shape == 0 {
				c.rest[parts], shape = fresh, fresh
			}
		}
		if shape == fresh {
			c.first = append(c.first, graft{})
		}
	}
	return shape
}
