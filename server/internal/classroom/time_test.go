package classroom

import (
	"errors"
	"log/slog"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/twopiles"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// node is one process's part of a school, on a clock that the test moves.
type node struct {
	*School
	t    *testing.T
	stop func()
}

func startNode(t *testing.T, path string) node {
	return startNodeWith(t, path, Config{Life: 10 * time.Minute, Log: slog.New(slog.NewTextHandler(t.Output(), nil))})
}

// startNodeWith takes the life of a class and the log from a config.
func startNodeWith(t *testing.T, path string, config Config) node {
	db, err := store.Open(t.Context(), path)
	must(t, err)
	pool, all, log := think.NewPool(1), []*games.Game{nim.Game, candy.Game, lottery.Game, twopiles.Game}, config.Log
	school, err := New(Config{Store: db, Pool: pool, Games: all, Life: config.Life, Log: log})
	must(t, err)
	budget := games.Budget{Playouts: 500} // a time would never run out on a fake clock
	host, err := match.NewHost(t.Context(), match.Config{Store: db, Pool: pool, Games: all, Budget: budget, Log: log, Classes: school})
	must(t, err)
	school.Open(host)
	return node{school, t, func() {
		school.Close()
		host.Close()
		must(t, db.Close())
	}}
}

func caller(name string) Caller { return Caller{Viewer: match.Bearer(name)} }

var teacher = caller("teacher")

func (n node) newClass(names ...string) *Room {
	room, err := n.Create(n.t.Context(), teacher, "")
	must(n.t, err)
	for _, name := range names {
		_, err := room.Join(n.t.Context(), name, caller(name))
		must(n.t, err)
	}
	return room
}

func (n node) view(room *Room) View {
	n.t.Helper()
	v, err := room.View(n.t.Context(), teacher.Viewer, TeacherRole)
	must(n.t, err)
	return v
}

// pass lets time go by, in which some students' pages give signs of life.
func pass(d time.Duration, room *Room, present ...string) {
	for ; d > 0; d -= time.Second {
		for _, name := range present {
			room.Heard(match.Bearer(name))
		}
		time.Sleep(time.Second)
	}
	synctest.Wait()
}

func round2x9(kind lesson.ActivityKind) Command {
	return Command{Do: "start", Kind: kind, Game: "nim", Params: []byte(`{"piles":[9,9]}`), Against: "optimal"}
}

func TestWhoIsStuckAndWhoIsOffline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := startNode(t, filepath.Join(t.TempDir(), "db"))
		defer n.stop()
		room := n.newClass("ana", "bo", "cy")
		must(t, room.Command(t.Context(), teacher, round2x9(lesson.SoloActivity)))
		pass(30*time.Second, room, "ana", "bo")
		n.wantStatuses(room, "working working offline")
		must(t, room.Answer(t.Context(), match.Bearer("ana"), 1, 0, "1 1"))
		pass(30*time.Second, room, "ana", "bo")
		n.wantStatuses(room, "working stuck offline")

		// Nobody is stuck for having been paused.
		must(t, room.Command(t.Context(), teacher, Command{Do: "pause", On: true}))
		pass(time.Minute, room, "ana", "bo")
		must(t, room.Command(t.Context(), teacher, Command{Do: "pause"}))
		pass(2*time.Second, room, "ana", "bo", "cy")
		n.wantStatuses(room, "working working working")
	})
}

func TestAStrategyMovesForAnAbsentPartnerUntilTheyAreBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := startNode(t, filepath.Join(t.TempDir(), "db"))
		defer n.stop()
		room := n.newClass("ana", "bo")
		must(t, room.Command(t.Context(), teacher, round2x9(lesson.PairsActivity)))
		first, second := "ana", "bo"
		if n.view(room).Students[0].Seat == 1 {
			first, second = second, first
		}
		wantPly := func(ply int) {
			t.Helper()
			if got := n.view(room).Students[0].Match.Ply; got != ply {
				t.Fatalf("the match is at ply %d, want %d", got, ply)
			}
		}
		must(t, room.Answer(t.Context(), match.Bearer(first), 1, 0, "1 1"))
		pass(5*time.Minute, room, "teacher") // the wifi is down for both
		pass(25*time.Second, room, first)
		wantPly(1)
		pass(10*time.Second, room, first)
		wantPly(2)
		pass(time.Second, room, first, second)
		must(t, room.Answer(t.Context(), match.Bearer(first), 1, 2, "1 1"))
		pass(time.Minute, room, first, second)
		wantPly(3)
	})
}

func TestLockstepWaitsForASlowStudentButNotForADeadPhone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := startNode(t, filepath.Join(t.TempDir(), "db"))
		defer n.stop()
		room := n.newClass("fast", "slow")
		must(t, room.Command(t.Context(), teacher, Command{Do: "start", Kind: lesson.SoloActivity, Game: "candy"}))
		must(t, room.Command(t.Context(), teacher, Command{Do: "next"}))
		pass(time.Second, room, "fast", "slow")
		must(t, room.Answer(t.Context(), match.Bearer("fast"), 1, 1, "F"))
		pass(time.Minute, room, "fast", "slow")
		waited := n.view(room).Round.Ply
		pass(10*time.Second, room, "fast")
		if ply := n.view(room).Round.Ply; waited != 1 || ply != 2 {
			t.Errorf("the class is at ply %d while the slow phone is on, and at %d once it is off", waited, ply)
		}
	})
}

func TestATimerStopsForAPauseAndOutlivesItsProcess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "db")
		n := startNode(t, path)
		room := n.newClass("ana")
		timed := round2x9(lesson.SoloActivity)
		timed.Seconds = 60
		must(t, room.Command(t.Context(), teacher, timed))
		pass(20*time.Second, room)
		must(t, room.Command(t.Context(), teacher, Command{Do: "pause", On: true}))
		pass(90*time.Second, room)
		must(t, room.Command(t.Context(), teacher, Command{Do: "pause"}))
		if left := n.view(room).Round.Left; left != 40*time.Second {
			t.Errorf("%s are left", left)
		}
		n.stop()

		n = startNode(t, path)
		defer n.stop()
		time.Sleep(45 * time.Second) // and nobody asks for the class
		stored, err := n.load(t.Context(), room.id)
		must(t, err)
		if result, _ := stored.latest().gradeOf(1); result.Finish != Unfinished {
			t.Errorf("the result is %+v", result)
		}
	})
}

func TestAClassExpiresOnlyWhenIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := startNode(t, filepath.Join(t.TempDir(), "db"))
		defer n.stop()
		idle, used := n.newClass("ana"), n.newClass("ana")
		pass(11*time.Minute, used, "ana")
		if _, err := n.Find(t.Context(), idle.Code(), teacher); !errors.Is(err, errNoSuchClass) {
			t.Errorf("looking for the idle class gives %v", err)
		}
		_, err := n.Find(t.Context(), used.Code(), teacher)
		must(t, err)
	})
}

func TestNobodyIsAbsentForBeingOnAnotherNode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "db")
		busy, empty := startNode(t, path), startNode(t, path)
		defer busy.stop()
		defer empty.stop()
		room := busy.newClass("ana", "bo")
		must(t, room.Command(t.Context(), teacher, round2x9(lesson.PairsActivity)))
		other, err := empty.Find(t.Context(), room.Code(), teacher)
		must(t, err)
		pass(time.Minute, room, "ana", "bo")
		if p := empty.view(other).Students[0]; p.Match.Ply != 0 || p.Status == "offline" {
			t.Errorf("the student is %s, and the match at ply %d", p.Status, p.Match.Ply)
		}
	})
}
