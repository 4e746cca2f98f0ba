package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"tiltyard/games/play"
	"tiltyard/server/internal/failure"
)

const (
	// maxLine is the most bytes in an answer. The longest legal one, a tree of 1,600 nodes, takes 3,202.
	maxLine = 8 << 10
	// maxAfterword is the most that is read after a game. A program that writes more answers blindly for ever, as
	// "yes F" does, so it is ended and its game stands.
	maxAfterword = 1 << 20
	// parting is how long a program that is no longer listened to gets to end by itself.
	parting = 200 * time.Millisecond
)

var (
	errLong = errors.New("the line is too long")
	errSlow = errors.New("out of time")

	longAnswer = failure.New("long-answer", "bytes", fmt.Sprint(maxLine))
)

// program is a process in a seat: its lines, its clock, and what is its fault.
type program struct {
	*process
	seat     int
	limit    time.Duration
	excused  time.Duration // how much of its life so far went on the other seat's turns
	log      *log
	answered bool   // it has written a line
	unread   []byte // its output that is not yet a line that was asked for
	untold   string // held back until its next turn, so that it belongs to that turn in the log
}

func startProgram(command []string, seat int, limit time.Duration, trace func(Line)) (*program, error) {
	log := &log{trace: trace}
	process, err := startProcess(command, log)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", command[0], err)
	}
	return &program{process: process, seat: seat, limit: limit, log: log}, nil
}

// excuse takes the time that has just gone by off the clock, as far as the program lived through it.
func (p *program) excuse(spent time.Duration) {
	if !p.running() {
		spent -= time.Since(p.ended)
	}
	p.excused += max(spent, 0)
}

// wall is the time on the program's clock when it ended.
func (p *program) wall() time.Duration { return max(p.ended.Sub(p.began)-p.excused, 0) }

func (p *program) tell(text string) { p.untold += text }

// endTurn puts the stderr that has followed an answer down to that answer's turn, before the next begins.
func (p *program) endTurn() {
	if p.log.turn > 0 {
		p.drain.catchUp()
		p.log.settle()
	}
}

func (p *program) send() {
	p.log.add(fromJudge, p.untold)
	p.write(p.untold)
	p.untold = ""
}

// answer waits for the program's move. Given a move that stands in for it, the program may say anything, or end.
func (p *program) answer(ctx context.Context, optional string) (string, error) {
	if optional != "" {
		p.hangUp()
	}
	line, err := p.line(ctx)
	switch {
	case optional != "" && ctx.Err() == nil:
		return optional, nil // finish will say whether it ended well
	case errors.Is(err, errSlow):
		return "", &programError{fault: play.TimeLimit, by: p, cause: p.silence()}
	case errors.Is(err, io.EOF) && p.await(parting+linger):
		return "", &programError{fault: play.Crashed, by: p, cause: failure.New("ended", "status", p.state.String())}
	case errors.Is(err, io.EOF):
		return "", &programError{fault: play.Crashed, by: p, cause: failure.New("closed")}
	}
	return line, err
}

// silence guesses why no answer came in time.
func (p *program) silence() failure.Cause {
	switch begun := bytes.TrimSpace(p.unread); {
	case len(begun) > 0:
		return failure.New("silent-mid-line", "limit", p.limit.String(), "output", quote(string(begun)))
	case !p.answered:
		return failure.New("silent-from-start", "limit", p.limit.String())
	}
	return failure.New("silent", "limit", p.limit.String())
}

// quote is as much of a program's output as a cause repeats.
func quote(output string) string { return fmt.Sprintf("%.60q", output) }

// dismiss sends the last words to a program that is at fault, and gives it a moment to act on them.
func (p *program) dismiss(text string) {
	if text == "" {
		return
	}
	p.tell(text)
	p.send()
	p.hangUp()
	p.await(parting)
}

// finish sees the program out after its last game. Strict makes a fault of any further output.
func (p *program) finish(ctx context.Context, strict bool) error {
	p.send()
	p.hangUp()
	late := func(fault play.Fault, cause failure.Cause) error {
		return &programError{fault: fault, by: p, cause: cause, late: true}
	}
	line, err := p.line(ctx)
	if line != "" && strict {
		return late(play.IllegalMove, failure.New("extra-output", "output", quote(line)))
	}
	for asked, ignored := time.Now(), 0; err == nil || errors.Is(err, errLong); {
		var chunk []byte
		chunk, err = p.read(ctx, asked, p.deadline())
		if ignored += len(chunk); ignored > maxAfterword {
			return nil
		}
	}
	select {
	case <-p.exited:
	case <-time.After(time.Until(p.deadline())):
	case <-ctx.Done():
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case p.running() || p.ended.After(p.deadline()):
		return late(play.TimeLimit, failure.New("no-exit", "limit", p.limit.String()))
	case !p.state.Success():
		return late(play.Crashed, failure.New("failed-exit", "status", p.state.String()))
	}
	return nil
}

func (p *program) deadline() time.Time { return p.began.Add(p.limit).Add(p.excused) }

// line waits for the next line that is not blank, and trims it. The last one needs no newline.
func (p *program) line(ctx context.Context) (string, error) {
	for asked, ended := time.Now(), false; ; {
		raw, rest, whole := bytes.Cut(p.unread, []byte("\n"))
		if len(raw) > maxLine {
			return p.heard(string(raw)), errLong
		}
		if whole || ended {
			p.unread = rest
			// A byte-order mark cannot be left to a decoder, which would wait for three bytes where "F\n" has two.
			if line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\ufeff")); line != "" {
				return p.heard(line), nil
			}
			if ended {
				return "", io.EOF
			}
			continue
		}
		chunk, err := p.read(ctx, asked, p.deadline())
		if ended = errors.Is(err, io.EOF); err != nil && !ended {
			return "", err
		}
		p.unread = append(p.unread, chunk...)
	}
}

// heard logs a line, after the stderr that came before it.
func (p *program) heard(line string) string {
	p.answered = true
	p.drain.catchUp()
	p.log.settle()
	p.log.add(fromProgram, line)
	return line
}

func (p *program) stop() {
	p.process.stop()
	p.log.settle()
}
