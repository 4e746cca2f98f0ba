package arena

import (
	"runtime"
	"testing"

	"tiltyard/games/lottery"
	"tiltyard/server/internal/store/storetest"
)

// BenchmarkHybrid plays and stores lottery games as the command does. The heap should not grow with their number.
func BenchmarkHybrid(b *testing.B) {
	for _, seeds := range []string{"1-10000", "1-100000"} {
		b.Run(seeds, func(b *testing.B) {
			var peak uint64
			local := Local{
				Plan: planOf(b, lottery.Game, "", seeds, "hybrid"), Jobs: runtime.GOMAXPROCS(0),
				Store: openStore(b, storetest.New(b)),
				Progress: func(int) {
					var memory runtime.MemStats
					runtime.ReadMemStats(&memory)
					peak = max(peak, memory.HeapInuse)
				},
			}
			for b.Loop() {
				_, err := local.Play(b.Context())
				must(b, err)
			}
			b.ReportMetric(float64(peak)/(1<<20), "peak-heap-MiB")
		})
	}
}

// BenchmarkQueuedHybrid plays them as a server does, through the queue and the pool.
func BenchmarkQueuedHybrid(b *testing.B) {
	a, plan := newArena(b), planOf(b, lottery.Game, "", "1-20000", "hybrid")
	for b.Loop() {
		run, err := a.Start(b.Context(), "owner", plan)
		must(b, err)
		a.await(b, run.ID, ended)
	}
}
