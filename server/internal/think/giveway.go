package think

import (
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// stint is how much thinking is done between two looks at the rest of the process, so that quick jobs never wait.
	stint = time.Millisecond
	// waitEach is the wait for each goroutine in the queue. It is more than one needs, since what caused a long queue
	// is likely to last.
	waitEach = 2 * time.Millisecond
	// patience is how many times longer than it has thought a pool may wait. However busy the server, thinking goes on.
	patience = 8
	// longestWait keeps one long job from holding up the next for many times as long.
	longestWait = 100 * time.Millisecond
)

// manners make a pool give way. Go has no priorities, so leaving a core for serving is not enough: when that core is
// busy, as it is during a collection, moves would queue behind a thinker that holds the other.
type manners struct {
	queued  func() int
	thought atomic.Int64 // nanoseconds, since the last look
}

// NewServingPool is [NewPool] for a server. Between jobs it waits while other goroutines are queueing for a core.
func NewServingPool(threads int) *Pool {
	p := NewPool(threads)
	p.manners = &manners{queued: queued}
	return p
}

// queued counts the goroutines that are waiting for a core.
func queued() int {
	queue := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(queue)
	return int(queue[0].Value.Uint64())
}

// run is [Guard], after giving way.
func (m *manners) run(job func() error) error {
	if time.Duration(m.thought.Load()) >= stint {
		until := time.Now().Add(min(patience*time.Duration(m.thought.Swap(0)), longestWait))
		// One of them may be whoever had the last turn.
		for n := m.queued(); n > 1 && time.Now().Before(until); n = m.queued() {
			time.Sleep(min(time.Duration(n)*waitEach, time.Until(until)))
		}
	}
	began := time.Now()
	defer func() { m.thought.Add(int64(time.Since(began))) }()
	return Guard(job)
}
