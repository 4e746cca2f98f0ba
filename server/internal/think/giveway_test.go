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
			pool.manners.queued = func() int { return c.queued }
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

func TestThinkingResumesOnceTheQueueHasGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := []int{5, 2, 0}
		m := &manners{queued: func() (n int) {
			n, queue = queue[0], queue[1:]
			return n
		}}
		m.thought.Store(int64(time.Second))
		began := time.Now()
		if _ = m.run(func() error { return nil }); time.Since(began) != 7*waitEach {
			t.Errorf("it waited %v", time.Since(began))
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
		most = max(most, queued())
	}
	stop.Store(true)
	spinners.Wait()
	if most < 10 {
		t.Errorf("%d were counted, with 20 more goroutines than cores", most)
	}
}
