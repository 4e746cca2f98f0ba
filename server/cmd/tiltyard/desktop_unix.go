//go:build unix

package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// ownsWindow reports whether the terminal was opened for this program, with no shell to stay behind.
func ownsWindow() bool {
	leader, err := unix.Getsid(0)
	return err == nil && leader == os.Getpid()
}
