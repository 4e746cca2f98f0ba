package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"tiltyard/server/internal/store"
)

const databaseName = "tiltyard.db"

// findDatabase is the database that --db names, with a file's full path. With none named, it is the working folder's
// if that has one, as on a USB stick, and else the one in the user's data folder.
func findDatabase(named string) (string, error) {
	if named == "" {
		named = databaseName
		if _, err := os.Lstat(named); err != nil {
			folder := filepath.Join(xdg.DataHome, "tiltyard")
			if err := os.MkdirAll(folder, 0o700); err != nil {
				return "", fmt.Errorf("making the data folder: %w; name a file elsewhere with --db", err)
			}
			named = filepath.Join(folder, databaseName)
		}
	}
	if !store.IsFile(named) {
		return named, nil
	}
	return filepath.Abs(named)
}
