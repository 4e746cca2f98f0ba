package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
)

// The connections of one node, beside one that listens for other nodes and one that listens for jobs.
const (
	writerConns = 4
	readerConns = 8
	queueConns  = 3
)

// The keys of advisory locks. The first four bytes spell "tilt".
const (
	migrationLock int64 = 0x74696c74_00000001 + iota
	admissionLock
)

// patience is how long PostgreSQL may take to answer, and how long it waits for a node that is in a transaction.
const patience = 10 * time.Second

// plainURL has at most one @, before any / or ?. In any other, part of a password could be taken for a host or a
// database, and appear in an error.
var plainURL = regexp.MustCompile(`^postgres(ql)?://([^@/?#]*@)?[^@]*$`)

var errURL = errors.New("the database's URL must look like postgres://user:password@host:5432/name?sslmode=require, " +
	"with any of @/?#% in the password percent-encoded, and any file that it names must be readable")

func openPostgres(ctx context.Context, address string) (*Store, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil || !plainURL.MatchString(address) {
		return nil, errURL // the parser's own error quotes the URL
	}
	conn := config.ConnConfig
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = patience / 2
	}
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "tiltyard"
	}
	conn.RuntimeParams["client_encoding"] = "UTF8"
	setAfterConnecting(conn)
	name := (&url.URL{
		Scheme: "postgres", User: url.User(conn.User), Host: net.JoinHostPort(conn.Host, strconv.Itoa(int(conn.Port))), Path: conn.Database,
	}).String()
	config.MaxConns = queueConns
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, conn, pool); err != nil {
		pool.Close()
		return nil, fmt.Errorf("opening the database %s: %w", name, err)
	}
	// A write must see what others commit while it waits for a row. A read of several tables must not.
	c := newCluster(pool)
	s := newStore(name, c.connect(conn, writerConns, "read committed"), c.connect(conn, readerConns, "repeatable read"))
	s.cluster = c
	c.join(conn, s.writer)
	return s, nil
}

// migratePostgres takes a lock of its own, since goose's covers neither the making of its own table nor River's steps.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig, pool *pgxpool.Pool) (err error) {
	if err := checkOwnSessions(ctx, config); err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(1)
	defer func() { err = errors.Join(err, db.Close()) }() // which lets go of the lock
	encoding, err := only(list(ctx, db, itself[string], `SHOW server_encoding`))
	if err != nil {
		return err
	}
	if encoding != "UTF8" && encoding != "SQL_ASCII" { // which stores bytes as they come
		return fmt.Errorf("its encoding is %s, which cannot hold every name: make it with createdb --encoding UTF8", encoding)
	}
	if _, err := db.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return err
	}
	if err := migrate(ctx, goose.DialectPostgres, db); err != nil {
		return err
	}
	return migrateQueue(ctx, riverpgxv5.New(pool))
}

func (c *cluster) connect(base *pgx.ConnConfig, conns int, isolation string) *sql.DB {
	config := base.Copy()
	maps.Copy(config.RuntimeParams, map[string]string{
		"default_transaction_isolation":       isolation,
		"idle_in_transaction_session_timeout": strconv.FormatInt(patience.Milliseconds(), 10),
	})
	setAfterConnecting(config)
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := base.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return impatient{conn}, nil
	}
	// A restart leaves dead connections in the pool. Each is tried before it is used, or it would fail a request.
	db := stdlib.OpenDB(*config, stdlib.OptionShouldPing(func(_ context.Context, use stdlib.ShouldPingParams) bool {
		return use.IdleDuration > time.Second || time.Since(time.UnixMilli(c.lostAt.Load())) < 2*time.Second
	}))
	db.SetMaxOpenConns(conns)
	db.SetMaxIdleConns(conns)
	return db
}

// impatient gives up on a server that has gone silent. A context would not do, since commits are never cancelled.
type impatient struct{ net.Conn }

func (c impatient) Write(request []byte) (int, error) {
	if err := c.SetDeadline(time.Now().Add(patience)); err != nil {
		return 0, err
	}
	return c.Conn.Write(request)
}
