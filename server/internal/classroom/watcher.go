package classroom

import (
	"context"

	"tiltyard/server/internal/match"
)

// Watcher is one open page. It is woken whenever its view may have changed, and reads the view when it is ready to,
// so a slow page skips views and holds nobody up.
type Watcher struct {
	Changed <-chan struct{}
	Closed  <-chan struct{} // the class has been deleted, or the server is stopping
	changed chan struct{}
	room    *Room
	student int // 0 for a teacher or a projector
}

// Watch starts a watcher, which the caller must close. A student counts as present while they have one.
func (r *Room) Watch(ctx context.Context, v match.Viewer, role Role) (*Watcher, error) {
	if err := r.May(ctx, v, role); err != nil {
		return nil, err
	}
	changed := make(chan struct{}, 1)
	changed <- struct{}{}
	w := &Watcher{Changed: changed, Closed: r.life.Done(), changed: changed, room: r}
	if s := r.class.Load().seatOf(v); s != nil && role == StudentRole {
		w.student = s.ID
	}
	r.mu.Lock()
	r.watchers[w] = struct{}{}
	r.mu.Unlock()
	w.Heard()
	return w, nil
}

// Heard notes a sign of life from the page. A locked phone keeps its socket, but falls silent.
func (w *Watcher) Heard() { w.room.hear(w.student, silentWait) }

// Wake has the page read its view again.
func (w *Watcher) Wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// Close ends the watcher.
func (w *Watcher) Close() {
	w.room.mu.Lock()
	delete(w.room.watchers, w)
	w.room.mu.Unlock()
	w.room.hear(w.student, reloadWait)
}

// wake wakes teachers and projectors, and the students whom a change concerns.
func (r *Room) wake(concerns func(student int) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for w := range r.watchers {
		if w.student == 0 || concerns(w.student) {
			w.Wake()
		}
	}
}

func everybody(int) bool { return true }
