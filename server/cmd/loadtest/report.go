package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// report has a line for each figure.
type report struct{ strings.Builder }

func (r *report) say(what, format string, args ...any) {
	fmt.Fprintf(&r.Builder, "%-28s %s\n", what, fmt.Sprintf(format, args...))
}

// delays collects times from many goroutines.
type delays struct {
	mu  sync.Mutex
	all []time.Duration
}

func (d *delays) since(t time.Time) {
	took := time.Since(t)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.all = append(d.all, took)
}

func (d *delays) String() string {
	if len(d.all) == 0 {
		return "none"
	}
	slices.Sort(d.all)
	ms := func(percent int) float64 { return d.all[(len(d.all)*percent+99)/100-1].Seconds() * 1000 }
	return fmt.Sprintf("%d times: p50 %.1f ms, p99 %.1f ms, most %.1f ms", len(d.all), ms(50), ms(99), ms(100))
}

// cpuTime is a process's user and system time, which Linux counts in hundredths of a second.
func cpuTime(pid int) (time.Duration, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")"):]))
	user, errUser := strconv.Atoi(fields[12])
	system, errSystem := strconv.Atoi(fields[13])
	return time.Duration(user+system) * 10 * time.Millisecond, errors.Join(errUser, errSystem)
}

// timeMoves reports what the server and the generator spend on work that makes this many moves.
func (s *server) timeMoves(r *report, moves int, work func() error) error {
	pids, spent := []int{s.process.Process.Pid, os.Getpid()}, make([]time.Duration, 2)
	read := func() (err error) {
		for i := 0; i < len(pids) && err == nil; i++ {
			var now time.Duration
			now, err = cpuTime(pids[i])
			spent[i] = now - spent[i]
		}
		return err
	}
	began := time.Now()
	if err := errors.Join(read(), work(), read()); err != nil {
		return err
	}
	took := time.Since(began)
	r.say("moves", "%d in %.1f s", moves, took.Seconds())
	for i, who := range []string{"server", "generator"} {
		r.say(who+" CPU", "%d µs a move, %.2f cores", spent[i].Microseconds()/int64(moves), spent[i].Seconds()/took.Seconds())
	}
	return nil
}

// sayMemory reports the server's resident memory, which leaves out the kernel's buffers for its sockets.
func (s *server) sayMemory(r *report, what string) error {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	status = []byte(strings.Join(strings.Fields(string(status)), ""))
	r.say(what, "%d MB, at most %d MB so far", numberAfter(status, "VmRSS:")*1024/1e6, numberAfter(status, "VmHWM:")*1024/1e6)
	return err
}
