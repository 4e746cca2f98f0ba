package match

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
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
	if _, err := h.storedExhibition(t.Context(), m, []string{"foresight"}); h.assessments.Len() > 0 || err == nil {
		t.Error("the work went on")
	}
	if review, err := h.Review(t.Context(), m, ann); review.Account == nil || err != nil {
		t.Errorf("the next asker gets %+v, %v", review, err)
	}
}

// playCandy makes the same moves on the same deal each time, and stops one short of the end.
func playCandy(t *testing.T, h *Host, size int, seed uint64) (id string, finish func() *Match) {
	t.Helper()
	id = create(t, h, fmt.Sprintf(`{"size":%d}`, size), Setup{Game: candy.Game, Deal: &games.Deal{Seed: seed}, Seats: []Seating{{Holder: ann}}})
	move := func(ply int) *Match {
		m, err := h.Move(t.Context(), id, ann, ply, string("FLBRRF"[ply%6]))
		must(t, err)
		return m
	}
	for ply := range size*size - 1 {
		move(ply)
	}
	return id, func() *Match { return move(size*size - 1) }
}

func reviewed(t *testing.T, h *Host, m *Match) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	review, err := h.Review(ctx, m, ann)
	must(t, err)
	for _, language := range text.Languages() {
		if why := review.Mistakes[0].Why.In(text.WithLanguage(ctx, language)); strings.Contains(why, "[") {
			t.Errorf("in %s, the first mistake is %q", language, why)
		}
	}
	written, err := json.Marshal(review)
	must(t, err)
	return string(written)
}

func TestAGameIsReviewedWhileItIsPlayedAndNothingIsShownEarly(t *testing.T) {
	t.Parallel()
	eager, lazy := newHost(t, tempDB(t)), newHost(t, tempDB(t))
	eager.config.WorkAhead = true
	id, finish := playCandy(t, eager, 8, 1)
	for idle := false; !idle; time.Sleep(time.Millisecond) {
		eager.ahead.mu.Lock()
		idle = eager.ahead.workers == 0
		eager.ahead.mu.Unlock()
	}
	m, err := eager.Get(t.Context(), id, ann)
	must(t, err)
	if left := eager.newAssessor(m, think.Study).missing(); len(left) > 0 {
		t.Errorf("the plies %v are not judged", left)
	}
	_, review := eager.Review(t.Context(), m, ann)
	_, comparison := eager.Compare(t.Context(), m, ann, 0)
	show, err := eager.storedExhibition(t.Context(), m, []string{"foresight"})
	must(t, err)
	if codeOf(review) != refusal.Secret || codeOf(comparison) != refusal.Secret || show.May(ann, Watch) == nil || len(m.marks()) != 1 {
		t.Errorf("before the end: %v; %v; the strategy's game: %v; marks %v", review, comparison, show.May(ann, Watch), m.marks())
	}

	m = finish()
	release := holdPool(t, eager)
	_, err = eager.Compare(t.Context(), m, ann, 0)
	release()
	must(t, err)
	_, finishToo := playCandy(t, lazy, 8, 1)
	if ahead, after := reviewed(t, eager, m), reviewed(t, lazy, finishToo()); ahead != after {
		t.Errorf("made ahead, the review is\n%s\nand made at the end\n%s", ahead, after)
	}
}

func TestAReviewIsMadeOnce(t *testing.T) {
	t.Parallel()
	where := tempDB(t)
	h := newHost(t, where)
	_, finish := playCandy(t, h, 4, 1)
	m := finish()
	want := reviewed(t, h, m)
	_, finishOther := playCandy(t, h, 4, 2)
	if reviewed(t, h, finishOther()) == want {
		t.Error("the same moves on another deal have the same review")
	}

	// With the pools held, nothing can be judged again.
	restarted := newHost(t, where)
	_, finishTwin := playCandy(t, h, 4, 1)
	release, releaseRestarted := holdPool(t, h), holdPool(t, restarted)
	if twin, stored := reviewed(t, h, finishTwin()), reviewed(t, restarted, m); twin != want || stored != want {
		t.Errorf("the review was\n%s\nand is for the same game again\n%s\nand after a restart\n%s", want, twin, stored)
	}
	release()
	releaseRestarted()

	must(t, h.config.Store.KeepReview(t.Context(), m.ID(), `{"mistakes":[{"why":{"id":"another release's"}}]}`))
	if again := reviewed(t, restarted, m); again != want {
		t.Errorf("in place of a review that it cannot read, the host has\n%s", again)
	}
}

func TestTheLotterysReviewIsKeptToo(t *testing.T) {
	t.Parallel()
	h := newHost(t, tempDB(t))
	h.config.Games = append(h.config.Games, lottery.Game)
	id := create(t, h, `{"vases":3,"players":12}`, Setup{Game: lottery.Game, Deal: &games.Deal{Seed: 2}, Seats: []Seating{{Strategy: "random"}}})
	await(t, h, id, View.Over)
	m, err := h.Get(t.Context(), id, ann)
	must(t, err)
	want := reviewed(t, h, m)
	h.assessments.Purge()
	defer holdPool(t, h)()
	if got := reviewed(t, h, m); got != want {
		t.Errorf("the review was\n%s\nand is\n%s", want, got)
	}
}
