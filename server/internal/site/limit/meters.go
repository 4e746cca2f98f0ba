package limit

import (
	"context"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
)

// A request counts against two accounts: its sender's, and then that of the sender's address. What the first refuses
// costs the second nothing, which is how one noisy student leaves the rest of a class its allowance.
type account struct {
	tier tier
	key  uint64
}

type tier int

const (
	oneVisitor tier = iota // who has a cookie or a token
	anonymous              // all at an address who have neither, and the same User-Agent
	oneAddress
	everybody
	tiers
)

var whence = [tiers]string{"you", "network", "network", "server"}

// limit is what the two kinds of limit share.
type limit struct {
	name    string
	refused func()
}

func (l limit) refuse(t tier, retry time.Duration) error {
	l.refused()
	message := messages.Get("too-many."+l.name+"."+whence[t], "seconds", request.WholeSeconds(retry))
	return &refusal.Error{Code: refusal.TooMany, Message: message, Retry: retry}
}

const (
	// grace is how long a request may be held back in place of being refused. Whoever sends one at a time is then only
	// slowed, and a program that knows nothing of 429 keeps working.
	grace = 250 * time.Millisecond
	// keptAccounts bounds a meter's memory. The account that has been idle longest is forgotten, and starts afresh.
	keptAccounts = 1 << 14
)

// flow allows a burst at once, and then so many a second.
type flow struct {
	burst     int
	perSecond float64
}

// meter limits how often something is done.
type meter struct {
	limit
	flows   [everybody]flow
	mu      sync.Mutex
	buckets *simplelru.LRU[account, *rate.Limiter]
}

func newMeter(l limit, scale int, flows [everybody]flow) *meter {
	for i, f := range flows {
		flows[i] = flow{f.burst * scale, f.perSecond * float64(scale)}
	}
	buckets, _ := simplelru.NewLRU[account, *rate.Limiter](keptAccounts, nil) // it refuses only a size below 1
	return &meter{limit: l, flows: flows, buckets: buckets}
}

// take counts n against both accounts or against neither.
func (m *meter) take(ctx context.Context, accounts [2]account, n int) error {
	wait, err := m.reserve(accounts, n)
	if err != nil || wait <= 0 {
		return err
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (m *meter) reserve(accounts [2]account, n int) (wait time.Duration, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	var buckets [2]*rate.Limiter
	for i, a := range accounts {
		f, known := m.flows[a.tier], false
		if buckets[i], known = m.buckets.Get(a); !known {
			buckets[i] = rate.NewLimiter(rate.Limit(f.perSecond), f.burst)
			m.buckets.Add(a, buckets[i])
		}
		short := float64(n) - buckets[i].TokensAt(now)
		if wait = max(wait, time.Duration(short/f.perSecond*float64(time.Second))); wait > grace {
			return 0, m.refuse(a.tier, wait)
		}
	}
	for _, bucket := range buckets {
		bucket.ReserveN(now, n)
	}
	return wait, nil
}

// quota limits how many of something there are at once.
type quota struct {
	limit
	most [tiers]int
	mu   sync.Mutex
	held map[account]int
}

func newQuota(l limit, scale int, most [tiers]int) *quota {
	for i := range most {
		most[i] *= scale
	}
	return &quota{limit: l, most: most, held: map[account]int{}}
}

// hold takes a place until release is called, which must be once.
func (q *quota) hold(accounts [2]account) (release func(), err error) {
	all := [...]account{accounts[0], accounts[1], {tier: everybody}}
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, a := range all {
		if q.held[a] >= q.most[a.tier] {
			return nil, q.refuse(a.tier, 0)
		}
	}
	for _, a := range all {
		q.held[a]++
	}
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		for _, a := range all {
			if q.held[a]--; q.held[a] == 0 {
				delete(q.held, a)
			}
		}
	}, nil
}
