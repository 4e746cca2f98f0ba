package trees

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
)

// The tests here search real moves, and take neither the order of trees nor the winner from the code under test.
//
// A tree has endlessly many smaller ones, so a search must keep to a family, and "all trees of up to n nodes" is not a
// sound one: among trees of three nodes {1, 2, ω} is lost, because the move from ω to 3 needs four. The families here
// take every branch that such trees have, in every combination of counts below a power of two. Those hold each winning
// move from their own positions, so leaving the other moves out changes no winner. The second family has 64 times the
// trees of the first, and would show it if the first were too narrow.

// plain is a tree as the rules define it: its children, from the greatest down.
type plain []plain

func comparePlain(a, b plain) int { return slices.CompareFunc(a, b, comparePlain) }

func plainOf(children ...plain) plain {
	return slices.SortedFunc(slices.Values(children), func(a, b plain) int { return comparePlain(b, a) })
}

func (p plain) shape() Shape {
	text := Shape("(")
	for _, child := range p {
		text += child.shape()
	}
	return text + ")"
}

// plainsUpTo lists all trees of up to n nodes in ascending order.
func plainsUpTo(n int) []plain {
	all := []plain{nil}
	for range n - 1 {
		for _, tree := range all {
			for _, branch := range all {
				if tree.shape().Nodes()+branch.shape().Nodes() <= n {
					all = append(all, plainOf(append(slices.Clone(tree), branch)...))
				}
			}
		}
		slices.SortFunc(all, comparePlain)
		all = slices.CompactFunc(all, func(a, b plain) bool { return comparePlain(a, b) == 0 })
	}
	return all
}

// family lists, in ascending order, a family that has all trees of up to n nodes.
func family(n int) []plain {
	all := []plain{nil}
	for _, branch := range plainsUpTo(n - 1) {
		counts := 1 << bits.Len(uint((n-1)/branch.shape().Nodes()))
		for _, tree := range all {
			for count := 1; count < counts; count++ {
				all = append(all, plainOf(append(slices.Repeat([]plain{branch}, count), tree...)...))
			}
		}
	}
	slices.SortFunc(all, comparePlain)
	return all
}

// file writes a forest as the contest's input, with the nodes numbered at random.
func file(dice *rand.Rand, forest ...Shape) string {
	brackets := fmt.Sprint(forest)
	n := strings.Count(brackets, "(")
	names, parents, path := dice.Perm(n), make([]int, n), []int{0}
	for _, c := range brackets {
		switch c {
		case '(':
			parents[names[0]] = path[len(path)-1]
			path, names = append(path, names[0]+1), names[1:]
		case ')':
			path = path[:len(path)-1]
		}
	}
	return fmt.Sprintf("%d\n%s\n", n, strings.Trim(fmt.Sprint(parents), "[]"))
}

func solverSaysWon(t *testing.T, dice *rand.Rand, forest ...Shape) bool {
	t.Helper()
	solution, err := solve(strings.NewReader(file(dice, forest...)))
	if err != nil {
		t.Fatal(forest, err)
	}
	return solution.Text == "Black\n"
}

// searcher offers every tree of a family to play, in every place.
type searcher struct {
	family []Shape
	known  map[[4]Shape]bool
}

func (s searcher) moverWins(v View) bool {
	var key [4]Shape
	slices.Sort(key[:copy(key[:], v.Trees)])
	wins, ok := s.known[key]
	for place := 0; !ok && place < len(v.Trees); place++ {
		wins = wins || slices.ContainsFunc(s.family[:slices.Index(s.family, v.Trees[place])], func(shape Shape) bool {
			return s.wins(v, move{place + 1, shape})
		})
	}
	s.known[key] = wins
	return wins
}

func (s searcher) wins(v View, m move) bool {
	next, err := play(v, m)
	if err != nil {
		panic(err)
	}
	return !s.moverWins(next)
}

func TestPlayAcceptsExactlyTheSmallerTrees(t *testing.T) {
	all := plainsUpTo(7)
	if len(all) != 1+1+2+4+9+20+48 {
		t.Fatalf("there are %d trees of up to 7 nodes", len(all))
	}
	for i, old := range all {
		for j, tree := range all {
			if _, err := play(View{Trees: []Shape{old.shape()}}, move{1, tree.shape()}); (err == nil) != (j < i) {
				t.Fatalf("from %s to %s: %v", old.shape(), tree.shape(), err)
			}
		}
	}
}

