package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/cli/browser"
	"golang.org/x/term"

	"tiltyard/server/internal/store"
)

// doubleClick says that the program was started as a double click starts it: with no arguments, at a desktop.
type doubleClick bool

func byDoubleClick(args []string) doubleClick { return doubleClick(len(args) == 0 && atDesktop()) }

// atDesktop reports whether somebody is at this computer's screen. A double click on Windows or macOS opens a terminal,
// which a service lacks.
func atDesktop() bool {
	switch {
	case os.Getenv("SSH_CONNECTION") != "":
		return false
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return term.IsTerminal(int(os.Stdin.Fd()))
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

// openBrowser may not return until the browser is closed.
func openBrowser(url string) error {
	browser.Stdout, browser.Stderr = nil, nil // its chatter would bury our address
	open := browser.OpenURL
	if runtime.GOOS == "darwin" {
		open = openByScript
	}
	if err := open(url); err != nil {
		return fmt.Errorf("no browser could be opened (%w); open %s in one yourself", err, url)
	}
	return nil
}

// openByScript keeps the key in a URL off the command line, which macOS shows to every user.
func openByScript(url string) error {
	script := exec.Command("/usr/bin/osascript")
	script.Stdin = strings.NewReader(fmt.Sprintf("open location %q\n", url))
	return script.Run()
}

// signWait is how long a server may take from locking its database to saying where it is.
const signWait = 2 * time.Second

// openRunning shows the server that has the database already, or else returns the refusal of its lock.
func openRunning(ctx context.Context, con console, db string, refused error) error {
	for began := time.Now(); time.Since(began) < signWait && ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		if url := store.ServedAt(db); url != "" {
			_, _ = fmt.Fprintf(con.out, "Tiltyard is already running at %s\n", url) // the browser says as much
			if needsKey {
				url = withKey(url, keptKey(db))
			}
			return openBrowser(url)
		}
	}
	return refused
}

// holdWindow keeps an error on the screen, where the window would close with the program.
func holdWindow(con console) {
	if term.IsTerminal(int(os.Stdin.Fd())) && ownsWindow() {
		_, _ = fmt.Fprintln(con.err, "Press Enter to close this window.")
		bufio.NewScanner(con.in).Scan()
	}
}
