package match

import (
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/nim"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/server/internal/think"
)

var ann, bob = Bearer("ann"), Bearer("bob")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func codeOf(err error) refusal.Code {
	if refused, ok := refusal.As(err); ok {
		return refused.Code
	}
	return refusal.Code(fmt.Sprint(err))
}

func newHost(t testing.TB, path string) *Host {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	must(t, err)
	h, err := NewHost(t.Context(), Config{
		Store: db, Pool: think.NewPool(1), Games: []*games.Game{nim.Game, candy.Game},
		Budget: games.Budget{Playouts: 500}, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	must(t, err)
	t.Cleanup(func() {
		h.Close()
		must(t, db.Close())
	})
	return h
}

func tempDB(t testing.TB) string { return storetest.New(t) }

func create(t testing.TB, h *Host, raw string, setup Setup) string {
	t.Helper()
	var err error
	setup.Params, err = setup.Game.Params([]byte(raw))
	must(t, err)
	m, err := h.Create(t.Context(), setup)
	must(t, err)
	return m.ID()
}

// await follows a match until a spectator's view of it is as wanted.
func await(t testing.TB, h *Host, id string, wanted func(View) bool) View {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		subscription, err := h.Subscribe(t.Context(), id, Viewer{})
		must(t, err)
		for open := true; open; {
			var m *Match
			select {
			case m, open = <-subscription.Revisions:
			case <-deadline:
				t.Fatal("the match never got there")
			}
			if open && wanted(m.Now(Viewer{})) {
				subscription.Close()
				return m.Now(Viewer{})
			}
		}
		subscription.Close()
	}
}

// holdPool takes the pool's only turn until the returned function is called.
func holdPool(t testing.TB, h *Host) (release func()) {
	held, done := make(chan struct{}), make(chan struct{})
	go func() {
		_ = h.config.Pool.Do(t.Context(), "", think.Play, func() error {
			close(held)
			<-done
			return nil
		})
	}()
	<-held
	return func() { close(done) }
}

func TestTwoHostsRaceForEachPlyAndExactlyOneMoveWins(t *testing.T) {
	path := tempDB(t)
	hosts := []*Host{newHost(t, path), newHost(t, path)}
	id := create(t, hosts[0], `{"piles":[50,50,50,50,50,50]}`, Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Holder: ann}}})
	var winners []string
	for ply := range 20 {
		var racers sync.WaitGroup
		results := make([]error, 6)
		for i := range results {
			racers.Go(func() { _, results[i] = hosts[i%2].Move(t.Context(), id, ann, ply, fmt.Sprint(i+1, 1)) })
		}
		racers.Wait()
		for i, err := range results {
			if err == nil {
				winners = append(winners, fmt.Sprint(i+1, 1))
			} else if codeOf(err) != refusal.Stale {
				t.Fatalf("a loser got %v", err)
			}
		}
	}
	m, err := newHost(t, path).Get(t.Context(), id, ann)
	must(t, err)
	if !slices.EqualFunc(m.Now(ann).Log(), winners, func(e Entry, move string) bool { return e.Move == move }) {
		t.Errorf("acknowledged %q, but stored %v", winners, m.Now(ann).Log())
	}
}

func TestABusyPoolDelaysNoPersonAndTheNextHostTakesTheOpenTurn(t *testing.T) {
	path := tempDB(t)
	first := newHost(t, path)
	defer holdPool(t, first)()
	id := create(t, first, `{"piles":[2,2]}`, Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Strategy: games.Best}}})
	_, err := first.Move(t.Context(), id, ann, 0, "1 2")
	must(t, err)
	first.Close()

	// Nobody asks the second host for the match: only the database is watched.
	second := newHost(t, path)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		record, err := second.config.Store.Load(t.Context(), id)
		must(t, err)
		if len(record.Moves) == 2 {
			if move := record.Moves[1]; move.Text != "2 2" || move.Strategy != "optimal" || record.Ending != Finished {
				t.Errorf("the strategy's move was stored as %+v, and the ending as %q", move, record.Ending)
			}
			return
		}
	}
	t.Fatal("the strategy never moved")
}

