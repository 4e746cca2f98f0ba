package trees

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func star(leaves int) Shape { return join(slices.Repeat([]Shape{stump}, leaves)) }

func path(nodes int) Shape { return Shape(strings.Repeat("(", nodes) + strings.Repeat(")", nodes)) }

func on(branches ...Shape) Shape { return join(branches) }

// wild hangs each node on one of the few before it.
func wild(nodes, reach int, dice *rand.Rand) Shape {
	branches := make([][]Shape, nodes)
	for v := nodes - 1; v > 0; v-- {
		parent := v - 1 - dice.IntN(min(v, reach))
		branches[parent] = append(branches[parent], join(branches[v]))
	}
	return join(branches[0])
}

func paramsOf(t *testing.T, forest ...Shape) string {
	t.Helper()
	raw, err := json.Marshal(map[string]any{"trees": forest})
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:       Game,
		Params:     []string{`{"trees":["(())"]}`, paramsOf(t, stump, path(maxNodes), star(maxNodes-1), on(star(150)))},
		CoachPlies: 20,
		Illegal:    []string{"1 (()()())", "1 ((()))", "4 ()", "0 ()", "1", "()", "1 2", "1 (", "1 ())", "1 ()()"},
	})
}

func TestOrdinals(t *testing.T) {
	var many []Shape
	for leaves := range 12 {
		many = append(many, star(leaves))
	}
	for shape, want := range map[Shape]string{
		stump:   "0",
		star(2): "2",
		path(3): "ω",
		on(star(2), star(2), stump, stump, stump): "ω²·2 + 3",
		on(star(10), star(1), star(1)):            "ω¹⁰ + ω·2",
		on(path(3), path(3)):                      "ω^ω·2",
		on(on(star(1), stump), path(3)):           "ω^(ω + 1) + ω^ω",
		on(on(star(2))):                           "ω^(ω²)",
		path(5):                                   "ω^(ω^ω)",
		path(200):                                 "ω^(ω^(ω^(ω^(…))))",
		on(many...):                               "ω¹¹ + ω¹⁰ + ω⁹ + ω⁸ + ω⁷ + ω⁶ + ω⁵ + ω⁴ + ω³ + ω² + …",
	} {
		if got := shape.Ordinal(); got != want {
			t.Errorf("%.60s is written %s, want %s", shape, got, want)
		}
	}
}

func TestMovesAreStoredInOneFormOrRefusedWithTheCause(t *testing.T) {
	params, err := Game.Params([]byte(`{"trees":["(()(()())())","()"]}`))
	if err != nil {
		t.Fatal(err)
	}
	position, err := Game.Start(params, games.Deal{})
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"1\t( () (()) )":          "1 ((())())",
		"1()":                     "1 ()",
		"1 " + string(star(199)):  "1 " + string(star(199)),
		"1 " + string(star(200)):  "that tree has 201 nodes, and only a winning move may have more than 200",
		"1 " + string(star(1600)): "no tree can have more than 1600 nodes",
		"1 (()()(()()))":          "the tree is still ω² + 2: prune something",
		"1 ((()())(()))":          "the new ω² + ω is not smaller than ω² + 2: branches worth ω went from 0 to 1, and no greater one was pruned",
		"2 ()":                    "tree 2 is a stump, and nothing is smaller",
		"3 ()":                    "there is no tree 3: the last is tree 2",
		"1 ((()":                  "the shape leaves 2 of its brackets open",
		"1 ())":                   "the shape closes a bracket that it never opened",
		"1 ()()":                  "the shape is more than one tree: put one pair of brackets around it all",
		"1 [[]]":                  "a shape is written in round brackets only, as in (()())",
		"(())":                    `a move is a tree's number and its new shape, as in "2 (()())"`,
	} {
		_, got, err := position.Play(text)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.40q gives %q, want %q", text, got, want)
		}
	}
}

func TestStartRefuses(t *testing.T) {
	for want, forest := range map[string][]string{
		"at least one tree must be more than a stump":       {"()", "()"},
		"tree 2: the shape leaves 1 of its brackets open":   {"(())", "(()"},
		"tree 1: the shape is empty: a stump is written ()": {""},
	} {
		if _, err := start(params{forest}, 0); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %q", forest, err, want)
		}
	}
}

func TestDealtTreesAreWon(t *testing.T) {
	for seed := range uint64(50) {
		if v, _ := start(params{}, seed); !solverSaysWon(t, games.Deal{}.Dice(0), v.Trees...) {
			t.Errorf("seed %d deals %v, which is lost", seed, v.Trees)
		}
	}
}

