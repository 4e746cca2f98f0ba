package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"tiltyard/server/internal/store/storetest"
)

// releasedClasses has a database in which the second release left nine classes: one in the middle of a round of each kind,
// one in lockstep, and one that has been told a question's truth. sequel.jsonl has the requests that the same release
// was then sent, to finish each round, and its answers to those that read.
const releasedClasses = "testdata/release2-classes"

// openReleasedClasses serves them from whichever database the tests are running on.
func openReleasedClasses(t *testing.T) (c client, where string) {
	t.Helper()
	saved, err := os.ReadFile(filepath.Join(releasedClasses, "matches.db"))
	must(t, err)
	where = filepath.Join(t.TempDir(), "db")
	must(t, os.WriteFile(where, saved, 0o600))
	_, err = storetest.SQL(t, where).Exec(`UPDATE classes SET active_at = $1`, time.Now().UnixMilli())
	must(t, err)
	if other := storetest.New(t); strings.Contains(other, "://") {
		copyToPostgres(t, where, other)
		where = other
	}
	return clientOn(t, where), where
}

func copyToPostgres(t *testing.T, file, url string) {
	t.Helper()
	from, to := storetest.SQL(t, file), storetest.SQL(t, url)
	schema, err := goose.NewProvider(goose.DialectPostgres, to, os.DirFS("../store/migrations"),
		goose.WithExcludeNames([]string{"00011_causes.go", "00013_rounds.go"}))
	must(t, err)
	_, err = schema.UpTo(t.Context(), 6)
	must(t, err)
	for _, table := range []string{"classes", "class_keys", "students", "rounds", "deals", "matches", "seats", "moves"} {
		var fields, rows string
		must(t, from.QueryRow(`SELECT group_concat(format('%Q, "%w"', name, name)) FROM pragma_table_info($1)`, table).Scan(&fields))
		must(t, from.QueryRow(`SELECT json_group_array(json_object(`+fields+`)) FROM `+table).Scan(&rows))
		_, err := to.Exec(`INSERT INTO `+table+` SELECT * FROM json_populate_recordset(NULL::`+table+`, $1)`, rows)
		must(t, err)
	}
}

// holds reports whether decoded JSON has all that is wanted. Its objects may have further fields.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if !holds(fields[name], value) {
				return false
			}
		}
		return fields != nil
	case []any:
		items, _ := got.([]any)
		for i, value := range want {
			if len(items) != len(want) || !holds(items[i], value) {
				return false
			}
		}
		return len(items) == len(want)
	}
	return got == want
}

func TestEveryKindOfRoundGoesOnAsTheSecondReleaseWould(t *testing.T) {
	t.Parallel()
	c, _ := openReleasedClasses(t)
	sequel, err := os.ReadFile(filepath.Join(releasedClasses, "sequel.jsonl"))
	must(t, err)
	for line := range strings.Lines(string(sequel)) {
		var step struct {
			Route, Token string
			Body         json.RawMessage
			Answer       any
		}
		must(t, json.Unmarshal([]byte(line), &step))
		for began := time.Now(); ; time.Sleep(20 * time.Millisecond) { // a turn in lockstep is played after its last answer
			a := c.send(step.Route, step.Token, string(step.Body), "Cookie", "tiltyard="+step.Token)
			var got any = a.body
			if !strings.HasSuffix(step.Route, ".csv") {
				must(t, json.Unmarshal([]byte(a.body), &got))
			}
			if a.StatusCode == http.StatusOK && (step.Answer == nil || holds(got, step.Answer)) {
				break
			}
			if step.Answer == nil || time.Since(began) > 20*time.Second {
				t.Fatalf("%sgot %d %s", line, a.StatusCode, a.body)
			}
		}
	}
}

func TestTheSecondReleasesClassesKeepTheirWordsAndStoreCodes(t *testing.T) {
	t.Parallel()
	c, where := openReleasedClasses(t)
	const teacher, wrongStudent = "KRODPMNLJEYKSVGKKGEP2SJRUQ", "3DKRO4NPLQ6UCYDSUFQ2S6X7YE"
	for _, page := range []struct{ route, token, says string }{
		{"GET /class", teacher, ">4PKCTF<"},
		{"POST /class/4PKCTF/student/poll", wrongStudent, "<em>you</em> are in the trap."},
		{"POST /class/4PKCTF/teacher/poll", teacher, "Two piles"},
		{"POST /class/4PKCTF/teacher/poll", teacher, "Next: One, two, three"},
		{"POST /class/DNCYF3/teacher/poll", "HUWW2IVRFMXEPLSUGQDGGSLGRL", "Find a better move"},
		{"POST /class/M9WNDT/teacher/poll", "R5552VP5UWWRAI6LK3LYWJ6O4N", "In pairs"},
	} {
		if a := c.stranger().send(page.route, "", "{}", "Cookie", "tiltyard="+page.token); !strings.Contains(a.body, page.says) {
			t.Errorf("%s does not say %q:\n%s", page.route, page.says, a.body)
		}
	}
	for _, prose := range []string{
		`activities WHERE setup LIKE '%title%' OR tally LIKE '%why%'`, `attempts WHERE finish LIKE '% %' OR unranked LIKE '% %'`,
	} {
		var rows int
		if must(t, storetest.SQL(t, where).QueryRow(fmt.Sprint(`SELECT count(*) FROM `, prose)).Scan(&rows)); rows > 0 {
			t.Errorf("there are %d %s", rows, prose)
		}
	}
}
