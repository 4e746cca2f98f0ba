//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"
)

// watching runs judge --watch. Page gives the next address that it prints, and end interrupts it.
func watching(t *testing.T, words string, program ...string) (page func() string, end func() error) {
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stderr := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		args := append(strings.Fields("judge --watch --time-limit 1m "+words+" --"), program...)
		ended <- run(ctx, args, console{nil, t.Output(), stderr})
		_ = stderr.Close()
	}()
	lines := bufio.NewReader(printed)
	page = func() string {
		line, err := lines.ReadString('\n')
		must(t, err)
		return regexp.MustCompile(`http\S+`).FindString(line)
	}
	return page, func() error { interrupt(); return <-ended }
}

func fetch(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	body, err := io.ReadAll(response.Body)
	must(t, errors.Join(err, response.Body.Close()))
	return string(body)
}

// The program holds its second answer back until the test has seen the first on the page's socket.
func TestAWatchedGameIsShownWhileItIsPlayed(t *testing.T) {
	t.Parallel()
	gate, file := filepath.Join(t.TempDir(), "gate"), filepath.Join(t.TempDir(), "replay.json")
	must(t, syscall.Mkfifo(gate, 0o600))
	page, end := watching(t, "candy --replay "+file, "sh", "-c",
		`read flavours; read place; echo '<b>first' >&2; echo F; read place; cat "$0" >&2; exit 3`, gate)
	url := page()
	socket, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(url, "http")+"/ws", nil)
	must(t, err)
	must(t, response.Body.Close())
	await := func(html string) {
		for push := (struct{ Frame struct{ HTML string } }{}); !strings.Contains(push.Frame.HTML, html); {
			must(t, socket.ReadJSON(&push))
		}
	}
	await("<samp>&lt;b&gt;first</samp>")
	must(t, os.WriteFile(gate, []byte("last words\n"), 0o600))
	await("<samp>last words</samp>")
	must(t, socket.Close())
	if again := page(); again != url {
		t.Errorf("the game moved to %s", again)
	}

	saved, err := os.ReadFile(file)
	must(t, err)
	var imported struct{ ID string }
	site, _, _ := strings.Cut(url, "/m/")
	response, err = http.Post(site+"/api/v1/replays", "application/json", strings.NewReader(string(saved)))
	must(t, err)
	must(t, errors.Join(json.NewDecoder(response.Body).Decode(&imported), response.Body.Close()))
	for _, replay := range []string{string(saved), fetch(t, url+"/replay"), fetch(t, site+"/m/"+imported.ID+"/replay")} {
		var r struct {
			Moves    []struct{ Note string }
			Fault    string
			LastNote string `json:"last_note"`
		}
		if must(t, json.Unmarshal([]byte(replay), &r)); len(r.Moves) != 1 || r.Moves[0].Note != "<b>first" || r.LastNote != "last words" || r.Fault != "crashed" {
			t.Errorf("the replay is %s", replay)
		}
	}
	if err := end(); err == nil || err.Error() != "the verdict is crashed" {
		t.Errorf("the command ended with %v", err)
	}
}

func TestWatchingARunAlsoShowsTheCaseThatFailed(t *testing.T) {
	t.Parallel()
	page, end := watching(t, "lottery", "sh", "-c", `yes '1 100' | head -n 205; echo 0 0`)
	first, failed := page(), page()
	if !strings.Contains(fetch(t, first+"/replay"), `"finished"`) || !strings.Contains(fetch(t, failed+"/replay"), `"illegal-move"`) {
		t.Errorf("the pages are %s and %s", first, failed)
	}
	if err := end(); err == nil || err.Error() != "the verdict is illegal-move" {
		t.Errorf("the command ended with %v", err)
	}
}
