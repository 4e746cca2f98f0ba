package match

import (
	"fmt"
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

func TestALongMatchThatHasEndedIsPlayedThroughOnceAndStillReadAfresh(t *testing.T) {
	h := newHost(t, tempDB(t))
	id := create(t, h, fmt.Sprintf(`{"piles":[%d]}`, longMatch), Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Holder: ann}}})
	for ply := range longMatch {
		_, err := h.Move(t.Context(), id, ann, ply, "1 1")
		must(t, err)
	}
	for held := true; held; time.Sleep(time.Millisecond) { // a node's heartbeat may be looking at the table
		h.mu.Lock()
		held = h.tables[id] != nil
		h.mu.Unlock()
	}
	first, err := h.List(t.Context(), id, ann, true)
	must(t, err)
	again, err := h.Get(t.Context(), id, ann)
	must(t, err)
	if shared := &first.positions[0] == &again.positions[0]; !shared || !again.record.Listed {
		t.Errorf("the positions are shared: %v; the match is listed: %v", shared, again.record.Listed)
	}
}
