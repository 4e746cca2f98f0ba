package trees

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tiltyard/games"
)

func TestSolve(t *testing.T) {
	for input, want := range map[string]string{
		"8\n0 0 0 1 2 2 3 7\n":                "Black\n",
		"14\n0 1 2 2 1 5 5 0 8 8 10 10 9 9\n": "White\n",
		"\ufeff4\r\n\r\n3\t4\r\n0 0":          "White\n",
		"1 0":                                 "White\n",
		"":                                    "line 1: the input ends where the number of nodes should follow",
		"3\n0 1\n":                            "line 2: the input ends where a parent should follow (node 3 of 3)",
		"1\n0\n0\n":                           `line 3: extra input "0" after the last node's parent`,
		"2\n0\n3\n":                           "line 3: a parent must be from 0 to 2, not 3 (node 2 of 2)",
		"5000001\n":                           "line 1: the number of nodes must be from 1 to 5000000, not 5000001",
		"1\n1\n":                              "line 2: the parents form a cycle, so node 1 has no root: 1 → 1",
		"5\n0\n4\n5\n3\n4\n":                  "line 4: the parents form a cycle, so node 3 has no root: 3 → 5 → 4 → 3",
		"9\n2 3 4 5 6 7 8 9 1":                "line 2: the parents form a cycle, so node 1 has no root: 1 → 2 → 3 → 4 → 5 → 6 → 3 more → 1",
	} {
		solution, err := solve(strings.NewReader(input))
		if err != nil {
			solution.Text = err.Error()
		}
		if solution.Text != want {
			t.Errorf("%q gives %q, want %q", input, solution.Text, want)
		}
	}
}

func TestSolverTellsAllSmallShapesApart(t *testing.T) {
	all, dice := plainsUpTo(7), games.Deal{}.Dice(0)
	for i, a := range all {
		for j, b := range all[i:] {
			if solverSaysWon(t, dice, on(a.shape()), on(b.shape())) != (j > 0) {
				t.Fatalf("%s and %s", a.shape(), b.shape())
			}
		}
	}
}

func TestSolverMatchesLargeTwinsAndNoticesOneLeaf(t *testing.T) {
	for seed := range 40 {
		dice := games.Deal{}.Dice(seed)
		tree := on(wild(2000, 2+seed*seed, dice))
		if solverSaysWon(t, dice, tree, tree) || !solverSaysWon(t, dice, tree, tree.first(tree.Nodes()-1)) {
			t.Fatalf("seed %d", seed)
		}
	}
}

func TestSolverTakesPathsOfAMillionNodes(t *testing.T) {
	const half = 500_000
	for cut, want := range map[int]string{half: "White\n", half + 1: "Black\n"} {
		solution, err := solve(bytes.NewReader(parentsFile(2*half, func(v int) int {
			if v == cut || v == 2*half {
				return 0
			}
			return v + 1
		})))
		if err != nil || solution.Text != want {
			t.Errorf("cut at %d: %q, %v", cut, solution.Text, err)
		}
	}
}

func TestPaste(t *testing.T) {
	dice := games.Deal{}.Dice(0)
	for input, want := range map[string]string{
		"8\n0 0 0 1 2 2 3 7\n": "(()) (()()) ((()))",
		"5\n5 4 0 3 0":         "((())) (())",
		"2\n2 1":               "line 2: the parents form a cycle, so node 1 has no root: 1 → 2 → 1",
		"1601":                 "line 1: the number of nodes must be from 1 to 1600, not 1601",
		file(dice, slices.Repeat([]Shape{stump}, 9)...): "line 2: node 9 is one root too many: a board has room for 8 trees",
		file(dice, path(maxNodes)):                      string(path(maxNodes)),
		"201\n0" + strings.Repeat(" 1", 200):            "line 2: the tree with root 1 has 201 nodes, and on a board it may have 200",
	} {
		params, err := Game.Paste(input)
		got := params.Text("trees")
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.30q gives %q, want %q", input, got, want)
		}
	}
}

func parentsFile(n int, parent func(v int) int) []byte {
	text := fmt.Appendln(nil, n)
	for v := 1; v <= n; v++ {
		text = append(strconv.AppendInt(text, int64(parent(v)), 10), ' ')
	}
	return text
}

func BenchmarkSolve(b *testing.B) {
	dice := games.Deal{}.Dice(0)
	for _, kind := range []struct {
		name   string
		parent func(v int) int
	}{
		{"path", func(v int) int { return v - 1 }},
		{"star", func(v int) int { return min(v-1, 1) }},
		{"random", dice.IntN},
	} {
		for _, n := range []int{250_000, 1_000_000, 4_000_000} {
			b.Run(fmt.Sprint(kind.name, "/", n), func(b *testing.B) {
				text := parentsFile(n, kind.parent)
				b.ReportAllocs()
				for b.Loop() {
					if _, err := solve(bytes.NewReader(text)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
