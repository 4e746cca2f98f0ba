package store

import (
	"context"
	"crypto/rand"
	"errors"
)

// Secret is the random key with this name. The first node to ask makes it, and it never changes.
func (s *Store) Secret(ctx context.Context, name string) (string, error) {
	read := func() (string, error) {
		return only(list(ctx, s.readers, itself[string], `SELECT value FROM secrets WHERE name = $1`, name))
	}
	if secret, err := read(); !errors.Is(err, ErrNotFound) {
		return secret, err
	}
	err := s.write(ctx, func(w *writing) {
		w.exec(`INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING`, name, rand.Text())
	})
	if err != nil {
		return "", err
	}
	return read()
}
