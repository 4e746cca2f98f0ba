package match

import (
	"context"
	"errors"
	"time"

	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// DayOf names the day of a daily deal. Days are those of UTC, so that every player and every node has the same one.
func DayOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// mayInDaily is the part of the policy that the daily deal adds. It only ever takes away. Until the day is over the match
// would show others their deal, so it is for its player's eyes alone.
func (m *Match) mayInDaily(v Viewer, action Action) error {
	today := m.record.Origin.ID >= DayOf(time.Now())
	switch {
	case today && (len(m.seatsOf(v)) == 0 || action == List):
		return refusal.New(refusal.Secret, messages.Get("daily.secret"))
	case !m.ended() && (action == Help || action == Branch):
		return refusal.New(refusal.Forbidden, messages.Get("daily.unaided"))
	}
	return nil
}

// checkListing refuses to show everybody a match with the seed of today's deal, such as the rematch of a try.
func (h *Host) checkListing(ctx context.Context, m *Match) error {
	today, err := h.config.Store.DailyDeal(ctx, DayOf(time.Now()))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err == nil && today.Seed == m.record.Deal.Seed:
		return refusal.New(refusal.Secret, messages.Get("list.daily"))
	}
	return err
}
