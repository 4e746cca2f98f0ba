//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/kballard/go-shellquote"
)

// school is a class on a server of its own, behind a relay that keeps its address through a restart, and can be cut.
type school struct {
	*testing.T
	db, site, code, token string

	mu      sync.Mutex
	server  *exec.Cmd
	behind  string
	relayed []net.Conn
}

func newSchool(t *testing.T) *school {
	t.Parallel()
	relay, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	s := &school{T: t, db: filepath.Join(t.TempDir(), "db"), site: "http://" + relay.Addr().String()}
	t.Cleanup(func() { _ = relay.Close(); s.cut() })
	s.start()
	go func() {
		for near, err := relay.Accept(); err == nil; near, err = relay.Accept() {
			s.relay(near)
		}
	}()
	class, err := call("POST", s.site+"/api/v1/classes", "", `{"name":"Club"}`)
	must(t, err)
	s.code, s.token = class.Code, class.Token
	return s
}

func (s *school) start() {
	server, api := startServer(s.T, s.db)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.server, s.behind = server, strings.Split(api, "/")[2]
}

func (s *school) relay(near net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	far, err := net.Dial("tcp", s.behind)
	if err != nil {
		_ = near.Close()
		return
	}
	s.relayed = append(s.relayed, near, far)
	go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
	go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
}

func (s *school) cut() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range s.relayed {
		_ = conn.Close()
	}
}

func (s *school) restart(by os.Signal) {
	must(s.T, s.server.Process.Signal(by))
	_ = s.server.Wait() // it reports a kill
	s.start()
}

type taughtClass struct {
	ID       int    // of new homework
	Token    string // of a new student
	Students []struct {
		Name, Card, Status string
		Result             struct{ Score float64 }
	}
}

func (s *school) post(route, body string) (c taughtClass) {
	s.Helper()
	request, err := http.NewRequest("POST", s.site+"/api/v1/classes/"+s.code+route, strings.NewReader(body))
	must(s.T, err)
	request.Close = true
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := (&http.Client{Transport: new(http.Transport)}).Do(request) // one that was never cut
	must(s.T, err)
	answer, err := io.ReadAll(response.Body)
	must(s.T, errors.Join(err, response.Body.Close(), json.Unmarshal(answer, &c)))
	if response.StatusCode >= 300 {
		s.Fatalf("%s: %s", body, answer)
	}
	return c
}

func (s *school) command(body string) taughtClass { s.Helper(); return s.post("/commands", body) }

// screen takes all that a command prints. Each cue acts once, on the first text that holds it, before the command goes on.
type screen struct {
	strings.Builder
	cues map[string]func()
}

func (s *screen) Write(text []byte) (int, error) {
	for cue, act := range s.cues {
		if strings.Contains(string(text), cue) {
			delete(s.cues, cue)
			act()
		}
	}
	return s.Builder.Write(text)
}

// submit runs the command with a page below the class's join link, and returns all that it printed.
func (s *school) submit(page, flags string, program []string, cues map[string]func()) string {
	args := append(strings.Fields("submit "+s.site+"/join/"+s.code+page+" --time-limit 1m "+flags+" --"), program...)
	shown := &screen{cues: cues}
	if err := run(s.Context(), args, console{nil, shown, shown}); err != nil {
		fmt.Fprintln(&shown.Builder, "error:", err)
	}
	return shown.String()
}

// shows fails unless the output has each part. A part that starts with ! must be missing.
func (s *school) shows(output string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if missing, not := strings.CutPrefix(part, "!"); strings.Contains(output, missing) == not {
			s.Errorf("want %q in\n%.3000s", part, output)
		}
	}
}

func builtIn(game, strategy string) []string {
	return []string{"env", asProgram + "=1", "GORACE=atexit_sleep_ms=0", os.Args[0], "bot", game, "--strategy", strategy, "--playouts", "1"}
}

func TestSubmitPlaysEveryProtocol(t *testing.T) {
	s := newSchool(t)
	for _, game := range []string{"candy", "lottery", "nim", "schnitzel", "twopiles", "heaps", "trees"} {
		s.command(`{"do":"start","kind":"bots","seeds":2,"game":"` + game + `"}`)
		s.shows(s.submit("", "--name Ana", builtIn(game, "best"), nil),
			"You are Ana in the class Club.", "its game is "+game, "Game 2", "Every game is played.", "!error")
		if class := s.command(`{"do":"end"}`); len(class.Students) != 1 {
			t.Fatalf("one name has %d seats", len(class.Students))
		}
	}
}

