// Package referee runs the games of a tournament. Each is a class's match, so its moves are stored as they are made, and
// two bots can play it from different nodes. The referee carries moves between the matches and the bots' lines, and calls
// time on a bot that keeps a game waiting. Who plays whom is for the package tournament to say.
package referee

import (
	"context"
	"slices"
	"sync"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
)

// Pairing is a game to run.
type Pairing struct {
	Number int // names it to the referee's caller
	match.ClassMatch
	Bots []int // for each seat the bot whose line plays it, or 0 for a strategy
}

// Referee has the games that one node knows to be going. Its methods may be called at any time, but [Referee.Run] and
// [Referee.Close] only one at a time.
type Referee struct {
	host *match.Host
	// lockstep has no bot see a ply until all have answered the one before, so that none can scout a deal for another.
	lockstep bool
	ended    func()

	mu      sync.Mutex
	games   map[int]*game
	signals map[int]chan struct{} // by bot
	seen    map[int]time.Time     // when each bot that polls last did
	left    map[int]time.Duration // on the clock of each bot that has moved
	open    int                   // in lockstep, the furthest ply that bots may see
	opened  time.Time
}

// game is a pairing that is going. The referee's lock guards what can change.
type game struct {
	Pairing
	follower *match.Follower
	match    *match.Match
	turn     int       // the seat to move, or games.Nobody
	moved    time.Time // when it reached its ply
}

// New makes a referee, which calls ended whenever one of its games has. That must not wait.
func New(host *match.Host, lockstep bool, ended func()) *Referee {
	return &Referee{
		host: host, lockstep: lockstep, ended: ended,
		games: map[int]*game{}, signals: map[int]chan struct{}{}, seen: map[int]time.Time{}, left: map[int]time.Duration{},
	}
}

// Run makes these the games that are going. It stores the matches that are new, and forgets the games that are not listed.
func (r *Referee) Run(ctx context.Context, setup match.ClassSetup, pairings []Pairing) error {
	var fresh []match.ClassMatch
	for _, p := range pairings {
		if r.games[p.Number] == nil {
			fresh = append(fresh, p.ClassMatch)
		}
	}
	err := r.host.Arrange(ctx, setup, fresh)
	going := map[int]*game{}
	for _, p := range pairings {
		g := r.games[p.Number]
		if g == nil && err == nil {
			g = &game{Pairing: p}
			g.follower, err = r.host.Follow(ctx, p.ID, func(m *match.Match) { r.update(g, m) })
		}
		if g != nil && g.follower != nil {
			going[p.Number] = g
		}
	}
	if err != nil { // bots are shown all the games of a seed or none, or some could run ahead
		closeExcept(going, r.games)
		return err
	}
	r.replace(going)
	return nil
}

// Close forgets all games.
func (r *Referee) Close() { r.replace(nil) }

func (r *Referee) replace(going map[int]*game) {
	r.mu.Lock()
	before := r.games
	r.games = going
	r.openPly()
	r.wakeAll()
	r.mu.Unlock()
	closeExcept(before, going)
}

func closeExcept(all, kept map[int]*game) {
	for number, g := range all {
		if kept[number] == nil {
			g.follower.Close()
		}
	}
}

// update takes in a revision of a game's match.
func (r *Referee) update(g *game, m *match.Match) {
	turn := m.Now(match.Viewer{}).Turn
	r.mu.Lock()
	defer r.mu.Unlock()
	if g.match != nil && g.match.Plies()+1 == m.Plies() {
		r.charge(g)
	}
	if g.match == nil || g.match.Plies() != m.Plies() {
		g.moved = time.Now()
	}
	if g.match, g.turn = m, turn; turn == games.Nobody {
		r.ended()
	}
	for _, bot := range g.Bots {
		r.wake(bot)
	}
	r.openPly()
}

// openPly lets the bots in lockstep go on once all of them have moved. The caller holds the lock.
func (r *Referee) openPly() {
	if !r.lockstep {
		return
	}
	least := games.MaxPlies
	for _, g := range r.games {
		if g.awaited() != 0 {
			least = min(least, g.match.Plies())
		}
	}
	if least != r.open {
		r.open, r.opened = least, time.Now()
		r.wakeAll()
	}
}

// awaited is the bot whose turn it is, or 0.
func (g *game) awaited() int {
	if g.turn == games.Nobody {
		return 0
	}
	return g.Bots[g.turn]
}

func (r *Referee) wake(bot int) {
	select {
	case r.signals[bot] <- struct{}{}:
	default:
	}
}

func (r *Referee) wakeAll() {
	for bot := range r.signals {
		r.wake(bot)
	}
}

// Finished has the games that have ended, by their numbers.
func (r *Referee) Finished() map[int]match.View {
	r.mu.Lock()
	defer r.mu.Unlock()
	finished := map[int]match.View{}
	for number, g := range r.games {
		if g.turn == games.Nobody {
			finished[number] = g.match.Now(match.Viewer{})
		}
	}
	return finished
}

// gameOf is the game that a bot has to play, or nil. The caller holds the lock.
func (r *Referee) gameOf(bot int) *game {
	for _, g := range r.games {
		if g.turn != games.Nobody && slices.Contains(g.Bots, bot) {
			return g
		}
	}
	return nil
}
