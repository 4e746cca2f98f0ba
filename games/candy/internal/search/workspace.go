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

// workspace is the scratch space of a search, with a worker for each thread. It is too large to keep for each game.
type workspace struct {
	tilted    *[lanes.Tilts]lanes.Batch // the position after each tilt
	guide     policy.Guide
	workers   []worker
	current   *atomic.Pointer[jobSet] // what this move's threads work on
	results   [mostRunners]lanes.Squares
	newEngine func() *lanes.Engine
}

type worker struct {
	engine *lanes.Engine
	batch  *lanes.Batch
}

var workspaces = sync.Pool{New: func() any { return newWorkspace(lanes.New) }}

func newWorkspace(newEngine func() *lanes.Engine) *workspace {
	return &workspace{tilted: new([lanes.Tilts]lanes.Batch), newEngine: newEngine}
}

// prepare readies the workspace for a position. It must be released afterwards.
func (w *workspace) prepare(p *Position, threads int) {
	threads = min(max(threads, 1), runtime.GOMAXPROCS(0))
	for len(w.workers) < threads {
		w.workers = append(w.workers, worker{w.newEngine(), new(lanes.Batch)})
	}
	current := new(atomic.Pointer[jobSet])
	current.Store(new(jobSet))
	w.current = current
	// A set of jobs is done in less time than it takes to wake a thread, so the threads stay awake for the whole move.
	for _, on := range w.workers[1:threads] {
		go func() {
			for set := current.Load(); set != nil; set = current.Load() {
				set.work(on)
				runtime.Gosched()
			}
		}()
	}
	for t := range w.tilted {
		w.workers[0].engine.Start(&w.tilted[t], p.Size, p.Box, lanes.Tilt(t))
	}
}

// release ends the extra threads. They touch their workers only within a job, so the workspace can be used again at once.
func (w *workspace) release() { w.current.Store(nil) }

// jobSet is jobs that any thread may take.
type jobSet struct {
	jobs        int64
	do          func(on worker, job int)
	taken, done atomic.Int64
}

func (set *jobSet) work(on worker) {
	for set.taken.Load() < set.jobs {
		if job := set.taken.Add(1) - 1; job < set.jobs {
			set.do(on, int(job))
			set.done.Add(1)
		}
	}
}

// share does each of so many jobs once, on all the threads.
func (w *workspace) share(jobs int, do func(on worker, job int)) {
	set := &jobSet{jobs: int64(jobs), do: do}
	w.current.Store(set)
	set.work(w.workers[0])
	for set.done.Load() < set.jobs {
		runtime.Gosched()
	}
}