func TestSubmitWaitsForItsRoundAndThroughAPause(t *testing.T) {
	s := newSchool(t)
	out := s.submit("", "--name Ana --trace", builtIn("candy", "rule"), map[string]func(){
		"Waiting for the teacher": func() { s.command(`{"do":"start","kind":"bots","game":"candy","seeds":1}`) },
		"turn 30  program":        func() { s.command(`{"do":"pause","on":true}`) },
		"has paused the class":    func() { s.command(`{"do":"pause","on":false}`) },
	})
	s.shows(out, "has paused the class", "Every game is played.", "!An earlier run", "!no points")
	s.shows(s.submit("", "--name ana", builtIn("candy", "rule"), nil), "You have played every game already", "!Game 1")
	s.shows(s.submit("", "--name Bo", []string{"false"}, nil), "no points in this round: joined late.")
}

var toldLine = regexp.MustCompile(`judge \| (.*\n)`)

// The judge is the reference: given what the program was told, it must arrive at the score that the class has.
func TestSubmitKeepsItsProgramThroughALostConnectionAndARestart(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"candy","seeds":1}`)
	out := s.submit("", "--name Ana --trace", builtIn("candy", "rule"), map[string]func(){
		"turn 20  program": s.cut,
		"turn 40  program": func() { s.restart(os.Interrupt) },
		"turn 60  program": func() { s.restart(os.Kill) },
	})
	s.shows(out, "The connection failed", "Connected again.", "Every game is played.", "!An earlier run")
	var input strings.Builder
	for _, line := range toldLine.FindAllStringSubmatch(out, -1) {
		input.WriteString(line[1])
	}
	var verdict strings.Builder
	args := append(strings.Fields("judge candy --time-limit 1m --input - --"), builtIn("candy", "rule")...)
	must(t, run(t.Context(), args, console{strings.NewReader(input.String()), &verdict, t.Output()}))
	score := s.command(`{"do":"end"}`).Students[0].Result.Score
	s.shows(verdict.String(), fmt.Sprintf("Score = %.0f\n", score))
	s.shows(out, fmt.Sprintf("score %.0f\n", score))
}

func TestSubmitTakesADuelUpWhereItWasCut(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"nim","params":{"piles":[3,4,5]},"against":"optimal","seeds":1}`)
	s.shows(s.submit("", "--name Ana --trace", builtIn("nim", "optimal"), map[string]func(){"turn 2   program": s.cut}),
		"Connected again.", "judge | win", "Game 1 against optimal: win\n")
}

func TestAFaultCostsASubmittedProgramOneGame(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"nim","seeds":5}`)
	for script, want := range map[string][]string{
		`echo oops >&2; exit 3`:          {": crashed", "ended (exit status 3) before it answered", "stderr | oops"},
		`echo 99 1; cat`:                 {": illegal-move", `turn 1: "99 1" is not a legal move: `},
		`yes '<' | tr -d '\n'`:           {": illegal-move", "the answer is too long"},
		`printf '%02000d\n' 0 | tr 0 \<`: {": illegal-move", "is not a legal move"}, // too long only once it is JSON
	} {
		s.shows(s.submit("", "--name Ana", []string{"sh", "-c", script}, nil), append(want, "error: that game is lost")...)
	}
	if out := s.submit("", "--name Ana", builtIn("nim", "best"), nil); strings.Count(out, "Game ") != 1 {
		t.Errorf("one game should be left:\n%s", out)
	}
}

func TestOnlyItsAuthorReturnsToASeat(t *testing.T) {
	s := newSchool(t)
	bot := builtIn("nim", "best")
	s.command(`{"do":"start","kind":"bots","game":"nim","seeds":1}`)
	s.post("/students", `{"name":"Bo"}`)
	s.shows(s.submit("", "--name bo", bot, nil), `error: the name "bo" is taken`)
	s.shows(s.submit("", "--name Cy", []string{"no-such-program"}, nil), "error: cannot start no-such-program", "!You are")
	class := s.command(`{"do":"enrol","names":["Ana"]}`)
	s.shows(s.submit("", "--name Ana", bot, nil), "by their cards", "after --card")
	s.shows(s.submit("", "--name Ana --card 1234", bot, nil), "code is wrong")
	s.shows(s.submit("?pass="+class.Students[0].Card, "--name B", bot, nil), "You are Bo ", "Every game is played.")
	s.shows(s.submit("", "--name Ana --card "+strings.ToLower(class.Students[1].Card), bot, nil), "You are Ana ", "Every game is played.")
	s.shows(s.submit("", "--name Ana", bot, nil), "You are Ana ", "already")
	s.command(`{"do":"new-cards"}`)
	s.shows(s.submit("", "--name Ana", bot, nil), "The seat that you had is gone", "error: ")
}

func TestSubmitSaysWhyAProgramCannotPlay(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"candy","params":{"size":5}}`)
	s.shows(s.submit("", "--name Ana", []string{"cat"}, nil), "error: ", "for size 10 only")
	s.command(`{"do":"start","kind":"bots","game":"signboard"}`)
	s.shows(s.submit("", "--name Ana", []string{"cat"}, nil), "error: ", "no protocol")
	s.code = "CCCCCC"
	s.shows(s.submit("", "--name Ana", []string{"cat"}, nil), "error: ", "no class")
	s.site += "/elsewhere"
	s.shows(s.submit("", "--name Ana", []string{"cat"}, nil), "error: cannot reach Tiltyard at "+s.site, "404")
}

