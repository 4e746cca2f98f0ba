package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"
)

type arenaReply struct {
	ID, URL, State string
	Done           int
	Entrants       []struct {
		Total    int
		Verdicts map[string]int
	}
}

func runArena(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), append([]string{"arena"}, args...), console{nil, &out, io.Discard}); err != nil {
		out.WriteString("error: " + err.Error())
	}
	return out.String()
}

func arenaJSON(t *testing.T, args ...string) (r arenaReply) {
	t.Helper()
	out := runArena(t, append(args, "--json")...)
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		t.Fatalf("%v in %s", err, out)
	}
	return r
}

// arenaAPI turns what startServer returns into the arena's address.
func arenaAPI(matches string) string { return strings.TrimSuffix(matches, "matches") + "arena" }

func awaitArena(t *testing.T, url string, met func(arenaReply) bool) (r arenaReply) {
	t.Helper()
	// River's own rescue of a killed job would take an hour.
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		response, err := http.Get(url)
		must(t, err)
		if must(t, errors.Join(json.NewDecoder(response.Body).Decode(&r), response.Body.Close())); met(r) {
			return r
		}
	}
	t.Fatalf("the run stays at %+v", r)
	return r
}

func TestArenaFlags(t *testing.T) {
	for args, want := range map[string]string{
		"candy --strategy rule --strategy random --seeds 0-29":              "30/0/0",
		"candy --strategy rule --preset small --seeds 1":                    `candy {"size":5}, seeds 1: 1 of 1 played`,
		"lottery --sweep hybrid:x=9-11 --preset small --param vases=4":      `lottery {"players":24,"vases":4}`,
		"nim --strategy random --param piles=1,1 --param misere=true":       "optimal   50.0%",
		"nim --strategy best --param piles=2000,2001 --seeds 0":             "2 accepted\noptimal #2   50.0%",
		"candy --strategy rule --seeds 0000-0003":                           "seeds 0-3: 4 of 4 played",
		"lottery --sweep hybrid:x=30-75/5 --preset small":                   "error: the sweep goes up to x = 75, and a game of this size ends at 24",
		"schnitzel --strategy easy --param k=10000 --param n=1 --param m=6": "error: winning that game against perfect play",
		"nim --strategy easy --budget 1s --seeds 0":                         "with 1s a game",
		"nim":                                       "error: say who plays",
		"nim --strategy nobody":                     `error: nim has no strategy "nobody"`,
		"nim --strategy easy --preset huge":         `error: nim has no preset "huge"; it has classic`,
		"nim --strategy easy --param pile=3":        `there is no setting "pile"`,
		"nim --strategy easy --seeds 0-99999999999": "error: a run may have at most 10,000,000 seeds",
		"nim --strategy easy --jobs 0":              "error: --jobs must be",
		"nim --strategy easy --playouts 0":          "error: --budget or --playouts must be",
		"nim --exec ./no-such-program":              `error: --exec "./no-such-program"`,
		"nim --exec 'open":                          "Unterminated",
		"signboard --exec anything":                 "error: this command takes one of candy",
		"schnitzel --strategy easy --param k=999999 --param n=1 --param m=3": "error: that game would take at least",
	} {
		if got := runArena(t, strings.Fields(args+" --no-store")...); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s\nwant %s", args, got, want)
		}
	}
}