func TestTheLargestWinningMoveIsAccepted(t *testing.T) {
	forest := []Shape{path(maxNodes)}
	for i := range maxTrees - 1 {
		forest = append(forest, on(star(maxNodes-2-i)))
	}
	v := View{Trees: forest}
	m := chooseOptimal(v, games.Thinking{Rand: games.Deal{}.Dice(0)}).Move
	typed, err := parse("1 " + string(m.Shape))
	if err != nil || typed != m || m.Shape.Nodes() < 1300 {
		t.Fatalf("the move in tree %d has %d nodes; read back: %v", m.Tree, m.Shape.Nodes(), err)
	}
	next, err := play(v, m)
	if err != nil || solverSaysWon(t, games.Deal{}.Dice(0), next.Trees...) {
		t.Fatalf("the winning move does not leave a lost position: %v", err)
	}
}

// Two players can hand branches from tree to tree. One keeps giving a small tree a new large branch; the other answers
// with winning moves, in two trees by turns, which so collect every branch there has been.
func TestWinningMovesCannotPileUpBranchesWithoutLimit(t *testing.T) {
	marks := func(from, step int) (branches []Shape) { // each is greater than any star
		for height := from; height < 15; height += step {
			branches = append(branches, path(17-height))
		}
		return branches
	}
	v, dice := View{Trees: []Shape{on(marks(0, 2)...), on(marks(1, 2)...), on(marks(0, 1)...)}}, games.Deal{}.Dice(0)
	v.Trees = append(v.Trees, stump)
	largest := 0
	for round := 1; round < 15; round++ {
		kept := marks(round, 1)
		room := maxNodes - on(kept...).Nodes()
		next, err := play(v, move{3, on(append(kept, star(room-1))...)})
		if err != nil {
			if !strings.Contains(err.Error(), "too thick") || largest < 1000 {
				t.Fatalf("round %d, with a tree of %d nodes: %v", round, largest, err)
			}
			// Every strategy must still find moves in a forest this thick.
			for _, strategy := range strategies() {
				finish(t, v, strategy, dice)
			}
			return
		}
		answer := chooseOptimal(next, games.Thinking{Rand: dice}).Move
		if v, err = play(next, answer); err != nil {
			t.Fatalf("round %d: the winning move was refused: %v", round, err)
		}
		if largest = max(largest, answer.Shape.Nodes()); largest > maxSpan {
			t.Fatalf("round %d: a tree has %d nodes", round, largest)
		}
	}
	t.Fatalf("the limit was never met: the largest tree had %d nodes", largest)
}

// finish plays a strategy against itself, and counts the plies and the moves that added nodes.
func finish(t *testing.T, v View, strategy games.Strategy[View, move], dice *rand.Rand) (plies, grew int) {
	t.Helper()
	for ; v.Turn != games.Nobody; plies++ {
		m := strategy.Choose(v, games.Thinking{Rand: dice}).Move
		var err error
		if v, err = play(v, m); err != nil || plies == games.MaxPlies {
			t.Fatalf("%s at ply %d: %v", strategy.ID, plies, err)
		}
		if m.Shape.Nodes() > v.Last.From.Nodes() {
			grew++
		}
	}
	return plies, grew
}

func TestRandomRegrowsAndYetEndsSoon(t *testing.T) {
	longest, total, regrown := 0, 0, 0
	for seed := range 200 {
		dice, forest := games.Deal{}.Dice(seed), make([]Shape, maxTrees)
		for i := range forest {
			forest[i] = []Shape{path(maxNodes), star(maxNodes - 1), wild(maxNodes, 3, dice), wild(maxNodes, maxNodes, dice)}[seed%4]
		}
		plies, grew := finish(t, View{Trees: forest}, strategies()[0], dice)
		longest, total, regrown = max(longest, plies), total+plies, regrown+grew
	}
	t.Logf("the longest game took %d plies; %d of %d moves added nodes", longest, regrown, total)
	if longest > games.MaxPlies/10 || regrown < total/50 {
		t.Error("random should end well within a match, and now and then leave a tree with more nodes")
	}
}

func TestOptimalDragsOutALostGameWithinAMatch(t *testing.T) {
	optimal, dice := strategies()[4], games.Deal{}.Dice(0)
	if m := drag(View{Trees: []Shape{path(3), path(3)}}); m.Shape != star(1+dragLeaves) {
		t.Errorf("ω became %s", m.Shape.Ordinal())
	}
	for _, tree := range []Shape{path(maxNodes), star(maxNodes - 1)} {
		if plies, _ := finish(t, View{Trees: slices.Repeat([]Shape{tree}, maxTrees)}, optimal, dice); plies < maxTrees*(maxNodes-1) {
			t.Errorf("%s: over in %d plies", tree.Ordinal(), plies)
		}
	}
}

func BenchmarkOptimal(b *testing.B) {
	dice, v := games.Deal{}.Dice(0), View{}
	for range maxTrees {
		v.Trees = append(v.Trees, wild(maxNodes, maxNodes, dice))
	}
	for b.Loop() {
		chooseOptimal(v, games.Thinking{Rand: dice})
	}
}
