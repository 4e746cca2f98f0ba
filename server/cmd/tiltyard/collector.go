package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// growth is the server's GOGC. The slowest moves are those made during a collection, so it pays memory for fewer.
	growth = 200
	// ballast is added to the live heap, which is often a few megabytes and would be collected many times a second.
	// Nothing touches it, so the system gives it no memory.
	ballast = 12 << 20
)

// tuneCollector leaves alone whoever has set GOGC. The ballast lasts until the result is called.
func tuneCollector() (release func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	debug.SetGCPercent(growth)
	block := make([]byte, ballast)
	return func() { runtime.KeepAlive(block) }
}
