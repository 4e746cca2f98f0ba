package classroom

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const maxTimer = 2 * time.Hour

var (
	errOtherRound = refusal.New(refusal.Stale, messages.Get("round.other"))
	errRoundOver  = refusal.New(refusal.Stale, messages.Get("round.over"))
)

// round is an assignment of one activity, which the teacher paces. Revisions of a class share its slices, so those are
// replaced and never changed.
type round struct {
	store.Assignment
	store.Activity
	setup    // the activity's Setup, decoded
	kind     kind
	tally    []Votes         // the activity's Tally, decoded
	attempts []store.Attempt // of the latest round. An earlier one may lack them
}

func decodeRound(assignment store.Assignment, activity store.Activity, attempts []store.Attempt) (round, error) {
	r := round{Assignment: assignment, Activity: activity, kind: kinds[lesson.ActivityKind(activity.Kind)], attempts: attempts}
	if r.kind == nil {
		return r, fmt.Errorf("there is no kind of activity %q", r.Kind)
	}
	err := json.Unmarshal([]byte(r.Setup), &r.setup)
	if r.Tally != "" {
		err = errors.Join(err, json.Unmarshal([]byte(r.Tally), &r.tally))
	}
	return r, err
}

func (r *round) setTally(tally []Votes) {
	encoded, _ := json.Marshal(tally) // it is plain data
	r.tally, r.Tally = tally, string(encoded)
}

// open reports whether students can still do anything in it.
func (r *round) open() bool { return !r.Ended && (!is[asker](r) || r.Closed == 0) }

// collects reports whether its moves wait for their turn to close.
func (r *round) collects() bool {
	c, ok := r.kind.(collector)
	return ok && c.collects(r)
}

// counts reports whether it adds to the class's totals.
func (r *round) counts() bool { return !r.Practice && !r.Rehearsal && is[grader](r) }

// late reports whether a student joined during the round.
func (r *round) late(s store.Student) bool { return s.JoinedIn >= r.Number && !r.NobodyLate }

// seedFor is the seed that a student plays on. One of their own is a hash away from the round's, and from all others.
func (r *round) seedFor(s store.Student) uint64 {
	if r.OwnDeals || r.OwnLateDeals && r.late(s) {
		return r.seedOf(holder(s.ID))
	}
	return uint64(r.Seed)
}

// seedOf is a hash away from the round's seed, and from those of other names.
func (r *round) seedOf(name string) uint64 {
	return games.Deal{Seed: uint64(r.Seed), Input: name}.Dice(0).Uint64()
}

// end ends the latest round, if there is one.
func (c *class) end() {
	if r := c.latest(); r != nil {
		c.revealAnswers()
		r.Ended = true
	}
}

// revealAnswers closes the latest round's question, if it has one that is open.
func (c *class) revealAnswers() {
	if r := c.latest(); is[asker](r) && r.open() {
		r.Closed = 1
		r.setTally(r.count(c.Students, 0))
	}
}

// setTimer gives the latest round this long from now, or from the end of a pause. No time at all takes the timer away.
func (c *class) setTimer(seconds games.Int) error {
	r := c.latest()
	switch most := games.Int(maxTimer.Seconds()); {
	case seconds < 0 || seconds > most:
		return refusal.New(refusal.Invalid, messages.Get("timer.range", "most", games.Digits(most)))
	case !r.open():
		return errRoundOver
	case seconds == 0:
		r.Deadline = 0
	case c.paused():
		r.Deadline = c.settings.PausedAt + 1000*int64(seconds)
	default:
		r.Deadline = now() + 1000*int64(seconds)
	}
	return nil
}

// pause stops the timer too.
func (c *class) pause(on bool) {
	switch r := c.latest(); {
	case on == c.paused():
	case on:
		c.settings.PausedAt = now()
	default:
		if r != nil && r.Deadline > c.settings.PausedAt {
			r.Deadline += now() - c.settings.PausedAt
		}
		c.settings.PausedAt = 0
	}
}

// timeIsUp reports whether the latest round's timer has run out, and that has yet to be dealt with.
func (c *class) timeIsUp() bool {
	r := c.latest()
	return r != nil && r.Deadline > 0 && r.Deadline <= now() && !c.paused() && r.open()
}

// expire is for a timer that has run out. A question then shows its answers, a round in stages goes on to the next, and any
// other round ends.
func (c *class) expire() error {
	switch {
	case !c.timeIsUp():
	case is[asker](c.latest()):
		c.revealAnswers()
	case is[staged](c.latest()) && c.latest().kind.(staged).nextStage(c.latest()):
	default:
		c.end()
	}
	return nil
}