// The child holds a named pipe open, so opening that waits for its start, and reading it waits for its end.
func TestAnInterruptEndsASubmittedProgramAndItsGameGoesOnLater(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"candy","seeds":1}`)
	fifo := filepath.Join(t.TempDir(), "fifo")
	must(t, syscall.Mkfifo(fifo, 0o600))
	cmd := exec.Command(os.Args[0], "submit", s.site+"/join/"+s.code, "--name", "Ana", "--time-limit", "1m", "--",
		"sh", "-c", `read flavours; read place; echo R; read place; sleep 600 > "$0" & wait`, fifo)
	var stderr strings.Builder
	cmd.Env, cmd.Stderr = append(os.Environ(), asProgram+"=1"), &stderr
	must(t, cmd.Start())
	held, err := os.Open(fifo)
	must(t, errors.Join(err, cmd.Process.Signal(os.Interrupt)))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "interrupted") {
		t.Errorf("%v: %s", err, &stderr)
	}
	_, err = io.ReadAll(held)
	must(t, errors.Join(err, held.Close()))
	s.shows(s.submit("", "--name Ana", []string{"yes", "F"}, nil),
		"left this game at turn 2", `At turn 1 it answers "F" where "R" was played`, "Every game is played.")
}

// programCommand is the words of the command on a student's page.
func (s *school) programCommand(token string) []string {
	s.Helper()
	request, err := http.NewRequest("GET", s.site+"/join/"+s.code+"/program", nil)
	must(s.T, err)
	request.AddCookie(&http.Cookie{Name: "tiltyard", Value: token})
	response, err := http.DefaultClient.Do(request)
	must(s.T, err)
	page, err := io.ReadAll(response.Body)
	must(s.T, errors.Join(err, response.Body.Close()))
	words, err := shellquote.Split(html.UnescapeString(regexp.MustCompile(`tiltyard submit [^<]*`).FindString(string(page))))
	must(s.T, err)
	return words
}

func TestAStudentsPageGivesTheirProgramTheSameSeat(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"nim","seeds":1}`)
	ana := s.post("/students", `{"name":"Ána $(x) \"B\""}`)
	command := func() []string {
		words := s.programCommand(ana.Token)
		if len(words) != 10 || words[2] != s.site+"/join/"+s.code || words[4] != "Ána _x_ _B_" {
			t.Fatalf("the command is %q", words)
		}
		return words
	}
	card, bot := " --card "+command()[6], builtIn("nim", "best")
	s.shows(s.submit("", "--name Ana"+card, bot, nil), `You are Ána $(x) "B" `, "Every game is played.")
	s.shows(s.submit("", "--name Ana"+card, bot, nil), "already")
	s.shows(s.submit("", "--name Thief"+card, bot, nil), "code is wrong")
	if next := " --card " + command()[6]; next == card || len(s.command(`{"do":"end"}`).Students) != 1 {
		t.Errorf("the page should keep its one seat, with a new pass: %s", next)
	}
}

func TestEveryCommandFromAStudentsPageStaysGood(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"bots","game":"nim","seeds":1}`)
	ana, bot := s.post("/students", `{"name":"Ana"}`), builtIn("nim", "best")
	first := s.programCommand(ana.Token)[6]
	s.shows(s.submit("", "--name Ana --card "+first, bot, nil), "Every game is played.")
	for range 5 { // as many as a seat has devices, of which the browser must stay one
		s.shows(s.submit("", "--name Ana --card "+s.programCommand(ana.Token)[6], bot, nil), "already")
	}
	s.shows(s.submit("", "--name Ana --card "+first, bot, nil), "already")
}

func TestSubmittedProgramsPlayATournament(t *testing.T) {
	s := newSchool(t)
	s.command(`{"do":"start","kind":"tournament","game":"nim","params":{"piles":[3,4,5]}}`)
	var entered, ended sync.WaitGroup
	enter := func(name string, program []string, cues map[string]func(), want ...string) {
		entered.Add(1)
		cues["The program is entered"] = entered.Done
		ended.Go(func() { s.shows(s.submit("", "--trace --name "+name, program, cues), want...) })
	}
	enter("Ana", builtIn("nim", "optimal"), map[string]func(){"turn 2   program": s.cut},
		"Connected again.", "against Bo: win", "against Bo: loss", "The tournament is over.", "!error")
	enter("Bo", builtIn("nim", "optimal"), map[string]func(){}, "against Ana: win", "against Ana: loss", "Your place in the table is", "Your program ", "!error")
	enter("Cy", []string{"false"}, map[string]func(){}, "crashed", "exit status 1") // the tournament may end before it hears that it is out
	entered.Wait()
	s.command(`{"do":"next"}`)
	ended.Wait()
}
