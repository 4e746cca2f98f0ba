package classroom

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

const (
	// DefaultLife is how long a class is kept after its last use, unless a [Config] says otherwise. A school year fits.
	DefaultLife = 400 * 24 * time.Hour
	// notice is how long a teacher is then shown the date on which the class will be deleted.
	notice = 30 * 24 * time.Hour
)

// Life is how long an idle class is kept, at the least.
func (s *School) Life() time.Duration { return cmp.Or(s.config.Life, DefaultLife) }

// Listing is one of a teacher's classes.
type Listing struct {
	Code, Name string
	Students   int
	Shared     bool // somebody else teaches it too
	UsedAt     time.Time
	GoesAt     time.Time // when it will be deleted unless it is used; zero while that is far off
}

// Classes lists the classes that a viewer teaches, the last used first.
func (s *School) Classes(ctx context.Context, v match.Viewer) (all []Listing, err error) {
	classes, err := s.config.Store.ClassesOf(ctx, v.Key())
	for _, class := range classes {
		all = append(all, Listing{class.Code, class.Name, class.Students, class.Shared, time.UnixMilli(class.ActiveAt), s.goesAt(class.ClassUse)})
	}
	return all, err
}

// goesAt is when a class is to be deleted, or zero if no date is near. A life that the host has chosen has no notice
// added to it. A notice that ran out before this server started does not count, since its teacher may have had no
// server to see it on.
func (s *School) goesAt(class store.ClassUse) time.Time {
	if life := s.config.Life; life > 0 {
		if end := time.UnixMilli(class.ActiveAt).Add(life); time.Until(end) <= min(notice, life/2) {
			return end
		}
	} else if end := time.UnixMilli(class.NoticedAt).Add(notice); class.NoticedAt > class.ActiveAt && end.After(s.started) {
		return end
	}
	return time.Time{}
}

// sweepIdle gives notice to the classes that have been idle for their whole life, and deletes those whose date has come.
func (s *School) sweepIdle() error {
	idle, err := s.config.Store.IdleClasses(s.life, now()-s.Life().Milliseconds())
	faults := []error{err}
	for _, class := range idle {
		lastUsed := time.UnixMilli(class.ActiveAt)
		switch end := s.goesAt(class); {
		case end.IsZero():
			if err = s.config.Store.NoticeIdle(s.life, class, now()); err == nil {
				// The code would let a reader of the log join the class.
				s.config.Log.Info("an idle class will be deleted unless it is used", "class", class.ID, "last_used", lastUsed, "on", time.Now().Add(notice))
			} else if !errors.Is(err, store.ErrConflict) {
				faults = append(faults, err)
			}
		case time.Until(end) <= 0:
			if err = s.delete(s.life, class.ID); err == nil {
				s.config.Log.Info("deleted an idle class", "class", class.ID, "code", class.Code, "last_used", lastUsed)
			}
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}
