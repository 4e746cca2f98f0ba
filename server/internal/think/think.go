// Package think runs all of a server's thinking on a bounded number of threads, fairly between those who ask for it.
package think

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// Priority orders work: a job runs only when none of a higher priority waits.
type Priority int

const (
	// Play is for a move that a match is waiting on.
	Play Priority = iota
	// Study is for what is worked out around a match, such as the strategies' results on its deal.
	Study
	// Batch is for the arena, whose runs take whatever time is left.
	Batch
	// Ahead is for what nobody has asked for yet.
	Ahead
	priorities
)

// Pool hands out turns to think. Jobs are kept short, a move at a time, so that no one waits long for a turn.
type Pool struct {
	threads int
	mu      sync.Mutex
	free    int
	queues  [priorities]queue
	shared  map[string]*sharedWork
	crowd   func() int // counts those whom it gives way to; nil if it need not
}

// queue serves its owners in rotation, and each owner's jobs in order.
type queue struct {
	owners  []string
	waiting map[string][]chan struct{}
	owed    time.Duration // how long its next job may have to give way
}

// NewPool makes a pool that runs this many jobs at once, and at least one.
func NewPool(threads int) *Pool {
	p := &Pool{threads: max(threads, 1), free: max(threads, 1), shared: map[string]*sharedWork{}}
	for i := range p.queues {
		p.queues[i].waiting = map[string][]chan struct{}{}
	}
	return p
}

// Threads is how many jobs the pool runs at once.
func (p *Pool) Threads() int { return p.threads }

// Do waits for the owner's turn and runs the job. A panic in the job comes back as an error.
func (p *Pool) Do(ctx context.Context, owner string, priority Priority, job func() error) error {
	if err := p.acquirePolitely(ctx, owner, priority); err != nil {
		return err
	}
	defer p.release()
	defer p.charge(priority, time.Now())
	return Guard(job)
}

// Guard runs a job and turns a panic in it into an error, so that a fault in one game does not end the server.
func Guard(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return job()
}

func (p *Pool) acquire(ctx context.Context, owner string, priority Priority) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	p.mu.Lock()
	if p.free > 0 {
		p.free--
		p.mu.Unlock()
		return nil
	}
	turn, q := make(chan struct{}), &p.queues[priority]
	if len(q.waiting[owner]) == 0 {
		q.owners = append(q.owners, owner)
	}
	q.waiting[owner] = append(q.waiting[owner], turn)
	p.mu.Unlock()

	select {
	case <-turn:
		return nil
	case <-ctx.Done():
		p.mu.Lock()
		left := q.remove(owner, turn)
		p.mu.Unlock()
		if !left { // the turn came at the same moment
			p.release()
		}
		return ctx.Err()
	}
}

func (p *Pool) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range p.queues {
		if q := &p.queues[i]; len(q.owners) > 0 {
			owner := q.owners[0]
			turn := q.waiting[owner][0]
			q.owners = append(q.owners[1:], owner)
			q.remove(owner, turn)
			close(turn)
			return
		}
	}
	p.free++
}

func (q *queue) remove(owner string, turn chan struct{}) bool {
	i := slices.Index(q.waiting[owner], turn)
	if i < 0 {
		return false
	}
	if q.waiting[owner] = slices.Delete(q.waiting[owner], i, i+1); len(q.waiting[owner]) == 0 {
		delete(q.waiting, owner)
		q.owners = slices.DeleteFunc(q.owners, func(o string) bool { return o == owner })
	}
	return true
}
