//go:build unix

package judge

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// startGroup starts a command in a process group of its own, and returns the function that kills that group.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start() // an empty group is an error
}

// drain copies a pipe as it fills. Since it only ever reads what is ready, catchUp can read beside run, and then all
// that a program wrote before an answer is known to have been copied.
type drain struct {
	from   *os.File
	to     io.Writer
	mu     sync.Mutex
	buffer [64 << 10]byte // as much as a pipe holds
}

func (d *drain) run() {
	pipe, err := d.from.SyscallConn()
	for ended := false; err == nil && !ended; {
		err = pipe.Read(func(fd uintptr) bool {
			n, err := d.copyReady(fd)
			ended = n <= 0 && !errors.Is(err, syscall.EINTR)
			return !errors.Is(err, syscall.EAGAIN)
		})
	}
}

func (d *drain) catchUp() {
	if pipe, err := d.from.SyscallConn(); err == nil {
		_ = pipe.Control(func(fd uintptr) { _, _ = d.copyReady(fd) }) // run meets the same errors
	}
}

// copyReady does not block, because os.Pipe's ends do not until they are handed to a process.
func (d *drain) copyReady(fd uintptr) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	n, err := syscall.Read(int(fd), d.buffer[:])
	if n <= 0 {
		return 0, err
	}
	return d.to.Write(d.buffer[:n])
}
