package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	_ "modernc.org/sqlite" // the driver, in pure Go
)

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// SQLite's own word for a missing folder does not say that it is missing.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("the database's folder: %w", err)
	}
	dsn := "file:" + (&url.URL{Path: path}).EscapedPath() + "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)"
	// In WAL mode a NORMAL commit has reached the kernel when it returns, so it outlives the process. A transaction
	// that starts as a read cannot wait for the write lock, hence immediate.
	writer, err := sql.Open("sqlite", dsn+"&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_txlock=immediate"+
		"&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)") // so that what is deleted is on no disk
	if err != nil {
		return nil, err
	}
	// SQLite has one writer at a time. A pool of one queues them here, which is fairer than its own retrying.
	writer.SetMaxOpenConns(1)
	if err := migrateSQLite(ctx, writer); err != nil {
		return nil, errors.Join(fmt.Errorf("opening the database %s: %w", path, err), writer.Close())
	}
	readers, err := sql.Open("sqlite", dsn+"&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers.SetMaxOpenConns(4)
	readers.SetMaxIdleConns(4)
	return newStore(path, writer, readers), nil
}

// migrateSQLite tries again after a failure, since a server and an arena command may open a new file at the same moment.
// Each step is one transaction with its own record, so the loser of a race changes nothing, and then finds it done.
func migrateSQLite(ctx context.Context, db *sql.DB) error {
	for wait := 10 * time.Millisecond; ; wait *= 2 {
		err := migrate(ctx, goose.DialectSQLite3, db)
		if err == nil {
			err = migrateQueue(ctx, riversqlite.New(db))
		}
		if err == nil || wait > time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// rewriteStudents moves the students to clean pages. secure_delete wipes a deleted row, but not the copies that it left
// in the unused part of a page when rows were moved about.
func (w *writing) rewriteStudents() {
	w.exec(`CREATE TEMP TABLE kept AS SELECT * FROM students`)
	w.exec(`DELETE FROM students`)
	w.exec(`INSERT INTO students SELECT * FROM kept`)
	w.exec(`DROP TABLE kept`)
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
