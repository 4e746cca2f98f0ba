//go:build unix

package store

import (
	"database/sql"
	"errors"
	"testing"
	"time"

	"tiltyard/server/internal/store/storetest"
)

func TestNodesWorkThroughPgBouncerInSessionModeAlone(t *testing.T) {
	t.Parallel()
	server := storetest.StartPostgres(t)
	_, err := storetest.SQL(t, server.URL).Exec(`CREATE SCHEMA school`)
	must(t, err)
	where := server.BehindPgBouncer("session") + "&search_path=school"
	a, b := open(t, where), open(t, where)
	for db, want := range map[*sql.DB]string{a.writer: "read committed 10s school", a.readers: "repeatable read 10s school"} {
		got, err := only(list(t.Context(), db, itself[string], `SELECT concat_ws(' ', current_setting('transaction_isolation'),
			current_setting('idle_in_transaction_session_timeout'), current_schema())`))
		if err != nil || got != want {
			t.Errorf("a session has %q, want %q: %v", got, want, err)
		}
	}

	news, m := b.Listen(Matches), sample("m")
	must(t, a.Save(t.Context(), Change{After: m}))
	for began := time.Now(); len(news.Take()) == 0; time.Sleep(20 * time.Millisecond) { // b may not be listening yet
		if must(t, a.Save(t.Context(), Change{m, m})); time.Since(began) > time.Minute {
			t.Fatal("the other node heard nothing")
		}
	}
	_, err = b.Load(t.Context(), "m")
	must(t, err)

	if _, err := Open(t.Context(), server.BehindPgBouncer("transaction")); !errors.Is(err, errSharedSession) {
		t.Errorf("transaction mode gives %v", err)
	}
}
