package store

import "context"

// Medal is an opponent that a player has beaten.
type Medal struct {
	Game, Opponent string
	MatchID        string // "" once the match has been deleted
}

// Best is a player's highest score on a preset.
type Best struct {
	Game, Preset string
	Score        int64
	MatchID      string // "" once the match has been deleted
}

// Medals lists a player's medals.
func (s *Store) Medals(ctx context.Context, player string) ([]Medal, error) {
	return list(ctx, s.readers, func(m *Medal) []any { return []any{&m.Game, &m.Opponent, &m.MatchID} }, `
		SELECT won.game, opponent, COALESCE(m.id, '') FROM medals won LEFT JOIN matches m ON m.id = match_id WHERE player = $1`, player)
}

// Bests lists a player's best scores.
func (s *Store) Bests(ctx context.Context, player string) ([]Best, error) {
	return list(ctx, s.readers, func(b *Best) []any { return []any{&b.Game, &b.Preset, &b.Score, &b.MatchID} }, `
		SELECT best.game, preset, score, COALESCE(m.id, '') FROM best_scores best LEFT JOIN matches m ON m.id = match_id WHERE player = $1`, player)
}

// Uncounted lists a player's finished matches that [Store.Count] has not been given, the oldest first. It leaves out
// many that cannot count.
func (s *Store) Uncounted(ctx context.Context, player string, limit int) ([]string, error) {
	return list(ctx, s.readers, itself[string], `
		SELECT id FROM matches
		WHERE id IN (SELECT match_id FROM seats WHERE holder = $1 AND NOT counted)
			AND ending = 'finished' AND NOT known_deal AND NOT undone AND class_id IS NULL
		ORDER BY updated_at, id LIMIT $2`, player, limit)
}

const keepHigher = `ON CONFLICT (player, game, preset) DO UPDATE SET score = excluded.score, match_id = excluded.match_id
	WHERE excluded.score > best_scores.score`

// Count stores what some matches have won a player. A medal stays with the first match that won it.
func (s *Store) Count(ctx context.Context, player string, matchIDs []string, medals []Medal, scores []Best) error {
	return s.write(ctx, func(w *writing) {
		w.touchPlayer(player)
		for _, id := range matchIDs {
			// It is a conflict if the seat is no longer theirs: nothing may be stored for a player who has just been deleted.
			w.claim(`UPDATE seats SET counted = TRUE WHERE match_id = $1 AND holder = $2`, id, player)
		}
		for _, m := range medals {
			w.exec(`INSERT INTO medals (player, game, opponent, match_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
				player, m.Game, m.Opponent, m.MatchID)
		}
		for _, b := range scores {
			w.exec(`INSERT INTO best_scores (player, game, preset, score, match_id) VALUES ($1, $2, $3, $4, $5) `+keepHigher,
				player, b.Game, b.Preset, b.Score, b.MatchID)
		}
	})
}
