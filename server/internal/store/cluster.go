package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Topic is a kind of record whose changes the nodes tell each other of. It is the name of a NOTIFY channel.
type Topic string

// The topics.
const (
	Matches Topic = "tiltyard_matches"
	Classes Topic = "tiltyard_classes"
)

const (
	announceEvery = 5 * time.Millisecond // at most, since every NOTIFY takes a lock on the whole server
	idsInAPayload = 100                  // which may have 8,000 bytes
	redialAfter   = 250 * time.Millisecond
)

// News collects the ids of records that have changed, each once, so a slow reader holds nobody up.
type News struct {
	Ready chan struct{} // there is something to take

	mu  sync.Mutex
	ids map[string]struct{}
}

func newNews() *News { return &News{Ready: make(chan struct{}, 1), ids: map[string]struct{}{}} }

func (n *News) add(ids ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, id := range ids {
		n.ids[id] = struct{}{}
	}
	select {
	case n.Ready <- struct{}{}:
	default:
	}
}

// Take returns the ids that have come since the last call.
func (n *News) Take() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	defer clear(n.ids)
	return slices.Collect(maps.Keys(n.ids))
}

// cluster is this node's part in a PostgreSQL database.
type cluster struct {
	node    string
	pool    *pgxpool.Pool // the job queue's
	toTell  map[Topic]*News
	lostAt  atomic.Int64 // when listening last failed
	stop    context.CancelFunc
	working sync.WaitGroup

	mu    sync.Mutex
	heard map[Topic][]*News
}

func newCluster(pool *pgxpool.Pool) *cluster {
	return &cluster{node: rand.Text(), pool: pool, toTell: map[Topic]*News{Matches: newNews(), Classes: newNews()}, heard: map[Topic][]*News{}}
}

// join starts telling and listening.
func (c *cluster) join(config *pgx.ConnConfig, writer *sql.DB) {
	life, stop := context.WithCancel(context.Background())
	c.stop = stop
	for topic, news := range c.toTell {
		c.working.Go(func() { c.tell(life, writer, topic, news) })
	}
	c.working.Go(func() {
		for life.Err() == nil {
			_ = c.listen(life, config) // a database that is away is reported by all else that needs it
			c.lostAt.Store(time.Now().UnixMilli())
			select {
			case <-time.After(redialAfter):
			case <-life.Done():
			}
		}
	})
}

func (c *cluster) close() {
	c.stop()
	c.working.Wait()
	c.pool.Close()
}

// Listen returns the news of what other nodes change from now on. On SQLite there is never any.
//
// News only saves waiting. It is sent after the commit, and is lost if its node dies or a connection breaks, so a
// listener must also compare revisions now and then.
func (s *Store) Listen(topic Topic) *News {
	news := newNews()
	if c := s.cluster; c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.heard[topic] = append(c.heard[topic], news)
	}
	return news
}

func (s *Store) announce(topic Topic, id string) {
	if s.cluster != nil {
		s.cluster.toTell[topic].add(id)
	}
}

// tell sends payloads that hold this node's name and then ids, with spaces between.
func (c *cluster) tell(life context.Context, db *sql.DB, topic Topic, news *News) {
	for {
		select {
		case <-news.Ready:
		case <-life.Done():
			return
		}
		for ids := range slices.Chunk(news.Take(), idsInAPayload) {
			_, _ = db.ExecContext(life, `SELECT pg_notify($1, $2)`, string(topic), c.node+" "+strings.Join(ids, " ")) // news may be lost
		}
		time.Sleep(announceEvery)
	}
}

// listen passes on the other nodes' news until its connection fails.
func (c *cluster) listen(life context.Context, config *pgx.ConnConfig) error {
	conn, err := pgx.ConnectConfig(life, config)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(life) }()
	if _, err := conn.Exec(life, `LISTEN `+string(Matches)+`; LISTEN `+string(Classes)); err != nil {
		return err
	}
	for {
		notice, err := conn.WaitForNotification(life)
		if err != nil {
			return err
		}
		if node, ids, _ := strings.Cut(notice.Payload, " "); node != c.node {
			c.mu.Lock()
			for _, news := range c.heard[Topic(notice.Channel)] {
				news.add(strings.Fields(ids)...)
			}
			c.mu.Unlock()
		}
	}
}
