package arena

import (
	"context"
	"crypto/subtle"
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/store"
)

// HistoryKey is what a browser must have to list the runs from the command line, whose commands may hold secrets.
func HistoryKey(ctx context.Context, db *store.Store) (string, error) {
	return db.Secret(ctx, "arena-history")
}

// Reader is whoever asks for their runs.
type Reader struct {
	Token string // a visitor's, for those that it started
	Key   string // the [HistoryKey], for those from the command line
}

// IsHistoryKey reports whether a key is the database's.
func (a *Arena) IsHistoryKey(ctx context.Context, key string) (bool, error) {
	if key == "" {
		return false, nil
	}
	right, err := HistoryKey(ctx, a.config.Store)
	return err == nil && subtle.ConstantTimeCompare([]byte(key), []byte(right)) == 1, err
}

// Recent lists a reader's latest runs of one game, or for nil of any.
func (a *Arena) Recent(ctx context.Context, reader Reader, game *games.Game) (runs []Run, err error) {
	var owners []string
	if reader.Token != "" {
		owners = append(owners, ownerKey(reader.Token))
	}
	if ok, err := a.IsHistoryKey(ctx, reader.Key); err != nil {
		return nil, err
	} else if ok {
		owners = append(owners, "")
	}
	id := ""
	if game != nil {
		id = game.ID
	}
	for _, owner := range owners {
		records, err := a.config.Store.ArenaRuns(ctx, owner, id, maxVersions)
		if err != nil {
			return nil, err
		}
		for _, record := range records {
			// One run that does not open must not take the list with it.
			if run, err := a.read(record); err == nil {
				runs = append(runs, run)
			} else {
				a.config.Log.Error("cannot open a run", "run", record.ID, "error", err)
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return b.Created.Compare(a.Created) })
	return runs, nil
}
