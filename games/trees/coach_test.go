package trees

import (
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
)

func TestCoachAgainstASearchOfThreeTrees(t *testing.T) {
	search, small := searcher{known: map[[4]Shape]bool{}}, plainsUpTo(4)
	for _, tree := range family(4) {
		search.family = append(search.family, tree.shape())
	}
	for code := 1; code < 8*8*8; code++ {
		v := View{Trees: []Shape{small[code&7].shape(), small[code>>3&7].shape(), small[code>>6].shape()}, Turn: code % 2}
		wins := search.moverWins(v)
		for place, tree := range v.Trees {
			for _, shape := range search.family[:slices.Index(search.family, tree)] {
				m := move{place + 1, shape}
				w := weigh(v, m, games.Thinking{})
				gametest.CheckMessages(t, w.Why)
				if w.Mistake != (wins && !search.wins(v, m)) || search.wins(v, w.Better) != wins {
					t.Fatalf("%v: the search says won is %v, and the assessment of %v is %+v", v.Trees, wins, m, w)
				}
			}
		}
		h, drawn := hint(v, games.Thinking{}), maths(v, games.Thinking{}).(Maths)
		gametest.CheckMessages(t, h.Nudge, h.Idea, h.Answer)
		if wins != strings.HasPrefix(h.Nudge.String(), "You can win") || wins != drawn.Won || wins != (coach.Gauge(v).Leader == v.Turn) ||
			wins && (!search.wins(v, h.Move) || !search.wins(v, move{drawn.Tree, drawn.Shape})) {
			t.Fatalf("%v: the search says won is %v; the hint is %+v and the maths %+v", v.Trees, wins, h, drawn)
		}
		for place, tree := range v.Trees {
			var branches []Shape
			for _, p := range drawn.Powers {
				branches = append(branches, slices.Repeat(p.Unit.branches(), p.Counts[place])...)
			}
			if !slices.Equal(branches, tree.branches()) {
				t.Fatalf("%v: column %d of %+v is not that tree", v.Trees, place+1, drawn.Powers)
			}
		}
	}
}

func TestCoachSpeaksOfThePosition(t *testing.T) {
	got := weigh(View{Trees: []Shape{star(1), star(2), path(3)}}, move{3, star(1)}, games.Thinking{}).Why.String()
	if want := "Turning tree 3 into 1 gave the win away: " +
		"it left a forest in which the counts of leaves on the trunks are 1, 2 and 1, whose XOR is 2. " +
		"Turning tree 3 into 3 wins: it makes every XOR 0."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPuzzlesHaveOneSmallAnswerThatChangesEverMoreKindsOfBranch(t *testing.T) {
	for level := 1; level <= games.PuzzleLevels; level++ {
		for seed := range uint64(100) {
			p, err := Game.Puzzle(level, seed, games.Params{})
			if err != nil {
				t.Fatal(err)
			}
			position, _ := Game.Start(p, games.Deal{})
			forest := position.View(0).Value().(View).Trees
			wins := winningMoves(forest)
			if len(wins) != 1 || wins[0].Shape.Nodes() > 24 || len(xor(forest[wins[0].Tree-1], wins[0].Shape).tally()) < level {
				t.Fatalf("level %d: %v is won by %v", level, forest, wins)
			}
		}
	}
}

func BenchmarkCoach(b *testing.B) {
	dice, v := games.Deal{}.Dice(0), View{}
	for range maxTrees {
		v.Trees = append(v.Trees, wild(maxNodes, maxNodes, dice))
	}
	b.Run("gauge", func(b *testing.B) {
		for b.Loop() {
			coach.Gauge(v)
		}
	})
	b.Run("hint and maths", func(b *testing.B) {
		for b.Loop() {
			hint(v, games.Thinking{})
			maths(v, games.Thinking{})
		}
	})
}
