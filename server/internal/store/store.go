// Package store keeps matches, classes and arena runs in SQLite or PostgreSQL. It knows no rules: it stores what it is
// given, settles who wrote first, and tells the other nodes.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"

	"tiltyard/server/internal/store/migrations"

	"github.com/pressly/goose/v3"
)

var (
	// ErrNotFound says that there is no such record.
	ErrNotFound = errors.New("not found")
	// ErrConflict says that somebody else wrote first. Nothing was changed.
	ErrConflict = errors.New("somebody else wrote first")
	// ErrNotText says that something to be stored is not text that every database takes. Nothing was changed.
	ErrNotText = errors.New("text must be UTF-8, with no NUL character")

	errForeign = errors.New("it holds another program's tables, and was left alone; name another with --db")
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Store is an open database.
type Store struct {
	writer  *sql.DB
	readers *sql.DB
	commits committer
	flusher flusher
	name    string
	cluster *cluster    // nil on SQLite
	failing atomic.Bool // a write has failed, and Ping has not seen one succeed since
}

// Open opens a PostgreSQL database by its URL, or else an SQLite file, which it creates if need be. It brings the
// schema up to date.
func Open(ctx context.Context, where string) (*Store, error) {
	if isPostgres(where) {
		return openPostgres(ctx, strings.TrimSpace(where))
	}
	return openSQLite(ctx, where)
}

// IsFile reports whether a database is named by a path, and not by a URL or by anything else that may hold a password.
func IsFile(where string) bool {
	return where != "" && where != ":memory:" && !isPostgres(where) && !strings.Contains(where, "://") && !strings.Contains(where, "password=")
}

func isPostgres(where string) bool {
	scheme, _, ok := strings.Cut(strings.ToLower(strings.TrimSpace(where)), ":")
	return ok && (scheme == "postgres" || scheme == "postgresql")
}

func newStore(name string, writer, readers *sql.DB) *Store {
	return &Store{name: name, writer: writer, readers: readers}
}

// String names the database, without any password.
func (s *Store) String() string { return s.name }

// Shared reports whether other nodes may be serving the same database, so that what is in memory may be behind it.
func (s *Store) Shared() bool { return s.cluster != nil }

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithGoMigrations(migrations.Causes(), migrations.Rounds()))
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > 0 && !hasOurTables(ctx, db) { // other programs use goose too
		return errForeign
	}
	if current > latest {
		return fmt.Errorf("a newer Tiltyard wrote it (schema %d; this one knows %d)", current, latest)
	}
	_, err = provider.Up(ctx)
	return err
}

// hasOurTables asks for columns that every schema has had.
func hasOurTables(ctx context.Context, db *sql.DB) bool {
	_, err := list(ctx, db, itself[string], `SELECT deals.seed FROM deals, matches WHERE deals.opened AND matches.deal_id = '' LIMIT 0`)
	return err == nil
}

// Save commits all the changes or none. It returns ErrConflict if a match is no longer at its Before, or if an
// exhibition has been stored already.
func (s *Store) Save(ctx context.Context, changes ...Change) error {
	if slices.ContainsFunc(changes, Change.notText) {
		return ErrNotText
	}
	err := s.write(ctx, func(w *writing) {
		for _, c := range changes {
			w.change(c)
		}
	})
	for _, c := range changes {
		if err == nil && c.Before != nil { // nobody is watching a new match
			s.announce(Matches, c.After.ID)
		}
	}
	return err
}

// write is commit for a write whose failure [Store.Ping] should know of.
func (s *Store) write(ctx context.Context, statements func(*writing)) error {
	err := s.commit(ctx, statements)
	if err != nil && !errors.Is(err, ErrConflict) {
		s.failing.Store(true)
	}
	return err
}

// Close closes the database.
func (s *Store) Close() error {
	if s.cluster != nil {
		s.cluster.close()
	}
	return errors.Join(s.readers.Close(), s.writer.Close())
}

// probeSize is more than any one move or answer needs.
const probeSize = 256 << 10

// Ping reports whether the database can be used. One that is full can still be read, so after a write has failed Ping
// writes too, until that succeeds.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := list(ctx, s.readers, itself[bool], `SELECT EXISTS (SELECT 1 FROM deals)`); err != nil || !s.failing.Load() {
		return err
	}
	id := "probe " + rand.Text()
	err := s.commit(ctx, func(w *writing) {
		w.exec(`INSERT INTO deals (id, seed, input, opened) VALUES ($1, '0', $2, FALSE)`, id, strings.Repeat("?", probeSize))
	})
	if err == nil {
		err = s.commit(context.WithoutCancel(ctx), func(w *writing) { w.exec(`DELETE FROM deals WHERE id = $1`, id) })
	}
	s.failing.Store(err != nil)
	return err
}

func transact(ctx context.Context, db transactor, do func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it only fails once the transaction has ended
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

type transactor interface {
	BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error)
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// list reads each row of a query into the fields that columns points out.
func list[T any](ctx context.Context, db querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	if slices.ContainsFunc(args, matchesNothing) {
		return nil, nil
	}
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // rows.Err has what went wrong
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

func only[T any](rows []T, err error) (row T, _ error) {
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, ErrNotFound
	}
	return rows[0], nil
}

func itself[T any](value *T) []any { return []any{value} }