func TestAFailedWriteIsNeitherAcknowledgedNorShown(t *testing.T) {
	path := tempDB(t)
	h := newHost(t, path)
	id := create(t, h, `{"size":3}`, Setup{Game: candy.Game, Seats: []Seating{{Holder: ann}}})
	watching, err := h.Subscribe(t.Context(), id, ann)
	must(t, err)
	defer watching.Close()
	<-watching.Revisions
	_, err = storetest.SQL(t, path).Exec(`ALTER TABLE moves RENAME TO elsewhere`)
	must(t, err)
	if _, err := h.Move(t.Context(), id, ann, 0, "F"); err == nil {
		t.Error("the move was acknowledged")
	}
	if m, err := h.Get(t.Context(), id, ann); err != nil || m.Plies() != 0 || len(watching.Revisions) > 0 {
		t.Errorf("the match is now %v, %v", m, err)
	}
}

func TestALongMatchStopsAndASlowReaderIsDropped(t *testing.T) {
	h := newHost(t, tempDB(t))
	id := create(t, h, `{"piles":[5000]}`, Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Holder: ann}}})
	slow, err := h.Subscribe(t.Context(), id, Viewer{})
	must(t, err)
	for ply := range games.MaxPlies {
		_, err := h.Move(t.Context(), id, ann, ply, "1 1")
		must(t, err)
	}
	if v := await(t, h, id, View.Over); v.Ending != Stopped || v.Ply != games.MaxPlies || v.Seed == nil {
		t.Errorf("it ended as %q at ply %d", v.Ending, v.Ply)
	}
	ply := 0
	for m := range slow.Revisions {
		if m.Plies() != ply {
			t.Fatalf("ply %d came in place of %d", m.Plies(), ply)
		}
		ply++
	}
	slow.Close()
	h.Close()
	if ply != backlog || len(h.tables) != 0 {
		t.Errorf("the slow reader got %d revisions, and %d tables are left in memory", ply, len(h.tables))
	}
}

func TestAPacedMatchLeavesTimeBetweenMoves(t *testing.T) {
	h := newHost(t, tempDB(t))
	began := time.Now()
	id := create(t, h, `{"size":3}`, Setup{Game: candy.Game, Seats: []Seating{{Strategy: "rule"}}, Pace: 20 * time.Millisecond})
	// Only a lower bound is asserted, which no slow machine can break. Stored times are cut to the millisecond.
	if await(t, h, id, View.Over); time.Since(began) < 9*19*time.Millisecond {
		t.Errorf("9 moves took %v", time.Since(began))
	}
}

func TestTheRivalsOwnMatchIsHiddenUntilTheDealOpens(t *testing.T) {
	h := newHost(t, tempDB(t))
	id := create(t, h, `{"size":3}`, Setup{Game: candy.Game, Seats: []Seating{{Holder: ann}}, Rival: "rule"})
	if v := await(t, h, id, func(v View) bool { return v.Rival.Board != nil }); v.Rival.ID != "" {
		t.Error("the view names the rival's match")
	}
	m, err := h.Get(t.Context(), id, ann)
	must(t, err)
	if _, err := h.Get(t.Context(), m.rival.ID(), ann); codeOf(err) != refusal.NotFound {
		t.Errorf("the rival's match gives %v", err)
	}
	over, err := h.Resign(t.Context(), id, ann)
	must(t, err)
	c, err := h.Compare(t.Context(), over, bob, 0)
	must(t, err)
	if !slices.ContainsFunc(c.Standings, func(s Showing) bool { return s.ID == m.rival.ID() }) {
		t.Errorf("the comparison played the rival's game again: %+v", c)
	}
	_, err = h.Get(t.Context(), over.Now(bob).Rival.ID, bob)
	must(t, err)
}

// BenchmarkMove times a person's moves, about a millisecond apart, while others keep the strongest strategy thinking.
func BenchmarkMove(b *testing.B) {
	for _, others := range []int{0, 30} {
		b.Run(fmt.Sprint(others, " thinking"), func(b *testing.B) {
			h := newHost(b, tempDB(b))
			h.config.Budget = games.Budget{Time: games.DefaultTime}
			var id string
			var took []time.Duration
			for ply := 0; b.Loop(); ply = (ply + 1) % 100 {
				if len(took)%2000 == 0 { // thirty games think for longer than these moves take
					for i := range others {
						create(b, h, `{}`, Setup{Game: candy.Game, Seats: []Seating{{Strategy: games.Best}}, Owner: Bearer(fmt.Sprint(i))})
					}
				}
				if ply == 0 {
					id = create(b, h, `{}`, Setup{Game: candy.Game, Seats: []Seating{{Holder: ann}}})
				}
				time.Sleep(time.Millisecond)
				began := time.Now()
				_, err := h.Move(b.Context(), id, ann, ply, "F")
				must(b, err)
				took = append(took, time.Since(began))
			}
			slices.Sort(took)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
