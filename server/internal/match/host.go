package match

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Config is what a Host needs.
type Config struct {
	Store   *store.Store
	Pool    *think.Pool
	Games   []*games.Game
	Budget  games.Budget // for one strategy in one game at a table
	Log     *slog.Logger
	Classes TermsSource // needed once there are classes
	// WorkAhead has idle threads review the games of chance that are being played.
	WorkAhead bool
}

// Host runs matches. The database is the truth; the tables in memory only save reading and replaying it.
type Host struct {
	config      Config
	life        context.Context
	stop        context.CancelFunc
	assessments *lru.Cache[moveKey, games.Assessment[string]]
	ahead       ahead
	long        *lru.Cache[string, *Match] // see deriveCached
	reviewPool  *think.Pool                // for the reviews that take seconds; see Review
	secret      Viewer                     // what the drafts' ids and deals are derived from; see Link
	moves       atomic.Int64

	mu       sync.Mutex
	tables   map[string]*table
	idle     *simplelru.LRU[*table, time.Time] // the tables without users, and since when
	sweeping bool                              // a timer will clear the oldest of them away
	working  sync.WaitGroup
}

// NewHost starts a host, and picks up every strategy's turn that another process has left open.
func NewHost(ctx context.Context, config Config) (_ *Host, err error) {
	h := &Host{config: config, tables: map[string]*table{}, reviewPool: think.NewPool(config.Pool.Threads() + 1)}
	h.ahead.waiting = map[string]*Match{}
	if h.assessments, err = lru.New[moveKey, games.Assessment[string]](keptAssessments); err != nil {
		return nil, err
	}
	if h.long, err = lru.New[string, *Match](keptLong); err != nil {
		return nil, err
	}
	if h.idle, err = simplelru.NewLRU[*table, time.Time](keptIdle, nil); err != nil {
		return nil, err
	}
	secret, err := config.Store.Secret(ctx, "drafts")
	if err != nil {
		return nil, err
	}
	h.secret = Bearer(secret)
	h.life, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	if config.Store.Shared() {
		news := config.Store.Listen(store.Matches)
		h.background(func() { h.followNews(news) })
		h.background(h.heartbeat)
		return h, nil
	}
	ids, err := config.Store.AwaitingBots(ctx)
	if err != nil {
		return nil, err
	}
	h.background(func() {
		for _, id := range ids {
			if _, err := h.Get(h.life, id, Viewer{}); err != nil && h.life.Err() == nil {
				config.Log.Error("cannot resume a match", "match", id, "error", err)
			}
		}
	})
	return h, nil
}

// Close stops the strategies and waits for them. Their turns stay open for the next host.
func (h *Host) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.working.Wait()
}

// background runs work that Close waits for. After Close it runs nothing.
func (h *Host) background(work func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() == nil {
		h.working.Go(work)
	}
}

// Game finds a game by its id.
func (h *Host) Game(id string) (*games.Game, error) {
	var ids []string
	for _, game := range h.config.Games {
		if game.ID == id {
			return game, nil
		}
		ids = append(ids, game.ID)
	}
	return nil, refusal.New(refusal.Invalid, messages.Get("game.missing", "game", plain.Quote(id), "games", strings.Join(ids, ", ")))
}

// Get returns a match as it stands, if the viewer may watch it.
func (h *Host) Get(ctx context.Context, id string, viewer Viewer) (*Match, error) {
	t, err := h.lockToWatch(ctx, id, viewer)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	return t.match, nil
}

// lockToWatch is lock for a viewer, who must be allowed to watch.
func (h *Host) lockToWatch(ctx context.Context, id string, viewer Viewer) (*table, error) {
	t, err := h.lock(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := t.match.May(viewer, Watch); err != nil {
		h.unlock(t)
		return nil, err
	}
	return t, nil
}

// Moves counts the moves that this host has stored at its tables.
func (h *Host) Moves() int64 { return h.moves.Load() }

// Ping reports whether the host can serve.
func (h *Host) Ping(ctx context.Context) error { return h.config.Store.Ping(ctx) }

func (h *Host) load(ctx context.Context, id string) (*Match, error) {
	record, err := h.config.Store.Load(ctx, id)
	if err != nil {
		return nil, missing(err)
	}
	game, err := h.Game(record.Game)
	if err != nil {
		return nil, fmt.Errorf("stored match %s is of the unknown game %q", id, record.Game)
	}
	m, err := h.deriveCached(game, record)
	if err != nil {
		return nil, fmt.Errorf("stored match %s: %w", id, err)
	}
	if m, err = h.underTerms(ctx, m); err != nil {
		return nil, err
	}
	if record.Rival != "" {
		if m.rival, err = h.storedRival(ctx, m); errors.Is(err, store.ErrNotFound) {
			return m, nil
		}
	}
	return m, err
}

// underTerms brings a class's match up to date with what the class allows.
func (h *Host) underTerms(ctx context.Context, m *Match) (*Match, error) {
	if m.record.ClassID == "" {
		return m, nil
	}
	terms, err := h.config.Classes.Terms(ctx, m.record.ClassID)
	if err != nil {
		return nil, missing(err)
	}
	return m.Under(terms), nil
}
