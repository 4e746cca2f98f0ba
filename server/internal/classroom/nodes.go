package classroom

import (
	"context"

	"tiltyard/server/internal/store"
)

// followNodes brings the rooms up to date as soon as another node has changed their classes. A room's own tick makes up for
// news that is lost.
func (s *School) followNodes(news *store.News) {
	for {
		select {
		case <-news.Ready:
		case <-s.life.Done():
			return
		}
		for _, id := range news.Take() {
			s.mu.Lock()
			r := s.rooms[id]
			s.mu.Unlock()
			if r != nil {
				s.report("cannot follow another node's class", r.reload(s.life))
			}
		}
	}
}

// catchUp makes sure that a request sees all that other nodes have acknowledged, in the class and in its matches.
func (r *Room) catchUp(ctx context.Context) error {
	if !r.school.config.Store.Shared() {
		return nil
	}
	if err := r.reload(ctx); err != nil {
		return err
	}
	if at := r.current(); at.live != nil {
		var ids []string
		for _, m := range at.live.allMatches() {
			ids = append(ids, m.ID())
		}
		if err := r.school.host.CatchUp(ctx, ids); err != nil {
			return err
		}
	}
	// A round that cannot be reconciled must not keep its teacher from ending it, or from deleting the class.
	r.school.report("cannot run a class", r.reconcile())
	return nil
}
