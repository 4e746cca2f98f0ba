package store

import (
	"context"
	"database/sql"
	"errors"
)

// Load reads a whole match.
func (s *Store) Load(ctx context.Context, id string) (Match, error) { return s.LoadFrom(ctx, id, 0) }

// LoadFrom reads a match without the moves before a ply.
func (s *Store) LoadFrom(ctx context.Context, id string, ply int) (m Match, err error) {
	err = transact(ctx, s.readers, func(tx *sql.Tx) error {
		m, err = only(list(ctx, tx, func(m *Match) []any {
			return []any{
				&m.ID, &m.Game, &m.Rules, &m.Params, &m.Deal.ID, &m.Deal.Seed, &m.Deal.Input, &m.Deal.Opened,
				&m.Origin.Kind, &m.Origin.ID, &m.Origin.Ply, &m.KnownDeal, &m.Undone, &m.Rival, &m.PaceMS, &m.Owner,
				&m.CreatedAt, &m.Revision, &m.UpdatedAt, &m.AwaitsBot, &m.Ending, &m.Resigner, &m.NextID, &m.Listed, &m.BesideID,
				&m.ClassID, &m.Round, &m.Fault, &m.LastNote,
			}
		}, `SELECT m.id, game, rules, params, deal_id, seed, input, opened,
				origin, origin_id, origin_ply, known_deal, undone, rival, pace_ms, owner,
				created_at, revision, updated_at, awaits_bot, ending, resigner, next_id, listed, beside_id,
				COALESCE(class_id, ''), round, fault, last_note
			FROM matches m JOIN deals d ON d.id = deal_id WHERE m.id = $1`, id))
		if err != nil {
			return err
		}
		m.Seats, err = list(ctx, tx, func(s *Seat) []any {
			return []any{&s.Strategy, &s.Holder, &s.Invitation, &s.StandIn, &s.StandInUntil, &s.Help}
		}, `SELECT strategy, holder, invitation, stand_in, stand_in_until, help FROM seats WHERE match_id = $1 ORDER BY seat`, id)
		if err != nil {
			return err
		}
		m.Moves, err = list(ctx, tx, func(m *Move) []any {
			return []any{&m.Text, &m.Actor, &m.Strategy, &m.Help, &m.Reasons, &m.Note}
		}, `SELECT move, actor, strategy, help, reasons, note FROM moves WHERE match_id = $1 AND ply >= $2 ORDER BY ply`, id, ply)
		return err
	})
	return m, err
}

// Revision is a match's current revision.
func (s *Store) Revision(ctx context.Context, id string) (int, error) {
	return only(list(ctx, s.readers, itself[int], `SELECT revision FROM matches WHERE id = $1`, id))
}

// Exhibition is the id of the strategies' game that is stored under a key on a deal. Failing that, anyOpen lets it be
// the first such game on any deal that has been opened.
func (s *Store) Exhibition(ctx context.Context, dealID, key string, anyOpen bool) (string, error) {
	const own = `SELECT id FROM matches WHERE origin = 'exhibition' AND deal_id = $1 AND origin_id = $2`
	id, err := only(list(ctx, s.readers, itself[string], own, dealID, key))
	if !anyOpen || !errors.Is(err, ErrNotFound) {
		return id, err
	}
	return only(list(ctx, s.readers, itself[string], `
		SELECT m.id FROM matches m JOIN deals d ON d.id = deal_id
		WHERE origin = 'exhibition' AND origin_id = $1 AND opened
		ORDER BY created_at, m.id LIMIT 1`, key))
}

// AwaitingBots lists the matches in which a strategy is to move.
func (s *Store) AwaitingBots(ctx context.Context) ([]string, error) {
	return list(ctx, s.readers, itself[string], `SELECT id FROM matches WHERE awaits_bot`)
}

// HasDeal reports whether a deal is stored, with matches on it or without.
func (s *Store) HasDeal(ctx context.Context, id string) (bool, error) {
	return only(list(ctx, s.readers, itself[bool], `SELECT EXISTS (SELECT 1 FROM deals WHERE id = $1)`, id))
}

// Recent lists the ended or the unfinished matches that somebody set up or has a seat in, leaving out abandoned ones
// and shows that were left halfway. Those that wait for another person too come first, and otherwise the latest.
func (s *Store) Recent(ctx context.Context, holder string, ended bool, limit, offset int) ([]string, error) {
	return list(ctx, s.readers, itself[string], `
		SELECT id FROM matches
		WHERE id IN (SELECT match_id FROM seats WHERE holder = $1 UNION SELECT id FROM matches WHERE owner = $1)
			AND (ending <> '') = $2 AND ending <> 'abandoned' AND origin <> 'exhibition' AND (ending <> '' OR origin <> 'watch')
		ORDER BY ending = '' AND EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND strategy = '' AND holder <> $1) DESC,
			updated_at DESC, id
		LIMIT $3 OFFSET $4`, holder, ended, limit, offset)
}

// Listing picks out some of the matches that were made public.
type Listing struct {
	Game          string // "" for all
	Ended         bool
	Since         int64 // the earliest time of a match's last change
	Limit, Offset int
}

// Listed lists public matches, those that changed last first, leaving out abandoned ones.
func (s *Store) Listed(ctx context.Context, l Listing) ([]string, error) {
	game := `game = $2` // an OR would keep either index from being used
	if l.Game == "" {
		game = `$2 = ''`
	}
	return list(ctx, s.readers, itself[string], `
		SELECT id FROM matches
		WHERE listed AND updated_at >= $1 AND `+game+` AND (ending <> '') = $3 AND ending <> 'abandoned'
		ORDER BY updated_at DESC, id LIMIT $4 OFFSET $5`, l.Since, l.Game, l.Ended, l.Limit, l.Offset)
}
