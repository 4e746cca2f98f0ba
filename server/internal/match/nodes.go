package match

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"tiltyard/server/internal/store"
)

// catchUpLimit is how many matches are brought up to date at a time.
const catchUpLimit = 4

// catchUp reloads a table if another node has changed its match. News of that may still be on its way, so a request
// must ask if it is to see all that has been acknowledged.
func (h *Host) catchUp(ctx context.Context, t *table) (wasBehind bool, err error) {
	revision, err := h.config.Store.Revision(ctx, t.id)
	if err != nil || revision == t.match.Revision() {
		return false, missing(err)
	}
	return true, h.reload(ctx, t)
}

func missing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return errNoSuchMatch
	}
	return err
}

// reload brings a table up to date. It plays only the moves that are new, and its subscribers hear of each.
func (h *Host) reload(ctx context.Context, t *table) error {
	known := t.match
	if known == nil {
		t.guest = h.config.Store.Shared()
		return h.loadWhole(ctx, t)
	}
	// The last known move is read again. A database that has been put back to an earlier state may not have it, and
	// moves added to a history that it lacks would ruin the match.
	from := max(0, known.Plies()-1)
	record, err := h.config.Store.LoadFrom(ctx, t.id, from)
	if err != nil || record.Revision == known.Revision() && record.Deal == known.record.Deal {
		return missing(err)
	}
	last := known.record.Moves[from:]
	if len(record.Moves) < len(last) || !slices.Equal(record.Moves[:len(last)], last) {
		return h.loadWhole(ctx, t)
	}
	record.Moves = record.Moves[len(last):]
	positions := known.positions
	for _, move := range record.Moves {
		position, _, err := positions[len(positions)-1].Play(move.Text)
		if err != nil {
			return fmt.Errorf("stored match %s: ply %d: %w", t.id, len(positions)-1, err)
		}
		positions = append(positions, position)
	}
	record.Moves = append(known.record.Moves, record.Moves...) // history is shared, as in an edit
	at := func(r store.Match) *Match {
		return &Match{record: r, game: known.game, params: known.params, positions: positions[:len(r.Moves)+1], rival: known.rival, terms: known.terms}
	}
	// Every move took a revision, so those made up for the moves between stay below the stored one.
	for between := known.record; len(between.Moves)+1 < len(record.Moves); {
		between.Moves, between.Revision = record.Moves[:len(between.Moves)+1], between.Revision+1
		h.receive(t, at(between))
	}
	h.receive(t, at(record))
	return nil
}

func (h *Host) loadWhole(ctx context.Context, t *table) error {
	m, err := h.load(ctx, t.id)
	if err == nil {
		h.receive(t, m)
	}
	return err
}

// receive publishes a revision that was read, and not made here. The node that opened a strategy's turn plays it.
func (h *Host) receive(t *table, m *Match) {
	if before := t.match; before == nil || before.Plies() != m.Plies() || before.botToMove() == "" {
		t.theirs = h.config.Store.Shared()
	}
	h.publish(t, m)
}

// followNews brings the matches that somebody here is watching up to date as soon as another node has changed them.
func (h *Host) followNews(news *store.News) {
	for {
		select {
		case <-news.Ready:
		case <-h.life.Done():
			return
		}
		ids := news.Take()
		h.mu.Lock()
		ids = slices.DeleteFunc(ids, func(id string) bool { return h.tables[id] == nil || h.tables[id].users == 0 })
		h.mu.Unlock()
		h.report("cannot follow another node's move", h.peekAll(h.life, ids))
	}
}

// CatchUp brings those of these matches that are in memory up to date with the other nodes.
func (h *Host) CatchUp(ctx context.Context, ids []string) error {
	stored, err := h.config.Store.Revisions(ctx, ids)
	if err != nil {
		return err
	}
	maps.DeleteFunc(stored, func(id string, revision int) bool {
		t := h.hold(id)
		t.mu.Lock()
		defer h.unlock(t)
		return t.match == nil || t.match.Revision() >= revision
	})
	return h.peekAll(ctx, slices.Collect(maps.Keys(stored)))
}

func (h *Host) peekAll(ctx context.Context, ids []string) error {
	var all errgroup.Group
	all.SetLimit(catchUpLimit)
	for _, id := range ids {
		all.Go(func() error {
			if _, err := h.Peek(ctx, id); !Missing(err) {
				return err
			}
			return nil
		})
	}
	return all.Wait()
}

func (h *Host) report(what string, err error) {
	if err != nil && h.life.Err() == nil {
		h.config.Log.Error(what, "error", err)
	}
}
