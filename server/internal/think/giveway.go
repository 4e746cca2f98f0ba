package think

import (
	"context"
	"runtime/metrics"
	"slices"
	"time"
)

const (
	// stint is how much thinking is done between two looks at the rest of the process, so that quick jobs seldom wait.
	stint = time.Millisecond
	// waitEach is the wait for each goroutine in the queue. It is more than one needs, since what caused a long queue
	// is likely to last.
	waitEach = 2 * time.Millisecond
	// patience is how many times longer than it has thought a pool may wait. However busy the server, thinking goes on.
	patience = 8
	// longestWait keeps one long job from holding up the next for many times as long.
	longestWait = 100 * time.Millisecond
)

// NewServingPool is [NewPool] for a server. Between jobs it waits while other goroutines are queueing for a core.
// Go has no priorities, so leaving a core for serving is not enough: when that core is busy, as it is during a
// collection, moves would queue behind a thinker that holds the other.
func NewServingPool(threads int) *Pool {
	p := NewPool(threads)
	p.crowd = runnable
	return p
}

// runnable counts the goroutines that are waiting for a core.
func runnable() int {
	queue := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(queue)
	return int(queue[0].Value.Uint64())
}

// acquirePolitely is acquire, followed by any wait that is due. A more urgent job never sits out a lesser one's wait.
func (p *Pool) acquirePolitely(ctx context.Context, owner string, priority Priority) error {
	for {
		if err := p.acquire(ctx, owner, priority); err != nil || p.giveWay(priority) {
			return err
		}
		p.release()
	}
}

// giveWay reports false if it has stopped for a more urgent job.
func (p *Pool) giveWay(priority Priority) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	owed := &p.queues[priority].owed
	if p.crowd == nil || *owed < patience*stint {
		return true
	}
	for n := p.crowd(); n > 1 && *owed > 0; n = p.crowd() { // one may be whoever had the last turn
		for ; n > 0 && *owed > 0; n-- {
			if slices.ContainsFunc(p.queues[:priority], func(q queue) bool { return len(q.owners) > 0 }) {
				return false
			}
			*owed -= waitEach
			p.mu.Unlock()
			time.Sleep(waitEach)
			p.mu.Lock()
		}
	}
	*owed = 0
	return true
}

// charge follows a job.
func (p *Pool) charge(priority Priority, began time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	q := &p.queues[priority]
	q.owed = min(q.owed+patience*time.Since(began), longestWait)
}
