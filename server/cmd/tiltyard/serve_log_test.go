package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestABlockedLogHoldsUpNeitherRequestsNorStopping(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	said, out := io.Pipe()
	unread, blocked := io.Pipe()
	defer time.AfterFunc(time.Minute, func() { t.Error("the server waits for its log", unread.Close()) }).Stop()
	ended := make(chan error)
	go func() {
		ended <- run(ctx, []string{"--addr", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "db")}, console{nil, out, blocked})
	}()
	line, err := bufio.NewReader(said).ReadString('\n')
	must(t, err)
	for range 3 {
		_, err := call("POST", strings.TrimSpace(strings.TrimPrefix(line, "Tiltyard is at "))+"api/v1/classes", "", "{}")
		must(t, err)
	}
	cancel()
	must(t, <-ended)
}

func TestALogThatWasBlockedCountsWhatItDropped(t *testing.T) {
	t.Parallel()
	written, out := io.Pipe()
	log, flush := newLog(out, slog.LevelInfo, false)
	const logged = logBacklog + 500
	for i := range logged {
		log.Info("line", "n", i)
	}
	lines, kept := bufio.NewScanner(written), 0
	for lines.Scan() && strings.Contains(lines.Text(), "msg=line") {
		kept++
	}
	if want := fmt.Sprint(`were dropped" lines=`, logged-kept); !strings.HasSuffix(lines.Text(), want) || kept < logBacklog {
		t.Errorf("%d lines were kept, and then %q", kept, lines.Text())
	}
	flush()
}
