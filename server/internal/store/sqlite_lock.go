package store

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ServerLock makes a process the only server of an SQLite file, until it is released or the process ends. Such a server
// trusts what it has in memory, so a second one would serve stale matches.
type ServerLock struct{ file *flock.Flock } // nil on PostgreSQL, which any number may serve

// urlOffset is where the lock's file holds its server's URL. Windows lets nobody else read the first byte, which is locked.
const urlOffset = 1

const lockSuffix = "-lock"

// ErrServed says that another server has the lock.
var ErrServed = errors.New("already serving")

// Lock takes a database's [ServerLock], or fails with [ErrServed] and says where the server that holds it is.
func Lock(where string) (ServerLock, error) {
	if isPostgres(where) {
		return ServerLock{}, nil
	}
	path, err := createSQLite(where)
	if err != nil {
		return ServerLock{}, err
	}
	l := ServerLock{flock.New(path + lockSuffix)}
	switch mine, err := l.file.TryLock(); {
	case err != nil:
		return l, fmt.Errorf("locking the database: %w", err)
	case mine:
		l.Sign("")
		return l, nil
	}
	holder := "another Tiltyard"
	if url := ServedAt(where); url != "" {
		holder = "the Tiltyard at " + url
	}
	return l, fmt.Errorf("%s is %w %s: use that one, stop it, or name another file with --db", holder, ErrServed, where)
}

// Sign leaves the server's URL for any other that is refused the lock. A full disk takes none, which does no harm.
func (l ServerLock) Sign(url string) {
	if l.file == nil {
		return
	}
	if file, err := os.OpenFile(l.file.Path(), os.O_WRONLY, 0); err == nil {
		_, err = file.WriteAt([]byte(url), urlOffset)
		_ = errors.Join(err, file.Truncate(int64(urlOffset+len(url))), file.Close())
	}
}

// ServedAt is the URL of an SQLite file's server, or "" if none has signed its lock. A killed server leaves its URL behind.
func ServedAt(where string) string {
	path, err := filepath.EvalSymlinks(where)
	if err != nil {
		return ""
	}
	file, err := os.Open(path + lockSuffix)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // it was only read
	url, _ := io.ReadAll(io.NewSectionReader(file, urlOffset, math.MaxInt16))
	return string(url)
}

// Release lets another server have the database. The lock's file stays, since removing it would race with that server.
func (l ServerLock) Release() error {
	if l.file == nil {
		return nil
	}
	l.Sign("")
	return l.file.Unlock()
}
