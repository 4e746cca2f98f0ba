package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Rows that grow and shrink make SQLite move their neighbours between pages. With this seed, that leaves a copy which
// secure_delete alone does not wipe.
func TestADeletedClassLeavesNoNameInTheFiles(t *testing.T) {
	dir := t.TempDir()
	s, random := open(t, filepath.Join(dir, "db")), rand.New(rand.NewPCG(99, 2))
	classes := make([]*Class, 12)
	for i := range classes {
		classes[i] = &Class{ID: fmt.Sprint("class", i), Code: fmt.Sprint(i)}
		must(t, s.SaveClass(t.Context(), nil, classes[i]))
	}
	for range 1500 {
		i := random.IntN(len(classes))
		next := *classes[i]
		next.Revision, next.Students = next.Revision+1, slices.Clone(next.Students)
		if n := len(next.Students); n < 5 || random.IntN(4) == 0 {
			next.Students = append(next.Students, Student{ID: n + 1, Name: fmt.Sprintf("Student of %d, number %d", i, n)})
		} else {
			next.Students[random.IntN(n)].Pass = strings.Repeat("1 ", random.IntN(100))
		}
		must(t, s.SaveClass(t.Context(), classes[i], &next))
		classes[i] = &next
	}
	copies := func(class int) (n int) {
		for _, name := range []string{"db", "db-wal"} {
			content, err := os.ReadFile(filepath.Join(dir, name))
			must(t, err)
			n += bytes.Count(content, fmt.Appendf(nil, "Student of %d,", class))
		}
		return n
	}
	for i, c := range classes {
		if stored, err := s.LoadClass(t.Context(), c.ID); err != nil || !slices.Equal(stored.Students, c.Students) || copies(i) == 0 {
			t.Fatalf("class %d is not whole before it is deleted: %v", i, err)
		}
		if must(t, s.DeleteClass(t.Context(), c.ID)); copies(i) > 0 {
			t.Errorf("%d names of class %d are left", copies(i), i)
		}
	}
}

// A teacher may name a student in a title or in a question. With this seed, secure_delete alone leaves copies of both.
func TestADeletedClassLeavesNothingThatItsTeacherTyped(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s, random := open(t, filepath.Join(dir, "db")), rand.New(rand.NewPCG(4, 2))
	filler := func() string { return strings.Repeat("1 ", random.IntN(300)) }
	classes := make([]*Class, 40)
	for i := range classes {
		c := &Class{ID: fmt.Sprint("class", i), Code: fmt.Sprint(i), Name: fmt.Sprintf("Name of %d,", i)}
		for range 8 {
			c.Assign(&Assignment{Title: fmt.Sprintf("Title of %d,", i) + filler()}, &Activity{Setup: fmt.Sprintf("Question of %d,", i)})
		}
		must(t, s.SaveClass(t.Context(), nil, c))
		classes[i] = c
	}
	for range 400 {
		i := random.IntN(len(classes))
		next := *classes[i]
		next.Revision, next.Settings, next.Work = next.Revision+1, filler(), next.CloneWork()
		next.Activities[random.IntN(8)].Tally, next.Assignments[random.IntN(8)].Zone = filler(), filler()
		must(t, s.SaveClass(t.Context(), classes[i], &next))
		classes[i] = &next
	}
	for _, i := range random.Perm(len(classes)) {
		if stored, err := s.LoadClass(t.Context(), classes[i].ID); err != nil || !stored.Same(classes[i]) {
			t.Fatalf("class %d is not whole before it is deleted: %v", i, err)
		}
		must(t, s.DeleteClass(t.Context(), classes[i].ID))
		for _, name := range []string{"db", "db-wal"} {
			content, err := os.ReadFile(filepath.Join(dir, name))
			must(t, err)
			for _, typed := range []string{"Name", "Title", "Question"} {
				if left := fmt.Appendf(nil, "%s of %d,", typed, i); bytes.Contains(content, left) {
					t.Errorf("%q is left in %s", left, name)
				}
			}
		}
	}
}