func TestAProgramScoresAsItsStrategyDoesAndShowsUpInARunningServer(t *testing.T) {
	dir := t.TempDir()
	db, sheet := filepath.Join(dir, "db"), filepath.Join(dir, "results.csv")
	_, api := startServer(t, db)
	t.Setenv(asProgram, "1")
	printed := arenaJSON(t, "candy", "--seeds", "0-2", "--db", db, "--csv", sheet, "--time-limit", "1m", "--strategy", "rule",
		"--exec", shellquote.Join(os.Args[0], "bot", "candy", "--strategy", "rule"), "--exec", shellquote.Join(os.Args[0], "dance"))
	if e := printed.Entrants; e[0].Total != e[2].Total || e[0].Verdicts["accepted"] != 3 || e[1].Total != 0 || e[1].Verdicts["crashed"] != 3 {
		t.Errorf("%+v", printed)
	}
	served := awaitArena(t, arenaAPI(api)+"/"+printed.ID, func(arenaReply) bool { return true })
	if !reflect.DeepEqual(served.Entrants, printed.Entrants) || !strings.HasSuffix(printed.URL, "/arena/"+served.ID) {
		t.Errorf("printed %+v, and served %+v", printed, served)
	}
	if text, err := os.ReadFile(sheet); strings.Count(string(text), "\n") != 10 || strings.Count(string(text), ",0,crashed,") != 3 {
		t.Errorf("the sheet is %s, %v", text, err)
	}
	if got := runArena(t, "nim", "--strategy", "easy", "--db", db, "--csv", db); !strings.Contains(got, "would overwrite") {
		t.Errorf("with the database for a sheet: %s", got)
	}
}

func TestAnInterruptedArenaPrintsWhatIsDone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt to a process")
	}
	var out strings.Builder
	process := exec.CommandContext(t.Context(), os.Args[0], "arena", "nim", "--strategy", "easy", "--seeds", "1-10000000", "--json")
	process.Env, process.Dir, process.Stdout = append(os.Environ(), asProgram+"=1", "TILTYARD_DB=db"), t.TempDir(), &out
	progress, err := process.StderrPipe()
	must(t, errors.Join(err, process.Start()))
	_, err = bufio.NewReader(progress).ReadString('\n')
	must(t, errors.Join(err, process.Process.Signal(os.Interrupt)))
	if process.Wait() == nil {
		t.Error("an interrupted run exits as a whole one does")
	}
	var printed arenaReply
	must(t, json.Unmarshal([]byte(out.String()), &printed))
	_, api := startServer(t, filepath.Join(process.Dir, "db"))
	served := awaitArena(t, arenaAPI(api)+"/"+printed.ID, func(arenaReply) bool { return true })
	if printed.Done == 0 || served.State != "stopped" || !reflect.DeepEqual(served.Entrants, printed.Entrants) {
		t.Errorf("printed %+v, and served %+v", printed, served)
	}
}

func TestAnArenaRunGoesOnAfterAKill(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "db")
	process, api := startServer(t, db)
	created, err := call("POST", arenaAPI(api), "", `{"game":"lottery","strategies":["hybrid"],"seeds":"1-200000"}`)
	must(t, err)
	before := awaitArena(t, arenaAPI(api)+"/"+created.ID, func(r arenaReply) bool { return r.Done > 0 })
	must(t, process.Process.Kill())
	_ = process.Wait() // it reports the kill
	process, api = startServer(t, db)
	found := awaitArena(t, arenaAPI(api)+"/"+created.ID, func(arenaReply) bool { return true })
	after := awaitArena(t, arenaAPI(api)+"/"+created.ID, func(r arenaReply) bool { return r.Done > found.Done })
	must(t, process.Process.Kill())
	unbroken := arenaJSON(t, "lottery", "--strategy", "hybrid", "--seeds", fmt.Sprint("1-", after.Done), "--no-store")
	if found.Done < before.Done || !reflect.DeepEqual(after.Entrants, unbroken.Entrants) {
		t.Errorf("%+v before the kill, %+v after it, then %+v; an unbroken run has %+v", before, found, after, unbroken)
	}
}

func TestACrashDoesNotCostItsOpponentThePoints(t *testing.T) {
	// The first sample of the contest, which the best play ends 11 to 2. The program does not speak the protocol.
	r := arenaJSON(t, "twopiles", "--param", "a=1", "--param", "b=2 10", "--seeds", "0", "--no-store",
		"--exec", "go version", "--strategy", "optimal")
	if len(r.Entrants) != 2 || r.Entrants[0].Total != 0 || r.Entrants[1].Total != 11+2 {
		t.Errorf("the entrants have %+v", r.Entrants)
	}
}
