package main

import (
	"bytes"
	"io"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	// logBacklog is how many lines may wait to be written.
	logBacklog = 10_000
	// logWait is how long they get when the server stops.
	logWait = time.Second
)

// newLog makes a log that never keeps its caller waiting. Writes to a Windows console block for as long as text is
// selected in it, and so do those to a pipe that nobody reads. Lines past the backlog are dropped, and counted.
func newLog(out io.Writer, level slog.Level, asJSON bool) (log *slog.Logger, flush func()) {
	logTo := func(w io.Writer) *slog.Logger {
		if asJSON {
			return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level}))
		}
		return slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: level}))
	}
	queue, flushed := &logQueue{lines: make(chan []byte, logBacklog)}, make(chan struct{})
	reportDropped := func() {
		if n := queue.dropped.Swap(0); n > 0 {
			logTo(out).Error("the log was blocked, and lines were dropped", "lines", n)
		}
	}
	go func() {
		defer close(flushed)
		defer reportDropped()
		for line := <-queue.lines; line != nil; line = <-queue.lines {
			_, _ = out.Write(line) // there is nowhere else to report it
			if len(queue.lines) == 0 {
				reportDropped()
			}
		}
	}()
	return logTo(queue), func() {
		late := time.After(logWait)
		select {
		case queue.lines <- nil:
		case <-late:
			return
		}
		select {
		case <-flushed:
		case <-late:
		}
	}
}

// logQueue takes a line for each write.
type logQueue struct {
	lines   chan []byte // nil is the last
	dropped atomic.Int64
}

func (q *logQueue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.dropped.Add(1)
	}
	return len(line), nil
}
