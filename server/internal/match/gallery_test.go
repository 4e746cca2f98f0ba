package match

import (
	"testing"
	"time"
)

func TestACrowdHearsEachMoveOnceWheneverItCame(t *testing.T) {
	const plies, perPly = 40, 10
	h := newHost(t, tempDB(t))
	id := create(t, h, `{"piles":[99]}`, bothSeats())
	subscribe := func(viewer Viewer) *Subscription {
		s, err := h.Subscribe(t.Context(), id, viewer)
		must(t, err)
		t.Cleanup(s.Close)
		return s
	}
	var crowd []*Subscription
	for ply := range plies {
		for range perPly {
			crowd = append(crowd, subscribe(Viewer{}))
		}
		player := subscribe(ann)
		_, err := h.Move(t.Context(), id, ann, ply, "1 1")
		must(t, err)
		if len(player.Revisions) != 2 {
			t.Fatalf("behind %d onlookers, a player was not told of a move at once", len(crowd))
		}
	}
	for i, onlooker := range crowd {
		for ply := i / perPly; ply <= plies; ply++ {
			select {
			case m := <-onlooker.Revisions:
				if m.Plies() != ply {
					t.Fatalf("onlooker %d got ply %d in place of %d", i, m.Plies(), ply)
				}
			case <-time.After(time.Minute):
				t.Fatalf("onlooker %d never got ply %d", i, ply)
			}
		}
	}
}
