package think

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAServingPoolGivesWayButNeverStarves(t *testing.T) {
	for _, c := range []struct {
		name      string
		queued    int
		job, wait time.Duration
	}{
		{"an idle server", 1, 10 * time.Millisecond, 0},
		{"quick jobs", 500, stint / 2, 0},
		{"a busy server", 3, 5 * time.Millisecond, patience * 5 * time.Millisecond},
		{"a long job", 500, time.Second, longestWait},
	} {
		synctest.Test(t, func(t *testing.T) {
			pool := NewServingPool(1)
			pool.crowd = func() int { return c.queued }
			var ended time.Time
			_ = pool.Do(t.Context(), "", Play, func() error {
				time.Sleep(c.job)
				ended = time.Now()
				return nil
			})
			_ = pool.Do(t.Context(), "", Play, func() error { return nil })
			if got := time.Since(ended); got != c.wait {
				t.Errorf("%s: the second job waited %v, not %v", c.name, got, c.wait)
			}
		})
	}
}

func sleeping(d time.Duration) func() error {
	return func() error {
		time.Sleep(d)
		return nil
	}
}

func TestThinkingResumesOnceTheQueueHasGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, queue := NewServingPool(1), []int{5, 2, 0}
		pool.crowd = func() (n int) {
			n, queue = queue[0], queue[1:]
			return n
		}
		_ = pool.Do(t.Context(), "", Study, sleeping(time.Second))
		began := time.Now()
		if _ = pool.Do(t.Context(), "", Study, sleeping(0)); time.Since(began) != 7*waitEach {
			t.Errorf("it waited %v", time.Since(began))
		}
	})
}

func TestAMoveDoesNotSitOutAReviewsWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewServingPool(1)
		pool.crowd = func() int { return 500 }
		_ = pool.Do(t.Context(), "", Study, sleeping(time.Second))
		began := time.Now()
		var review sync.WaitGroup
		review.Go(func() { _ = pool.Do(t.Context(), "", Study, sleeping(0)) })
		synctest.Wait()
		_ = pool.Do(t.Context(), "", Play, sleeping(0))
		move := time.Since(began)
		if review.Wait(); move != waitEach || time.Since(began) != longestWait {
			t.Errorf("the move waited %v, and the review %v", move, time.Since(began))
		}
	})
}

func TestTheRuntimeCountsThoseWhoWaitForACore(t *testing.T) {
	var stop atomic.Bool
	var spinners sync.WaitGroup
	for range runtime.GOMAXPROCS(0) + 20 {
		spinners.Go(func() {
			for !stop.Load() {
				runtime.Gosched()
			}
		})
	}
	most := 0
	for range 100 { // the count is approximate
		most = max(most, runnable())
	}
	stop.Store(true)
	spinners.Wait()
	if most < 10 {
		t.Errorf("%d were counted, with 20 more goroutines than cores", most)
	}
}
