package store

import (
	"context"
	"slices"
	"strings"
	"time"
)

// What is in this file is for a database that is [Store.Shared], and is in PostgreSQL's own SQL.

// Revisions gives the current revision of each of these matches that exists.
func (s *Store) Revisions(ctx context.Context, ids []string) (map[string]int, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	type row struct {
		id       string
		revision int
	}
	rows, err := list(ctx, s.readers, func(r *row) []any { return []any{&r.id, &r.revision} },
		`SELECT id, revision FROM matches WHERE id = ANY($1)`, ids)
	revisions := make(map[string]int, len(rows))
	for _, r := range rows {
		revisions[r.id] = r.revision
	}
	return revisions, err
}

// Roll is the nodes that are alive.
type Roll struct {
	Nodes, Place int             // how many there are, and which of them this one is, from 0
	Driven       map[string]bool // the matches whose strategies one of them is playing
}

// The nodes' own clocks need not agree on who is alive.
const databaseNow = `CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`

// CallRoll records that this node is alive and playing the strategies of some matches, and strikes off the nodes that
// have been silent for too long.
func (s *Store) CallRoll(ctx context.Context, driving []string, silence time.Duration) (Roll, error) {
	_, err := s.writer.ExecContext(ctx, `INSERT INTO nodes (id, seen_at, driving) VALUES ($1, `+databaseNow+`, $2)
		ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, driving = $2`, s.cluster.node, strings.Join(driving, " "))
	if err == nil {
		_, err = s.writer.ExecContext(ctx, `DELETE FROM nodes WHERE id IN (SELECT id FROM nodes
			WHERE id <> $1 AND seen_at < `+databaseNow+` - $2 FOR UPDATE SKIP LOCKED)`, s.cluster.node, silence.Milliseconds())
	}
	if err != nil {
		return Roll{}, err
	}
	type node struct{ id, driving string }
	nodes, err := list(ctx, s.readers, func(n *node) []any { return []any{&n.id, &n.driving} }, `SELECT id, driving FROM nodes ORDER BY id`)
	roll := Roll{max(1, len(nodes)), slices.IndexFunc(nodes, func(n node) bool { return n.id == s.cluster.node }), map[string]bool{}}
	for _, n := range nodes {
		for id := range strings.FieldsSeq(n.driving) {
			roll.Driven[id] = true
		}
	}
	return roll, err
}

// LeaveRoll saves the other nodes from waiting for this one to fall silent.
func (s *Store) LeaveRoll(ctx context.Context) error {
	_, err := s.writer.ExecContext(ctx, `DELETE FROM nodes WHERE id = $1`, s.cluster.node)
	return err
}
