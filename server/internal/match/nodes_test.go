package match

import (
	"testing"
	"time"

	"tiltyard/games/candy"
	"tiltyard/games/nim"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

func twoNodes(t *testing.T) (a, b *Host, where string) {
	where = storetest.Shared(t)
	return newHost(t, where), newHost(t, where), where
}

func bothSeats() Setup { return Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Holder: ann}}} }

func TestANodeSeesWhatAnotherHasJustAcknowledged(t *testing.T) {
	a, b, where := twoNodes(t)
	id := create(t, a, `{"piles":[99]}`, bothSeats())
	for ply := range 60 {
		_, err := a.Move(t.Context(), id, ann, ply, "1 1")
		must(t, err)
		if m, err := b.Get(t.Context(), id, ann); err != nil || m.Plies() != ply+1 {
			t.Fatalf("after %d moves the other node has %v, %v", ply+1, m, err)
		}
		if ply == 2 { // a node that replayed the match from its start would now fail
			_, err = storetest.SQL(t, where).Exec(`UPDATE moves SET move = 'nonsense' WHERE ply = 0`)
			must(t, err)
		}
		if ply%3 == 0 {
			a, b = b, a
		}
	}
}

func TestAStrategyThinksOnOneNodeAndEveryMoveIsPushedOnTheOther(t *testing.T) {
	a, b, _ := twoNodes(t)
	release := holdPool(t, a)
	id := create(t, a, `{}`, Setup{Game: candy.Game, Seats: []Seating{{Strategy: "rule"}}})
	watching, err := b.Subscribe(t.Context(), id, Viewer{})
	must(t, err)
	defer watching.Close()
	time.Sleep((adoptAfter + 1) * heartbeatEvery) // a busy node is not a dead one
	release()
	for ply := range 101 {
		select {
		case m := <-watching.Revisions:
			if m.Plies() != ply || m.ended() != (ply == 100) {
				t.Fatalf("ply %d came in place of %d, with the ending %q", m.Plies(), ply, m.record.Ending)
			}
		case <-time.After(time.Minute):
			t.Fatalf("ply %d never came", ply)
		}
	}
	if b.Close(); len(watching.table.bots) > 0 {
		t.Error("the node that only watched has thought too")
	}
}

func TestAShowIsPlayedWhereverItIsWatched(t *testing.T) {
	a, b, _ := twoNodes(t)
	id := create(t, a, `{"size":5}`, Setup{Game: candy.Game, Seats: []Seating{{Strategy: "rule"}}, Origin: store.Origin{Kind: FromWatch}})
	if ids, err := b.config.Store.AwaitingBots(t.Context()); err != nil || len(ids) > 0 {
		t.Errorf("a node would adopt %v, %v", ids, err)
	}
	await(t, b, id, func(v View) bool { return v.Ply > 0 })
	also, err := b.Subscribe(t.Context(), id, Viewer{})
	must(t, err)
	defer also.Close()
	if v := await(t, a, id, View.Over); v.Ply != 25 {
		t.Errorf("two nodes made %d moves", v.Ply)
	}
}

func TestTheNodeThatTakesAMovePlaysTheAnswer(t *testing.T) {
	a, b, _ := twoNodes(t)
	id := create(t, a, `{"piles":[9,9]}`, Setup{Game: nim.Game, Seats: []Seating{{Holder: ann}, {Strategy: "optimal"}}})
	for turn := range 8 {
		_, err := a.Move(t.Context(), id, ann, 2*turn, "1 1")
		must(t, err)
		await(t, b, id, func(v View) bool { return v.Ply == 2*turn+2 })
		a, b = b, a
	}
	if a.Moves() != 8 || b.Moves() != 8 {
		t.Errorf("the nodes stored %d and %d moves", a.Moves(), b.Moves())
	}
}

func TestAMoveWhoseNewsIsLostIsPushedAllTheSame(t *testing.T) {
	where := storetest.Shared(t)
	h := newHost(t, where)
	id := create(t, h, `{"piles":[9]}`, bothSeats())
	watching, err := h.Subscribe(t.Context(), id, Viewer{})
	must(t, err)
	defer watching.Close()
	<-watching.Revisions
	_, err = storetest.SQL(t, where).Exec(`INSERT INTO moves SELECT id, 0, '1 1', 'person', '', '', '' FROM matches;
		UPDATE matches SET revision = revision + 1`)
	must(t, err)
	select {
	case m := <-watching.Revisions:
		if m.Plies() != 1 {
			t.Errorf("ply %d came", m.Plies())
		}
	case <-time.After(time.Minute):
		t.Error("nothing came")
	}
}

func TestANodeFollowsADatabaseThatIsPutBack(t *testing.T) {
	a, b, where := twoNodes(t)
	id := create(t, a, `{"piles":[9]}`, bothSeats())
	for ply := range 3 {
		_, err := a.Move(t.Context(), id, ann, ply, "1 1")
		must(t, err)
	}
	_, err := storetest.SQL(t, where).Exec(`DELETE FROM moves WHERE ply > 0; UPDATE matches SET revision = revision - 2`)
	must(t, err)
	_, err = b.Move(t.Context(), id, ann, 1, "1 2")
	must(t, err)
	if _, err := a.Move(t.Context(), id, ann, 3, "1 1"); codeOf(err) != refusal.Stale {
		t.Errorf("a move after one that the database has lost gives %v", err)
	}
}

func TestAMatchThatWasPrunedWhileInMemoryIsGone(t *testing.T) {
	h := newHost(t, tempDB(t))
	id := create(t, h, `{"piles":[9]}`, bothSeats())
	must(t, h.config.Store.Prune(t.Context(), time.Now().Add(time.Hour)))
	if _, err := h.Move(t.Context(), id, ann, 0, "1 1"); codeOf(err) != refusal.NotFound {
		t.Errorf("a move gives %v", err)
	}
}

func TestARivalsGameIsPlayedOnOneNodeAndSeenOnTheOther(t *testing.T) {
	a, b, _ := twoNodes(t)
	defer holdPool(t, b)()
	release := holdPool(t, a)
	id := create(t, a, `{"size":3}`, Setup{Game: candy.Game, Seats: []Seating{{Holder: ann}}, Rival: "rule"})
	_, err := b.Get(t.Context(), id, ann)
	must(t, err)
	release()
	await(t, b, id, func(v View) bool { return v.Rival.Board != nil })
}

func TestANodeThatIsBehindDecidesByWhatIsStored(t *testing.T) {
	a, b, _ := twoNodes(t)
	id := create(t, a, `{"piles":[9]}`, bothSeats()) // nobody follows it, so no news brings a up to date
	move := func(h *Host, ply int, text string) (*Match, error) { return h.Move(t.Context(), id, ann, ply, text) }
	_, err := move(b, 0, "1 1")
	must(t, err)
	if _, err := move(a, 0, "1 2"); codeOf(err) != refusal.Stale {
		t.Errorf("a second move at one ply gives %v", err)
	}
	_, err = move(b, 1, "1 1")
	must(t, err)
	if m, err := move(a, 0, "1 1"); err != nil || m.Plies() != 2 {
		t.Errorf("a move that is sent again gives %v, %v", m, err)
	}
	_, err = move(b, 2, "1 1")
	must(t, err)
	if m, err := move(a, 3, "1 1"); err != nil || m.Plies() != 4 {
		t.Errorf("the next move gives %v, %v", m, err)
	}
}
