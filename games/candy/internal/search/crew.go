package search

import (
	"runtime"
	"sync"
	"sync/atomic"

	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/policy"
)

// mostRunners is the most plans in a race, and the most batches in one of its rounds.
const mostRunners = 256

// crew is the scratch space of a search, with a hand for each thread. It is too large to keep for each game.
type crew struct {
	tilted    *[lanes.Tilts]lanes.Batch // the position after each tilt
	guide     policy.Guide
	hands     []hand
	current   *atomic.Pointer[round] // what this move's helpers work on
	results   [mostRunners]lanes.Squares
	newEngine func() *lanes.Engine
}

type hand struct {
	engine *lanes.Engine
	batch  *lanes.Batch
}

var crews = sync.Pool{New: func() any { return newCrew(lanes.New) }}

func newCrew(newEngine func() *lanes.Engine) *crew {
	return &crew{tilted: new([lanes.Tilts]lanes.Batch), newEngine: newEngine}
}

// prepare readies the crew for a position. It must be dismissed afterwards.
func (c *crew) prepare(p *Position, threads int) {
	threads = min(max(threads, 1), runtime.GOMAXPROCS(0))
	for len(c.hands) < threads {
		c.hands = append(c.hands, hand{c.newEngine(), new(lanes.Batch)})
	}
	current := new(atomic.Pointer[round])
	current.Store(new(round))
	c.current = current
	// A round is over in less time than it takes to wake a thread, so the helpers stay awake for the whole move.
	for _, h := range c.hands[1:threads] {
		go func() {
			for r := current.Load(); r != nil; r = current.Load() {
				r.work(h)
				runtime.Gosched()
			}
		}()
	}
	for t := range c.tilted {
		c.hands[0].engine.Start(&c.tilted[t], p.Size, p.Box, lanes.Tilt(t))
	}
}

// dismiss ends the helpers. They touch their hands only within a job, so the crew can be used again at once.
func (c *crew) dismiss() { c.current.Store(nil) }

// round is jobs that any thread may take.
type round struct {
	jobs        int64
	do          func(h hand, job int)
	taken, done atomic.Int64
}

func (r *round) work(h hand) {
	for r.taken.Load() < r.jobs {
		if job := r.taken.Add(1) - 1; job < r.jobs {
			r.do(h, int(job))
			r.done.Add(1)
		}
	}
}

// share does each of so many jobs once, on all the threads.
func (c *crew) share(jobs int, do func(h hand, job int)) {
	r := &round{jobs: int64(jobs), do: do}
	c.current.Store(r)
	r.work(c.hands[0])
	for r.done.Load() < r.jobs {
		runtime.Gosched()
	}
}
