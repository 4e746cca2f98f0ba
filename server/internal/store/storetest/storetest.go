// Package storetest gives tests their databases.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // for [SQL]
	_ "modernc.org/sqlite"             // for [SQL]
)

// variable holds the URL of a PostgreSQL database in which the tests are to run.
const variable = "TILTYARD_TEST_POSTGRES"

// New names an empty database that lasts as long as the test: an SQLite file, or a schema of its own in the database
// that TILTYARD_TEST_POSTGRES names.
func New(t testing.TB) string {
	t.Helper()
	server := os.Getenv(variable)
	if server == "" {
		return filepath.Join(t.TempDir(), "db")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	u, err := url.Parse(server)
	must(t, err)
	db := SQL(t, server)
	_, err = db.Exec(`CREATE SCHEMA ` + schema)
	must(t, err)
	t.Cleanup(func() {
		_, err := db.Exec(`DROP SCHEMA ` + schema + ` CASCADE`)
		must(t, err)
	})
	query := u.Query()
	query.Set("search_path", schema)
	query.Set("application_name", schema)
	u.RawQuery = query.Encode()
	return u.String()
}

// Shared is [New] for a test of several nodes, which it skips unless the tests are running on PostgreSQL.
func Shared(t testing.TB) string {
	t.Helper()
	if os.Getenv(variable) == "" {
		t.Skip("several nodes need PostgreSQL: set " + variable)
	}
	return New(t)
}

// SQL opens a database for a test that goes behind the store's back.
func SQL(t testing.TB, where string) *sql.DB {
	t.Helper()
	driver := "pgx"
	if !strings.Contains(where, "://") {
		driver, where = "sqlite", where+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, where)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
