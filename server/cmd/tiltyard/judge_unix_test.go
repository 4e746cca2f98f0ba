//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The child holds a named pipe open, so opening that waits for its start, and reading it waits for its end.
func TestASignalToTheJudgeEndsTheProgram(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		folder := t.TempDir()
		fifo := filepath.Join(folder, "fifo")
		must(t, syscall.Mkfifo(fifo, 0o600))
		cmd := exec.Command(os.Args[0], "judge", "candy", "--time-limit", "1m", "--", "sh", "-c", `sleep 60 > "$0" & wait`, fifo)
		var stderr strings.Builder
		cmd.Env, cmd.Stderr = append(os.Environ(), asProgram+"=1"), &stderr
		must(t, cmd.Start())
		held, err := os.Open(fifo)
		must(t, err)
		began := time.Now()
		must(t, cmd.Process.Signal(signal))
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "interrupted") {
			t.Errorf("%v: %v: %s", signal, err, &stderr)
		}
		if _, err := io.ReadAll(held); err != nil || time.Since(began) > 50*time.Second {
			t.Errorf("%v: the program's child slept on: %v", signal, err)
		}
		must(t, held.Close())
	}
}
