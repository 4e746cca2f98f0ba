package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// startServer runs the program on a free port, and returns the API's URL as the program printed it. Any words that are
// given go before the program's own on the command line.
func startServer(t *testing.T, db string, words ...string) (*exec.Cmd, string) {
	t.Helper()
	words = append(words, os.Args[0], "--addr", "127.0.0.1:0", "--log-level", "warn")
	process := exec.CommandContext(t.Context(), words[0], words[1:]...)
	process.Env, process.Stderr = append(os.Environ(), asProgram+"=1", "TILTYARD_DB="+db), t.Output()
	out, err := process.StdoutPipe()
	must(t, errors.Join(err, process.Start()))
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has killed it
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return process, strings.TrimSpace(strings.TrimPrefix(line, "Tiltyard is at ")) + "api/v1/matches"
}

type reply struct {
	ID, Code, Token string
	Tokens          []string
	Ply             int
}

func call(method, url, token, body string) (r reply, err error) {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return r, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return r, err
	}
	if response.StatusCode >= 300 {
		err = errors.New(response.Status)
	}
	return r, errors.Join(err, json.NewDecoder(response.Body).Decode(&r), response.Body.Close())
}

func TestAcknowledgedMovesSurviveAKill(t *testing.T) {
	db := filepath.Join(t.TempDir(), "db")
	process, api := startServer(t, db)
	m, err := call("POST", api, "", `{"game":"nim","params":{"piles":[5000]},"seats":["human","human"]}`)
	must(t, err)
	acknowledged := 0
	for round := range 3 {
		// The kill lands while moves are streaming in.
		for first := acknowledged; acknowledged < first+500; acknowledged++ {
			if acknowledged == first+20+round {
				go func(victim *os.Process) { _ = victim.Kill() }(process.Process)
			}
			move := fmt.Sprintf(`{"ply":%d,"move":"1 1"}`, acknowledged)
			if _, err := call("POST", api+"/"+m.ID+"/moves", m.Tokens[acknowledged%2], move); err != nil {
				if acknowledged < first+20 {
					t.Fatalf("ply %d failed before the kill: %v", acknowledged, err)
				}
				break
			}
		}
		_ = process.Wait() // it reports the kill
		process, api = startServer(t, db)
		now, err := call("GET", api+"/"+m.ID, "", "")
		if err != nil || now.Ply < acknowledged || now.Ply > acknowledged+1 {
			t.Fatalf("%d moves were acknowledged, and %d are there: %v", acknowledged, now.Ply, err)
		}
	}
}

func TestAnInterruptSaysGoodbyeOnSocketsAndExitsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt to a process")
	}
	process, api := startServer(t, filepath.Join(t.TempDir(), "db"))
	m, err := call("POST", api, "", `{"game":"candy","seats":["rule"],"pace_ms":10000}`)
	must(t, err)
	socket, response, err := websocket.DefaultDialer.Dial("ws"+api[len("http"):]+"/"+m.ID+"/ws", nil)
	must(t, err)
	must(t, errors.Join(response.Body.Close(), socket.SetReadDeadline(time.Now().Add(time.Minute)), process.Process.Signal(os.Interrupt)))
	for err == nil {
		_, _, err = socket.ReadMessage()
	}
	if !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Errorf("the socket ended with %v", err)
	}
	must(t, errors.Join(socket.Close(), process.Wait()))
}
