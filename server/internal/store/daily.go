package store

import (
	"context"
	"strconv"
)

// DailyDeal is what everybody plays on one day.
type DailyDeal struct {
	Day, Game, Params string
	Seed              uint64
}

// Try is a player's one match on a day's deal.
type Try struct {
	Player, Day, MatchID string
	StartedAt            int64
	State                string
	Score                int64
}

// The states of a try.
const (
	TryPlaying = "playing"
	TryScored  = "scored"
	TryGivenUp = "given-up"
	TryLate    = "late"
)

// DailyDeal reads a day's deal.
func (s *Store) DailyDeal(ctx context.Context, day string) (DailyDeal, error) {
	return only(list(ctx, s.readers, func(d *DailyDeal) []any { return []any{&d.Day, &d.Game, &d.Params, &d.Seed} },
		`SELECT day, game, params, seed FROM daily_deals WHERE day = $1`, day))
}

// StartTry stores a deal and a try, unless the day has a deal, or the player a try, already.
func (s *Store) StartTry(ctx context.Context, d DailyDeal, t Try) error {
	return s.write(ctx, func(w *writing) {
		w.exec(`INSERT INTO daily_deals (day, game, params, seed) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			d.Day, d.Game, d.Params, strconv.FormatUint(d.Seed, 10))
		w.touchPlayer(t.Player)
		w.exec(`INSERT INTO daily_tries (player, day, match_id, started_at, state, score) VALUES ($1, $2, $3, $4, $5, 0)
			ON CONFLICT DO NOTHING`, t.Player, t.Day, t.MatchID, t.StartedAt, TryPlaying)
	})
}

// EndTries stores how some tries ended.
func (s *Store) EndTries(ctx context.Context, tries []Try) error {
	return s.write(ctx, func(w *writing) {
		for _, t := range tries {
			w.exec(`UPDATE daily_tries SET state = $3, score = $4 WHERE player = $1 AND day = $2 AND match_id = $5`,
				t.Player, t.Day, t.State, t.Score, t.MatchID)
		}
	})
}

func (s *Store) tries(ctx context.Context, rest string, args ...any) ([]Try, error) {
	return list(ctx, s.readers, func(t *Try) []any { return []any{&t.Player, &t.Day, &t.MatchID, &t.StartedAt, &t.State, &t.Score} },
		`SELECT player, day, match_id, started_at, state, score FROM daily_tries `+rest, args...)
}

// Tries lists a player's tries, the latest first.
func (s *Store) Tries(ctx context.Context, player string) ([]Try, error) {
	return s.tries(ctx, `WHERE player = $1 ORDER BY day DESC`, player)
}

// EndedTries lists the tries that are stored as playing although their matches have ended: a player's own first, and
// then anybody's on a day.
func (s *Store) EndedTries(ctx context.Context, player, day string, limit int) ([]Try, error) {
	return s.tries(ctx, `WHERE (player = $1 OR day = $2) AND state = 'playing'
		AND EXISTS (SELECT 1 FROM matches WHERE id = match_id AND ending <> '') ORDER BY player = $1 DESC LIMIT $3`, player, day, limit)
}

// Ranking says how many have a score on a day, and how many of those scores are above a given one.
type Ranking struct{ Players, Above int }

// Rank sets a score among a day's.
func (s *Store) Rank(ctx context.Context, day string, score int64) (Ranking, error) {
	return only(list(ctx, s.readers, func(r *Ranking) []any { return []any{&r.Players, &r.Above} },
		`SELECT COUNT(*), COUNT(CASE WHEN score > $2 THEN 1 END) FROM daily_tries WHERE day = $1 AND state = 'scored'`, day, score))
}
