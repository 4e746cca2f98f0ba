package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tiltyard/server/internal/store/storetest"
)

func TestNoErrorShowsAPassword(t *testing.T) {
	nowhere := "host=" + t.TempDir() // where no server has its socket
	for where, want := range map[string]string{
		"postgres://ann:sesame@/db?" + nowhere:                   "opening the database postgres://ann@",
		" postgresql:///db?password=sesame&" + nowhere:           "opening the database",
		"postgres://ann:sesame@/db?connect_timeout=x&" + nowhere: "must look like",
		"postgres://ann:open@sesame@/db?" + nowhere:              "percent-encoded",
		"postgres://ann:12/sesame@/db?" + nowhere:                "percent-encoded",
		"postgres://ann:sesame%@/db?" + nowhere:                  "percent-encoded",
		"postgres:/ann:sesame@/db?" + nowhere:                    "must look like",
		"password=sesame " + nowhere:                             "starts with postgres://",
	} {
		if _, err := Open(t.Context(), where); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%s gives %v, want %q", where, err, want)
		}
	}
}

func TestAWholeMatchOrClassIsReadFromOneSnapshot(t *testing.T) {
	s := open(t, storetest.New(t))
	m, c := sample("m"), &Class{ID: "c"}
	m.Revision = len(m.Moves)
	must(t, errors.Join(s.Save(t.Context(), Change{After: m}), s.SaveClass(t.Context(), nil, c)))
	var reader sync.WaitGroup
	defer reader.Wait()
	done := make(chan struct{})
	defer close(done)
	reader.Go(func() {
		for {
			m, errMatch := s.Load(t.Context(), "m")
			c, errClass := s.LoadClass(t.Context(), "c")
			if err := errors.Join(errMatch, errClass); err != nil || m.Revision != len(m.Moves) || c.Revision != len(c.Assignments) {
				t.Errorf("revision %d has %d moves, and revision %d has %d assignments: %v", m.Revision, len(m.Moves), c.Revision, len(c.Assignments), err)
				return
			}
			select {
			case <-done:
				return
			default:
			}
		}
	})
	for range 100 {
		nextMatch, nextClass := *m, *c
		nextMatch.Revision, nextMatch.Moves = m.Revision+1, make([]Move, m.Revision+1)
		nextClass.Revision, nextClass.Assignments = c.Revision+1, append(slices.Clone(c.Assignments), Assignment{ID: c.Revision + 1})
		must(t, errors.Join(s.Save(t.Context(), Change{m, &nextMatch}), s.SaveClass(t.Context(), c, &nextClass)))
		m, c = &nextMatch, &nextClass
	}
}

func TestNewsReachesOtherNodesInBatchesAndAfterALostConnection(t *testing.T) {
	where := storetest.Shared(t)
	a, b := open(t, where), open(t, where)
	own, other := a.Listen(Matches), b.Listen(Matches)
	var changes []Change
	for i := range 400 { // more than fit in one payload
		m := sample(fmt.Sprint(a.cluster.node, i))
		changes = append(changes, Change{After: m})
	}
	// News is lost while b is not listening, so the matches change until all have been heard of.
	hearOfAll := func() {
		t.Helper()
		other.Take()
		heard := map[string]bool{}
		for began := time.Now(); len(heard) < len(changes); time.Sleep(100 * time.Millisecond) {
			if must(t, a.Save(t.Context(), changes...)); time.Since(began) > time.Minute {
				t.Fatalf("%d of %d were heard of", len(heard), len(changes))
			}
			for i, c := range changes {
				changes[i].Before = c.After
			}
			for _, id := range other.Take() {
				if strings.HasPrefix(id, a.cluster.node) { // other tests share the channel
					heard[id] = true
				}
			}
		}
	}
	hearOfAll()
	_, err := storetest.SQL(t, where).Exec(`SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
		WHERE application_name = current_schema() AND query LIKE 'LISTEN%'`)
	must(t, err)
	hearOfAll()
	if slices.Contains(own.Take(), changes[0].After.ID) {
		t.Error("a node hears its own news")
	}
}
