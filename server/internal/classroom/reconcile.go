package classroom

import (
	"context"
	"slices"

	"tiltyard/server/internal/match"
)

// refresh waits until the room is as the database has it.
func (r *Room) refresh(ctx context.Context) error {
	if err := r.reload(ctx); err != nil {
		return err
	}
	return r.reconcile()
}

// reconcile does whatever follows from the class as it is stored. Each part may have been done before, here or elsewhere.
func (r *Room) reconcile() error {
	r.reconciling.Lock()
	defer r.reconciling.Unlock()
	if err := r.life.Err(); err != nil {
		return err
	}
	if r.class.Load().timeIsUp() {
		if err := r.edit(r.life, (*class).expire); err != nil {
			return err
		}
	}
	c := r.class.Load()
	if c.latest() == nil {
		r.ready.Store(true)
		return nil
	}
	at, err := r.makeLive(c)
	if kind, ok := c.latest().kind.(task); ok && err == nil {
		err = kind.advance(at)
	}
	if err != nil {
		return err
	}
	r.ready.Store(true)
	if at.live.source != nil {
		at.source().beginAnalysis()
	}
	switch {
	case at.Concluded:
		at.beginAnalysis()
	case at.Ended:
		return at.conclude()
	}
	return nil
}

// makeLive prepares the latest round, makes and follows its matches, and tells them of new terms.
func (r *Room) makeLive(c *class) (at roundState, err error) {
	last := r.live.Load()
	at = roundState{c.latest(), last, c, r}
	if last == nil || last.number != at.Number {
		r.dropFollowers()
		if at.live, err = r.prepare(at.round); err == nil && at.Source != 0 {
			at.live.source, err = r.prepareConcluded(&c.rounds[at.Source-1], last)
		}
		if err != nil {
			return at, err
		}
	}
	if err := r.followAll(at); err != nil {
		return at, err
	}
	if r.applied != c.terms {
		for _, m := range at.live.allMatches() {
			if _, err := r.school.host.Peek(r.life, m.ID()); err != nil {
				return at, err
			}
		}
	}
	if r.applied != nil && r.applied.Paused {
		at.live.resume()
	}
	r.applied = c.terms
	if r.live.Swap(at.live) != at.live {
		r.wake(everybody)
	}
	return at, nil
}

func (r *Room) followAll(at roundState) error {
	kind, ok := at.kind.(arranger)
	if !ok {
		return nil
	}
	var missing []match.ClassMatch
	for _, wanted := range kind.matches(at) {
		if r.followers[wanted.ID] != nil {
			continue
		}
		if err := r.follow(at.live, wanted.ID); match.Missing(err) {
			missing = append(missing, wanted)
		} else if err != nil {
			return err
		}
	}
	if missing != nil {
		setup := at.matchSetup(at.live)
		if setup.ClassID = r.id; len(setup.Game.Seats) > 1 && r.school.config.Pace != nil {
			setup.Pace = r.school.config.Pace(setup.Game)
		}
		if err := r.school.host.Arrange(r.life, setup, missing); err != nil {
			return err
		}
	}
	for _, made := range missing {
		if err := r.follow(at.live, made.ID); err != nil {
			return err
		}
	}
	// After an undo a student goes on in another match.
	for again := true; again; {
		again = false
		for _, m := range at.live.allMatches() {
			if next := m.Next(); next != "" && r.followers[next] == nil {
				if err := r.follow(at.live, next); err != nil {
					return err
				}
				again = true
			}
		}
	}
	return nil
}

// follow keeps a match's state current. The caller holds reconciling.
func (r *Room) follow(live *liveRound, id string) error {
	follower, err := r.school.host.Follow(r.life, id, func(now *match.Match) {
		m := newMatchState(now)
		live.update(m)
		common := slices.Contains(m.holders, match.WholeClass)
		first, second := studentOf(m.holders[0]), studentOf(m.holders[len(m.holders)-1])
		r.wake(func(student int) bool { return common || student == first || student == second })
		if m.Next() != "" {
			r.reconcileSoon()
		}
	})
	if err == nil {
		r.followers[id] = follower
	}
	return err
}

func (r *Room) unfollow() {
	r.reconciling.Lock()
	defer r.reconciling.Unlock()
	r.dropFollowers()
}

func (r *Room) dropFollowers() {
	for _, follower := range r.followers {
		follower.Close()
	}
	clear(r.followers)
	if live := r.live.Load(); live != nil && live.tournament != nil {
		live.tournament.referee.Close()
	}
}

// conclude deals with the end of a round: it stops the matches, opens the deal, and stores the grades.
func (at roundState) conclude() error {
	room := at.room
	for _, m := range at.live.allMatches() {
		if _, err := room.school.host.Conclude(room.life, m.ID()); err != nil {
			return err
		}
	}
	grades := at.gradeAll()
	return room.edit(room.life, func(c *class) error {
		r := &c.rounds[at.Number-1]
		if r.Concluded {
			return nil
		}
		if kind, ok := r.kind.(asker); ok {
			r.setTally(kind.truth(at))
		}
		r.setGrades(grades)
		c.credit(r)
		r.Concluded = true
		return nil
	})
}
