// Package store keeps matches and arena runs in SQL. It knows no rules: it stores what it is given, and settles who
// wrote first.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver, in pure Go
)

var (
	// ErrNotFound says that there is no such record.
	ErrNotFound = errors.New("not found")
	// ErrConflict says that somebody else wrote first. Nothing was changed.
	ErrConflict = errors.New("somebody else wrote first")
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database.
type Store struct {
	// SQLite has one writer at a time. A pool of one queues them here, which is fairer than its own retrying.
	writer  *sql.DB
	readers *sql.DB
}

// Open opens an SQLite file, creating it if need be, and brings its schema up to date.
func Open(ctx context.Context, path string) (*Store, error) {
	if path == "" || path == ":memory:" || strings.Contains(path, "://") {
		return nil, errors.New("the database must be the path of an SQLite file")
	}
	// SQLite's own word for a missing folder does not say that it is missing.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("the database's folder: %w", err)
	}
	dsn := "file:" + (&url.URL{Path: path}).EscapedPath() + "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)"
	// In WAL mode a NORMAL commit has reached the kernel when it returns, so it outlives the process. A transaction
	// that starts as a read cannot wait for the write lock, hence immediate.
	writer, err := sql.Open("sqlite", dsn+"&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	writer.SetMaxOpenConns(1)
	if err := migrate(ctx, writer); err != nil {
		return nil, errors.Join(fmt.Errorf("opening the database %s: %w", path, err), writer.Close())
	}
	readers, err := sql.Open("sqlite", dsn+"&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers.SetMaxOpenConns(4)
	readers.SetMaxIdleConns(4)
	return &Store{writer, readers}, nil
}

// migrate tries again after a failure, since a server and an arena command may open a new file at the same moment.
// Each step is one transaction with its own record, so the loser of a race changes nothing, and then finds it done.
func migrate(ctx context.Context, db *sql.DB) error {
	err := migrateOnce(ctx, db)
	for wait := 10 * time.Millisecond; err != nil && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = migrateOnce(ctx, db)
	}
	return err
}

func migrateOnce(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return fmt.Errorf("a newer Tiltyard wrote it (schema %d; this one knows %d)", current, latest)
	}
	if _, err = provider.Up(ctx); err != nil {
		return err
	}
	return migrateQueue(ctx, db)
}

// Save commits all the changes or none. It returns ErrConflict if a match is no longer at its Before, or if an
// exhibition has been stored already.
func (s *Store) Save(ctx context.Context, changes ...Change) error {
	return s.commit(ctx, func(w *writing) {
		for _, c := range changes {
			w.change(c)
		}
	})
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	var found bool
	return s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM deals)`).Scan(&found)
}

func transact(ctx context.Context, db *sql.DB, do func(*sql.Tx) error) error {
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

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// list reads each row of a query into the fields that columns points out.
func list[T any](ctx context.Context, db querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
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
