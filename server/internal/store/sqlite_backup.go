package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
)

// Backup lends use a copy of an SQLite database as it is now, in one file. Moves go on being stored meanwhile.
func (s *Store) Backup(ctx context.Context, use func(*os.File) error) (err error) {
	if s.Shared() {
		return errors.New("a PostgreSQL database is backed up with pg_dump")
	}
	source := s.writer // on a full disk, it has the file to itself
	if s.readers != s.writer {
		// The readers refuse to write any file at all.
		if source, err = sql.Open("sqlite", "file:"+url.PathEscape(s.name)+common+"&mode=ro"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, source.Close()) }()
	}
	folder, err := os.MkdirTemp("", "tiltyard-backup") // which other users cannot enter
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "backup.db")
	if _, err := source.ExecContext(ctx, `VACUUM INTO $1`, path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}
