package store

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// setAfterConnecting takes the settings out of a connection's first message, where a pooler such as PgBouncer refuses
// all but a few, and sets them once it is open.
func setAfterConnecting(config *pgx.ConnConfig) {
	settings := maps.Clone(config.RuntimeParams)
	for _, name := range []string{"application_name", "client_encoding", "options"} { // the last is no setting
		delete(settings, name)
	}
	for name := range settings {
		delete(config.RuntimeParams, name)
	}
	before := config.AfterConnect
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		if before != nil {
			if err := before(ctx, conn); err != nil {
				return err
			}
		}
		for name, value := range settings {
			_, err := conn.ExecParams(ctx, `SELECT set_config($1, $2, FALSE)`, [][]byte{[]byte(name), []byte(value)}, nil, nil, nil).Close()
			if err != nil {
				return fmt.Errorf("setting %s: %w", name, err)
			}
		}
		return nil
	}
}

var errSharedSession = errors.New("its pooler gives one session to several connections, which would lose locks and settings: " +
	"set pool_mode = session")

// checkOwnSessions notices a pooler in transaction mode, which lends a second connection the session that the first
// has just used. A busy one may lend another, and so go unnoticed.
func checkOwnSessions(ctx context.Context, config *pgx.ConnConfig) error {
	var sessions [2]int
	for i := range sessions {
		conn, err := pgx.ConnectConfig(ctx, config)
		if err != nil {
			return err
		}
		defer func() { _ = conn.Close(ctx) }() // it has written nothing
		if err := conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(&sessions[i]); err != nil {
			return err
		}
	}
	if sessions[0] == sessions[1] {
		return errSharedSession
	}
	return nil
}
