package arena

import (
	"context"
	"log/slog"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/games/twopiles"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/server/internal/think"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, code refusal.Code, text string) {
	t.Helper()
	if refused, ok := refusal.As(err); !ok || refused.Code != code || !strings.Contains(refused.Error(), text) {
		t.Errorf("got %v, want the refusal %s with %q", err, code, text)
	}
}

func openStore(t testing.TB, path string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// arenaOn is one server on a database file.
func arenaOn(t testing.TB, path string) *Arena {
	t.Helper()
	c := Config{Store: openStore(t, path), Pool: think.NewPool(2), Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	var err error
	c.Host, err = match.NewHost(t.Context(), match.Config{
		Store: c.Store, Pool: c.Pool, Log: c.Log, Games: []*games.Game{candy.Game, lottery.Game, nim.Game, twopiles.Game},
	})
	must(t, err)
	t.Cleanup(c.Host.Close)
	a, err := Open(t.Context(), c)
	must(t, err)
	t.Cleanup(func() { must(t, a.Close()) })
	return a
}

func newArena(t testing.TB) *Arena { return arenaOn(t, storetest.New(t)) }

// planOf makes a checked plan. The empty name is an outside player's.
func planOf(t testing.TB, game *games.Game, params, seeds string, names ...string) Plan {
	t.Helper()
	p := Plan{Game: game, Budget: games.Budget{Playouts: 2000}}
	var err error
	p.Params, err = game.Params([]byte(params))
	must(t, err)
	p.Seeds, err = ParseSeeds(seeds)
	must(t, err)
	for _, name := range names {
		p.Entrants = append(p.Entrants, Entrant{Strategy: name})
	}
	p, err = p.Checked()
	must(t, err)
	return p
}

func (a *Arena) await(t testing.TB, id string, met func(Run) bool) Run {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for ; ; time.Sleep(5 * time.Millisecond) {
		run, err := a.Get(ctx, id)
		if must(t, err); met(run) {
			return run
		}
	}
}

func ended(r Run) bool { return r.State != Running }

func (a *Arena) result(t testing.TB, id string) Summary {
	t.Helper()
	s, err := a.Summary(t.Context(), a.await(t, id, ended))
	must(t, err)
	return s
}

func sameResults(t *testing.T, got, want Summary) {
	t.Helper()
	if got.ID = want.ID; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

var lastNumber = regexp.MustCompile(`(?m),\d+$`)

// withoutTimes is the part of a sheet that repeats.
func withoutTimes(sheet *strings.Builder) string {
	return lastNumber.ReplaceAllString(sheet.String(), "")
}

func TestResultsAreTheSameOnAnyNumberOfJobsAndOnTheQueue(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	for _, plan := range []Plan{
		planOf(t, candy.Game, `{"size":5}`, "0-29,100", "random", "montecarlo", "best"),
		planOf(t, lottery.Game, `{"vases":6,"players":24}`, "0-99", "hybrid", "best"),
		planOf(t, nim.Game, "", "5-104", "random", "medium", "optimal"),
		planOf(t, twopiles.Game, "", "0-49", "greedy"),
	} {
		var sheets [2]strings.Builder
		want, err := Local{Plan: plan, Jobs: 1, CSV: &sheets[0]}.Play(t.Context())
		must(t, err)
		stored, err := Local{Plan: plan, Jobs: 7, Store: a.config.Store}.Play(t.Context())
		must(t, err)
		sameResults(t, stored, want)
		sameResults(t, a.result(t, stored.ID), want)
		run, err := a.Start(t.Context(), "owner", plan)
		must(t, err)
		sameResults(t, a.result(t, run.ID), want)
		must(t, a.WriteCSV(t.Context(), &sheets[1], a.await(t, run.ID, ended)))
		if rows := plan.Games() * len(plan.Game.Seats); withoutTimes(&sheets[0]) != withoutTimes(&sheets[1]) || strings.Count(sheets[0].String(), "\n") != 1+rows {
			t.Errorf("%s: the sheets differ, or lack some of %d rows:\n%s\n%s", plan.Game.ID, rows, &sheets[0], &sheets[1])
		}
	}
}

func TestSwappedSeatsCancelTheFirstMovesAdvantage(t *testing.T) {
	// The first player can win every dealt game of Nim, so two perfect players win one each on every seed.
	s, err := Local{Plan: planOf(t, nim.Game, "", "0-39", "optimal"), Jobs: 2}.Play(t.Context())
	must(t, err)
	if p := s.Pairs[0]; p.Names != [2]string{"optimal", "optimal #2"} || p.Means != [2]float64{0.5, 0.5} || p.Level != 40 || p.Significant {
		t.Errorf("%+v", p)
	}
}

func TestAnInterruptedRunKeepsTheSeedsBeforeTheFirstGap(t *testing.T) {
	a := newArena(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	// Seed 5 never ends, while the other job goes past it.
	referee := func(ctx context.Context, seed uint64, _ Lineup) (Played, error) {
		if seed == 9 {
			interrupt()
		}
		if seed == 5 {
			<-ctx.Done()
		}
		return Played{Scores: []int64{int64(seed)}}, ctx.Err()
	}
	s, err := Local{Plan: planOf(t, candy.Game, "", "0-99", ""), Jobs: 2, Referee: referee, Store: a.config.Store}.Play(ctx)
	if must(t, err); s.State != Stopped || s.Done < 4 || s.Done > 5 || int(s.Entrants[0].Total) != s.Done*(s.Done-1)/2 {
		t.Errorf("%+v", s)
	}
	sameResults(t, a.result(t, s.ID), s)
}

func TestOnlyTheOwnerCancelsAndLimitsAreStated(t *testing.T) {
	t.Parallel()
	a, ctx := newArena(t), t.Context()
	long := planOf(t, lottery.Game, "", "0-199999", "hybrid")
	var runs []Run
	for range a.MaxOwned() {
		run, err := a.Start(ctx, "owner", long)
		must(t, err)
		runs = append(runs, run)
	}
	_, err := a.Start(ctx, "owner", long)
	refused(t, err, refusal.TooMany, "you have 3 runs going")
	_, err = a.Start(ctx, "other", planOf(t, nim.Game, "", "0-100000", "easy", "hard"))
	refused(t, err, refusal.Invalid, "at most 100,000 seeds")
	_, err = a.Start(ctx, "other", planOf(t, candy.Game, "", "0", ""))
	refused(t, err, refusal.Invalid, "must be one of the game's strategies")
	refused(t, a.Cancel(ctx, runs[0].ID, "other"), refusal.Forbidden, "only whoever started")
	refused(t, a.Cancel(ctx, runs[0].ID, ""), refusal.Unauthorized, "only whoever started")

	a.await(t, runs[0].ID, func(r Run) bool { return r.Done > 0 })
	for _, run := range runs {
		must(t, a.Cancel(ctx, run.ID, "owner"))
	}
	before := a.result(t, runs[0].ID)
	time.Sleep(2 * beat)
	if sameResults(t, a.result(t, runs[0].ID), before); before.State != Stopped || before.Done == 0 {
		t.Errorf("%s with %d seeds", before.State, before.Done)
	}
}

func TestTheLimitsOnRunsRiseWithTheScale(t *testing.T) {
	run := Run{record: store.ArenaRun{Owner: "owner"}}
	going := func(own, others int) []store.ArenaRun {
		return append(slices.Repeat([]store.ArenaRun{run.record}, own), make([]store.ArenaRun, others)...)
	}
	admit := (&Arena{config: Config{Scale: 5}}).admit(run)
	must(t, admit(going(14, 485)))
	refused(t, admit(going(15, 0)), refusal.TooMany, "you have 15 runs going")
	refused(t, admit(going(0, 500)), refusal.TooMany, "the arena is full, with 500 runs going")

	largest := &Arena{config: Config{Scale: 10_000, Log: slog.Default()}}
	_, err := openStore(t, storetest.New(t)).Queue(largest.queueConfig())
	must(t, err)
}

// plant stores a run as a server that was killed long ago would have left it.
func plant(t *testing.T, db *store.Store, plan Plan, driver string, change func(*store.ArenaRun)) Run {
	t.Helper()
	run, err := newRun(plan, driver, "owner")
	must(t, err)
	run.record.PlayedAt, run.record.GuestAt = 1, 1
	change(&run.record)
	must(t, db.AddArenaRun(t.Context(), run.record, new(Arena).admit(run)))
	return run
}

func TestServersTakeUpWhatADeadOneLeftAndStoreEachSeedOnce(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	db, plan, asItIs := openStore(t, path), planOf(t, nim.Game, "", "0-1999", "easy", "hard"), func(*store.ArenaRun) {}
	orphan := plant(t, db, plan, byQueue, asItIs)
	command := plant(t, db, plan, byCommand, asItIs)
	guest := plant(t, db, planOf(t, candy.Game, "", "0-9", ""), withGuest, asItIs)
	spent := plant(t, db, plan, byQueue, func(r *store.ArenaRun) { r.Owner, r.ThoughtMS = "other", MaxThought.Milliseconds()+1 })
	a, b := arenaOn(t, path), arenaOn(t, path)
	for number := range 3 { // jobs that are stale, doubled or early
		a.enqueue(t.Context(), jobArgs{orphan.ID, number})
		b.enqueue(t.Context(), jobArgs{orphan.ID, number})
	}
	want, err := Local{Plan: plan, Jobs: 1}.Play(t.Context())
	must(t, err)
	sameResults(t, b.result(t, orphan.ID), want)
	for _, run := range []Run{command, guest} {
		if s := a.result(t, run.ID); s.State != Stopped || s.Done != 0 {
			t.Errorf("a run by a dead %s is %s with %d seeds", run.record.Driver, s.State, s.Done)
		}
	}
	if s := a.result(t, spent.ID); s.State != Failed || !strings.Contains(s.Problem, "may think for 10 minutes") {
		t.Errorf("a run that is out of time is %s: %s", s.State, s.Problem)
	}
}

func TestAGuestThatLeavesEndsItsRunWithWhatIsDone(t *testing.T) {
	t.Parallel()
	a, ctx := newArena(t), t.Context()
	guest, err := a.Invite(ctx, "owner", planOf(t, nim.Game, "", "0-49", "easy", "", "optimal"))
	must(t, err)
	if want := []Fixture{{1, "easy"}, {0, "easy"}, {0, "optimal"}, {1, "optimal"}}; !reflect.DeepEqual(guest.Fixtures(), want) {
		t.Fatalf("the fixtures are %v", guest.Fixtures())
	}
	// More reports than one read takes. The guest beats easy twice, crashes, and loses.
	for want := range uint64(blocksAtOnce + 8) {
		if seed, ok := guest.Next(); !ok || seed != want {
			t.Fatalf("the next seed is %d, %v", seed, ok)
		}
		must(t, guest.Report(ctx, []Played{
			{Scores: []int64{0, 1}}, {Scores: []int64{1, 0}}, {Scores: []int64{0, 0}, Ruling: Ruling{Verdict: string(play.Crashed)}}, {Scores: []int64{1, 0}},
		}))
	}
	if guest.Report(ctx, make([]Played, 4)) == nil {
		t.Error("outcomes without scores were taken")
	}
	guest.Close()
	s := a.result(t, guest.Run.ID)
	if e := s.Entrants[1]; s.State != Stopped || s.Done != 40 || e.Mean != 0.5 || e.Tally().String() != "120 accepted, 40 crashed" ||
		s.Pair(2, 1).Means != [2]float64{1, 0} || e.Worst[0].Verdict != string(play.Crashed) || len(e.Worst[0].Replays) != 0 {
		t.Errorf("%+v", s)
	}
	alone, err := Local{Plan: planOf(t, nim.Game, "", "0-39", "easy", "optimal"), Jobs: 1}.Play(ctx)
	if must(t, err); s.Pair(0, 2).Means != alone.Pairs[0].Means {
		t.Errorf("the strategies' own games give %v, and without a guest %v", s.Pair(0, 2), alone.Pairs[0])
	}
	won := Played{Scores: []int64{1, 0}}
	refused(t, guest.Report(ctx, []Played{won, won, won, won}), refusal.Stale, "has ended")
	_, err = a.Replay(ctx, a.await(t, s.ID, ended), 0, 0)
	refused(t, err, refusal.NotFound, "not its moves")
}
