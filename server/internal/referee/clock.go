package referee

import (
	"context"
	"errors"
	"time"

	"tiltyard/games/play"
	"tiltyard/server/internal/match"
)

const (
	// MoveTime is the longest that a game waits for a bot's move. A page stops its own bot much sooner, so this leaves time
	// for the network, and for a page to be loaded again.
	MoveTime = 10 * time.Second
	// LostAfter is how long a bot's socket may answer no ping. A bot that has lost its network is then known as offline
	// before its time is up.
	LostAfter = 7 * time.Second

	// ClockTime is what a bot has for all its games together, so that one which is always just in time holds nobody up.
	ClockTime = 2 * time.Minute
	// Increment is added to that after each move. It pays for the network, and lets a game be of any length.
	Increment = 300 * time.Millisecond
)

// timeLeft is what is on a bot's clock. The caller holds the lock.
func (r *Referee) timeLeft(bot int) time.Duration {
	if left, ok := r.left[bot]; ok {
		return left
	}
	return ClockTime
}

// waited is how long the bot whose turn it is has been able to move. The caller holds the lock.
func (r *Referee) waited(g *game) time.Duration {
	switch {
	case !r.lockstep:
		return time.Since(g.moved)
	case g.match.Plies() > r.open:
		return 0
	}
	return min(time.Since(g.moved), time.Since(r.opened))
}

// charge is told that a game's next move has been made. The caller holds the lock.
func (r *Referee) charge(g *game) {
	if bot := g.awaited(); bot != 0 {
		r.left[bot] = max(0, r.timeLeft(bot)-r.waited(g)) + Increment
	}
}

// Excuse forgets how long the games have waited for their next moves.
func (r *Referee) Excuse() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, g := range r.games {
		g.moved = time.Now()
	}
}

// CallTime has each bot forfeit that has kept a game waiting for too long. It was too slow if its line is open, and
// otherwise offline.
func (r *Referee) CallTime(ctx context.Context, connected func(bot int) bool) error {
	late := map[*match.Match]int{}
	r.mu.Lock()
	for _, g := range r.games {
		if bot := g.awaited(); bot != 0 && r.waited(g) > min(MoveTime, r.timeLeft(bot)) {
			late[g.match] = bot
		}
	}
	r.mu.Unlock()
	var faults []error
	for m, bot := range late {
		fault := play.Offline
		if connected(bot) {
			fault = play.TimeLimit
		}
		faults = append(faults, r.host.Forfeit(ctx, m, fault))
	}
	return errors.Join(faults...)
}
