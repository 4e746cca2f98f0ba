package store

import (
	"cmp"
	"context"
	"database/sql"
	"strconv"
)

// Change takes a match from one revision to the next. Moves are only ever added.
type Change struct {
	Before *Match // nil for a new match
	After  *Match
}

type statement struct {
	query string
	args  []any
	claim bool
}

// check judges a statement by the rows that it changed.
func (s statement) check(rows int64) error {
	if s.claim && rows == 0 {
		return ErrConflict
	}
	return nil
}

// writing runs statements until one fails. Without a transaction it only holds them.
type writing struct {
	ctx  context.Context
	tx   *sql.Tx
	err  error
	held []statement
	// prepared gives a query in its prepared form, if it has one. It may be nil.
	prepared func(query string) *sql.Stmt
}

func (w *writing) exec(query string, args ...any) { w.add(statement{query, args, false}) }

// claim runs a statement that changes no row if somebody else got there first.
func (w *writing) claim(query string, args ...any) { w.add(statement{query, args, true}) }

func (w *writing) add(s statement) {
	if w.tx == nil {
		w.held = append(w.held, s)
		return
	}
	if w.err != nil {
		return
	}
	var result sql.Result
	var rows int64
	if result, w.err = w.run(s); w.err == nil {
		rows, w.err = result.RowsAffected()
	}
	w.err = cmp.Or(w.err, s.check(rows))
}

func (w *writing) run(s statement) (sql.Result, error) {
	if w.prepared != nil {
		if prepared := w.prepared(s.query); prepared != nil {
			return prepared.ExecContext(w.ctx, s.args...)
		}
	}
	return w.tx.ExecContext(w.ctx, s.query, s.args...)
}

func (w *writing) change(c Change) {
	before, m := c.Before, c.After
	switch {
	case before == nil:
		before = &Match{Deal: m.Deal}
		w.insert(m)
	case m.AwaitsBot == before.AwaitsBot && m.Ending == before.Ending && m.Resigner == before.Resigner &&
		m.NextID == before.NextID && m.Listed == before.Listed: // as after most moves
		w.claim(`UPDATE matches SET revision = $3, updated_at = $4 WHERE id = $1 AND revision = $2`,
			m.ID, before.Revision, m.Revision, m.UpdatedAt)
	default:
		w.claim(`UPDATE matches SET revision = $3, updated_at = $4, awaits_bot = $5, ending = $6, resigner = $7, next_id = $8,
				listed = $9, fault = $10, last_note = $11
			WHERE id = $1 AND revision = $2`,
			m.ID, before.Revision, m.Revision, m.UpdatedAt, m.AwaitsBot, m.Ending, m.Resigner, m.NextID, m.Listed, m.Fault, m.LastNote)
	}
	if m.Deal.Opened && !before.Deal.Opened {
		w.exec(`UPDATE deals SET opened = TRUE WHERE id = $1`, m.Deal.ID)
	}
	for i, seat := range m.Seats {
		if i >= len(before.Seats) || seat != before.Seats[i] {
			w.exec(`INSERT INTO seats (match_id, seat, strategy, holder, invitation, stand_in, stand_in_until, help)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
				ON CONFLICT (match_id, seat) DO UPDATE
				SET strategy = $3, holder = $4, invitation = $5, stand_in = $6, stand_in_until = $7, help = $8`,
				m.ID, i, seat.Strategy, seat.Holder, seat.Invitation, seat.StandIn, seat.StandInUntil, seat.Help)
		}
	}
	for ply := len(before.Moves); ply < len(m.Moves); ply++ {
		move := m.Moves[ply]
		w.claim(`INSERT INTO moves (match_id, ply, move, actor, strategy, help, reasons, note)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			m.ID, ply, move.Text, move.Actor, move.Strategy, move.Help, move.Reasons, move.Note)
	}
}

func (w *writing) insert(m *Match) {
	w.exec(`INSERT INTO deals (id, seed, input, opened) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		m.Deal.ID, strconv.FormatUint(m.Deal.Seed, 10), m.Deal.Input, m.Deal.Opened)
	w.claim(`INSERT INTO matches (id, game, rules, params, deal_id, origin, origin_id, origin_ply, known_deal, undone,
			rival, pace_ms, owner, created_at, revision, updated_at, awaits_bot, ending, resigner, next_id, listed, beside_id,
			class_id, round, fault, last_note)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22,
			NULLIF($23, ''), $24, $25, $26)
		ON CONFLICT DO NOTHING`,
		m.ID, m.Game, m.Rules, m.Params, m.Deal.ID, m.Origin.Kind, m.Origin.ID, m.Origin.Ply, m.KnownDeal, m.Undone,
		m.Rival, m.PaceMS, m.Owner, m.CreatedAt, m.Revision, m.UpdatedAt, m.AwaitsBot, m.Ending, m.Resigner, m.NextID,
		m.Listed, m.BesideID, m.ClassID, m.Round, m.Fault, m.LastNote)
}
