package main

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/judge"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// runWords runs a command line, in which SELF is tiltyard as an outside program.
func runWords(t *testing.T, words, input string) (out, errOut string, err error) {
	t.Setenv(asProgram, "1")
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	args := strings.Fields(words)
	if i := slices.Index(args, "SELF"); i >= 0 {
		args[i], err = os.Executable()
		must(t, err)
	}
	var stdout, stderr strings.Builder
	err = run(t.Context(), args, console{strings.NewReader(input), &stdout, &stderr})
	return stdout.String(), stderr.String(), err
}

func TestJudgeReports(t *testing.T) {
	for _, c := range []struct{ words, input, out, errOut, err string }{
		{words: "judge schnitzel --input - -- SELF bot schnitzel", input: "17 1 6", out: "Verdict: accepted\nScore = 1 (needs 1)\nTime: "},
		{words: "judge nim --trace --input - -- SELF bot nim", input: "1 4", errOut: "  turn 1   program | 1 4\n  turn 1     judge | win\n"},
		{words: "judge twopiles --json --input - -- SELF bot twopiles", input: "1 2 1 2 10", out: `{"verdict":"accepted","score":11,"needed":11,`},
		{
			words: "judge twopiles --input - -- SELF bot twopiles --strategy greedy", input: "1 2 1 2 10", err: "the verdict is wrong-answer",
			out: "\"A\" leads to 11\n\nThe last lines exchanged:\n  turn 1     judge | 1 2\n",
		},
		{words: "judge candy -- SELF dance", out: "The end of its stderr:\n  turn 1    stderr | tiltyard: unexpected", err: "the verdict is crashed"},
		{words: "judge lottery --json -- SELF gen nim", out: `{"verdict":"illegal-move","score":0,"needed":225,"message":"case 1, turn 1:`, err: "illegal-move"},
		{words: "judge schnitzel --time-limit 100ms -- SELF solve schnitzel", out: "time limit of 100ms", err: "the verdict is time-limit"},
		{words: "judge candy", err: "name the program after --"},
		{words: "judge signboard -- SELF", err: "takes one of candy, lottery, nim, schnitzel, twopiles, heaps, trees, not"},
		{words: "judge candy --time-limit 0s -- SELF", err: "--time-limit must be more than 0"},
		{words: "judge candy --seed 1.5 -- SELF", err: "a seed must be a whole number"},
		{words: "judge candy --seed 1 --input - -- SELF", err: "can't be used together"},
		{words: "judge candy --input - -- SELF", err: "the input, -: line 1: the input ends where flavour 1 of 100 should follow"},
		{words: "judge nim --param pile=3 -- SELF", err: `there is no setting "pile"`},
		{words: "judge nim --trace --param piles=3 --param misere=true -- SELF bot nim", errOut: "judge | misere\n  turn 1   program | 1 2\n"},
		{words: "judge nim --replay . -- SELF bot nim", out: "Verdict: accepted", err: "open ."},
	} {
		out, errOut, err := runWords(t, c.words, c.input)
		if !strings.Contains(out, c.out) || !strings.Contains(errOut, c.errOut) || (err == nil) != (c.err == "") || !strings.Contains(fmt.Sprint(err), c.err) {
			t.Errorf("%s: %v\n%s%s", c.words, err, out, errOut)
		}
	}
}

func TestJudgeKeepsEscapeCodesFromTheTerminal(t *testing.T) {
	got := showLine(judge.Line{Case: 2, Turn: 7, From: "stderr", Text: "\x1b[2Ja\r\n\t\x1b[32mb\a\n"})
	if want := "  case 2   turn 7    stderr | a\n  case 2   turn 7    stderr | \tb\ufffd\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestJudgedGamesOpenAsReplays(t *testing.T) {
	t.Chdir(t.TempDir())
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "db"))
	must(t, err)
	defer func() { must(t, db.Close()) }()
	host, err := match.NewHost(t.Context(), match.Config{Store: db, Pool: think.NewPool(1), Games: catalog.Games(), Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	defer host.Close()
	candy, _, _ := runWords(t, "gen candy --seed 4", "")
	lottery, _, _ := runWords(t, "gen lottery --seed 4", "")
	for _, c := range []struct{ words, input, ending string }{
		{"candy --input - -- SELF bot candy --strategy rule", candy, match.Finished},
		{"lottery --input - -- SELF bot lottery --strategy narrow", lottery, match.Finished},
		{"trees --seed 18446744073709551615 -- SELF bot trees", "", match.Finished},
		{"nim --input - -- SELF bot nim --strategy random", "3 30 40 50", match.Finished},
		{"nim -- SELF dance", "", match.Resigned},
		{"twopiles -- SELF dance", "", match.Resigned},
		{"lottery --seed 2 -- SELF dance", "", match.Resigned},
	} {
		out, _, _ := runWords(t, "judge --json --replay replay.json "+c.words, c.input)
		var result struct{ Score games.Int }
		must(t, json.Unmarshal([]byte(out), &result))
		file, err := os.ReadFile("replay.json")
		must(t, err)
		var replay match.Replay
		must(t, json.Unmarshal(file, &replay))
		if _, err := host.Import(t.Context(), replay); err != nil || replay.Ending != c.ending || replay.Scores[0] != result.Score {
			t.Errorf("%s: %v, %s with %v where the judge gave %d", c.words, err, replay.Ending, replay.Scores, result.Score)
		}
	}
}