func TestSolverAndOptimalAgainstASearchOfFourTrees(t *testing.T) {
	search, dice := searcher{known: map[[4]Shape]bool{}}, games.Deal{}.Dice(0)
	for _, tree := range family(4) {
		search.family = append(search.family, tree.shape())
	}
	small, grew := plainsUpTo(4), 0
	for code := 1; code < 8*8*8*8; code++ {
		v := View{Trees: []Shape{small[code&7].shape(), small[code>>3&7].shape(), small[code>>6&7].shape(), small[code>>9].shape()}}
		wins := search.moverWins(v)
		if solverSaysWon(t, dice, v.Trees...) != wins {
			t.Fatalf("%v: the search says won is %v, and the solver does not", v.Trees, wins)
		}
		choice := chooseOptimal(v, games.Thinking{Rand: dice})
		if choice.Reasons.(reasons).Won != wins || wins && !search.wins(v, choice.Move) {
			t.Fatalf("%v: the search says won is %v, and optimal chooses %+v", v.Trees, wins, choice)
		}
		if wins && choice.Move.Shape.Nodes() > v.Trees[choice.Move.Tree-1].Nodes() {
			grew++
		}
		slip, ok := blunder(v, games.Thinking{Rand: dice})
		if canSlip := wins && slices.ContainsFunc(v.Trees, Shape("(())").less); ok != canSlip {
			t.Fatalf("%v: a blunder was found: %v", v.Trees, ok)
		}
		if ok && slices.Contains(search.family, slip.Shape) && search.wins(v, slip) {
			t.Fatalf("%v: %v throws nothing away", v.Trees, slip)
		}
	}
	if grew == 0 {
		t.Error("no winning move had more nodes than the tree that it replaced")
	}
}

// losingThirds searches all positions of three trees from a family of n, each named by its rank. For any two trees it
// gives the third that makes a lost position: the least from which no move in one of those two reaches a lost one.
func losingThirds(n int) [][]int {
	thirds := make([][]int, n)
	bySecond := make([][]uint64, n) // as bits, the thirds that lose with this second tree and a smaller first one
	for b := range bySecond {
		bySecond[b] = make([]uint64, n/64+1)
	}
	for a := range n {
		byFirst := make([]uint64, n/64+1)
		for b := range n {
			word := 0
			for byFirst[word]|bySecond[b][word] == 1<<64-1 {
				word++
			}
			bit := bits.TrailingZeros64(^(byFirst[word] | bySecond[b][word]))
			byFirst[word] |= 1 << bit
			bySecond[b][word] |= 1 << bit
			thirds[a] = append(thirds[a], word*64+bit)
		}
	}
	return thirds
}

func TestSolverAgainstASearchOfThreeLargerTrees(t *testing.T) {
	all, dice := family(5), games.Deal{}.Dice(0)
	thirds := losingThirds(len(all))
	check := func(a, b, c int) {
		forest := []Shape{all[a].shape(), all[b].shape(), all[c].shape()}
		if wins := thirds[a][b] != c; solverSaysWon(t, dice, forest...) != wins || (xor(forest...) != stump) != wins {
			t.Fatalf("%v: the search says won is %v", forest, wins)
		}
	}
	var small []int
	for rank, tree := range all {
		if tree.shape().Nodes() <= 5 {
			small = append(small, rank)
		}
	}
	if len(all) != 2048 || len(small) != 17 {
		t.Fatalf("the family has %d trees, and %d of up to 5 nodes", len(all), len(small))
	}
	for i, a := range small {
		for j, b := range small[i:] {
			for _, c := range small[i+j:] {
				check(a, b, c)
			}
		}
	}
	// Lost positions are rare, so these are sought out, each with a neighbour that is won.
	for range 1000 {
		a, b := dice.IntN(len(all)), dice.IntN(len(all))
		check(a, b, thirds[a][b])
		check(a, b, (thirds[a][b]+1)%len(all))
	}
}
