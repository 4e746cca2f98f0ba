package classroom

import (
	"errors"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// absentee plays for a student who has let a turn in lockstep pass.
const absentee = "random"

// settle does whatever follows from the class as it is stored. Each part may have been done before, here or elsewhere.
func (r *Room) settle() error {
	r.settling.Lock()
	defer r.settling.Unlock()
	if err := r.life.Err(); err != nil {
		return err
	}
	if round := r.class.Load().round(); round != nil && round.Deadline > 0 && round.Deadline <= now() && round.open() {
		if err := r.edit(r.life, (*class).expire); err != nil {
			return err
		}
	}
	c := r.class.Load()
	if c.round() == nil {
		r.ready.Store(true)
		return nil
	}
	st, err := r.setStage(c)
	if err != nil {
		return err
	}
	if err := r.playAnswers(c, st); err != nil {
		return err
	}
	r.ready.Store(true)
	if st.source != nil {
		r.beginStudy(c, st.source)
	}
	switch round := c.round(); {
	case round.Over && round.Results == nil:
		return r.conclude(c, st)
	case round.Over:
		r.beginStudy(c, st)
		return nil
	}
	return errors.Join(r.coverEmptySeats(c, st), r.advanceLockstep(c, st))
}

// expire is for a timer that has run out. A question then shows its votes, and any other round is over.
func (c *class) expire() error {
	switch r := c.round(); {
	case r.Deadline == 0 || r.Deadline > now() || c.paused() || !r.open():
	case r.Kind.Asks():
		c.closeQuestion()
	default:
		r.Over = true
	}
	return nil
}

// setStage makes the latest round's matches, follows them, and tells them of new terms.
func (r *Room) setStage(c *class) (st *stage, err error) {
	r.mu.Lock()
	st = r.stage
	r.mu.Unlock()
	fresh := st == nil || st.number != c.round().Number
	if fresh {
		r.dropFollowers()
		last := st
		if st, err = r.school.prepare(r.id, c.round()); err == nil && c.round().Source != 0 {
			st.source, err = r.pastStage(&c.rounds[c.round().Source-1], last)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := r.followAll(c, st); err != nil {
		return nil, err
	}
	if r.applied != c.terms {
		for _, b := range r.allBoards(st) {
			if _, err := r.school.host.Peek(r.life, b.ID()); err != nil {
				return nil, err
			}
		}
	}
	r.mu.Lock()
	if r.applied != nil && r.applied.Paused {
		st.resumed = time.Now()
	}
	r.stage, r.applied = st, c.terms
	r.mu.Unlock()
	if fresh {
		r.wake(func(int) bool { return true })
	}
	return st, nil
}

func (r *Room) followAll(c *class, st *stage) error {
	var missing []match.ClassMatch
	for _, fixture := range c.round().fixtures(c.Students, len(st.game.Seats)) {
		if r.followers[fixture.ID] != nil {
			continue
		}
		if err := r.follow(st, fixture.ID); match.Missing(err) {
			missing = append(missing, fixture)
		} else if err != nil {
			return err
		}
	}
	if missing != nil {
		if err := r.school.host.Arrange(r.life, r.school.matchRound(r.id, c.round(), st), missing); err != nil {
			return err
		}
	}
	for _, fixture := range missing {
		if err := r.follow(st, fixture.ID); err != nil {
			return err
		}
	}
	// After an undo a student goes on in another match.
	for again := true; again; {
		again = false
		for _, b := range r.allBoards(st) {
			if next := b.Next(); next != "" && r.followers[next] == nil {
				if err := r.follow(st, next); err != nil {
					return err
				}
				again = true
			}
		}
	}
	return nil
}

// playAnswers makes the moves of the plies that have closed: the vote's winner, or in lockstep each student's own.
func (r *Room) playAnswers(c *class, st *stage) error {
	round := c.round()
	if b, _ := r.boardOf(st, match.WholeClass); b != nil && b.Plies() == round.Closed-1 {
		return r.school.host.Direct(r.life, b.Match, store.Move{Text: round.Chosen, Actor: match.ByVote})
	}
	if !round.Lockstep {
		return nil
	}
	for _, s := range c.Students {
		for b, _ := r.boardOf(st, holder(s.ID)); b != nil && b.Plies() < round.Closed && !b.view().Over(); b, _ = r.boardOf(st, holder(s.ID)) {
			move := store.Move{Actor: match.ByStrategy, Strategy: absentee, Help: match.Missed}
			if answer, ok := round.answerOf(s, b.Plies()); ok {
				move = store.Move{Text: answer, Actor: match.ByPerson}
			}
			if err := r.school.host.Direct(r.life, b.Match, move); err != nil {
				return err
			}
		}
	}
	return nil
}

// coverEmptySeats hands the seats of students who were removed to the round's strategy.
func (r *Room) coverEmptySeats(c *class, st *stage) error {
	for _, pair := range c.round().Pairs {
		for _, id := range pair {
			if b, seat := r.boardOf(st, holder(id)); b != nil && c.student(id) == nil {
				if err := r.school.host.StandIn(r.life, b.ID(), seat, c.round().Against, games.MaxPlies); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// advanceLockstep closes a turn once all have answered. Whoever let the last turn pass and is offline is not waited for,
// so a dead phone stops the class only once. A seat that its phone has left never does.
func (r *Room) advanceLockstep(c *class, st *stage) error {
	complete := func(c *class) bool {
		round := c.round()
		if !round.Lockstep || round.Over || round.Number != st.number || c.paused() {
			return false
		}
		answered := false
		for _, s := range c.Students {
			_, in := round.answerOf(s, round.Closed)
			_, keptUp := round.answerOf(s, round.Closed-1)
			if !in && !vacant(s) && (keptUp || round.Closed == len(round.Opening) || r.away(s) == 0) {
				return false
			}
			answered = answered || in
		}
		return answered
	}
	if !complete(c) {
		return nil
	}
	return r.edit(r.life, func(c *class) error {
		if complete(c) {
			c.round().Closed++
		}
		return nil
	})
}
