package migrations

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pressly/goose/v3"
)

// Rounds is step 13. It moves classes into the tables of step 12: a round's JSON becomes an assignment, an activity and
// attempts, and a student's one answer joins their attempt. Titles and reasons are dropped, since they are now worked
// out in the reader's language, and the rest of the English becomes codes.
func Rounds() *goose.Migration {
	return goose.NewGoMigration(13, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		// Every change to a class claims its row first, so an older node that is still running loses none meanwhile.
		if _, err := tx.ExecContext(ctx, `UPDATE classes SET name = code, revision = revision + 1`); err != nil {
			return err
		}
		var class, body string
		for number := 0; ; { // one at a time, since a transaction cannot write while it reads
			err := tx.QueryRowContext(ctx, `SELECT class_id, number, body FROM rounds WHERE (class_id, number) > ($1, $2)
				ORDER BY class_id, number LIMIT 1`, class, number).Scan(&class, &number, &body)
			if errors.Is(err, sql.ErrNoRows) {
				break
			}
			if err == nil {
				err = splitRound(ctx, tx, class, number, []byte(body))
			}
			if err != nil {
				return fmt.Errorf("round %d of class %s: %w", number, class, err)
			}
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO attempts (class_id, activity, student, ply, answer, finish, score, points, unranked, hinted, missed, turns, match_id)
				SELECT class_id, answer_round, id, answer_ply, answer, '', 0, 0, '', FALSE, 0, 0, '' FROM students WHERE answer_round > 0
				ON CONFLICT (class_id, activity, student) DO UPDATE SET ply = excluded.ply, answer = excluded.answer;
			INSERT INTO teachers (hash, class_id) SELECT hash, class_id FROM class_keys WHERE role = 'teacher';
			DELETE FROM class_keys WHERE role = 'teacher';
			DROP TABLE rounds;
			ALTER TABLE students DROP COLUMN answer_round;
			ALTER TABLE students DROP COLUMN answer_ply;
			ALTER TABLE students DROP COLUMN answer`)
		return err
	}}, nil)
}

// oldRound is those fields of a round's JSON that do not stay in its setup as they are.
type oldRound struct {
	Entry, Closed      int
	Kind, Game, Chosen string
	Title              string
	Deadline           int64
	Rehearsal, Over    bool
	Tally              []struct {
		Answer string `json:"answer"`
		Count  int    `json:"count"`
		Right  bool   `json:"right,omitempty"`
	}
	Results map[int]struct {
		Outcome, Unranked, Match string
		Score                    float64
		Points, Missed, Turns    int
		Hinted                   bool
	}
}

var gradeCodes = strings.NewReplacer("no answer", "no-answer", "joined late", "joined-late", "a strategy stood in", "stood-in",
	"missed most turns", "missed-most", "took moves back", "took-back")

func splitRound(ctx context.Context, tx *sql.Tx, class string, number int, body []byte) error {
	var r oldRound
	var rest map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(body, &r), json.Unmarshal(body, &rest)); err != nil {
		return err
	}
	for _, name := range strings.Fields("number title entry closed kind game chosen deadline rehearsal over tally results") {
		delete(rest, name)
	}
	if r.Title == "Find a better move" { // at first nothing else told such a vote from any other
		rest["retry"] = json.RawMessage("true")
	}
	setup, err := json.Marshal(rest)
	var tally []byte
	if r.Tally != nil && err == nil {
		tally, err = json.Marshal(r.Tally)
	}
	var plan, entry string
	if r.Entry != 0 {
		plan, entry = r.Game, strconv.Itoa(r.Entry)
	}
	insert := func(query string, args ...any) {
		if err == nil {
			_, err = tx.ExecContext(ctx, query, append([]any{class, number}, args...)...)
		}
	}
	insert(`INSERT INTO assignments (class_id, id, number, rehearsal, deadline, ended, concluded) VALUES ($1, $2, $2, $3, $4, $5, $6)`,
		r.Rehearsal, r.Deadline, r.Over, r.Results != nil)
	insert(`INSERT INTO activities (class_id, id, assignment, kind, game, plan, entry, setup, closed, chosen, tally)
		VALUES ($1, $2, $2, $3, $4, $5, $6, $7, $8, $9, $10)`, r.Kind, r.Game, plan, entry, string(setup), r.Closed, r.Chosen, string(tally))
	for student, g := range r.Results {
		insert(`INSERT INTO attempts (class_id, activity, student, ply, answer, finish, score, points, unranked, hinted, missed, turns, match_id)
			VALUES ($1, $2, $3, 0, '', $4, $5, $6, $7, $8, $9, $10, $11)`,
			student, gradeCodes.Replace(g.Outcome), g.Score, g.Points, gradeCodes.Replace(g.Unranked), g.Hinted, g.Missed, g.Turns, g.Match)
	}
	return err
}
