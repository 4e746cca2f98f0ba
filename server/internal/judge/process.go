package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	// linger is how long a program's children outlive it, for one that still has to pass its output on.
	linger = 100 * time.Millisecond
	// abandon is how long a pipe may stay open after that. Only a process that left the group can be holding it.
	abandon = time.Second
)

// process is a running command with everything that it starts. Whatever it does, no method here blocks for long.
type process struct {
	stdin, stdout, stderr *os.File
	drain                 *drain
	began                 time.Time
	chunks                chan []byte   // from stdout; closed at its end
	stopping              chan struct{} // closed by stop
	buried                chan struct{} // closed once the whole group has been ended
	pumps                 sync.WaitGroup

	exited chan struct{} // closed once the command itself has ended, which sets the two fields below
	ended  time.Time
	state  *os.ProcessState

	mu     sync.Mutex
	queued []byte // for stdin; it is at most what a judge says in one run
	hungUp bool
	wake   chan struct{}
}

// startProcess makes the pipes itself, since exec's own are closed by Wait while they may still hold output.
func startProcess(command []string, stderr io.Writer) (*process, error) {
	inR, inW, errIn := os.Pipe()
	outR, outW, errOut := os.Pipe()
	errR, errW, errErr := os.Pipe()
	defer closeAll(inR, outW, errW)
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = inR, outW, errW
	var endGroup func()
	err := errors.Join(errIn, errOut, errErr)
	if err == nil {
		endGroup, err = startGroup(cmd)
	}
	if err != nil {
		closeAll(inW, outR, errR)
		return nil, explain(command[0], err)
	}
	p := &process{
		stdin: inW, stdout: outR, stderr: errR, drain: &drain{from: errR, to: stderr}, began: time.Now(),
		chunks: make(chan []byte), stopping: make(chan struct{}), buried: make(chan struct{}),
		exited: make(chan struct{}), wake: make(chan struct{}, 1),
	}
	go p.feed()
	go p.listen()
	p.pumps.Go(p.drain.run)
	go func() {
		_ = cmd.Wait() // the state says how it ended
		p.ended, p.state = time.Now(), cmd.ProcessState
		close(p.exited)
	}()
	go func() {
		select {
		case <-p.stopping:
		case <-p.exited:
			select {
			case <-p.stopping:
			case <-time.After(linger):
			}
		}
		endGroup()
		_ = cmd.Process.Kill() // in case it left its own group; an error says that it is gone already
		close(p.buried)
	}()
	return p, nil
}

// explain names the usual reasons why a command does not start.
func explain(name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // without the name, which the caller gives
	}
	info, statErr := os.Stat(name)
	isFile := statErr == nil && !info.IsDir()
	switch {
	case isFile && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return fmt.Errorf("%w; for the file in this folder, write .%c%s", err, os.PathSeparator, name)
	case isFile:
		return fmt.Errorf("%w; compile a source file first, and put a script's interpreter before it, as in python3 bot.py", err)
	case strings.Contains(name, " "):
		return fmt.Errorf("%w; give the program and each argument as words of their own", err)
	}
	return err
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // a pipe has nothing to save, and may be closed already
	}
}

// write queues text for stdin, so that a program that does not read holds nothing up.
func (p *process) write(text string) { p.queue(text, false) }

// hangUp closes stdin after what is queued.
func (p *process) hangUp() { p.queue("", true) }

func (p *process) queue(text string, last bool) {
	p.mu.Lock()
	p.queued, p.hungUp = append(p.queued, text...), p.hungUp || last
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

func (p *process) feed() {
	defer closeAll(p.stdin)
	for range p.wake {
		p.mu.Lock()
		text, last := p.queued, p.hungUp
		p.queued = nil
		p.mu.Unlock()
		// A program may exit, or close its stdin, without reading all of it. Only its output counts.
		if _, err := p.stdin.Write(text); err != nil || last {
			return
		}
	}
}

// listen reads no further ahead than one chunk, so a flood waits in the pipe and not in memory.
func (p *process) listen() {
	defer close(p.chunks)
	buffer := make([]byte, 4<<10)
	for {
		n, err := p.stdout.Read(buffer)
		if err != nil {
			return
		}
		select {
		case p.chunks <- bytes.Clone(buffer[:n]):
		case <-p.stopping:
			return
		}
	}
}

// read waits for more of stdout, in answer to something asked at a given time. A process that exited by the deadline
// cannot be slow, since what it wrote is in the pipe.
func (p *process) read(ctx context.Context, asked, deadline time.Time) ([]byte, error) {
	for {
		wait, late, exited := time.Until(deadline), errSlow, p.exited
		if !p.running() && !p.ended.After(deadline) {
			wait, late, exited = linger+abandon-min(time.Since(asked), time.Since(p.ended)), io.EOF, nil
		}
		if wait <= 0 {
			return nil, late
		}
		select {
		case chunk, open := <-p.chunks:
			if !open {
				return nil, io.EOF
			}
			return chunk, nil
		case <-exited:
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// await reports whether the command ends within a time.
func (p *process) await(patience time.Duration) bool {
	select {
	case <-p.exited:
	case <-time.After(patience):
	}
	return !p.running()
}

func (p *process) cpu() time.Duration { return p.state.UserTime() + p.state.SystemTime() }

// stop ends the whole group, and reads stderr to its end.
func (p *process) stop() {
	close(p.stopping)
	<-p.buried
	<-p.exited
	p.hangUp()
	giveUp := time.AfterFunc(abandon, func() { closeAll(p.stderr) })
	p.pumps.Wait()
	giveUp.Stop()
	closeAll(p.stdin, p.stdout, p.stderr)
}
