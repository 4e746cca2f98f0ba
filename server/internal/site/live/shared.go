package live

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// keptPushes need only last until the slowest of a match's onlookers has been sent a revision.
const keptPushes = 256

// Shared holds the latest pushes that are the same for many.
type Shared[K comparable, V any] struct {
	recent *lru.Cache[K, func() (V, error)]
}

// NewShared holds no push yet.
func NewShared[K comparable, V any]() Shared[K, V] {
	recent, _ := lru.New[K, func() (V, error)](keptPushes) // it refuses only a size below 1
	return Shared[K, V]{recent}
}

// Once makes a push for the first who asks for it. The others wait for that one.
func (s Shared[K, V]) Once(key K, draw func() (V, error)) (V, error) {
	first, ok := s.recent.Peek(key)
	if !ok {
		own := sync.OnceValues(draw)
		if first, ok, _ = s.recent.PeekOrAdd(key, own); !ok {
			first = own
		}
	}
	return first()
}
