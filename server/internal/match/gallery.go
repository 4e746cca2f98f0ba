package match

import (
	"maps"
	"runtime"
	"slices"
	"sync"
)

const (
	// frontRow is how many follow a table before further onlookers go to its gallery.
	frontRow = 32
	// toldAtOnce is how many of the gallery are woken before other goroutines get a turn.
	toldAtOnce = 16
)

// gallery passes revisions on to a crowd, a few onlookers at a time. Go runs goroutines in the order in which they were
// woken, so if a move woke ten thousand at once, its player's answer would wait for all their sends.
type gallery struct {
	mu        sync.Mutex
	followers map[*Follower]int // how many revisions had been posted when each came
	posted    int
	untold    []*Match // the last of those posted
	telling   bool
}

func (g *gallery) enter(f *Follower) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.followers == nil {
		g.followers = map[*Follower]int{}
	}
	g.followers[f] = g.posted
}

// leave may come too late for a revision that is being told.
func (g *gallery) leave(f *Follower) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.followers, f)
}

func (g *gallery) empty() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.followers) == 0
}

func (g *gallery) post(m *Match) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.followers) == 0 {
		return
	}
	if g.posted, g.untold = g.posted+1, append(g.untold, m); !g.telling {
		g.telling = true
		go g.tell()
	}
}

func (g *gallery) tell() {
	for {
		g.mu.Lock()
		untold, first := g.untold, g.posted-len(g.untold)
		if g.untold, g.telling = nil, len(untold) > 0; !g.telling {
			g.mu.Unlock()
			return
		}
		came := maps.Clone(g.followers)
		g.mu.Unlock()
		for some := range slices.Chunk(slices.Collect(maps.Keys(came)), toldAtOnce) {
			runtime.Gosched()
			for _, f := range some {
				for _, m := range untold[max(came[f]-first, 0):] {
					f.notify(m)
				}
			}
		}
	}
}
