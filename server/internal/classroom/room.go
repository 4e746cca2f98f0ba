package classroom

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

const (
	idleLife  = 2 * time.Minute // how long a room stays in memory after its last use
	tickEvery = time.Second
)

// Room is a class in memory, with its current matches and those who are watching it.
//
// Its locks are taken in the order reconciling, editing, a match's own, publishing, and then mu or a live round's.
type Room struct {
	school   *School
	id       string
	life     context.Context
	close    context.CancelFunc
	used     time.Time // School.mu guards it
	class    atomic.Pointer[class]
	live     atomic.Pointer[liveRound] // of the latest round, once that is prepared
	reviewed atomic.Pointer[liveRound] // the earlier round that the teacher last opened
	outdated chan struct{}
	botRuns  sync.Map // the latest *botRun of each student who has one

	editing    sync.Mutex
	publishing sync.Mutex
	dealing    sync.Mutex // homework is dealt to one student at a time, who then knows what the others have

	reconciling sync.Mutex
	followers   map[string]*match.Follower // by match
	applied     *match.Terms               // what the matches were last told
	ready       atomic.Bool                // it has been reconciled once

	mu         sync.Mutex
	watchers   map[*Watcher]struct{}
	attendance attendance
}

func newRoom(s *School, c *class) *Room {
	r := &Room{
		school: s, id: c.ID, used: time.Now(), outdated: make(chan struct{}, 1), followers: map[string]*match.Follower{},
		watchers: map[*Watcher]struct{}{}, attendance: attendance{since: time.Now(), here: map[int]*presence{}},
	}
	r.life, r.close = context.WithCancel(s.life)
	c.terms = c.makeTerms()
	r.class.Store(c)
	return r
}

// Code is the class's code.
func (r *Room) Code() string { return r.class.Load().Code }

// May refuses a viewer who does not have a role in the class.
func (r *Room) May(ctx context.Context, v match.Viewer, role Role) error {
	if r.life.Err() != nil && r.school.life.Err() == nil {
		return errNoSuchClass
	}
	if r.class.Load().may(v, role) == nil {
		return nil
	}
	if err := r.reload(ctx); err != nil { // another process may just have let them in
		return err
	}
	if role != StudentRole && v.Key() != "" {
		if err := r.admitOwner(ctx, v); err != nil {
			return err
		}
	}
	return r.class.Load().may(v, role)
}

// edit changes the class, and commits before anybody hears of it. The change works on a copy, and is run again if
// the room turns out to be behind the database.
func (r *Room) edit(ctx context.Context, change func(*class) error) error {
	r.editing.Lock()
	defer r.editing.Unlock()
	// A commit cut short by a caller who hangs up would leave it unknown whether the change was made.
	ctx = context.WithoutCancel(ctx)
	for {
		before := r.class.Load()
		c := before.clone()
		err := change(c)
		if err == nil {
			err = c.encode()
		}
		if err == nil && !c.Same(&before.Class) {
			c.Revision, c.ActiveAt = c.Revision+1, now()
			if err = r.school.config.Store.SaveClass(ctx, &before.Class, &c.Class); err == nil {
				r.publish(c)
				return nil
			}
		}
		if unread := r.reload(ctx); unread != nil || r.class.Load() == before {
			if errors.Is(unread, errNoSuchClass) || err == nil {
				return unread
			}
			return err
		}
	}
}

// reload reads the class again if another process has changed it. It waits for no edit, so a locked match may call it.
func (r *Room) reload(ctx context.Context) error {
	revision, err := r.school.config.Store.ClassRevision(ctx, r.id)
	if errors.Is(err, store.ErrNotFound) {
		r.school.forget(r.id)
		return errNoSuchClass
	}
	if err != nil || revision <= r.class.Load().Revision {
		return err
	}
	c, err := r.school.load(ctx, r.id)
	if err == nil {
		r.publish(c)
	}
	return err
}

// publish makes a stored revision the current one, unless a later one has come, and wakes those whom it concerns.
func (r *Room) publish(c *class) {
	r.publishing.Lock()
	defer r.publishing.Unlock()
	before := r.class.Load()
	if c.Revision <= before.Revision {
		return
	}
	if c.terms = c.makeTerms(); reflect.DeepEqual(c.terms, before.terms) {
		c.terms = before.terms
	}
	r.class.Store(c)
	all := c.Settings != before.Settings || c.Language != before.Language || len(c.Students) != len(before.Students) ||
		!slices.Equal(c.Assignments, before.Assignments) || !slices.Equal(c.Activities, before.Activities)
	r.wake(func(student int) bool {
		was, is := before.student(student), c.student(student)
		return all || was == nil || is == nil || *was != *is || c.latest() != nil && c.latest().attemptOf(student) != before.latest().attemptOf(student)
	})
	r.reconcileSoon()
}

// reconcileSoon has the room see soon whether anything is to be done.
func (r *Room) reconcileSoon() {
	select {
	case r.outdated <- struct{}{}:
	default:
	}
}

// run does what nobody is waiting for, until the room closes.
func (r *Room) run() {
	defer r.unfollow()
	select {
	case <-r.school.opened:
	case <-r.life.Done():
		return
	}
	ticks := time.Tick(tickEvery)
	for work := r.reconcile; ; {
		r.school.report("cannot run a class", think.Guard(work))
		select {
		case <-r.outdated:
			work = r.reconcile
		case <-ticks:
			work = r.tick
		case <-r.life.Done():
			return
		}
	}
}

func (r *Room) tick() error {
	if !r.attended() && !r.runsBots() {
		r.school.leave(r)
	}
	if err := r.reload(r.life); err != nil {
		return err
	}
	err := errors.Join(r.takeAttendance(), r.reconcile(), r.rehearse())
	r.wake(func(int) bool { return false }) // who is stuck or offline changes with time alone
	return err
}
