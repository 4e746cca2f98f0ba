package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestABackupOpensWithAllThatWasStoredAndLeavesNoCopy(t *testing.T) {
	t.Parallel()
	s, restored := open(t, filepath.Join(t.TempDir(), "my #1 100% db")), filepath.Join(t.TempDir(), "db")
	must(t, s.Save(t.Context(), Change{After: sample("m")})) // which is only in the write-ahead log so far
	var lent string
	must(t, s.Backup(t.Context(), func(file *os.File) error {
		lent = file.Name()
		content, err := io.ReadAll(file)
		return errors.Join(err, os.WriteFile(restored, content, 0o600), s.Save(t.Context(), Change{After: sample("later")}))
	}))
	want, errWant := s.Load(t.Context(), "m")
	got, errGot := open(t, restored).Load(t.Context(), "m")
	if must(t, errors.Join(errWant, errGot)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if _, err := os.Stat(lent); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s is left: %v", lent, err)
	}
}
