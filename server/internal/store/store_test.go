package store

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"tiltyard/server/internal/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func sample(id string) *Match {
	return &Match{
		ID: id, Game: "g", Rules: 2, Params: "{}", Deal: Deal{ID: "deal", Seed: math.MaxUint64, Input: "1 2\n"},
		Origin: Origin{"branch", "parent", 3}, KnownDeal: true, Undone: true, Rival: "r", PaceMS: 4, Owner: "o", CreatedAt: 1 << 41,
		Revision: 5, UpdatedAt: 1 << 42, AwaitsBot: true, Ending: "resigned", Resigner: 1, NextID: "next",
		Listed: true, BesideID: "beside", LastNote: "last",
		Seats: []Seat{{Strategy: "s"}, {"", "holder", "invitation", "stand-in", 6, "hint"}},
		Moves: []Move{{"1 2", "strategy", "s", "auto-play", `{"a":"'; --"}`, "a\nnote"}},
	}
}

func TestEveryFieldComesBackFromAFileWithAnAwkwardName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my games #1 100%?.db")
	if strings.HasPrefix(path, "/") {
		path = "/" + path // which a URL would take for a host
	}
	must(t, open(t, path).Save(t.Context(), Change{After: sample("a")}))
	got, err := open(t, path).Load(t.Context(), "a")
	if err != nil || !reflect.DeepEqual(&got, sample("a")) {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err = os.Stat(path)
	must(t, err)
}

func TestAConflictSavesNothingOfItsBatch(t *testing.T) {
	s := open(t, storetest.New(t))
	before, after := sample("a"), sample("a")
	after.Revision, after.Moves = 6, append(after.Moves, Move{Text: "first"})
	must(t, s.Save(t.Context(), Change{After: before}))
	must(t, s.Save(t.Context(), Change{before, after}))
	if err := s.Save(t.Context(), Change{After: sample("b")}, Change{before, after}); !errors.Is(err, ErrConflict) {
		t.Errorf("saving over a later revision gives %v", err)
	}
	if _, err := s.Load(t.Context(), "b"); !errors.Is(err, ErrNotFound) {
		t.Errorf("the rest of the batch gives %v", err)
	}
}

func TestWhatCannotBeOpenedSaysWhyAndIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	notes, newer := filepath.Join(dir, "notes.txt"), filepath.Join(dir, "newer.db")
	content := strings.Repeat("These are somebody's notes.\n", 50)
	must(t, os.WriteFile(notes, []byte(content), 0o600))
	_, err := open(t, newer).writer.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	must(t, err)
	others := map[string]string{
		filepath.Join(dir, "shop.db"): `CREATE TABLE orders (id INTEGER)`,
		filepath.Join(dir, "club.db"): `CREATE TABLE deals (id INTEGER); CREATE TABLE matches (id INTEGER);
			CREATE TABLE goose_db_version (id INTEGER, version_id INTEGER, is_applied INTEGER); INSERT INTO goose_db_version VALUES (1, 3, 1)`,
	}
	for path, schema := range others {
		_, err := storetest.SQL(t, path).Exec(schema)
		must(t, err)
		before, err := os.ReadFile(path)
		must(t, err)
		if _, err := Open(t.Context(), path); !errors.Is(err, errForeign) {
			t.Errorf("%s gives %v", path, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s has changed", path)
		}
	}
	for path, want := range map[string]string{
		dir:                                "is a folder",
		notes:                              "not a database",
		newer:                              "a newer Tiltyard wrote it",
		filepath.Join(dir, "absent", "db"): "the database's folder",
		"mysql://user:secret@127.0.0.1/db": "must be the path of an SQLite file",
	} {
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s gives %v, want %q", path, err, want)
		}
	}
	if after, _ := os.ReadFile(notes); string(after) != content {
		t.Error("the file that was no database has changed")
	}
}

func TestPingSaysThatAFileIsFullUntilThereIsRoom(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "db"))
	_, err := s.writer.Exec(`PRAGMA max_page_count = 1`) // which is to say, as many as it has
	must(t, err)
	big := sample("a")
	big.Deal.Input = strings.Repeat("1 ", 50_000)
	for _, err := range []error{s.Save(t.Context(), Change{After: big}), s.Ping(t.Context())} {
		if err == nil || !strings.Contains(err.Error(), "full") {
			t.Errorf("a full file gives %v", err)
		}
	}
	_, err = s.writer.Exec(`PRAGMA max_page_count = 100000`)
	must(t, errors.Join(err, s.Ping(t.Context()), s.Save(t.Context(), Change{After: big})))
}

func TestACommitWaitsForTheDisk(t *testing.T) {
	const full = 2
	s := open(t, filepath.Join(t.TempDir(), "db"))
	if got, err := only(list(t.Context(), s.writer, itself[int], `PRAGMA synchronous`)); err != nil || got != full {
		t.Errorf("synchronous is %d: %v", got, err)
	}
}

func TestOtherUsersCannotReadTheDatabase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes: a file is as private as its folder")
	}
	for before, want := range map[os.FileMode]os.FileMode{0: 0o600, 0o644: 0o600, 0o660: 0o660} { // 0 for a new file
		path := filepath.Join(t.TempDir(), "db")
		if before != 0 {
			must(t, errors.Join(os.WriteFile(path, nil, before), os.Chmod(path, before)))
		}
		must(t, open(t, path).Save(t.Context(), Change{After: sample("a")}))
		for _, name := range []string{path, path + "-wal", path + "-shm"} {
			info, err := os.Stat(name)
			must(t, err)
			if info.Mode() != want {
				t.Errorf("from %v, %s is %v, want %v", before, filepath.Base(name), info.Mode(), want)
			}
		}
	}
}
