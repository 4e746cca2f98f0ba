package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"tiltyard/server/internal/store/storetest"
)

// together commits writes as one group, in order, by holding up the commit before it until all are waiting.
func together(t *testing.T, s *Store, writes ...func(*writing)) []error {
	t.Helper()
	begun, release, outcomes := make(chan struct{}), make(chan struct{}), make([]chan error, len(writes))
	go func() { _ = s.commit(t.Context(), func(*writing) { close(begun); <-release }) }()
	<-begun
	for i, write := range writes {
		outcomes[i] = make(chan error, 1)
		go func() { outcomes[i] <- s.commit(t.Context(), write) }()
		for waiting := 0; waiting <= i; time.Sleep(time.Millisecond) {
			s.commits.mu.Lock()
			waiting = len(s.commits.waiting)
			s.commits.mu.Unlock()
		}
	}
	close(release)
	errs := make([]error, len(writes))
	for i := range errs {
		errs[i] = <-outcomes[i]
	}
	return errs
}

func adding(ids ...string) func(*writing) {
	return func(w *writing) {
		for _, id := range ids {
			w.change(Change{After: sample(id)})
		}
	}
}

func stored(t *testing.T, s *Store) string {
	t.Helper()
	ids, err := list(t.Context(), s.readers, itself[string], `SELECT id FROM matches ORDER BY id`)
	must(t, err)
	return fmt.Sprint(ids)
}

func TestWritesThatWaitShareATransaction(t *testing.T) {
	s, seen := open(t, storetest.New(t)), map[*writing]int{}
	note := func(w *writing) { seen[w]++ }
	must(t, errors.Join(together(t, s, note, note, note)...))
	if len(seen) != 1 {
		t.Errorf("they took %d transactions", len(seen))
	}
}

func TestAMembersFailureIsItsOwn(t *testing.T) {
	s := open(t, storetest.New(t))
	broken := func(w *writing) {
		adding("c")(w)
		w.exec(`INSERT INTO nowhere VALUES (1)`)
	}
	// The second conflicts with the first, after a write of its own that must not stay.
	errs := together(t, s, adding("a"), adding("b", "a"), broken, adding("d", "e"), adding("f"))
	if errs[0] != nil || !errors.Is(errs[1], ErrConflict) || errs[2] == nil || errors.Is(errs[2], ErrConflict) || errs[3] != nil || errs[4] != nil {
		t.Errorf("the outcomes are %v", errs)
	}
	if got := stored(t, s); got != "[a d e f]" {
		t.Errorf("%s are stored", got)
	}
}

func TestAttendanceIsKeptOnlyForAClassThatExists(t *testing.T) {
	s := open(t, storetest.New(t))
	must(t, s.SaveClass(t.Context(), nil, &Class{ID: "kept"}))
	for class, want := range map[string]string{"kept": "[1 2]", "deleted": "[]"} {
		must(t, s.Attend(t.Context(), class, "here", 1000, "1 2"))
		got, err := s.Attendance(t.Context(), class, "there", 0)
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("the %s class has %q, %v", class, got, err)
		}
	}
}

func TestNobodyIsAcknowledgedWhenTheCommitFails(t *testing.T) {
	s := open(t, storetest.New(t))
	_, err := s.writer.Exec(`CREATE TABLE late (deal TEXT REFERENCES deals (id) DEFERRABLE INITIALLY DEFERRED)`)
	must(t, err)
	for i, err := range together(t, s, adding("a"), func(w *writing) { w.exec(`INSERT INTO late VALUES ('none')`) }, adding("b")) {
		if err == nil {
			t.Errorf("member %d was acknowledged", i)
		}
	}
	must(t, s.commit(t.Context(), adding("c")))
	if got := stored(t, s); got != "[c]" {
		t.Errorf("%s are stored", got)
	}
}

func TestARowThatAnotherNodeHoldsDelaysOnlyItsOwnWriter(t *testing.T) {
	where := storetest.New(t)
	s := open(t, where)
	if !s.Shared() {
		t.Skip("SQLite locks no single rows")
	}
	must(t, s.commit(t.Context(), adding("held")))
	const touch = `UPDATE matches SET revision = revision + 1 WHERE id = 'held'`
	other, err := open(t, where).writer.Begin()
	must(t, err)
	_, err = other.Exec(touch)
	must(t, err)
	queued, held := make(chan struct{}, 2), make(chan error, 1)
	go func() { held <- s.commit(t.Context(), func(w *writing) { queued <- struct{}{}; w.claim(touch) }) }()
	<-queued
	must(t, s.commit(t.Context(), adding("free")))
	must(t, other.Commit())
	must(t, <-held)
}

func TestACommitSoonReachesTheFileItself(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	must(t, open(t, path).commit(t.Context(), adding("a match to look for")))
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(flushAfter / 10) {
		if content, _ := os.ReadFile(path); bytes.Contains(content, []byte("a match to look for")) {
			return
		}
	}
	t.Error("it is still only in the log")
}
