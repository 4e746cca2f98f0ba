package store

import "context"

// ArenaBlock holds the results of seeds in a row.
type ArenaBlock struct {
	Place  int
	Scores string
	Notes  string
	Times  string
}

// ArenaGame is what is kept of one game beside its scores.
type ArenaGame struct {
	Place     int
	Lineup    int
	Moves     string
	MoveNotes string
	MatchID   string
}

// ArenaProgress takes a run some seeds further. With no seeds it is only a sign of life.
type ArenaProgress struct {
	Run       string
	Guest     bool // the guest reports it; otherwise the job with Lease does, or the command
	Lease     int
	Seeds     int
	Block     ArenaBlock
	Games     []ArenaGame
	ThoughtMS int64
	Now       int64
}

// AdvanceArenaRun stores results. It returns ErrConflict unless they are the very next ones of a run that wants them,
// so no seed is stored twice, however many jobs play it.
func (s *Store) AdvanceArenaRun(ctx context.Context, p ArenaProgress) error {
	return s.changeArenaRun(ctx, p.Run, func(w *writing) {
		if p.Guest {
			w.claim(`UPDATE arena_runs SET reported = reported + $3, guest_at = $4
				WHERE id = $1 AND reported = $2 AND reported < goal AND NOT ended`, p.Run, p.Block.Place, p.Seeds, p.Now)
		} else {
			w.claim(`UPDATE arena_runs SET played = played + $3, played_at = $4, thought_ms = thought_ms + $5
				WHERE id = $1 AND played = $2 AND lease = $6 AND NOT ended`, p.Run, p.Block.Place, p.Seeds, p.Now, p.ThoughtMS, p.Lease)
		}
		if p.Seeds > 0 {
			w.exec(`INSERT INTO arena_blocks (run_id, guest, place, scores, notes, times) VALUES ($1, $2, $3, $4, $5, $6)`,
				p.Run, p.Guest, p.Block.Place, p.Block.Scores, p.Block.Notes, p.Block.Times)
		}
		for _, g := range p.Games {
			w.exec(`INSERT INTO arena_games (run_id, place, lineup, moves, move_notes, match_id) VALUES ($1, $2, $3, $4, $5, '')`,
				p.Run, g.Place, g.Lineup, g.Moves, g.MoveNotes)
		}
	})
}

// ArenaBlocks reads a few blocks in order, from the one that holds the seed at a place.
func (s *Store) ArenaBlocks(ctx context.Context, run string, guest bool, place, limit int) ([]ArenaBlock, error) {
	return list(ctx, s.readers, func(b *ArenaBlock) []any { return []any{&b.Place, &b.Scores, &b.Notes, &b.Times} }, `
		SELECT place, scores, notes, times FROM arena_blocks
		WHERE run_id = $1 AND guest = $2
			AND place >= (SELECT MAX(place) FROM arena_blocks WHERE run_id = $1 AND guest = $2 AND place <= $3)
		ORDER BY place LIMIT $4`, run, guest, place, limit)
}

// ArenaGame reads what is kept of a game. For most there is nothing, which is ErrNotFound.
func (s *Store) ArenaGame(ctx context.Context, run string, place, lineup int) (ArenaGame, error) {
	return only(list(ctx, s.readers, func(g *ArenaGame) []any { return []any{&g.Place, &g.Lineup, &g.Moves, &g.MoveNotes, &g.MatchID} },
		`SELECT place, lineup, moves, move_notes, match_id FROM arena_games WHERE run_id = $1 AND place = $2 AND lineup = $3`, run, place, lineup))
}

// OpenArenaGame notes the match that shows a game, and returns it, or the one that was noted first.
func (s *Store) OpenArenaGame(ctx context.Context, run string, place, lineup int, matchID string) (string, error) {
	return only(list(ctx, s.writer, itself[string], `
		INSERT INTO arena_games (run_id, place, lineup, moves, match_id) VALUES ($1, $2, $3, '', $4)
		ON CONFLICT (run_id, place, lineup) DO UPDATE SET match_id = COALESCE(NULLIF(arena_games.match_id, ''), $4)
		RETURNING match_id`, run, place, lineup, matchID))
}
