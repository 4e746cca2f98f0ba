package classroom

import (
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

const day = 24 * time.Hour

// logBook is a log that a test can read.
type logBook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// idleClass is a class with a game in it, on a server that is mostly off.
type idleClass struct {
	t          *testing.T
	path, code string
	life       time.Duration
	log        logBook
}

func newIdleClass(t *testing.T, life time.Duration) *idleClass {
	c := &idleClass{t: t, path: filepath.Join(t.TempDir(), "db"), life: life}
	c.serve(func(n node) {
		room := n.newClass("ana")
		n.do(room, round2x9(lesson.SoloActivity))
		c.code = room.Code()
	})
	return c
}

func (c *idleClass) serve(use func(node)) {
	n := startNodeWith(c.t, c.path, Config{Life: c.life, Log: slog.New(slog.NewTextHandler(&c.log, nil))})
	defer n.stop()
	synctest.Wait()
	use(n)
}

// want checks that the teacher's list has the class, and how long it gives it: 0 for no date.
func (c *idleClass) want(n node, left time.Duration) {
	c.t.Helper()
	listed, err := n.Classes(c.t.Context(), teacher.Viewer)
	must(c.t, err)
	if len(listed) != 1 || listed[0].GoesAt.IsZero() != (left == 0) || left != 0 && time.Until(listed[0].GoesAt) != left {
		c.t.Fatalf("at %s the classes are %v, want one with %s left", time.Now(), listed, left)
	}
}

func (c *idleClass) wantGone(n node) {
	c.t.Helper()
	if _, err := n.Find(c.t.Context(), c.code, teacher); !errors.Is(err, errNoSuchClass) {
		c.t.Errorf("looking for the class gives %v", err)
	}
	if log := c.log.String(); strings.Count(log, "deleted an idle class") != 1 || strings.Count(log, c.code) != 1 {
		c.t.Errorf("the log has\n%s", log)
	}
}

func TestAnIdleClassHas400DaysAndThen30OfNotice(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		c := newIdleClass(t, 0)
		time.Sleep(399 * day)
		c.serve(func(n node) { c.want(n, 0) })
		time.Sleep(1000 * day)
		c.serve(func(n node) { c.want(n, 30*day) })
		if !strings.Contains(c.log.String(), "will be deleted") {
			t.Errorf("the log has\n%s", &c.log)
		}
		time.Sleep(30*day - time.Minute)
		c.serve(func(n node) {
			c.want(n, time.Minute)
			time.Sleep(time.Minute + 2*sweepEvery)
			c.wantGone(n)
		})
	})
}

func TestNoStartUpDeletesAClassWhoseNoticeRanOutUnseen(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		c := newIdleClass(t, 0)
		for _, off := range []time.Duration{401 * day, 31 * day} {
			time.Sleep(off)
			c.serve(func(n node) { c.want(n, 30*day) })
		}
	})
}

func TestOpeningAClassTakesItsNoticeBack(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		c := newIdleClass(t, 0)
		time.Sleep(401 * day)
		c.serve(func(n node) {
			room, err := n.Find(t.Context(), c.code, teacher)
			must(t, err)
			pass(3*time.Second, room, "teacher")
			c.want(n, 0)
		})
		time.Sleep(30*day - time.Minute)
		c.serve(func(n node) {
			time.Sleep(2 * time.Minute)
			c.want(n, 0)
		})
	})
}

func TestAHostsOwnClassLifeIsObeyedAsSet(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		c := newIdleClass(t, 10*day)
		time.Sleep(day)
		c.serve(func(n node) { c.want(n, 0) })
		time.Sleep(8 * day)
		c.serve(func(n node) { c.want(n, day) })
		time.Sleep(day + time.Second)
		c.serve(c.wantGone)
	})
}

func TestPruningLeavesAKeptClassItsMatches(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		n := startNode(t, filepath.Join(t.TempDir(), "db"))
		defer n.stop()
		room := n.newClass("ana")
		n.do(room, round2x9(lesson.SoloActivity))
		n.answer(room, "ana", 0, "1 1")
		n.do(room, Command{Do: "end"})
		n.analysed(room)
		ana, db := match.Bearer("ana"), n.config.Store
		played := n.seat(room, "ana").Match.ID
		atHome, err := n.host.Rematch(t.Context(), played, ana, ana) // on the class's deal, and outside the class
		must(t, err)

		must(t, db.Prune(t.Context(), time.Now().Add(time.Hour)))
		if _, err := db.Load(t.Context(), played); err != nil {
			t.Errorf("the class's match gives %v", err)
		}
		if _, err := db.Load(t.Context(), atHome.ID()); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("the match outside the class gives %v", err)
		}
	})
}
