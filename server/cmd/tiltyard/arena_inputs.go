package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tiltyard/server/internal/arena"
)

// maxInputBytes bounds all of a run's input files together, which are stored with it.
const maxInputBytes = 32 << 20

// readInputs reads a folder's files in the order of their names, but for what systems and editors leave there.
func readInputs(con console, folder string) (files []arena.Input, err error) {
	entries, err := os.ReadDir(folder)
	if info, _ := os.Stat(folder); info != nil && !info.IsDir() {
		entries, err = []os.DirEntry{fs.FileInfoToDirEntry(info)}, nil
		folder = filepath.Dir(folder)
	}
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		info, err := os.Stat(filepath.Join(folder, entry.Name())) // which follows a link
		return err == nil && !info.Mode().IsRegular() || strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
			strings.HasSuffix(name, ":zone.identifier") || name == "thumbs.db" || name == "desktop.ini"
	})
	switch {
	case len(entries) == 0:
		return nil, errors.New("the folder has no input files")
	case len(entries) > arena.MaxInputs:
		return nil, fmt.Errorf("the folder has %d files, and a run may have %d", len(entries), arena.MaxInputs)
	}
	size := 0
	for _, entry := range entries {
		text, err := readContestFile(con, filepath.Clean(folder)+string(filepath.Separator)+entry.Name())
		if err != nil {
			return nil, err
		}
		if size += len(text); size > maxInputBytes {
			return nil, fmt.Errorf("a run's input files may have %d MiB in all", maxInputBytes>>20)
		}
		files = append(files, arena.Input{Name: arena.OneLine(entry.Name()), Text: text})
	}
	return files, nil
}
