package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDataHasOneHomeUnlessTheWorkingFolderHasItsOwn(t *testing.T) {
	stick := t.TempDir()
	t.Chdir(stick)
	wantStored := func(db, link string, flags ...string) {
		t.Helper()
		out := runArena(t, append(flags, "nim", "--strategy", "easy", "--seeds", "0")...)
		if !strings.Contains(out, "Stored in "+db+".") || !strings.Contains(out, link+"arena/") {
			t.Errorf("with %q, want %s and %s in\n%s", flags, db, link, out)
		}
	}
	const usual = "http://127.0.0.1:8080/"
	wantStored(filepath.Join(os.Getenv("XDG_DATA_HOME"), "tiltyard", "tiltyard.db"), usual)
	if left, err := os.ReadDir("."); err != nil || len(left) > 0 {
		t.Errorf("the working folder has %v, %v", left, err)
	}
	must(t, os.WriteFile("tiltyard.db", nil, 0o600))
	wantStored(filepath.Join(stick, "other.db"), usual, "--db", "other.db")
	site, stop := serveWith(t, "")
	wantStored(filepath.Join(stick, "tiltyard.db"), site)
	stop()
	wantStored(filepath.Join(stick, "tiltyard.db"), usual)
}
