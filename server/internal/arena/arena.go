package arena

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/riverqueue/river"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// The limits on the runs that a server plays. The command line has none of them.
const (
	MaxGames    = 200_000
	MaxPlayouts = 2_000_000
	MaxThought  = 10 * time.Minute // of the pool's time for one run, which then stops with what it has
	maxOwned    = 3                // runs going at once for one owner, at a scale of 1
	maxGoing    = 100              // and for all
)

// Config is what an Arena needs.
type Config struct {
	Store *store.Store
	Pool  *think.Pool
	Host  *match.Host // it knows the games, and keeps the replays
	Log   *slog.Logger
	Scale int // multiplies the limits on runs going at once; 0 means 1
}

// Arena plays a server's runs in the background, and reads all runs. Several may share a database.
type Arena struct {
	config  Config
	queue   store.Queue
	life    context.Context
	stop    context.CancelFunc
	watcher sync.WaitGroup
	guests  sync.Map // the ids of the runs whose guests are at this server
}

// Open starts an arena. It takes up the runs that a stopped or killed one has left.
func Open(ctx context.Context, config Config) (_ *Arena, err error) {
	a := &Arena{config: config}
	if a.queue, err = config.Store.Queue(a.queueConfig()); err != nil {
		return nil, err
	}
	ctx = context.WithoutCancel(ctx)
	a.life, a.stop = context.WithCancel(ctx)
	a.watcher.Go(func() {
		if a.startQueue(ctx) {
			a.watchLeases()
		}
	})
	return a, nil
}

// Close stops playing, and waits for that. Runs that are going stay so for the next arena.
func (a *Arena) Close() error {
	a.stop()
	a.watcher.Wait()
	return a.queue.StopAndCancel(context.WithoutCancel(a.life))
}

// Start queues a run of built-in strategies. The token, a visitor's or a bearer's, is what it takes to cancel it.
func (a *Arena) Start(ctx context.Context, token string, plan Plan) (Run, error) {
	return a.add(ctx, token, plan, byQueue)
}

func (a *Arena) add(ctx context.Context, token string, plan Plan, driver string) (Run, error) {
	plan, err := plan.Checked()
	if err != nil {
		return Run{}, err
	}
	guests := len(slices.DeleteFunc(slices.Clone(plan.Entrants), func(e Entrant) bool { return e.Strategy != "" }))
	switch {
	case token == "":
		return Run{}, refusal.New(refusal.Unauthorized, messages.Get("start.no-owner"))
	case driver == byQueue && guests > 0:
		return Run{}, invalid(messages.Get("start.only-strategies"))
	case driver == withGuest && guests != 1:
		return Run{}, invalid(messages.Get("start.one-guest"))
	case plan.Games() > MaxGames:
		return Run{}, invalid(messages.Get("start.too-many-games", "games", plan.Games(), "most", MaxGames, "seeds", MaxGames/len(plan.Lineups())))
	case plan.Budget.Time > 0 || plan.Budget.Playouts > MaxPlayouts:
		return Run{}, invalid(messages.Get("start.budget", "count", MaxPlayouts))
	}
	if driver == withGuest {
		if plan, err = a.asNextVersion(ctx, token, plan); err != nil {
			return Run{}, err
		}
	}
	run, err := newRun(plan, driver, token)
	if err != nil {
		return run, err
	}
	if err := a.config.Store.AddArenaRun(ctx, run.record, a.admit(run)); err != nil {
		return run, err
	}
	if run.record.Played < run.record.Goal {
		a.enqueue(context.WithoutCancel(ctx), jobArgs{Run: run.ID})
	}
	return run, nil
}

// MaxOwned is how many runs one owner may have going at once.
func (a *Arena) MaxOwned() int { return min(maxOwned*max(a.config.Scale, 1), a.maxGoing()) }

// maxGoing stops rising where the queue could no longer have two workers for each run.
func (a *Arena) maxGoing() int {
	return min(maxGoing*max(a.config.Scale, 1), river.QueueNumWorkersMax/2)
}

func (a *Arena) admit(r Run) func(going []store.ArenaRun) error {
	return func(going []store.ArenaRun) error {
		if len(going) >= a.maxGoing() {
			return &refusal.Error{Code: refusal.TooMany, Retry: time.Minute, Message: messages.Get("start.full", "count", len(going))}
		}
		own := slices.DeleteFunc(going, func(other store.ArenaRun) bool { return other.Owner != r.record.Owner })
		if len(own) >= a.MaxOwned() {
			return refusal.New(refusal.TooMany, messages.Get("start.too-many-runs", "count", len(own)))
		}
		return nil
	}
}

// Get returns a run as it stands.
func (a *Arena) Get(ctx context.Context, id string) (Run, error) {
	record, err := a.config.Store.ArenaRun(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return Run{}, refusal.New(refusal.NotFound, messages.Get("run.missing"))
	}
	if err != nil {
		return Run{}, err
	}
	return a.read(record)
}

func (a *Arena) read(record store.ArenaRun) (Run, error) {
	game, err := a.config.Host.Game(record.Game)
	if err != nil {
		return Run{}, err
	}
	return readRun(game, record)
}

// Cancel ends a run with what it has, for the token that started it. It does nothing to a run that has ended.
func (a *Arena) Cancel(ctx context.Context, id, token string) error {
	run, err := a.Get(ctx, id)
	switch {
	case err != nil:
		return err
	case token == "":
		return refusal.New(refusal.Unauthorized, messages.Get("cancel.no-token"))
	case !run.OwnedBy(token):
		return refusal.New(refusal.Forbidden, messages.Get("cancel.not-owner"))
	}
	return a.config.Store.EndArenaRun(ctx, id, "")
}
