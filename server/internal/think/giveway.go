package think

import (
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// stint is how much thinking is done between two looks at the rest of the process, so that quick jobs never wait.
	stint = time.Millisecond
	// patience is how many times longer than it has thought a pool may wait. However busy the server, thinking goes on.
	patience = 8
	// longestWait keeps one long job from holding up the next for many times as long.
	longestWait = 100 * time.Millisecond
)

// manners make a pool give way. Go has no priorities, so leaving a core for serving is not enough: when that core is
// busy, as it is during a collection, moves would queue behind a thinker that holds the other.
type manners struct {
	crowded func() bool
	thought atomic.Int64 // nanoseconds, since the last look
}

// NewServingPool is [NewPool] for a server. Between jobs it waits while other goroutines are queueing for a core.
func NewServingPool(threads int) *Pool {
	p := NewPool(threads)
	p.manners = &manners{crowded: crowded}
	return p
}

func crowded() bool {
	queue := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(queue)
	return queue[0].Value.Uint64() > 1 // one may be whoever had the last turn
}

// run is [Guard], after giving way.
func (m *manners) run(job func() error) error {
	if time.Duration(m.thought.Load()) >= stint {
		until := time.Now().Add(min(patience*time.Duration(m.thought.Swap(0)), longestWait))
		for m.crowded() && time.Now().Before(until) {
			time.Sleep(stint)
		}
	}
	began := time.Now()
	defer func() { m.thought.Add(int64(time.Since(began))) }()
	return Guard(job)
}
