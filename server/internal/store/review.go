package store

import "context"

// Review is what was kept of a match's review.
func (s *Store) Review(ctx context.Context, matchID string) (string, error) {
	return only(list(ctx, s.readers, itself[string], `SELECT review FROM reviews WHERE match_id = $1`, matchID))
}

// KeepReview stores a match's review, unless the match has gone.
func (s *Store) KeepReview(ctx context.Context, matchID, review string) error {
	return s.commit(ctx, func(w *writing) {
		w.exec(`INSERT INTO reviews (match_id, review) SELECT id, $2 FROM matches WHERE id = $1
			ON CONFLICT (match_id) DO UPDATE SET review = $2`, matchID, review)
	})
}
