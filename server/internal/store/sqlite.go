package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"modernc.org/sqlite" // the driver, in pure Go
	sqlite3 "modernc.org/sqlite/lib"
)

// The settings of SQLite's connections.
const (
	// With fullfsync, macOS syncs through to the disk as other systems do.
	common = "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&_pragma=fullfsync(1)"
	// A FULL commit is on the disk when it returns. A transaction that starts as a read cannot wait for the write lock,
	// hence immediate. The last two see to it that what is deleted is on no disk.
	forWriting = "&_pragma=synchronous(FULL)&_txlock=immediate&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)"
	forReading = "&_pragma=query_only(1)"
	// Connections share a file through an index beside it, for which a full disk has no room. One that has the file to
	// itself keeps that index in memory.
	alone = "&_pragma=locking_mode(EXCLUSIVE)"
)

func openSQLite(ctx context.Context, path string) (*Store, error) {
	file, err := createSQLite(path)
	if err != nil {
		return nil, err
	}
	dsn := "file:" + url.PathEscape(file) + common
	writer, err := openWriter(ctx, dsn+forWriting)
	full := isOutOfRoom(err)
	if full {
		writer, err = openWriter(ctx, dsn+forWriting+alone)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the database %s: %w", path, err)
	}
	keepPrivate(file)
	if full {
		s := newStore(path, writer, writer)
		s.failing.Store(true)
		return s, nil
	}
	readers, err := sql.Open("sqlite", dsn+forReading)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers.SetMaxOpenConns(4)
	readers.SetMaxIdleConns(4)
	return newStore(path, writer, readers), nil
}

// createSQLite makes a missing file, since SQLite would let everybody read it. It returns the file's one true path.
func createSQLite(path string) (string, error) {
	if !IsFile(path) {
		return "", errors.New("the database must be the path of an SQLite file, or a URL that starts with postgres://")
	}
	// The system's own word for a missing folder does not say what is missing.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return "", fmt.Errorf("the database's folder: %w", err)
	}
	// A file that is there is not opened: closing it would drop the locks that SQLite holds on it in this process.
	if info, err := os.Stat(path); err != nil {
		file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
		if err == nil {
			err = file.Close()
		}
		if err != nil {
			return "", fmt.Errorf("making the database: %w", err)
		}
	} else if info.IsDir() {
		return "", fmt.Errorf("%s is a folder, and the database must be a file, such as %s", path, filepath.Join(path, "tiltyard.db"))
	}
	return filepath.EvalSymlinks(path)
}

// keepPrivate closes a database to other users if all of them can read it. Any narrower mode is its host's choice.
func keepPrivate(file string) {
	for _, name := range []string{file, file + "-wal", file + "-shm"} {
		if info, err := os.Stat(name); err == nil && info.Mode()&0o004 != 0 {
			_ = os.Chmod(name, 0o600) // only its owner can, and some file systems have no modes
		}
	}
}

func isOutOfRoom(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains([]int{sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE}, failure.Code())
}

// openWriter tries again after a failure, since a server and an arena command may open a new file at the same moment.
// Each step is one transaction with its own record, so the loser of a race changes nothing, and then finds it done.
func openWriter(ctx context.Context, dsn string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", dsn)
	if err != nil {
		return nil, err
	}
	// SQLite has one writer at a time. A pool of one queues them here, which is fairer than its own retrying.
	db.SetMaxOpenConns(1)
	for wait := 10 * time.Millisecond; ; wait *= 2 {
		switch err := migrateSQLite(ctx, db); {
		case err == nil:
			return db, nil
		case wait > time.Second || errors.Is(err, errForeign) || isOutOfRoom(err):
			return nil, errors.Join(err, db.Close())
		}
		time.Sleep(wait)
	}
}

func migrateSQLite(ctx context.Context, db *sql.DB) error {
	tables, err := list(ctx, db, itself[string], `SELECT name FROM sqlite_schema
		WHERE type IN ('table', 'view') AND name NOT IN ('goose_db_version', 'sqlite_sequence')`)
	if err != nil {
		return err
	}
	if len(tables) > 0 && !hasOurTables(ctx, db) {
		return errForeign
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil { // which the file remembers
		return err
	}
	if err := migrate(ctx, goose.DialectSQLite3, db); err != nil {
		return err
	}
	return migrateQueue(ctx, riversqlite.New(db))
}

// rewriteTyped moves the tables that hold what is typed in a class to clean pages. secure_delete wipes a deleted row,
// but not the copies that it left in the unused part of a page when rows were moved about.
func (s *Store) rewriteTyped(ctx context.Context) (err error) {
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() {
		_, restored := conn.ExecContext(ctx, `PRAGMA foreign_keys = ON`)
		err = errors.Join(err, restored, conn.Close())
	}()
	// Emptying a table would otherwise delete all that refers to it. The setting cannot change within a transaction.
	if _, err := conn.ExecContext(ctx, `PRAGMA foreign_keys = OFF`); err != nil {
		return err
	}
	return transact(ctx, conn, func(tx *sql.Tx) error {
		w := &writing{ctx: ctx, tx: tx}
		for _, table := range []string{"classes", "students", "assignments", "activities"} {
			w.exec(`CREATE TEMP TABLE kept AS SELECT * FROM ` + table)
			w.exec(`DELETE FROM ` + table)
			w.exec(`INSERT INTO ` + table + ` SELECT * FROM kept`)
			w.exec(`DROP TABLE kept`)
		}
		return w.err
	})
}

// emptyLog moves the write-ahead log into the file and cuts it to nothing, since it holds pages as they used to be.
func (s *Store) emptyLog(ctx context.Context) error {
	s.flusher.Lock()
	defer s.flusher.Unlock()
	var busy, pages, moved int
	err := s.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &moved)
	if err == nil && busy != 0 {
		err = errors.New("another program is reading the database, so what was deleted is still in its write-ahead log")
	}
	return err
}
