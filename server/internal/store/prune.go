package store

import (
	"context"
	"errors"
	"time"
)

// pruneBatch is how many deals or runs one commit deletes, so that no move waits long behind it.
const pruneBatch = 20

// longGone is the shortest time for which an idle player or teacher is kept. It is well beyond the life of their cookie.
const longGone = 2 * 365 * 24 * time.Hour

// Matches are deleted a deal at a time. Those on one deal lean on each other: a branch links to its parent, and a match
// to the strategies' games that it was compared with. A deal is also kept for a match that is shown beside one of
// its own, and for a run that has opened a game on it.
const dealInUse = `EXISTS (SELECT 1 FROM matches m WHERE m.deal_id = deals.id AND m.class_id IS NULL AND (m.updated_at >= $1
	OR EXISTS (SELECT 1 FROM matches b WHERE b.beside_id <> '' AND b.beside_id = m.id AND b.updated_at >= $1)
	OR m.origin = 'arena' AND EXISTS (SELECT 1 FROM arena_runs r WHERE r.id = m.origin_id)))`

const runIdle = `created_at < $1 AND played_at < $1 AND guest_at < $1`

// Prune deletes the arena runs, and the matches outside classes, that have not changed since a time, and the deals
// that nothing else uses, and players who are long gone, and what teachers left empty as long ago.
// A match is kept for as long as another on its deal is. Several nodes may prune at once.
func (s *Store) Prune(ctx context.Context, before time.Time) error {
	since := before.UnixMilli()
	runs := s.inBatches(ctx, `SELECT id FROM arena_runs WHERE `+runIdle, since, func(w *writing, id string) {
		w.exec(`DELETE FROM arena_runs WHERE id = $2 AND `+runIdle, since, id)
	})
	gone := min(since, time.Now().Add(-longGone).UnixMilli())
	people := errors.Join(s.prunePlayers(ctx, gone), s.pruneBlankPlans(ctx, gone), s.pruneTeachers(ctx, gone))
	return errors.Join(runs, people, s.inBatches(ctx, `SELECT id FROM deals WHERE NOT `+dealInUse+`
		AND (EXISTS (SELECT 1 FROM matches WHERE deal_id = deals.id AND class_id IS NULL)
			OR NOT EXISTS (SELECT 1 FROM matches WHERE deal_id = deals.id))`, since, func(w *writing, id string) {
		w.exec(`DELETE FROM matches WHERE deal_id = $2 AND class_id IS NULL AND updated_at < $1
			AND NOT EXISTS (SELECT 1 FROM deals WHERE id = $2 AND `+dealInUse+`)`, since, id)
		w.dropDeal(id)
	}))
}

// inBatches goes through the ids that a query finds. Drop must test each again, since it may have been used meanwhile.
func (s *Store) inBatches(ctx context.Context, query string, since int64, drop func(w *writing, id string)) error {
	for last := ""; ; {
		ids, err := list(ctx, s.readers, itself[string], query+` AND id > $2 ORDER BY id LIMIT $3`, since, last, pruneBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.commit(ctx, func(w *writing) {
			for _, id := range ids {
				drop(w, id)
			}
		})
		if err != nil {
			return err
		}
		last = ids[len(ids)-1]
	}
}

// dropDeal deletes a deal unless a match was played on it.
func (w *writing) dropDeal(id string) {
	w.exec(`DELETE FROM deals WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM matches WHERE deal_id = $1)`, id)
}
