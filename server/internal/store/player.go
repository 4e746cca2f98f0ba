package store

import (
	"context"
	"time"
)

// Item is one thing that a player has saved.
type Item struct {
	Name     string
	Value    string
	Revision int // 0 for one that is not stored
}

// ItemSize is what the limits need to know of an item.
type ItemSize struct {
	Name string
	Size int
}

// Saved lists a player's items whose names start with a prefix.
func (s *Store) Saved(ctx context.Context, player, prefix string) ([]Item, error) {
	return list(ctx, s.readers, func(i *Item) []any { return []any{&i.Name, &i.Value, &i.Revision} },
		`SELECT name, value, revision FROM saved WHERE player = $1 AND `+namedFrom+` ORDER BY name`, player, prefix)
}

const namedFrom = `SUBSTR(name, 1, LENGTH(CAST($2 AS TEXT))) = $2`

// SavedSizes lists all of a player's items without their values.
func (s *Store) SavedSizes(ctx context.Context, player string) ([]ItemSize, error) {
	return list(ctx, s.readers, func(i *ItemSize) []any { return []any{&i.Name, &i.Size} },
		`SELECT name, size FROM saved WHERE player = $1 ORDER BY name`, player)
}

// SaveItems stores all the items or none. It returns ErrConflict unless each follows the revision that is stored.
func (s *Store) SaveItems(ctx context.Context, player string, items []Item) error {
	return s.write(ctx, func(w *writing) {
		w.touchPlayer(player)
		w.saveItems(player, items)
	})
}

func (w *writing) saveItems(player string, items []Item) {
	for _, item := range items {
		w.claim(`INSERT INTO saved (player, name, value, size, revision) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (player, name) DO UPDATE SET value = $3, size = $4, revision = $5 WHERE saved.revision + 1 = $5`,
			player, item.Name, item.Value, len(item.Value), item.Revision)
	}
}

// DeleteSaved deletes a player's items whose names start with a prefix.
func (s *Store) DeleteSaved(ctx context.Context, player, prefix string) error {
	return s.write(ctx, func(w *writing) { w.exec(`DELETE FROM saved WHERE player = $1 AND `+namedFrom, player, prefix) })
}

// touchPlayer comes before anything else is stored for a player.
func (w *writing) touchPlayer(id string) {
	w.exec(`INSERT INTO players (id, linked, active_at) VALUES ($1, FALSE, $2) ON CONFLICT (id) DO UPDATE SET active_at = $2`,
		id, time.Now().UnixMilli())
}

// Linked reports whether a player's key is that of a private link.
func (s *Store) Linked(ctx context.Context, player string) (bool, error) {
	return only(list(ctx, s.readers, itself[bool], `SELECT EXISTS (SELECT 1 FROM players WHERE id = $1 AND linked)`, player))
}

// matchesOf picks the matches outside classes that the player $1 set up or has a seat in.
const matchesOf = `class_id IS NULL AND id IN (SELECT match_id FROM seats WHERE holder = $1 UNION SELECT id FROM matches WHERE owner = $1)`

// MovePlayer gives all that one player has to another, who is linked from then on. Items are what their saved work
// merges into. It returns the matches that it has changed.
func (s *Store) MovePlayer(ctx context.Context, from, to string, items []Item) ([]string, error) {
	return s.endPlayer(ctx, from, to, func(w *writing) {
		w.touchPlayer(to)
		w.exec(`UPDATE players SET linked = TRUE WHERE id = $1`, to)
		w.saveItems(to, items)
		w.exec(`INSERT INTO medals (player, game, opponent, match_id)
			SELECT $2, game, opponent, match_id FROM medals WHERE player = $1 ON CONFLICT DO NOTHING`, from, to)
		w.exec(`INSERT INTO best_scores (player, game, preset, score, match_id)
			SELECT $2, game, preset, score, match_id FROM best_scores WHERE player = $1 `+keepHigher, from, to)
		// Of two tries on one day the first counts, since the second may have been made knowing the deal.
		w.exec(`INSERT INTO daily_tries (player, day, match_id, started_at, state, score)
			SELECT $2, day, match_id, started_at, state, score FROM daily_tries WHERE player = $1
			ON CONFLICT (player, day) DO UPDATE
			SET match_id = excluded.match_id, started_at = excluded.started_at, state = excluded.state, score = excluded.score
			WHERE excluded.started_at < daily_tries.started_at`, from, to)
	})
}

// forgotten holds the seats of a deleted player. It is no token's hash.
const forgotten = "forgotten"

// DeletePlayer deletes all that a player has outside classes. A match that is also another person's stays, and so do
// the strategies' games, with nothing of the player's on them. It returns the matches that it has changed or deleted.
func (s *Store) DeletePlayer(ctx context.Context, player string) ([]string, error) {
	return s.endPlayer(ctx, player, forgotten, func(w *writing) {
		w.exec(`DELETE FROM matches WHERE `+matchesOf+` AND origin NOT IN ('exhibition', 'arena')
			AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND holder NOT IN ('', $1, $2))`, player, forgotten)
	})
}

// endPlayer deletes a player after some other statements, and leaves their matches to an heir.
func (s *Store) endPlayer(ctx context.Context, player, heir string, first func(*writing)) ([]string, error) {
	if player == "" { // which is the holder of every empty seat
		return nil, ErrNotFound
	}
	ids, err := list(ctx, s.readers, itself[string], `SELECT id FROM matches WHERE `+matchesOf, player)
	if err != nil {
		return nil, err
	}
	return ids, s.write(ctx, func(w *writing) {
		first(w)
		w.exec(`UPDATE matches SET revision = revision + 1, owner = CASE owner WHEN $1 THEN $2 ELSE owner END WHERE `+matchesOf, player, heir)
		w.exec(`UPDATE seats SET holder = $2 WHERE holder = $1`, player, heir)
		w.exec(`DELETE FROM players WHERE id = $1`, player)
	})
}

// prunePlayers deletes the players who have stored nothing since a time.
func (s *Store) prunePlayers(ctx context.Context, since int64) error {
	return s.inBatches(ctx, `SELECT id FROM players WHERE active_at < $1`, since, func(w *writing, id string) {
		w.exec(`DELETE FROM players WHERE id = $2 AND active_at < $1`, since, id)
	})
}
