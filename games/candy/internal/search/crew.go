package search

import (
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
	threads   int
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

func (c *crew) prepare(p *Position, threads int) {
	c.threads = min(max(threads, 1), len(c.results))
	for len(c.hands) < c.threads {
		c.hands = append(c.hands, hand{c.newEngine(), new(lanes.Batch)})
	}
	for t := range c.tilted {
		c.hands[0].engine.Start(&c.tilted[t], p.Size, p.Box, lanes.Tilt(t))
	}
}

// share does each of so many jobs once, on all the threads.
func (c *crew) share(jobs int, do func(h hand, job int)) {
	var taken atomic.Int64
	work := func(h hand) {
		for job := int(taken.Add(1)); job <= jobs; job = int(taken.Add(1)) {
			do(h, job-1)
		}
	}
	var helpers sync.WaitGroup
	for _, h := range c.hands[1:max(min(c.threads, jobs), 1)] {
		helpers.Go(func() { work(h) })
	}
	work(c.hands[0])
	helpers.Wait()
}
