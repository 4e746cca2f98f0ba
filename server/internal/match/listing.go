package match

import (
	"context"
	"time"

	"tiltyard/server/internal/store"
)

// liveFor is how long after its last move an unfinished match still counts as live.
const liveFor = 10 * time.Minute

// List shows a match to everybody, or takes it off the list. Either way its link lets anyone watch.
func (h *Host) List(ctx context.Context, id string, viewer Viewer, listed bool) (*Match, error) {
	return h.update(ctx, id, func(m *Match) (*Match, error) {
		if err := m.May(viewer, List); err != nil || m.record.Listed == listed {
			return m, err
		}
		if listed {
			if err := h.checkListing(ctx, m); err != nil {
				return nil, err
			}
		}
		return m.edit(func(next *Match) { next.record.Listed = listed }), nil
	})
}

// Listed gives spectators' views of the public matches of a game, or of all games. Those that are not ended are live.
func (h *Host) Listed(ctx context.Context, game string, ended bool, limit, offset int) ([]View, error) {
	listing := store.Listing{Game: game, Ended: ended, Limit: limit, Offset: offset}
	if !ended {
		listing.Since = time.Now().Add(-liveFor).UnixMilli()
	}
	ids, err := h.config.Store.Listed(ctx, listing)
	return h.views(ctx, ids, Viewer{}), err
}

// Recent lists the viewer's matches that have ended, or those that have not.
func (h *Host) Recent(ctx context.Context, viewer Viewer, ended bool, limit, offset int) ([]View, error) {
	if viewer.Player() == "" {
		return nil, nil
	}
	ids, err := h.config.Store.Recent(ctx, viewer.Player(), ended, limit, offset)
	return h.views(ctx, ids, viewer), err
}

// views leaves out a match that does not open, which must not take the others and their page with it.
func (h *Host) views(ctx context.Context, ids []string, viewer Viewer) (views []View) {
	for _, id := range ids {
		if m, err := h.Get(ctx, id, viewer); err == nil {
			views = append(views, m.Now(viewer))
		} else if ctx.Err() == nil {
			h.config.Log.Error("cannot open a match", "match", id, "error", err)
		}
	}
	return views
}
