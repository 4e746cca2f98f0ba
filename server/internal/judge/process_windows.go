package judge

import (
	"io"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startGroup starts a command in a job object, which its children inherit, and returns the function that kills them
// all. A process group of its own keeps Ctrl-C from it, so that the judge does not take that for a crash.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	end = func() {
		_ = windows.TerminateJobObject(job, 1) // nothing more can be done about either error
		_ = windows.CloseHandle(job)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	// This fails for a command that has ended already, and the command itself is killed with or without a job.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return end, nil
}

// drain copies a pipe as it fills.
type drain struct {
	from *os.File
	to   io.Writer
}

func (d *drain) run() { _, _ = io.Copy(d.to, d.from) } // it ends when either side closes the pipe

// catchUp has nothing to add, since a read here always blocks. A line of stderr can so be put down to the next turn.
func (*drain) catchUp() {}
