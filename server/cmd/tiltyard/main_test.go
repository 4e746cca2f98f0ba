package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
)

// asProgram makes the test binary act as tiltyard, for the tests that need a process to kill or to talk to.
const asProgram = "TILTYARD_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	// No test, and no program that one starts, may find the user's own data or open their browser.
	home, err := os.MkdirTemp("", "tiltyard-data")
	if err = errors.Join(err, os.Setenv("XDG_DATA_HOME", home), os.Setenv("TILTYARD_DB", ""), os.Setenv("SSH_CONNECTION", "tests")); err != nil {
		panic(err)
	}
	xdg.Reload()
	m.Run()
	_ = os.RemoveAll(home) // Windows may still hold it
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCommands(t *testing.T) {
	file := filepath.Join(t.TempDir(), "input")
	must(t, os.WriteFile(file, []byte("2\n7 7\n"), 0o600))
	for _, c := range []struct {
		args        []string
		input, want string
	}{
		{[]string{"solve", "nim"}, "3\n3 4 5\n", "first\n"},
		{[]string{"solve", "nim", file}, "", "second\n"},
		{[]string{"solve", "nim"}, "2\n7", "error: line 2: the input ends"},
		{[]string{"solve", "nim", file + "?"}, "", "error: open " + file},
		{[]string{"solve", "nim", file, "--out", file}, "", "error: --out writes a picture"},
		{[]string{"solve", "candy"}, "", "error: this command takes one of nim"},
		{[]string{"bot", "candy", "--strategy", "nobody"}, "", `error: candy has no strategy "nobody"`},
		{[]string{"bot", "candy", "--budget", "1s", "--playouts", "5"}, "", "error: --budget and --playouts can't be used together"},
		{[]string{"bot", "candy", "--budget", "0s"}, "", "error: --budget or --playouts must be more than 0"},
		{[]string{"bot", "candy", "--threads", "0"}, "", "error: --threads must be"},
		{[]string{"--public-url", "example.org"}, "", "error: the public URL must look like"},
		{[]string{"serve", "--addr", "nowhere"}, "", "error: listen tcp: address nowhere: missing port"},
		{[]string{"dance"}, "", "error: unexpected argument dance"},
	} {
		var out strings.Builder
		if err := run(t.Context(), c.args, console{strings.NewReader(c.input), &out, t.Output()}); err != nil {
			out.WriteString("error: " + err.Error())
		}
		if !strings.HasPrefix(out.String(), c.want) {
			t.Errorf("%q gives %q, want %q", c.args, out.String(), c.want)
		}
	}
}
