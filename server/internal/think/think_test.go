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

func TestIdenticalWorkIsDoneOnceEvenIfItsFirstCallerLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, runs := NewPool(1), 0
		work := func() (int, error) {
			time.Sleep(time.Minute)
			runs++
			return 7, nil
		}
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, first := Once(impatient, pool, "key", work)
		got, err := Once(t.Context(), pool, "key", work)
		if !errors.Is(first, context.DeadlineExceeded) || got != 7 || err != nil || runs != 1 {
			t.Errorf("got %v, then %d and %v, in %d runs", first, got, err, runs)
		}
	})
}
