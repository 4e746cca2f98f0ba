package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tiltyard/games/play"
)

// field is so many bots, whose ids are 1 and up, and three pacesetters.
func field(bots int) (all []Entrant) {
	for id := range bots {
		all = append(all, Entrant{ID: id + 1})
	}
	return append(all, Entrant{ID: -1, Pacesetter: true}, Entrant{ID: -2, Pacesetter: true}, Entrant{ID: -3, Pacesetter: true})
}

// playOut finishes one game at a time, in a random order, and checks all the way that no bot has two games at once.
func playOut(t *testing.T, cup Tournament, dice *rand.Rand, finish func(*Tournament, *Game)) Tournament {
	t.Helper()
	for {
		next, over := cup.Next()
		if over {
			return cup
		}
		cup.Games = append(cup.Games, next...)
		var open, busy []int
		for i, g := range cup.Games {
			if g.Over {
				continue
			}
			open = append(open, i)
			for _, id := range g.Players {
				if id > 0 && slices.Contains(busy, id) {
					t.Fatalf("bot %d has two games at once", id)
				}
				busy = append(busy, id)
			}
		}
		if open == nil && next == nil {
			t.Fatalf("it is stuck after %d games", len(cup.Games))
		} else if open != nil {
			g := &cup.Games[open[dice.IntN(len(open))]]
			g.Over = true
			finish(&cup, g)
		}
	}
}

func higherWins(_ *Tournament, g *Game) {
	g.Scores = [2]int64{int64(g.Players[0]), int64(g.Players[1])}
}

func TestEveryFormatIsFairWhateverHappens(t *testing.T) {
	for seed := range uint64(300) {
		dice := rand.New(rand.NewPCG(seed, 0))
		bots := 1 + dice.IntN(13)
		cup := []Tournament{Duel(field(bots), 0), Duel(field(bots), 1+dice.IntN((bots+3)/2)), {Entrants: field(bots), Seeds: 1 + dice.IntN(4)}}[seed%3]
		cup = playOut(t, cup, dice, func(cup *Tournament, g *Game) {
			g.Scores = [2]int64{dice.Int64N(3), dice.Int64N(3)}
			if seat := dice.IntN(2); g.Players[seat] > 1 && dice.IntN(4) == 0 { // bot 1 never fails, so there is a final
				g.Faults[seat] = play.Crashed
			}
			if e := &cup.Entrants[dice.IntN(bots)]; e.ID > 1 && dice.IntN(5) == 0 {
				e.Away = !e.Away
			}
		})
		each := cup.Seeds + 2*cup.Swiss
		if each == 0 {
			each = 2 * (len(cup.Entrants) - 1)
		}
		met, total := map[[2]int]int{}, map[int]float64{}
		for _, g := range cup.Games[:len(cup.Games)-2] {
			met[g.Players]++
			total[g.Players[0]] += worthByTheBook(g, 0)
			total[g.Players[1]] += worthByTheBook(g, 1)
		}
		for pair, times := range met {
			if cup.Seeds == 0 && (times != 1 || met[[2]int{pair[1], pair[0]}] != 1 || pair[0] == pair[1]) {
				t.Fatalf("seed %d: %v do not meet once from each seat", seed, pair)
			}
		}
		table := cup.Table()
		for i, s := range table {
			better := 0
			for id := 1; id <= bots; id++ {
				if total[id] > total[s.ID] {
					better++
				}
			}
			if s.Played != each || s.Mean != total[s.ID]/float64(each) || !s.Pacesetter && s.Place != better+1 || i > 0 && s.Mean > table[i-1].Mean {
				t.Fatalf("seed %d: row %d is %+v, want %d games, a total of %v and place %d", seed, i, s, each, total[s.ID], better+1)
			}
		}
		_, decided := cup.Result()
		if over, all := cup.Progress(); over != all || all != len(cup.Games) || len(table) < bots+2 || !decided {
			t.Fatalf("seed %d: %d of %d games are over, and %d were played", seed, over, all, len(cup.Games))
		}
	}
}

func worthByTheBook(g Game, seat int) float64 {
	own, other := g.Scores[seat], g.Scores[1-seat]
	switch {
	case g.Faults[seat] != "":
		return 0
	case g.Players[1] == 0:
		return float64(own)
	case g.Faults[1-seat] != "", own > other:
		return 1
	case own == other:
		return 0.5
	}
	return 0
}

