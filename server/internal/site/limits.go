package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
)

const (
	maxBody   = 512 << 10 // it holds the longest contest input, however that is escaped
	maxReplay = 4 << 20   // the body that brings a replay; one of the longest match fits
)

// limits holds the figures of docs/limits.md. Each process counts by itself.
type limits struct {
	seed                       maphash.Seed
	requests, matches, classes *meter
	sockets, bots, work, runs  *quota
}

func (s *Site) newLimits(scale int) *limits {
	named := func(name, what string) limit {
		count, seldom := s.metrics.refusals.WithLabelValues(name), &rate.Sometimes{Interval: time.Minute}
		return limit{what, func() {
			count.Inc()
			seldom.Do(func() {
				s.log.Warn("a limit is refusing requests; see --limit-scale and --trusted-proxy", "limit", name)
			})
		}}
	}
	return &limits{
		seed:     maphash.MakeSeed(),
		requests: newMeter(named("requests", "requests %s"), scale, [...]flow{{5000, 200}, {20_000, 500}, {50_000, 2000}}),
		matches:  newMeter(named("matches", "new matches %s"), scale, [...]flow{{1000, 5}, {2000, 10}, {5000, 20}}),
		classes:  newMeter(named("classes", "new classes %s"), scale, [...]flow{{20, 1.0 / 60}, {100, 2.0 / 60}, {300, 6.0 / 60}}),
		sockets:  newQuota(named("sockets", "sockets %s are open"), scale, [...]int{32, 400, 1000, 20_000}),
		bots:     newQuota(named("bots", "matches %s are waiting on strategies"), scale, [...]int{50, 500, 1000, 10_000}),
		work:     newQuota(named("work", "slow requests %s are under way"), scale, [...]int{32, 300, 1000, 5000}),
		runs:     newQuota(named("runs", "arena runs %s are going"), scale, [...]int{10, 20, 100, 1000}),
	}
}

// sender is the [match.Client] of a request.
type sender struct {
	*limits
	accounts [2]account
	program  bool
}

// senderOf is for a request that has been through limitRequests.
func senderOf(r *http.Request) *sender { return match.ClientOf(r.Context()).(*sender) }

// identify gives the programs at an address an account apart from its browsers. A program is handed tokens with every
// match, so it can pass for many visitors without meaning to.
func (s *Site) identify(r *http.Request) *sender {
	type name struct {
		program      bool
		address, who string
	}
	// The API takes no cookie, but a page fetches its pictures from there.
	program := s.isAPI(r) && (r.Method != http.MethodGet || visitorToken(r) == "")
	token, own := visitorToken(r), oneVisitor
	if program {
		token = bearerToken(r)
	}
	if token == "" {
		own = nameless
	}
	address := s.address(r)
	return &sender{s.limits, [2]account{
		{own, maphash.Comparable(s.limits.seed, name{program, address, cmp.Or(token, r.UserAgent())})},
		{oneAddress, maphash.Comparable(s.limits.seed, name{program: program, address: address})},
	}, program}
}

// Owner is stored with a match. The address cannot be worked out from it, since the seed is never stored.
func (c *sender) Owner() string { return fmt.Sprintf("address %x", c.accounts[1].key) }

func (c *sender) IsProgram() bool { return c.program }

func (c *sender) AddMatches(ctx context.Context, n int) error {
	return c.matches.take(ctx, c.accounts, n)
}

func (c *sender) AddBots() (func(), error) { return c.bots.hold(c.accounts) }

func (c *sender) addRequest(ctx context.Context) error { return c.requests.take(ctx, c.accounts, 1) }

// limitRequests spares the health check and the metrics, which matter most when the rest is being refused.
func (s *Site) limitRequests(next http.Handler) http.Handler {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		c := s.identify(r)
		if path := r.URL.Path; path != "/healthz" && path != s.paths.Base+"/healthz" && path != "/metrics" {
			if err := c.addRequest(r.Context()); err != nil {
				return err
			}
		}
		next.ServeHTTP(w, r.WithContext(match.WithClient(r.Context(), c)))
		return nil
	})
}

// limitBody refuses a body that says that it is too long before any of it is read, and any other when it turns out so.
func (s *Site) limitBody(most int64) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return s.handle(func(w http.ResponseWriter, r *http.Request) error {
			if r.ContentLength > most {
				return unreadable(&http.MaxBytesError{Limit: most})
			}
			r.Body = http.MaxBytesReader(w, r.Body, most)
			next.ServeHTTP(w, r)
			return nil
		})
	}
}

// slow is for a route that waits on the pool, or is itself much work.
func (s *Site) slow(next http.Handler) http.Handler {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		c := senderOf(r)
		release, err := c.work.hold(c.accounts)
		if err != nil {
			return err
		}
		defer release()
		next.ServeHTTP(w, r)
		return nil
	})
}

// replaying is for the routes that have the arena play a game again, which it stores on nobody's account.
func (s *Site) replaying(next http.Handler) http.Handler {
	return s.slow(s.handle(func(w http.ResponseWriter, r *http.Request) error {
		if err := match.Admit(r.Context(), 1); err != nil {
			return err
		}
		next.ServeHTTP(w, r)
		return nil
	}))
}

func (s *Site) createClass(r *http.Request, teacher match.Viewer) (*classroom.Room, error) {
	c := senderOf(r)
	if err := c.classes.take(r.Context(), c.accounts, 1); err != nil {
		return nil, err
	}
	return s.school.Create(r.Context(), s.caller(r, teacher))
}

// runCheck is how often a run is looked at to see if it has ended. Any node may be playing it.
const runCheck = 500 * time.Millisecond

// startRun counts a run against its sender. The arena's own limit goes by tokens, and the API makes one for each run.
func (s *Site) startRun(r *http.Request, token string, plan arena.Plan) (arena.Run, error) {
	c := senderOf(r)
	if err := c.AddMatches(r.Context(), 1); err != nil {
		return arena.Run{}, err
	}
	release, err := c.runs.hold(c.accounts)
	if err != nil {
		return arena.Run{}, err
	}
	run, err := s.arena.Start(r.Context(), token, plan)
	if err != nil {
		if refusal, ok := errors.AsType[*match.Refusal](err); ok && refusal.Code == match.TooMany {
			c.runs.refused()
		}
		release()
		return run, err
	}
	go func() {
		defer release()
		for now, err := run, error(nil); err == nil && now.State == arena.Running; now, err = s.arena.Get(s.sockets.life, run.ID) {
			time.Sleep(runCheck)
		}
	}()
	return run, nil
}
