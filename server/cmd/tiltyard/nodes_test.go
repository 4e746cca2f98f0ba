//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tiltyard/server/internal/store/storetest"
)

// node is a server in a process of its own.
type node struct {
	t       *testing.T
	process *exec.Cmd
	out     *bufio.Reader
	url     string
}

// launch starts a node, through a wrapping command if there is one, and does not wait for it.
func launch(t *testing.T, db string, wrapper ...string) *node {
	t.Helper()
	args := append(wrapper, os.Args[0], "--addr", "127.0.0.1:0", "--db", db) //nolint:gocritic // the wrapper is not used again
	process, log := exec.CommandContext(t.Context(), args[0], args[1:]...), new(strings.Builder)
	process.Env, process.Stderr = append(os.Environ(), asProgram+"=1"), io.MultiWriter(log, t.Output())
	out, err := process.StdoutPipe()
	must(t, errors.Join(err, process.Start()))
	t.Cleanup(func() {
		_ = process.Wait() // the test's context has killed it
		if strings.Contains(log.String(), storetest.Password) || strings.Contains(log.String(), "DATA RACE") {
			t.Error("a node has logged the database's password, or a race")
		}
	})
	return &node{t: t, process: process, out: bufio.NewReader(out)}
}

func (n *node) ready() *node {
	n.t.Helper()
	line, err := n.out.ReadString('\n')
	must(n.t, err)
	n.url = strings.TrimSuffix(strings.TrimPrefix(line, "Tiltyard is at "), "/\n")
	return n
}

func (n *node) post(path, token, body string) reply {
	n.t.Helper()
	r, err := call("POST", n.url+"/api/v1/"+path, token, body)
	must(n.t, err)
	return r
}

const longNim = `{"game":"nim","params":{"piles":[2000,2000]},"seats":["human","human"]}`

func (n *node) move(m reply, ply int, move string) error {
	_, err := call("POST", n.url+"/api/v1/matches/"+m.ID+"/moves", m.Tokens[ply%2], fmt.Sprintf(`{"ply":%d,"move":%q}`, ply, move))
	return err
}

func (n *node) wantPly(m reply, ply int) {
	n.t.Helper()
	if now, err := call("GET", n.url+"/api/v1/matches/"+m.ID, "", ""); err != nil || now.Ply != ply {
		n.t.Fatalf("the match is at ply %d, want %d: %v", now.Ply, ply, err)
	}
}

func (n *node) health() string {
	n.t.Helper()
	response, err := http.Get(n.url + "/healthz")
	must(n.t, err)
	body, err := io.ReadAll(response.Body)
	must(n.t, errors.Join(err, response.Body.Close()))
	return fmt.Sprint(response.StatusCode, " ", string(body))
}

func (n *node) wantIll() {
	n.t.Helper()
	if health := n.health(); !strings.HasPrefix(health, "503") || !strings.Contains(health, "the database") {
		n.t.Errorf("/healthz answers %s", health)
	}
}

// watch returns a function that checks the ply of a match's next push.
func (n *node) watch(m reply) (wantPush func(ply int)) {
	n.t.Helper()
	socket, response, err := websocket.DefaultDialer.Dial("ws"+n.url[len("http"):]+"/api/v1/matches/"+m.ID+"/ws", nil)
	must(n.t, err)
	must(n.t, errors.Join(response.Body.Close(), socket.SetReadDeadline(time.Now().Add(2*time.Minute))))
	n.t.Cleanup(func() { _ = socket.Close() })
	return func(ply int) {
		n.t.Helper()
		var pushed reply
		if err := socket.ReadJSON(&pushed); err != nil || pushed.Ply != ply {
			n.t.Fatalf("ply %d was pushed in place of %d: %v", pushed.Ply, ply, err)
		}
	}
}

func within(t *testing.T, limit time.Duration, what string, met func() bool) {
	t.Helper()
	began := time.Now()
	for ; !met(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > limit {
			t.Fatalf("%s took more than %s", what, limit)
		}
	}
	t.Logf("%s took %s", what, time.Since(began).Round(100*time.Millisecond))
}

func TestNodesStartTogetherAndExactlyOneWinsEachPly(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t).URL
	nodes := []*node{launch(t, db), launch(t, db), launch(t, db)}
	for _, n := range nodes {
		n.ready()
	}
	m := nodes[0].post("matches", "", longNim)
	wantPush := nodes[2].watch(m)
	wantPush(0)
	var winners []string
	for ply := range 40 {
		var racers sync.WaitGroup
		var results [2]error
		for i := range results {
			racers.Go(func() { results[i] = nodes[i].move(m, ply, fmt.Sprint(i+1, 1)) })
		}
		racers.Wait()
		if fmt.Sprint(errors.Join(results[:]...)) != "409 Conflict" {
			t.Fatalf("the racers for ply %d got %v", ply, results)
		}
		winners = append(winners, map[bool]string{true: "1 1", false: "2 1"}[results[0] == nil])
		nodes[ply%3].wantPly(m, ply+1)
		wantPush(ply + 1)
	}
	var stored string
	must(t, storetest.SQL(t, db).QueryRow(`SELECT string_agg(move, ',' ORDER BY ply) FROM moves`).Scan(&stored))
	if stored != strings.Join(winners, ",") {
		t.Errorf("acknowledged %q, but stored %q", winners, stored)
	}

	printed := runArena(t, "nim", "--strategy", "easy", "--strategy", "optimal", "--seeds", "1-5", "--db", db)
	_, link, _ := strings.Cut(strings.TrimSpace(printed), "/arena/")
	run := awaitArena(t, nodes[1].url+"/api/v1/arena/"+link, func(arenaReply) bool { return true })
	if run.Done != 5 || strings.Contains(printed, storetest.Password) {
		t.Errorf("the arena command printed\n%s\nand a node shows %+v", printed, run)
	}
}

