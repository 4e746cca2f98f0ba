package main

import "runtime"

// headroom is how much garbage a server may make between collections, beyond what GOGC allows. Its live heap is often a
// few megabytes, and would otherwise be collected many times a second.
const headroom = 32 << 20

// makeHeadroom lasts until its result is called. The collector counts the block as live, but never reads it, so the
// system gives it no memory.
func makeHeadroom() (release func()) {
	block := make([]byte, headroom)
	return func() { runtime.KeepAlive(block) }
}
