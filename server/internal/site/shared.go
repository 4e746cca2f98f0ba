package site

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// keptPushes need only last until the slowest of a match's onlookers has been sent a revision.
const keptPushes = 256

// shared holds the latest pushes that are the same for many.
type shared[K comparable, V any] struct {
	recent *lru.Cache[K, func() (V, error)]
}

func newShared[K comparable, V any]() shared[K, V] {
	recent, _ := lru.New[K, func() (V, error)](keptPushes) // it refuses only a size below 1
	return shared[K, V]{recent}
}

// once makes a push for the first who asks for it. The others wait for that one.
func (s shared[K, V]) once(key K, draw func() (V, error)) (V, error) {
	first, ok := s.recent.Peek(key)
	if !ok {
		own := sync.OnceValues(draw)
		if first, ok, _ = s.recent.PeekOrAdd(key, own); !ok {
			first = own
		}
	}
	return first()
}
