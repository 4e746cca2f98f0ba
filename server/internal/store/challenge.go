package store

import "context"

// AddChallenge notes the match that a challenge is to. Doing so again changes nothing.
func (s *Store) AddChallenge(ctx context.Context, id, matchID string) error {
	return s.write(ctx, func(w *writing) {
		w.exec(`INSERT INTO challenges (id, match_id) SELECT $1, id FROM matches WHERE id = $2 ON CONFLICT DO NOTHING`, id, matchID)
	})
}

// Challenge is the id of the match that a challenge is to.
func (s *Store) Challenge(ctx context.Context, id string) (string, error) {
	return only(list(ctx, s.readers, itself[string], `SELECT match_id FROM challenges WHERE id = $1`, id))
}

// Answer is the id of the first match in which a player took up a challenge.
func (s *Store) Answer(ctx context.Context, challenge, player string) (string, error) {
	return only(list(ctx, s.readers, itself[string], `
		SELECT id FROM matches WHERE origin = 'challenge' AND origin_id = $1 AND owner = $2 ORDER BY created_at, id LIMIT 1`, challenge, player))
}

// Answered is a challenge that others have played to the end.
type Answered struct {
	ID, Game string
	Answers  int
}

// AnsweredSince is the player's challenge that was answered last, unless that was before a time.
func (s *Store) AnsweredSince(ctx context.Context, player string, since int64) (Answered, error) {
	return only(list(ctx, s.readers, func(a *Answered) []any { return []any{&a.ID, &a.Game, &a.Answers} }, `
		SELECT c.id, answer.game, COUNT(*) FROM seats
			JOIN challenges c ON c.match_id = seats.match_id
			JOIN matches answer ON answer.origin = 'challenge' AND answer.origin_id = c.id
			JOIN deals d ON d.id = answer.deal_id
		WHERE holder = $1 AND d.opened
		GROUP BY c.id, answer.game HAVING MAX(answer.updated_at) >= $2 ORDER BY MAX(answer.updated_at) DESC LIMIT 1`, player, since))
}

// Answers lists the matches in which a challenge was taken up, the latest first.
func (s *Store) Answers(ctx context.Context, challenge string, limit int) ([]string, error) {
	return list(ctx, s.readers, itself[string], `
		SELECT id FROM matches WHERE origin = 'challenge' AND origin_id = $1 ORDER BY created_at DESC, id LIMIT $2`, challenge, limit)
}
