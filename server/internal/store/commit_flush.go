package store

import (
	"sync"
	"sync/atomic"
	"time"
)

// flushAfter is how long commits gather in the write-ahead log before they are copied into the file.
const flushAfter = time.Second

// longLog is the number of pages at which the log is made to start again.
const longLog = 8192

// flusher makes SQLite's checkpoints beside the writer. Left to itself, SQLite makes them inside a commit, where
// every move waits for them.
type flusher struct {
	sync.Mutex // held for a checkpoint, since SQLite refuses a second one without waiting
	takeOver   sync.Once
	due        atomic.Bool
}

// flushSoon follows a commit.
func (s *Store) flushSoon() {
	if s.Shared() || s.flusher.due.Swap(true) {
		return
	}
	// If this fails, or the flushes do, SQLite still makes checkpoints of its own.
	s.flusher.takeOver.Do(func() { _, _ = s.writer.Exec(`PRAGMA wal_autocheckpoint = 32768`) })
	time.AfterFunc(flushAfter, func() {
		s.flusher.Lock()
		defer s.flusher.Unlock()
		s.flusher.due.Store(false)
		_ = s.flush() // a failing disk fails the commits too, which report it
	})
}

func (s *Store) flush() error {
	const checkpoint = `PRAGMA wal_checkpoint(PASSIVE)`
	var busy, pages, copied int
	if err := s.readers.QueryRow(checkpoint).Scan(&busy, &pages, &copied); err != nil || pages < longLog {
		return err
	}
	// The log starts again only once all of it is copied, which steady writing never allows. So the writer copies the
	// last of it, after another pass has left it little to do.
	if _, err := s.readers.Exec(checkpoint); err != nil {
		return err
	}
	_, err := s.writer.Exec(checkpoint)
	return err
}
