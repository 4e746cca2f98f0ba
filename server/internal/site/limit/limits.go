// Package limit holds each client to the rates and amounts in docs/hosts/limits.md.
package limit

import (
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
)

// The limits on a request's body, in bytes.
const (
	MaxBody   = 512 << 10 // it holds the longest contest input, however that is escaped
	MaxReplay = 4 << 20   // the body that brings a replay; one of the longest match fits
)

// Limits holds the figures of docs/hosts/limits.md. Each process counts by itself.
type Limits struct {
	*request.Responder
	seed                       maphash.Seed
	requests, matches, classes *meter
	plans                      *meter
	sockets, bots, work, runs  *quota
}

// New makes limits that are so many times the usual. Each counts what it refuses under its own label.
func New(s *request.Responder, refusals *prometheus.CounterVec, scale int) *Limits {
	named := func(name string) limit {
		count, seldom := refusals.WithLabelValues(name), &rate.Sometimes{Interval: time.Minute}
		return limit{name, func() {
			count.Inc()
			seldom.Do(func() {
				s.Log.Warn("a limit is refusing requests; see --limit-scale and --trusted-proxy", "limit", name)
			})
		}}
	}
	return &Limits{
		Responder: s,
		seed:      maphash.MakeSeed(),
		requests:  newMeter(named("requests"), scale, [...]flow{{5000, 200}, {20_000, 500}, {50_000, 2000}}),
		matches:   newMeter(named("matches"), scale, [...]flow{{1000, 5}, {2000, 10}, {5000, 20}}),
		classes:   newMeter(named("classes"), scale, [...]flow{{20, 1.0 / 60}, {100, 2.0 / 60}, {300, 6.0 / 60}}),
		plans:     newMeter(named("plans"), scale, [...]flow{{40, 2.0 / 60}, {200, 4.0 / 60}, {600, 12.0 / 60}}),
		sockets:   newQuota(named("sockets"), scale, [...]int{32, 400, 1000, 20_000}),
		bots:      newQuota(named("bots"), scale, [...]int{50, 500, 1000, 10_000}),
		work:      newQuota(named("work"), scale, [...]int{32, 300, 1000, 5000}),
		runs:      newQuota(named("runs"), scale, [...]int{10, 20, 100, 1000}),
	}
}

// sender is the [match.Client] of a request.
type sender struct {
	*Limits
	accounts [2]account
	program  bool
}

// senderOf is for a request that has been through [Limits.Requests].
func senderOf(r *http.Request) *sender { return match.ClientOf(r.Context()).(*sender) }

// identify gives the programs at an address an account apart from its browsers. A program is handed tokens with every
// match, so it can pass for many visitors without meaning to.
func (s *Limits) identify(r *http.Request) *sender {
	type name struct {
		program      bool
		address, who string
	}
	// The API takes no cookie, but a page fetches its pictures from there.
	program := s.IsAPI(r) && (r.Method != http.MethodGet || request.VisitorToken(r) == "")
	token, own := request.VisitorToken(r), oneVisitor
	if program {
		token = request.BearerToken(r)
	}
	if token == "" {
		own = anonymous
	}
	address := request.Address(r)
	return &sender{s, [2]account{
		{own, maphash.Comparable(s.seed, name{program, address, cmp.Or(token, r.UserAgent())})},
		{oneAddress, maphash.Comparable(s.seed, name{program: program, address: address})},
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

// Requests spares the health check and the metrics, which matter most when the rest is being refused.
func (s *Limits) Requests(next http.Handler) http.Handler {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		c := s.identify(r)
		if path := r.URL.Path; path != "/healthz" && path != s.Paths.Base+"/healthz" && path != "/metrics" {
			if err := c.addRequest(r.Context()); err != nil {
				return err
			}
		}
		next.ServeHTTP(w, r.WithContext(match.WithClient(r.Context(), c)))
		return nil
	})
}

// Body refuses a body that says that it is too long before any of it is read, and any other when it turns out so.
func (s *Limits) Body(most int64) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
			if r.ContentLength > most {
				return request.Unreadable(&http.MaxBytesError{Limit: most})
			}
			r.Body = http.MaxBytesReader(w, r.Body, most)
			next.ServeHTTP(w, r)
			return nil
		})
	}
}

// Slow is for a route that waits on the pool, or is itself much work.
func (s *Limits) Slow(next http.Handler) http.Handler {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		release, err := HoldWork(r)
		if err != nil {
			return err
		}
		defer release()
		next.ServeHTTP(w, r)
		return nil
	})
}

// AddMessage counts a message on a request's socket as a request of its own.
func AddMessage(ctx context.Context, r *http.Request) error { return senderOf(r).addRequest(ctx) }

// AddClass allows or refuses one more class.
func AddClass(r *http.Request) error {
	c := senderOf(r)
	return c.classes.take(r.Context(), c.accounts, 1)
}

// AddPlan allows or refuses one more plan.
func AddPlan(r *http.Request) error {
	c := senderOf(r)
	return c.plans.take(r.Context(), c.accounts, 1)
}

// HoldSocket takes a place among the open sockets, until release is called.
func HoldSocket(r *http.Request) (release func(), err error) {
	c := senderOf(r)
	return c.sockets.hold(c.accounts)
}

// HoldWork takes a place among the slow requests, until release is called.
func HoldWork(r *http.Request) (release func(), err error) {
	c := senderOf(r)
	return c.work.hold(c.accounts)
}

// HoldRun takes a place among the arena's runs, until release is called.
func HoldRun(r *http.Request) (release func(), err error) {
	c := senderOf(r)
	return c.runs.hold(c.accounts)
}

// CountRefusedRun notes a run that the arena's own limits have refused.
func CountRefusedRun(r *http.Request) { senderOf(r).runs.refused() }
