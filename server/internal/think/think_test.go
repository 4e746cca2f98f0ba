package think

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, so their sleeps take no time and their order is exact.

func TestOwnersTakeTurnsAndPlayComesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, order := NewPool(1), ""
		var all sync.WaitGroup
		for _, owner := range "-zsaaabbc" {
			priority := map[rune]Priority{'s': Study, 'z': Batch}[owner]
			all.Go(func() {
				_ = pool.Do(t.Context(), string(owner), priority, func() error {
					order += string(owner)
					time.Sleep(time.Second)
					return nil
				})
			})
			synctest.Wait()
		}
		all.Wait()
		if order != "-abcabasz" {
			t.Errorf("the jobs ran in the order %s", order)
		}
	})
}

func TestNoMoreRunAtOnceThanAllowedWhileSomeGiveUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(3)
		var all sync.WaitGroup
		var running, gaveUp atomic.Int32
		for i := range 60 {
			all.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(1+i%12)*time.Second)
				defer cancel()
				if pool.Do(ctx, string(rune(i%5)), Play, func() error {
					if running.Add(1) > 3 {
						t.Error("more than 3 jobs are running")
					}
					time.Sleep(time.Second)
					running.Add(-1)
					return nil
				}) != nil {
					gaveUp.Add(1)
				}
			})
		}
		all.Wait()
		if gaveUp.Load() == 0 || pool.free != 3 || len(pool.queues[Play].waiting) != 0 {
			t.Errorf("%d gave up, leaving %d turns free and %v waiting", gaveUp.Load(), pool.free, pool.queues[Play].waiting)
		}
	})
}

func TestAPanicIsAnErrorAndFreesItsTurn(t *testing.T) {
	pool := NewPool(1)
	err := pool.Do(t.Context(), "", Play, func() error { panic("oops") })
	if err == nil || !strings.Contains(err.Error(), "oops") || pool.free != 1 {
		t.Errorf("got %v with %d turns free", err, pool.free)
	}
}

// minuteOfSteps is work that takes sixty turns of a second each, and counts them.
func minuteOfSteps(pool *Pool, steps *atomic.Int32) func(context.Context) (int, error) {
	return func(ctx context.Context) (_ int, err error) {
		for i := 0; i < 60 && err == nil; i++ {
			err = pool.Do(ctx, "", Study, func() error {
				steps.Add(1)
				time.Sleep(time.Second)
				return nil
			})
		}
		return 7, err
	}
}

func TestIdenticalWorkIsDoneOnceEvenIfItsFirstCallerLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, steps, first := NewPool(1), new(atomic.Int32), make(chan error, 1)
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		go func() {
			_, err := Share(impatient, pool, "key", minuteOfSteps(pool, steps))
			first <- err
		}()
		synctest.Wait()
		got, err := Share(t.Context(), pool, "key", minuteOfSteps(pool, steps))
		if first := <-first; !errors.Is(first, context.DeadlineExceeded) || got != 7 || err != nil || steps.Load() != 60 {
			t.Errorf("got %v, then %d and %v, in %d steps", first, got, err, steps.Load())
		}
	})
}

func TestWorkStopsWithItsLastCallerAndTheNextStartsAfresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, steps := NewPool(1), new(atomic.Int32)
		for _, patience := range []time.Duration{1500 * time.Millisecond, 4500 * time.Millisecond} {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			go func() { _, _ = Share(ctx, pool, "key", minuteOfSteps(pool, steps)) }()
		}
		time.Sleep(4700 * time.Millisecond) // the fifth step is still running
		got, err := Share(t.Context(), pool, "key", minuteOfSteps(pool, steps))
		if got != 7 || err != nil || steps.Load() != 5+60 || len(pool.shared) != 0 {
			t.Errorf("got %d and %v after %d steps, with %d pieces of work left", got, err, steps.Load(), len(pool.shared))
		}
	})
}
