package judge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startGroup starts a command in a job object, which its children inherit, and returns the function that kills them
// all. The command is suspended until it is in the job, so that no child is born outside. A process group of its own
// keeps Ctrl-C from it, so that the judge does not take that for a crash.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	end = func() { _ = windows.CloseHandle(job) } // nothing more can be done about an error
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	var errJoin error
	errHandle := cmd.Process.WithHandle(func(handle uintptr) { errJoin = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	if err = errors.Join(errHandle, errJoin); err == nil {
		err = resume(uint32(cmd.Process.Pid))
	}
	if err != nil {
		_, _ = cmd.Process.Kill(), cmd.Wait() // it has run nothing
		end()
		return nil, fmt.Errorf("putting it in a job object: %w", err)
	}
	return end, nil
}

// newJob makes a job whose processes are killed when its handle is closed, as happens however the judge itself ends.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	var pin runtime.Pinner // the call takes a bare address
	pin.Pin(limits)
	defer pin.Unpin()
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

// resume lets a suspended process run. Its thread must be looked for, since exec does not keep that handle.
func resume(process uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(threads) }() // it was only read
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil; err = windows.Thread32Next(threads, &entry) {
		if entry.OwnerProcessID != process {
			continue
		}
		thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
		if err != nil {
			return err
		}
		suspensions, err := windows.ResumeThread(thread)
		// A thread that was not suspended is another program's, such as a virus scanner's.
		if err := errors.Join(err, windows.CloseHandle(thread)); err != nil || suspensions > 0 {
			return err
		}
	}
	return err
}

// drain copies a pipe as it fills.
type drain struct {
	from *os.File
	to   io.Writer
}

func (d *drain) run() { _, _ = io.Copy(d.to, d.from) } // it ends when either side closes the pipe

// catchUp has nothing to add, since a read here always blocks. A line of stderr can so be put down to the next turn.
func (*drain) catchUp() {}
