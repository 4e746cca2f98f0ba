package store

import (
	"context"
	"log/slog"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"
)

// Queue is the part of a River client that is the same whichever database it is on.
type Queue interface {
	Start(ctx context.Context) error
	StopAndCancel(ctx context.Context) error
	Insert(ctx context.Context, args river.JobArgs, opts *river.InsertOpts) (*rivertype.JobInsertResult, error)
}

// Queue makes a client of the job queue in this database. It must be stopped before the store is closed.
func (s *Store) Queue(config *river.Config) (Queue, error) {
	if s.cluster != nil {
		return river.NewClient(riverpgxv5.New(s.cluster.pool), config)
	}
	return river.NewClient(riversqlite.New(s.writer), config)
}

// migrateQueue brings River's own tables up to date.
func migrateQueue[Tx any](ctx context.Context, driver riverdriver.Driver[Tx]) error {
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}
