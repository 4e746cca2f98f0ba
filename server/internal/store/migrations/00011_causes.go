// Package migrations holds the steps of the schema. Those that SQL alone cannot take on both databases are in Go.
package migrations

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"regexp"
	"strconv"

	"github.com/pressly/goose/v3"
)

// Causes is step 11. It calls arena_runs.shift a lease, and turns the English in arena_runs.problem and in each "detail"
// of arena_blocks.notes into a code with arguments, as package failure reads it. Words that match no code stay.
func Causes() *goose.Migration {
	return goose.NewGoMigration(11, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `ALTER TABLE arena_runs RENAME COLUMN shift TO lease`); err != nil {
			return err
		}
		codes := causeCodes()
		err := rewrite(ctx, tx, `SELECT problem, id FROM arena_runs WHERE problem <> ''`,
			`UPDATE arena_runs SET problem = $1 WHERE id = $2`, codes.stored)
		if err != nil {
			return err
		}
		return rewrite(ctx, tx, `SELECT notes, run_id, guest, place FROM arena_blocks WHERE notes LIKE '%"detail"%'`,
			`UPDATE arena_blocks SET notes = $1 WHERE run_id = $2 AND guest = $3 AND place = $4`, codes.inNotes)
	}}, nil)
}

// rewrite changes the text in a query's first column. The other columns are the row's key.
func rewrite(ctx context.Context, tx *sql.Tx, query, update string, change func(string) (string, error)) error {
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	columns, err := rows.Columns()
	var all [][]any
	for err == nil && rows.Next() {
		var old string
		row, targets := make([]any, len(columns)), []any{&old}
		for i := 1; i < len(row); i++ {
			targets = append(targets, &row[i])
		}
		if err = rows.Scan(targets...); err == nil {
			row[0], err = change(old)
		}
		all = append(all, row)
	}
	err = errors.Join(err, rows.Err(), rows.Close())
	for i := 0; i < len(all) && err == nil; i++ {
		_, err = tx.ExecContext(ctx, update, all[i]...)
	}
	return err
}

type causeCode struct {
	code    string
	english *regexp.Regexp
}

type causeTable []causeCode

// causeCodes is the English as it was stored, which must not follow later changes to the catalogue. The first match counts.
func causeCodes() (table causeTable) {
	const (
		quoted  = `"(?:[^"\\]|\\.)*"`
		silent  = `no answer within the time limit of (?P<limit>\S+)\. `
		flush   = `End each answer with a newline and flush stdout: print\(…, flush=True\) in Python, std::endl in C\+\+`
		illegal = `(?P<answer>` + quoted + `) is not a legal move: (?P<cause>.*)`
	)
	for _, c := range [][2]string{
		{"seed", `seed (?P<seed>\d+): (?P<cause>.*)`},
		{"rules-changed", `the game's rules have changed since it began`},
		{"game-failed", `a game could not be played; the server's log says why`},
		{"thought-limit", `a run here may think for (?P<count>\d{1,3}) minutes; the command line has no such limit`},
		{"over-at-start", `that game is over before it starts: the first player has no move`},
		{"too-many-moves", `that game would take at least (?P<least>\d+) moves, and a game stops at (?P<most>\d+)`},
		{"turn", `turn (?P<turn>\d+): (?P<cause>.*)`},
		{"after-turn", `after turn (?P<turn>\d+): (?P<cause>.*)`},
		{"illegal-debugging", illegal + `\. If that is a debugging line, print it to stderr`},
		{"illegal", illegal},
		{"long-answer", `the answer is too long: a line may have at most (?P<bytes>\d+) bytes`},
		{"ended", `the program ended \((?P<status>.*)\) before it answered`},
		{"closed", `the program closed its stdout before it answered`},
		{"silent", silent + flush},
		{"silent-mid-line", silent + `The program wrote (?P<output>` + quoted + `) with no newline after it\. ` + flush},
		{"silent-from-start", silent + `Input comes a turn at a time, so read only this turn's lines, and not to the end of stdin\. ` + flush},
		{"extra-output", `the program wrote (?P<output>` + quoted + `) after the last case`},
		{"no-exit", `the game was over, but the program did not exit within the time limit of (?P<limit>\S+)\. It must flush its last answer and then end`},
		{"failed-exit", `the game was over, but the program then failed \((?P<status>.*)\)`},
	} {
		table = append(table, causeCode{c[0], regexp.MustCompile(`(?s)^` + c[1] + `$`)})
	}
	return table
}

type codedCause struct {
	Code string         `json:"code"`
	Args map[string]any `json:"args,omitempty"`
}

// parse gives a codedCause, or else the words as they are.
func (t causeTable) parse(words string) any {
	for _, c := range t {
		found := c.english.FindStringSubmatch(words)
		if found == nil {
			continue
		}
		args := map[string]any{}
		for i, name := range c.english.SubexpNames()[1:] {
			switch value := found[i+1]; name {
			case "cause":
				args[name] = t.parse(value)
			case "count":
				args[name], _ = strconv.Atoi(value) // the pattern admits only what fits
			default:
				args[name] = value
			}
		}
		return codedCause{c.code, args}
	}
	return words
}

func (t causeTable) stored(words string) (string, error) {
	coded, ok := t.parse(words).(codedCause)
	if !ok {
		return words, nil
	}
	raw, err := json.Marshal(coded)
	return string(raw), err
}

func (t causeTable) inNotes(stored string) (_ string, err error) {
	var notes map[string]map[string]any // its numbers have at most 32 bits, so they come back exact
	if err := json.Unmarshal([]byte(stored), &notes); err != nil {
		return "", err
	}
	for _, note := range notes {
		if words, ok := note["detail"].(string); ok {
			if note["detail"], err = t.stored(words); err != nil {
				return "", err
			}
		}
	}
	raw, err := json.Marshal(notes)
	return string(raw), err
}
