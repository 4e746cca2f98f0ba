package arena

import (
	"context"
	"sync"
	"time"

	"tiltyard/server/internal/think"
)

// beat is how often a batch hands over what it has played. It is all that a crash can lose.
const beat = 250 * time.Millisecond

// lead is how many seeds for each thread may be begun past the first unfinished one. Only those before it can be kept,
// so this bounds what an interruption throws away while one game hangs.
const lead = 4

// seedGames is the games of one seed, by line-up. Those that somebody else plays are left empty.
type seedGames []Played

// batch plays seeds on several threads, and hands their games over in order, so that nothing that is made of them
// depends on the number of threads.
type batch struct {
	plan     Plan
	lineups  []int // the ones to play, by index
	from, to int   // places
	threads  int
	play     func(ctx context.Context, place int, lineup Lineup) (Played, error)
	// keep gets the seeds from a place on. It is called at every beat, even with none, and once more at the end.
	keep func(place int, seeds []seedGames) error

	mu      sync.Mutex
	started int
	first   int        // the first unfinished place
	moved   *sync.Cond // first has risen, or the batch is stopping
	done    map[int]seedGames
}

// gameError is a game that could not be played. Trying again would not help.
type gameError struct{ error }

func (e gameError) Unwrap() error { return e.error }

// run plays until the seeds run out. If the context ends or a game fails, the seeds before the first unfinished one
// are still kept.
func (b *batch) run(ctx context.Context) error {
	b.started, b.first, b.done, b.moved = b.from, b.from, map[int]seedGames{}, sync.NewCond(&b.mu)
	ctx, stop := context.WithCancelCause(ctx)
	context.AfterFunc(ctx, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.moved.Broadcast()
	})
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop(nil)
	for range b.threads {
		workers.Go(func() {
			if err := think.Guard(func() error { return b.work(ctx) }); err != nil {
				stop(gameError{err}) // it does nothing if the context had ended, and the game with it
			}
		})
	}
	idle := make(chan struct{})
	go func() {
		workers.Wait()
		close(idle)
	}()
	beats := time.NewTicker(beat)
	defer beats.Stop()
	for last := false; !last; {
		select {
		case <-beats.C:
		case <-idle:
			last = true
		}
		seeds := b.collect()
		if err := b.keep(b.from, seeds); err != nil {
			return err
		}
		if b.from += len(seeds); b.from == b.to {
			return nil
		}
	}
	return context.Cause(ctx)
}

func (b *batch) work(ctx context.Context) error {
	lineups := b.plan.Lineups()
	for ctx.Err() == nil {
		b.mu.Lock()
		for b.started >= b.first+lead*b.threads && ctx.Err() == nil {
			b.moved.Wait()
		}
		place := b.started
		b.started++
		b.mu.Unlock()
		if err := context.Cause(ctx); err != nil || place >= b.to {
			return err
		}
		r := make(seedGames, len(lineups))
		for _, i := range b.lineups {
			var err error
			if r[i], err = b.play(ctx, place, lineups[i]); err != nil {
				return seedError{b.plan.Seeds.At(place), err}
			}
		}
		b.mu.Lock()
		b.done[place] = r
		for b.done[b.first] != nil {
			b.first++
		}
		b.moved.Broadcast()
		b.mu.Unlock()
	}
	return nil
}

// collect takes the finished seeds that have no unfinished one before them.
func (b *batch) collect() (seeds []seedGames) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for place := b.from; b.done[place] != nil; place++ {
		seeds = append(seeds, b.done[place])
		delete(b.done, place)
	}
	return seeds
}
