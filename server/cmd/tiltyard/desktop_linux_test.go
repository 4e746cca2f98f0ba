package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestADoubleClickOpensTheBrowserAndASecondOpensTheSameServer(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	opened := filepath.Join(home, "opened")
	must(t, os.WriteFile(filepath.Join(home, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >> "+opened+"\n"), 0o700))
	start := func(display string, args ...string) *exec.Cmd {
		process := exec.CommandContext(t.Context(), os.Args[0], args...)
		process.Env = []string{asProgram + "=1", "HOME=" + home, "PATH=" + home, "DISPLAY=" + display, "TILTYARD_ADDR=127.0.0.1:0"}
		process.Dir = t.TempDir()
		return process
	}
	first := start(":99")
	out, err := first.StdoutPipe()
	must(t, errors.Join(err, first.Start()))
	greeting := bufio.NewReader(out)
	line, err := greeting.ReadString('\n')
	must(t, err)
	site := strings.TrimPrefix(line, "Tiltyard is at ")

	if said, err := start(":99").CombinedOutput(); err != nil || string(said) != "Tiltyard is already running at "+site {
		t.Errorf("the second says %q, %v", said, err)
	}
	for _, other := range []*exec.Cmd{start(""), start(":99", "serve")} {
		if said, err := other.CombinedOutput(); err == nil || !strings.Contains(string(said), "is already serving") {
			t.Errorf("%v says %q, %v", other.Args, said, err)
		}
	}
	for began, got := time.Now(), []byte(nil); string(got) != site+site; time.Sleep(10 * time.Millisecond) {
		if got, _ = os.ReadFile(opened); time.Since(began) > time.Minute {
			t.Fatalf("the browser was given %q, want %q twice", got, site)
		}
	}

	must(t, first.Process.Signal(syscall.SIGTERM))
	rest, err := io.ReadAll(greeting)
	must(t, errors.Join(err, first.Wait()))
	if want := "Its data is in " + home + "/.local/share/tiltyard/tiltyard.db\n"; !strings.HasPrefix(string(rest), want) {
		t.Errorf("the first goes on %q, want %q", rest, want)
	}
}