func TestAnotherNodeFinishesTheWorkOfAKilledOne(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t).URL
	victim, stored := launch(t, db).ready(), storetest.SQL(t, db)
	left := func() (matches, timers, runs int) {
		must(t, stored.QueryRow(`SELECT (SELECT count(*) FROM matches WHERE ending = '' AND class_id IS NULL),
			(SELECT count(*) FROM classes WHERE due_at > 0), (SELECT count(*) FROM arena_runs WHERE NOT ended)`).Scan(&matches, &timers, &runs))
		return matches, timers, runs
	}
	class := victim.post("classes", "", "{}")
	victim.post("classes/"+class.Code+"/commands", class.Token, `{"do":"rehearse","on":true}`)
	victim.post("classes/"+class.Code+"/commands", class.Token, `{"do":"start","kind":"solo","game":"nim","seconds":5}`)
	for range 3 {
		victim.post("matches", "", `{"game":"nim","params":{"piles":[1,1,1]},"seats":["optimal","optimal"],"pace_ms":1500}`)
	}
	run := victim.post("arena", "", `{"game":"lottery","strategies":["hybrid"],"seeds":"1-2000"}`)
	// It is frozen first, so that none of its work ends, or goes to the survivor, before the kill.
	must(t, victim.process.Process.Signal(syscall.SIGSTOP))
	if matches, timers, runs := left(); matches != 3 || timers != 1 || runs != 1 {
		t.Fatalf("only %d matches, %d timers and %d runs are left to take over", matches, timers, runs)
	}
	survivor := launch(t, db).ready()
	must(t, victim.process.Process.Kill())

	// Nobody asks the survivor for anything: only the database is watched.
	within(t, 15*time.Second, "finishing the killed node's work", func() bool {
		matches, timers, runs := left()
		return matches+timers+runs == 0
	})
	served := awaitArena(t, survivor.url+"/api/v1/arena/"+run.ID, func(arenaReply) bool { return true })
	unbroken := arenaJSON(t, "lottery", "--strategy", "hybrid", "--seeds", "1-2000", "--no-store")
	if served.State != "finished" || !reflect.DeepEqual(served.Entrants, unbroken.Entrants) {
		t.Errorf("the run ended as %+v, and an unbroken one as %+v", served, unbroken)
	}
}

func TestNothingIsAcknowledgedWithoutPostgreSQLAndPushesResumeWithIt(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	a, b := launch(t, db.URL).ready(), launch(t, db.URL).ready()
	m := a.post("matches", "", longNim)
	wantPush := b.watch(m)
	wantPush(0)
	must(t, a.move(m, 0, "1 1"))
	wantPush(1)

	db.Crash()
	if err := a.move(m, 1, "1 1"); err == nil || !strings.HasPrefix(err.Error(), "50") {
		t.Errorf("a move with no database gives %v", err)
	}
	a.wantIll()

	db.Start()
	within(t, time.Minute, "recovering", func() bool { return strings.HasPrefix(a.health(), "200") && strings.HasPrefix(b.health(), "200") })
	a.wantPly(m, 1)
	for ply := 1; ply < 5; ply++ {
		must(t, a.move(m, ply, "2 1"))
		wantPush(ply + 1)
	}
	run := a.post("arena", "", `{"game":"nim","strategies":["easy","optimal"],"seeds":"1-5"}`)
	awaitArena(t, b.url+"/api/v1/arena/"+run.ID, func(r arenaReply) bool { return r.State == "finished" })
}

func TestAFullDiskAcknowledgesNothingThatItLoses(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "db")
	cramped := launch(t, db, "sh", "-c", `ulimit -f 4000 && exec "$@"`, "sh").ready() // blocks of 512 bytes
	m, acknowledged := cramped.post("matches", "", longNim), 0
	err := cramped.move(m, 0, "1 1")
	for ; err == nil; err = cramped.move(m, acknowledged, "1 1") {
		acknowledged++
	}
	if !strings.HasPrefix(err.Error(), "50") || acknowledged == 0 {
		t.Fatalf("after %d moves comes %v", acknowledged, err)
	}
	cramped.wantPly(m, acknowledged)
	cramped.wantIll()

	must(t, cramped.process.Process.Kill())
	roomy := launch(t, db).ready()
	roomy.wantPly(m, acknowledged)
	must(t, roomy.move(m, acknowledged, "1 1"))
}
