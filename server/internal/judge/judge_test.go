package judge

import (
	"slices"
	"sync"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/games/twopiles"
)

func setup(game *games.Game, params string, seed uint64, sides ...Side) Setup {
	return Setup{
		Game: game, Params: must(game.Params([]byte(params))), Deal: games.Deal{Seed: seed}, Sides: sides,
		Budget: games.Budget{Playouts: 200}, TimeLimit: patient,
	}
}

func builtIn(game *games.Game, name string) Side { return Side{Player: must(game.Player(name))} }

func TestStrategiesPlayAsInRun(t *testing.T) {
	for _, game := range judged {
		for seed := range uint64(5) {
			sides, players := []Side{}, []games.Player{}
			for range game.Seats {
				sides, players = append(sides, builtIn(game, "random")), append(players, must(game.Player("random")))
			}
			b := setup(game, "", seed, sides...)
			o, want := must(Play(t.Context(), b)), must(game.Run(b.Params, b.Deal, players, b.Budget))
			if !slices.Equal(o.Scores, want.Scores) || len(o.Moves) != want.Plies || o.Verdict != Accepted {
				t.Errorf("%s, seed %d: %v in %d moves, want %+v", game.ID, seed, o.Scores, len(o.Moves), want)
			}
		}
	}
}

// Against perfect play a program's score shows that it understood the position, whichever seat it was told it from.
func TestProgramsInEitherSeatAtOnce(t *testing.T) {
	var running sync.WaitGroup
	for _, game := range duels {
		program, optimal := Side{Command: contestant("bot " + game.ID + " optimal")}, builtIn(game, "optimal")
		for seed, first := range []Side{optimal, program, builtIn(game, "random"), builtIn(game, "random")} {
			running.Go(func() {
				o := must(Play(t.Context(), setup(game, "", uint64(seed), first, program)))
				if o.Verdict != Accepted || o.Seat != games.Nobody {
					t.Errorf("%s, seed %d: %s: %s", game.ID, seed, o.Verdict, o.Message)
					return
				}
				r := must(newReferee(t.Context(), Trial{Game: game, Params: must(game.Params(nil)), Deal: games.Deal{Seed: uint64(seed)}}))
				if due := must(r.playOn(t.Context(), o.Moves[:1])).Position.Scores()[1]; o.Scores[1] < due || seed < 2 && o.Scores[0] != r.par {
					t.Errorf("%s, seed %d: %v, where the first seat can force %d and the second %d", game.ID, seed, o.Scores, r.par, due)
				}
			})
		}
	}
	running.Wait()
}

func TestTheSecondSeatStartsAtItsFirstTurn(t *testing.T) {
	second := Side{Command: contestant("say 1 B\n", "echo")}
	o := must(Play(t.Context(), setup(twopiles.Game, `{"a":[1],"b":[2,10]}`, 0, builtIn(twopiles.Game, "optimal"), second)))
	if sent := stderrOf(o.Report); sent != "0 2\n\n2 10\nlose\n" || o.Verdict != Accepted || !slices.Equal(o.Scores, []int64{11, 2}) {
		t.Errorf("%s with %v after %q", o.Verdict, o.Scores, sent)
	}
}

func TestAFaultForfeits(t *testing.T) {
	first, second := Side{Command: contestant("say 1 1 1\n", "hang")}, Side{Command: contestant("say 1 9 9\n")}
	o := must(Play(t.Context(), setup(nim.Game, `{"piles":[3,4]}`, 0, first, second)))
	if o.Verdict != Verdict(play.IllegalMove) || o.Seat != 1 || !slices.Equal(o.Scores, []int64{1, 0}) || !slices.Equal(o.Moves, []string{"1 1"}) {
		t.Errorf("got %+v", o)
	}
}

// Each sleeps through more than half of the limit, so the first would be late if it paid for the second's turn.
func TestEachProgramHasAClockOfItsOwn(t *testing.T) {
	t.Parallel()
	b := setup(nim.Game, `{"piles":[3]}`, 0,
		Side{Command: contestant("sleep 2100", "say 2 1 1\n", "echo")}, Side{Command: contestant("sleep 2100", "say 1 1 1\n", "echo")})
	b.TimeLimit = 4 * time.Second
	if o := must(Play(t.Context(), b)); o.Verdict != Accepted {
		t.Errorf("%s: %s", o.Verdict, o.Message)
	}
}

func TestAGameThatGoesOnTooLongIsStopped(t *testing.T) {
	nibbler := Side{Command: contestant("flood 1 1\n")}
	o := must(Play(t.Context(), setup(nim.Game, `{"piles":[5000]}`, 0, nibbler, nibbler)))
	if !o.Stopped || o.Verdict != Accepted || len(o.Moves) != games.MaxPlies {
		t.Errorf("%s after %d moves: %s", o.Verdict, len(o.Moves), o.Message)
	}
}

// BenchmarkLottery is a whole run of 25,000 turns with a program that hardly thinks, so it is the judge's own cost.
func BenchmarkLottery(b *testing.B) {
	trial := Trial{Game: lottery.Game, Params: must(lottery.Game.Params(nil)), Command: contestant("read 1", "answer 25000 1 100\n")}
	for b.Loop() {
		if j := must(Try(b.Context(), trial)); j.Verdict != WrongAnswer {
			b.Fatal(j.Message)
		}
	}
}
