package store

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// beginGroup keeps a group from waiting for a row that another node holds, whose own group may be waiting for this one.
const beginGroup = `BEGIN; SET LOCAL lock_timeout = '20ms'`

// tryPipelined is [Store.tryInTurn] for PostgreSQL, where the trips to the server cost more than the statements. It
// sends them all at once. Those after one that fails have then run in vain, and are rolled back with it.
func (s *Store) tryPipelined(ctx context.Context, group []member) (failed int, err error) {
	var w writing
	var authors []int
	for i, m := range group {
		m.write(&w)
		for len(authors) < len(w.held) {
			authors = append(authors, i)
		}
	}
	failed = nobody
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return failed, err
	}
	defer func() { _ = conn.Close() }() // it only goes back to the pool
	err = conn.Raw(func(raw any) error {
		return pgx.BeginTxFunc(ctx, raw.(*stdlib.Conn).Conn(), pgx.TxOptions{BeginQuery: beginGroup}, func(tx pgx.Tx) error {
			at, err := sendAll(ctx, tx, w.held)
			if at != nobody {
				failed = authors[at]
			}
			return err
		})
	})
	return failed, err
}

// sendAll names the first statement that failed.
func sendAll(ctx context.Context, tx pgx.Tx, all []statement) (failed int, err error) {
	var batch pgx.Batch
	for _, s := range all {
		batch.Queue(s.query, s.args...)
	}
	results := tx.SendBatch(ctx, &batch)
	for i, s := range all {
		tag, err := results.Exec()
		if err == nil {
			err = s.check(tag.RowsAffected())
		} else if unsent, ok := errors.AsType[pgx.ErrPreprocessingBatch](err); ok { // it comes first, whichever is at fault
			i = slices.IndexFunc(all, func(s statement) bool { return s.query == unsent.SQL() })
		}
		if err != nil {
			_ = results.Close() // what went wrong later may follow from this
			return i, err
		}
	}
	return nobody, results.Close()
}
