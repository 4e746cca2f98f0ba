package arena

import (
	"context"
	"slices"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

func (a *Arena) shown(t *testing.T, run Run, seed uint64, lineup int) match.View {
	t.Helper()
	id, err := a.Replay(t.Context(), run, seed, lineup)
	must(t, err)
	if again, err := a.Replay(t.Context(), run, seed, lineup); err != nil || again != id {
		t.Errorf("the second time it is the match %s, %v", again, err)
	}
	m, err := a.config.Host.Get(t.Context(), id, match.Viewer{})
	must(t, err)
	return m.Now(match.Viewer{})
}

func (a *Arena) playedHere(t *testing.T, plan Plan, referee Referee) Run {
	t.Helper()
	s, err := Local{Plan: plan, Jobs: 2, Store: a.config.Store, Referee: referee}.Play(t.Context())
	must(t, err)
	return a.await(t, s.ID, ended)
}

func TestEveryReplayHasTheScoreThatWasStored(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	clocked := planOf(t, candy.Game, `{"size":6}`, "3-6", "rule", "montecarlo")
	clocked.Budget = games.Budget{Time: 20 * time.Millisecond}
	for _, plan := range []Plan{
		clocked,
		planOf(t, candy.Game, `{"size":6}`, "3-6", "random", "montecarlo", "best"),
		planOf(t, lottery.Game, "", "7,18446744073709551615", "hybrid:x=50", "best"),
		planOf(t, nim.Game, "", "0-3", "random", "easy", "hard"),
	} {
		run, kept := a.playedHere(t, plan, nil), map[string]bool{}
		must(t, run.read(t.Context(), a.config.Store, 0, run.Done, func(place int, played seedGames) error {
			for lineup, o := range played {
				v := a.shown(t, run, run.Seeds.At(place), lineup)
				if !slices.Equal(v.Scores, o.Scores) || !v.Over() {
					t.Errorf("%s, seed %d, line-up %d: %v was stored, and the replay has %v", plan.Game.ID, *v.Seed, lineup, o.Scores, v.Scores)
				}
				if o.Kept {
					kept[v.Seats[0].Strategy] = true
				} else if v.Seats[0].Strategy == "montecarlo" && plan.Budget.Playouts > 0 && v.Log()[0].Reasons == nil {
					t.Error("a game that was played again has no reasons")
				}
			}
			return nil
		}))
		if want := plan.Budget.Time > 0; kept["montecarlo"] != want || kept["rule"] || !want && len(kept) > 0 {
			t.Errorf("%s under %+v: moves are stored for %v", plan.Game.ID, plan.Budget, kept)
		}
	}
}

func TestAProgramsGameIsShownFromItsMovesUpToItsFault(t *testing.T) {
	a := newArena(t)
	run := a.playedHere(t, planOf(t, candy.Game, "", "0-1", "", "rule"), func(_ context.Context, seed uint64, _ Lineup) (Played, error) {
		return Played{Scores: []int64{7}, Ruling: Ruling{Verdict: string(play.Crashed)}, Moves: []string{"F", "L", "B"}[:3*seed]}, nil
	})
	for seed := range uint64(2) {
		if v := a.shown(t, run, seed, 0); v.Ply != 3*int(seed) || v.Ending != match.Resigned {
			t.Errorf("seed %d is %s after %d moves", seed, v.Ending, v.Ply)
		}
	}
	_, err := a.Replay(t.Context(), run, 2, 0)
	refused(t, err, refusal.NotFound, "no such game")
}

func TestAStrategyThatHasChangedIsNotPassedOffAsTheOneThatWasScored(t *testing.T) {
	a := newArena(t)
	run := a.playedHere(t, planOf(t, lottery.Game, "", "0-9", "hybrid:x=64"), nil)
	run.Entrants[0].Strategy = "hybrid:x=65" // it wins and loses nearly the same seeds
	for seed := range uint64(10) {
		_, err := a.Replay(t.Context(), run, seed, 0)
		refused(t, err, refusal.Stale, "another release")
	}
}

func TestAProgramsStderrIsInItsReplay(t *testing.T) {
	a := newArena(t)
	run := a.playedHere(t, planOf(t, candy.Game, "", "0", ""), func(context.Context, uint64, Lineup) (Played, error) {
		return Played{Scores: []int64{0}, Ruling: Ruling{Verdict: string(play.Crashed)}, Moves: []string{"F", "L"}, MoveNotes: []string{"", "a\nb", "panic"}}, nil
	})
	id, err := a.Replay(t.Context(), run, 0, 0)
	must(t, err)
	m, err := a.config.Host.Get(t.Context(), id, match.Viewer{})
	must(t, err)
	r, err := m.Replay(match.Viewer{})
	if must(t, err); r.Moves[0].Note != "" || r.Moves[1].Note != "a\nb" || r.LastNote != "panic" {
		t.Errorf("%+v", r)
	}
}

func TestARunThatHasNoRoomForNotesKeepsOnlyThoseOfFaults(t *testing.T) {
	room := 10
	for _, want := range [][]string{{"ab", "cd", "panic"}, {"", "", "panic"}} {
		o := Played{Moves: []string{"F", "L"}, MoveNotes: []string{"ab", "cd", "panic"}}
		if o.fitNotes(&room); !slices.Equal(o.MoveNotes, want) {
			t.Errorf("got %q, want %q", o.MoveNotes, want)
		}
	}
}
