package site

import (
	"bytes"
	"database/sql"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDeletingAClassLeavesNothingOfItsTerm(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "db")
	class := clientOn(t, path).newClass("Anastasia")
	class.do(`{"do":"enrol","names":["Bartholomew"]}`)
	class.do(`{"do":"start","kind":"solo","against":"optimal",` + accessNim + `}`)
	class.do(`{"do":"end"}`)
	homework := class.set(nextWeek, `"title":"For the long weekend","game":"nim","puzzles":2`)
	class.solve(homework, 1, "+-")
	var card string
	for part := range strings.SplitSeq(class.sees(class.Token, "/class/{code}/cards?student=2"), `translate="no">`) {
		if len(part) > 14 && part[4] == '-' && part[9] == '-' {
			card = strings.ReplaceAll(part[:14], "-", "")
		}
	}
	class.enter(map[string]string{"pass": card})

	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	left := func() (found []string) {
		for _, table := range []string{"classes", "class_keys", "teachers", "students", "assignments", "activities", "attempts", "matches", "deals"} {
			var rows int
			if must(t, db.QueryRow("SELECT COUNT(*) FROM "+table).Scan(&rows)); rows > 0 {
				found = append(found, table)
			}
		}
		file, err := os.ReadFile(path)
		must(t, err)
		log, err := os.ReadFile(path + "-wal")
		must(t, err)
		for _, secret := range []string{"Anastasia", "Bartholomew", "long weekend", card, `"piles":[`} {
			if bytes.Contains(file, []byte(secret)) || bytes.Contains(log, []byte(secret)) {
				found = append(found, secret)
			}
		}
		return found
	}
	if found := left(); len(found) != 14 {
		t.Fatalf("before it is deleted, the database has only %q", found)
	}
	class.want("DELETE "+class.api, class.Token, "", http.StatusOK, "")
	if found := left(); found != nil {
		t.Errorf("%q are left", found)
	}
	class.want("GET "+homework, class.tokens[1], "", http.StatusNotFound, "")
}
