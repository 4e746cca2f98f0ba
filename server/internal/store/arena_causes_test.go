package store

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"testing"

	"github.com/pressly/goose/v3"

	"tiltyard/games/nim"
	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/store/storetest"
)

func TestStoredEnglishBecomesCodesThatReadTheSame(t *testing.T) {
	const flush = " End each answer with a newline and flush stdout: print(…, flush=True) in Python, std::endl in C++"
	seed := func(c failure.Cause) failure.Cause {
		return failure.New("seed", "seed", "18446744073709551615", "cause", c)
	}
	turn := func(c failure.Cause) failure.Cause { return failure.New("turn", "turn", "1000", "cause", c) }
	after := func(c failure.Cause) failure.Cause { return failure.New("after-turn", "turn", "2", "cause", c) }
	const onSeed = "seed 18446744073709551615: "
	causes := []struct {
		english string
		want    failure.Cause
	}{
		{"the game's rules have changed since it began", failure.New("rules-changed")},
		{"a game could not be played; the server's log says why", failure.New("game-failed")},
		{onSeed + "a run here may think for 10 minutes; the command line has no such limit", seed(failure.New("thought-limit", "count", 10))},
		{onSeed + "that game is over before it starts: the first player has no move", seed(failure.New("over-at-start"))},
		{onSeed + "that game would take at least 5000 moves, and a game stops at 2000", seed(failure.New("too-many-moves", "least", "5000", "most", "2000"))},
		{onSeed + "cannot start ./bot: permission denied", seed("cannot start ./bot: permission denied")},
		{`turn 1000: "<\"9\">" is not a legal move: pile 9 is empty`, turn(failure.New("illegal", "answer", `"<\"9\">"`, "cause", "pile 9 is empty"))},
		{`turn 1000: "x=1" is not a legal move: no. If that is a debugging line, print it to stderr`, turn(failure.New("illegal-debugging", "answer", `"x=1"`, "cause", "no"))},
		{"turn 1000: the answer is too long: a line may have at most 8192 bytes", turn(failure.New("long-answer", "bytes", "8192"))},
		{"turn 1000: the program ended (signal: aborted (core dumped)) before it answered", turn(failure.New("ended", "status", "signal: aborted (core dumped)"))},
		{"turn 1000: the program closed its stdout before it answered", turn(failure.New("closed"))},
		{"turn 1000: no answer within the time limit of 2.5s." + flush, turn(failure.New("silent", "limit", "2.5s"))},
		{`turn 1000: no answer within the time limit of 2s. The program wrote "F" with no newline after it.` + flush, turn(failure.New("silent-mid-line", "limit", "2s", "output", `"F"`))},
		{"turn 1000: no answer within the time limit of 2s. Input comes a turn at a time, so read only this turn's lines, and not to the end of stdin." + flush, turn(failure.New("silent-from-start", "limit", "2s"))},
		{`after turn 2: the program wrote "turn 1: bye" after the last case`, after(failure.New("extra-output", "output", `"turn 1: bye"`))},
		{"after turn 2: the game was over, but the program did not exit within the time limit of 2s. It must flush its last answer and then end", after(failure.New("no-exit", "limit", "2s"))},
		{"after turn 2: the game was over, but the program then failed (exit status 3)", after(failure.New("failed-exit", "status", "exit status 3"))},
		{"Stack A is empty.\n{really}", "Stack A is empty.\n{really}"},
		{"", ""},
	}
	type note struct {
		Verdict string `json:"verdict"`
		Detail  string `json:"detail,omitempty"`
		Print   uint32 `json:"print"`
	}

	where, dialect := storetest.New(t), goose.DialectSQLite3
	if isPostgres(where) {
		dialect = goose.DialectPostgres
	}
	db := storetest.SQL(t, where)
	files, err := fs.Sub(migrationFiles, "migrations")
	must(t, err)
	old, err := goose.NewProvider(dialect, db, files)
	must(t, err)
	_, err = old.UpTo(t.Context(), 6)
	must(t, err)
	for i, c := range causes {
		notes, err := json.Marshal(map[int]note{0: {"crashed", c.english, 1<<32 - 1}, 1: {Verdict: "unfinished"}})
		must(t, err)
		_, err = db.Exec(`INSERT INTO arena_runs VALUES ($1, 'nim', 1, '{}', '[]', '0', 0, 1, 'queue', '', 1, 1, 1, 1, 0, 7, 1, 1, TRUE, $2)`, fmt.Sprint(i), c.english)
		must(t, err)
		_, err = db.Exec(`INSERT INTO arena_blocks VALUES ($1, $2, 0, '[0,1]', $3)`, fmt.Sprint(i), i%2 == 0, string(notes))
		must(t, err)
	}

	s := open(t, where)
	for i, c := range causes {
		run, err := s.ArenaRun(t.Context(), fmt.Sprint(i))
		must(t, err)
		block, err := only(s.ArenaBlocks(t.Context(), run.ID, i%2 == 0, 0, 1))
		must(t, err)
		var notes map[int]note
		must(t, json.Unmarshal([]byte(block.Notes), &notes))
		if run.Problem != string(c.want) || run.Lease != 7 || notes[0] != (note{"crashed", string(c.want), 1<<32 - 1}) || notes[1] != (note{Verdict: "unfinished"}) {
			t.Errorf("%q became %+v with the notes %s, want %s", c.english, run, block.Notes, c.want)
		}
		if got := c.want.English(nim.Game); got != c.english {
			t.Errorf("%s reads %q, want %q", c.want, got, c.english)
		}
	}
}
