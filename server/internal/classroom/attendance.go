package classroom

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

const (
	silentWait  = 20 * time.Second // a page with a socket gives a sign of life more often than this
	reloadWait  = 4 * time.Second  // time enough to reload a page, or for the next poll
	shareEvery  = 3 * time.Second
	sharedStale = 3 * shareEvery
	absentAfter = 5 * time.Minute
)

// attendance is who has been heard from. It is not part of a class's revisions, and a restart forgets it.
type attendance struct {
	since  time.Time
	here   map[int]*presence // by student; 0 is any teacher or projector
	shared time.Time         // when the other processes were last told who is here
	told   []int             // and what
}

// presence has the times until which a student counts as present on this process, and on the others, and the time
// at which they last came back.
type presence struct{ local, elsewhere, back time.Time }

func (a *attendance) of(student int) *presence {
	if a.here[student] == nil {
		a.here[student] = &presence{}
	}
	return a.here[student]
}

// arrive is of for a student who has just been heard from.
func (a *attendance) arrive(student int) *presence {
	if a.away(student) > 0 {
		a.of(student).back = time.Now()
	}
	return a.of(student)
}

// away is how long a student has been offline, or 0.
func (a *attendance) away(student int) time.Duration {
	p := a.of(student)
	return max(0, min(time.Since(a.since), time.Since(p.local), time.Since(p.elsewhere)))
}

// away is how long a student has been offline, or 0. A simulated one never is.
func (r *Room) away(s store.Student) time.Duration {
	if simulated(s) {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.attendance.away(s.ID)
}

// absent reports whether a student is not in this lesson. Whoever joined by name is taken to be, but a roster also has
// those who are ill today.
func (r *Room) absent(s store.Student) bool {
	if !hasCard(s) || vacant(s) {
		return vacant(s)
	}
	away := r.away(s)
	return away > absentAfter || away > silentWait && !r.everHeard(s.ID)
}

// everHeard reports whether a student has given any sign of life since the room opened.
func (r *Room) everHeard(student int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.attendance.of(student)
	return !p.local.IsZero() || !p.elsewhere.IsZero()
}

func (r *Room) hear(student int, lasts time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.attendance.arrive(student).local = time.Now().Add(lasts)
}

// backFor is how long it is since a student was last offline.
func (r *Room) backFor(student int) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Since(r.attendance.of(student).back)
}

// Heard notes a sign of life from a page without a socket, or from a program.
func (r *Room) Heard(v match.Viewer) {
	id := 0
	if s := r.class.Load().seatOf(v); s != nil {
		id = s.ID
	}
	r.hear(id, reloadWait)
}

func (r *Room) attended() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.attendance.here {
		if time.Until(p.local) > 0 {
			return true
		}
	}
	return len(r.watchers) > 0
}

// takeAttendance tells the other processes who is here, and hears the same from them. It listens even if nobody is
// here, or it would take those who are elsewhere for absent.
func (r *Room) takeAttendance() error {
	db := r.school.config.Store
	due := time.Since(r.attendance.shared) >= shareEvery
	if !due && !db.Shared() {
		return nil
	}
	present := []int{}
	r.mu.Lock()
	for id, p := range r.attendance.here {
		if time.Until(p.local) > 0 {
			present = append(present, id)
		}
	}
	r.mu.Unlock()
	slices.Sort(present)
	if due && r.attended() || !slices.Equal(present, r.attendance.told) {
		own, err := json.Marshal(present)
		if err = errors.Join(err, db.Attend(r.life, r.id, r.school.node, now(), string(own))); err != nil {
			return err
		}
		r.attendance.shared, r.attendance.told = time.Now(), present
	}
	return r.hearOthers()
}

// hearOthers learns who is present on the other processes.
func (r *Room) hearOthers() error {
	others, err := r.school.config.Store.Attendance(r.life, r.id, r.school.node, now()-sharedStale.Milliseconds())
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, list := range others {
		var present []int
		err = errors.Join(err, json.Unmarshal([]byte(list), &present))
		for _, id := range present {
			r.attendance.arrive(id).elsewhere = time.Now().Add(2 * shareEvery)
		}
	}
	return err
}
