package match

import (
	"testing"
	"time"

	"tiltyard/games/nim"
)

func TestIdleTablesAreFewAndShortLivedAndComeBackWhole(t *testing.T) {
	h := newHost(t, tempDB(t))
	setup := Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Holder: bob}}}
	first, watched := create(t, h, `{"piles":[9]}`, setup), create(t, h, `{"piles":[9]}`, setup)
	m, err := h.Move(t.Context(), first, ann, 0, "1 2")
	must(t, err)
	subscription, err := h.Subscribe(t.Context(), watched, bob)
	must(t, err)
	defer subscription.Close()

	for range keptIdle + 10 {
		other := h.hold(NewID())
		other.match = m
		h.release(other)
	}
	if len(h.tables) != keptIdle+1 || h.tables[first] != nil || h.tables[watched] == nil {
		t.Errorf("%d tables are in memory; the oldest: %v, the watched one: %v", len(h.tables), h.tables[first], h.tables[watched])
	}

	for _, table := range h.idle.Keys() {
		h.idle.Add(table, time.Now().Add(-idleLife))
	}
	if m, err = h.Move(t.Context(), first, bob, 1, "1 3"); err != nil || m.Plies() != 2 {
		t.Fatalf("a match that had left memory could not go on: %v", err)
	}
	if h.sweep(); len(h.tables) != 2 || h.tables[first] == nil {
		t.Errorf("%d tables are left after a sweep, in place of the watched one and the one just used", len(h.tables))
	}
}
