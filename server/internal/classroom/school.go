// Package classroom runs classes: who is in them, the rounds that a teacher paces, and their grades.
//
// A teacher is a private key, and owns classes. A class has a roster of students. An activity is a kind with its settings,
// and a plan is a list of them. An assignment gives a class its own copy of activities: a round is an assignment of one,
// at the teacher's pace, and homework is one that each student does alone until a date. An attempt is one student's work on
// one activity. activity.go says what a kind must do.
//
// The database holds the truth, and a class changes only from one revision to the next. Whatever follows from a change,
// such as making a round's matches or playing a vote, is worked out from the stored state and can be done twice without
// harm. That is what lets a class go on after a crash, and be served by several processes at once.
package classroom

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

const sweepEvery = 2 * time.Second

// Config is what a School needs.
type Config struct {
	Store *store.Store
	Pool  *think.Pool
	Games []*games.Game
	Pace  func(*games.Game) time.Duration // how long a strategy waits before it answers a student; nil for not at all
	Life  time.Duration                   // how long an idle class is kept; 0 for [DefaultLife] and then a notice
	Log   *slog.Logger
}

// School holds the classes that are in use.
type School struct {
	config  Config
	course  []*lesson.Lesson
	plans   []Plan // the lessons'
	library *plan.Library
	node    string
	started time.Time
	runWait time.Duration // deadRunAfter, except in tests
	guesses guessLimits
	life    context.Context
	stop    context.CancelFunc
	host    *match.Host
	opened  chan struct{} // closed once there is a host

	mu      sync.Mutex
	rooms   map[string]*Room // by the class's id
	working sync.WaitGroup
}

// New makes a school, which can be a host's [match.TermsSource] at once. All else waits for [School.Open].
func New(config Config) (*School, error) {
	course, err := lesson.Course(config.Games)
	if err != nil {
		return nil, err
	}
	s := &School{
		config: config, course: course, node: match.NewID(), started: time.Now(), guesses: newGuessLimits(), opened: make(chan struct{}),
		rooms: map[string]*Room{}, runWait: deadRunAfter, library: plan.NewLibrary(config.Store, config.Games, course),
	}
	for _, l := range course {
		s.plans = append(s.plans, lessonPlan(l))
	}
	s.life, s.stop = context.WithCancel(context.Background())
	return s, nil
}

// Open starts the school's own work: timers that have run out, also while no process was running, and idle classes.
func (s *School) Open(host *match.Host) {
	s.host = host
	close(s.opened)
	news := s.config.Store.Listen(store.Classes)
	s.background(func() { s.followNodes(news) })
	s.background(func() {
		for ticks := time.Tick(sweepEvery); s.life.Err() == nil; {
			s.report("cannot look after the classes", s.sweep())
			select {
			case <-ticks:
			case <-s.life.Done():
			}
		}
	})
}

// Close waits for the rooms to stop. It comes before the host's.
func (s *School) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.working.Wait()
}

func (s *School) background(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() == nil {
		s.working.Go(work)
	}
}

// report logs a fault in work that nobody waits for. A refusal there means that somebody else got in first.
func (s *School) report(what string, err error) {
	if _, refused := refusal.As(err); err != nil && !refused && !errors.Is(err, context.Canceled) && s.life.Err() == nil {
		s.config.Log.Error(what, "error", err)
	}
}

func (s *School) sweep() error {
	due, errDue := s.config.Store.DueClasses(s.life, now())
	faults := []error{errDue}
	for _, id := range due {
		r, err := s.room(s.life, id)
		if err == nil {
			err = r.reload(s.life)
			r.reconcileSoon()
		}
		faults = append(faults, err)
	}
	return errors.Join(append(faults, s.sweepIdle())...)
}

var errNoSuchClass = refusal.New(refusal.NotFound, messages.Get("code.missing"))

// room finds a class's room, and opens it if need be.
func (s *School) room(ctx context.Context, id string) (*Room, error) {
	s.mu.Lock()
	r := s.rooms[id]
	if r != nil {
		r.used = time.Now()
	}
	s.mu.Unlock()
	if r != nil {
		return r, nil
	}
	c, err := s.load(ctx, id)
	if err != nil {
		return nil, err
	}
	r = newRoom(s, c)
	if s.config.Store.Shared() { // or a turn in lockstep could close on those who are at another node
		err = r.hearOthers()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err = cmp.Or(err, s.life.Err()); err != nil || s.rooms[id] != nil {
		r.close()
		return s.rooms[id], err
	}
	s.rooms[id] = r
	s.working.Go(r.run)
	return r, nil
}

func (s *School) load(ctx context.Context, id string) (*class, error) {
	record, err := s.config.Store.LoadClass(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoSuchClass
	}
	if err != nil {
		return nil, err
	}
	return decode(record)
}

// Terms makes a School a [match.TermsSource].
func (s *School) Terms(ctx context.Context, classID string) (*match.Terms, error) {
	r, err := s.room(ctx, classID)
	if err == nil && s.config.Store.Shared() {
		err = r.reload(ctx) // a pause on one node holds at once on all
	}
	if errors.Is(err, errNoSuchClass) {
		return nil, store.ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return r.class.Load().terms, nil
}

func (s *School) delete(ctx context.Context, id string) error {
	if err := s.config.Store.DeleteClass(ctx, id); err != nil {
		return err
	}
	s.forget(id)
	return nil
}

// forget closes the room of a class that has been deleted.
func (s *School) forget(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[id]; r != nil {
		delete(s.rooms, id)
		r.close()
	}
}

// leave takes a room out of memory unless it has lately been asked for.
func (s *School) leave(r *Room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(r.used) > idleLife && s.rooms[r.id] == r {
		delete(s.rooms, r.id)
		r.close()
	}
}
