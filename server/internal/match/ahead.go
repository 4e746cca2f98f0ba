package match

import (
	"errors"
	"slices"
	"sync"
	"time"

	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// comparedAfter is the ply from which a game is likely enough to be finished for its comparison to be worth storing.
const comparedAfter = 50

// ahead is the matches whose end screens could be further on. A game of chance takes seconds to review, so that is done
// while it is played, whenever the pool is idle. What comes of it is shown no sooner: the policy is asked as before.
type ahead struct {
	mu      sync.Mutex
	waiting map[string]*Match
	workers int
	resumes time.Time // after a rest
}

// workAhead is told of each revision. Once a deal is open, whoever wants its review can ask.
func (h *Host) workAhead(m *Match) {
	if !h.config.WorkAhead || !m.game.Chance || m.record.Seats[0].Strategy != "" || m.inRound() && m.terms.ByBots {
		return
	}
	a := &h.ahead
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.waiting, m.ID())
	if len(a.waiting) >= keptAhead*h.config.Pool.Threads() {
		clear(a.waiting)
		a.resumes = time.Now().Add(restAhead)
	}
	if !m.secret() || m.record.Ending == Abandoned || time.Now().Before(a.resumes) {
		return
	}
	if a.waiting[m.ID()] = m; a.workers < h.config.Pool.Threads() {
		a.workers++
		h.background(func() {
			for m := a.furthest(); m != nil && h.life.Err() == nil; m = a.furthest() {
				h.report("cannot prepare a review", h.prepare(m))
			}
		})
	}
}

// With keptAhead matches waiting for each thread, the work cannot catch up and would only slow their moves. So it rests.
const (
	keptAhead = 256
	restAhead = 30 * time.Second
)

// furthest takes the match with the most moves, since it is likely to end first. With none left, the worker must stop.
func (a *ahead) furthest() (furthest *Match) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, m := range a.waiting {
		if furthest == nil || m.Plies() > furthest.Plies() {
			furthest = m
		}
	}
	if furthest == nil {
		a.workers--
	} else {
		delete(a.waiting, furthest.ID())
	}
	return furthest
}

// prepare judges a match's moves so far, and has the strategies play its deal.
func (h *Host) prepare(m *Match) error {
	moves := h.newAssessor(m, think.Ahead)
	for _, ply := range moves.missing() {
		if _, err := moves.assess(h.life, ply); err != nil {
			return err
		}
	}
	if m.Plies() < comparedAfter {
		return nil
	}
	for _, strategy := range slices.Backward(m.game.Strategies()) {
		lineup := append([]string{strategy.ID}, m.lineup()[1:]...)
		_, err := h.config.Store.Exhibition(h.life, m.record.Deal.ID, h.exhibitionKey(m, lineup), true)
		if errors.Is(err, store.ErrNotFound) {
			_, err = h.exhibit(h.life, m, lineup, think.Ahead)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
