package match

import (
	"context"
	"testing"
	"time"

	"tiltyard/games/candy"
	"tiltyard/server/internal/think"
)

func TestThinkingStopsWhenItsAskerGivesUp(t *testing.T) {
	h := newHost(t, tempDB(t))
	id := create(t, h, `{"size":3}`, Setup{Game: candy.Game, Seats: []Seating{{Strategy: "random"}}})
	await(t, h, id, View.Over)
	m, err := h.Get(t.Context(), id, ann)
	must(t, err)
	release := holdPool(t, h)
	for name, ask := range map[string]func(context.Context) error{
		"review":     func(ctx context.Context) error { _, err := h.Review(ctx, m, ann); return err },
		"comparison": func(ctx context.Context) error { _, err := h.Benchmark(ctx, m, 0); return err },
		"maths":      func(ctx context.Context) error { _, _, err := h.Maths(ctx, id, ann, 0); return err },
	} {
		// The pool is held, so these return only if their work leaves its queue.
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if err := ask(ctx); err == nil {
			t.Errorf("the %s was worked out without the pool", name)
		}
		cancel()
	}
	release()
	must(t, h.config.Pool.Do(t.Context(), "", think.Batch, func() error { return nil }))
	if _, err := h.storedExhibition(t.Context(), m, []string{"foresight"}); h.reviews.Len() > 0 || err == nil {
		t.Error("the work went on")
	}
	if review, err := h.Review(t.Context(), m, ann); review.Account == nil || err != nil {
		t.Errorf("the next asker gets %+v, %v", review, err)
	}
}