func TestSwissRoundsFindTheStrongest(t *testing.T) {
	for seed := range uint64(20) {
		dice, entrants := rand.New(rand.NewPCG(seed, 0)), field(29)
		dice.Shuffle(29, func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
		cup := playOut(t, Duel(entrants, 5), dice, higherWins)
		// Five rounds halve 32 unbeaten entrants to one, if equals always meet.
		if result, _ := cup.Result(); result.Champion != 29 || cup.Table()[0].Mean != 1 || cup.Table()[1].Mean == 1 {
			t.Errorf("seed %d: the result is %+v, and the table begins %+v", seed, result, cup.Table()[:2])
		}
	}
}

func TestTheFormatSuitsTheField(t *testing.T) {
	for _, c := range []struct{ bots, asked, swiss, entrants int }{
		{40, 0, 0, 43}, {41, 0, 10, 44}, {4, 3, 3, 6}, {5, 4, 4, 8}, {4, 4, 0, 7},
	} {
		if cup := Duel(field(c.bots), c.asked); cup.Swiss != c.swiss || len(cup.Entrants) != c.entrants {
			t.Errorf("%+v has %d rounds for %d entrants", c, cup.Swiss, len(cup.Entrants))
		}
	}
}

func TestABotThatKeepsFailingIsWithdrawn(t *testing.T) {
	cup := playOut(t, Duel(field(6), 0), rand.New(rand.NewPCG(1, 0)), func(cup *Tournament, g *Game) {
		if higherWins(cup, g); slices.Contains(g.Players[:], 6) {
			g.Faults[slices.Index(g.Players[:], 6)] = play.TimeLimit
		}
	})
	last := cup.Table()[8]
	played := cup.where(func(g Game) bool { return !g.Walkover && slices.Contains(g.Players[:], 6) })
	if result, _ := cup.Result(); last.ID != 6 || !last.Withdrawn || last.Fault != play.TimeLimit || last.Forfeits != 16 || len(played) != 3 || result.Finalists != [2]int{5, 4} {
		t.Errorf("it has played %d games, its row is %+v, and the final was %+v", len(played), last, result)
	}
}

func TestABotThatComesBackInTimeForfeitsNothing(t *testing.T) {
	entrants := field(4)
	entrants[0].Away = true
	cup := playOut(t, Duel(entrants, 0), rand.New(rand.NewPCG(1, 0)), func(cup *Tournament, g *Game) {
		higherWins(cup, g)
		cup.Entrants[0].Away = len(cup.Games) < 25
	})
	if lost := cup.where(func(g Game) bool { return g.Walkover }); lost != nil {
		t.Errorf("the walkovers are %v", lost)
	}
}

func TestNothingHappensWhileEveryBotIsAway(t *testing.T) {
	cup := Duel(field(1), 0)
	cup.Entrants[0].Away = true
	if next, over := cup.Next(); next != nil || over {
		t.Errorf("next is %v, and over %v", next, over)
	}
	cup.Entrants[0].Gone = true
	if _, over := cup.Next(); !over {
		t.Error("it waits for a bot that has gone")
	}
}

func TestALevelFinalGoesToTheTable(t *testing.T) {
	for _, c := range []struct {
		table, final [2]int64 // the scores of bots 1 and 2
		champion     int
	}{{[2]int64{5, 3}, [2]int64{1, 2}, 2}, {[2]int64{3, 5}, [2]int64{2, 2}, 2}, {[2]int64{3, 3}, [2]int64{2, 2}, 0}} {
		cup := playOut(t, Tournament{Entrants: field(2), Seeds: 1}, rand.New(rand.NewPCG(1, 0)), func(_ *Tournament, g *Game) {
			if g.Scores[0] = 9; g.Players[0] > 0 {
				g.Scores[0] = map[bool][2]int64{false: c.table, true: c.final}[g.Round == Final][g.Players[0]-1]
			}
		})
		if result, _ := cup.Result(); result.Champion != c.champion {
			t.Errorf("%+v ends in %+v", c, result)
		}
	}
}

func TestTheFeaturedGameGivesNoSeedAway(t *testing.T) {
	cup := playOut(t, Tournament{Entrants: field(3), Seeds: 3}, rand.New(rand.NewPCG(1, 0)), func(cup *Tournament, g *Game) {
		higherWins(cup, g)
		if i := cup.Featured(nil); i >= 0 && len(cup.where(func(g Game) bool { return !g.Over && g.Round == cup.Games[i].Round })) > 0 {
			t.Errorf("game %d is shown while its seed is being played", i)
		}
	})
	var shown []int
	for range 3 {
		shown = append(shown, cup.Featured(shown))
	}
	if fmt.Sprint(shown) != "[18 19 18]" {
		t.Errorf("in the end the games %v are shown, and not the final's in turn", shown)
	}
}
