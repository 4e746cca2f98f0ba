package store

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"
)

// maxGroup keeps a transaction short, for the sake of its first member.
const maxGroup = 256

// committerLife is how long the goroutine that commits waits for more. A new one would first have to grow the deep stack
// that SQLite needs.
const committerLife = time.Second

// nobody is the member at fault when none is.
const nobody = -1

// errAlone sends a write that failed among others back to its caller, to be tried by itself.
var errAlone = errors.New("try it alone")

// committer puts the writes that arrive during one commit into the next, since most of a small write's cost is its
// transaction's.
type committer struct {
	mu      sync.Mutex
	waiting []member
	running bool
	arrived chan struct{} // wakes the running goroutine

	// Only the running goroutine uses this. A query that has been seen but not yet prepared has nil.
	prepared map[string]*sql.Stmt
}

type member struct {
	write func(*writing)
	done  chan error
}

// commit runs some statements, and commits all of them or none. Write may be called more than once, on any goroutine.
// Once it is queued the context no longer stops it, so the outcome is always known.
func (s *Store) commit(ctx context.Context, write func(*writing)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	c, m := &s.commits, member{write, make(chan error, 1)}
	c.mu.Lock()
	if c.waiting = append(c.waiting, m); !c.running {
		c.running, c.arrived = true, make(chan struct{}, 1)
		go s.commitWaiting(c.arrived)
	}
	select {
	case c.arrived <- struct{}{}:
	default:
	}
	c.mu.Unlock()
	if err := <-m.done; !errors.Is(err, errAlone) {
		return err
	}
	// What it met in the group may have been rolled back since, so only this attempt tells the truth.
	ctx = context.WithoutCancel(ctx)
	return transact(ctx, s.writer, func(tx *sql.Tx) error {
		w := &writing{ctx: ctx, tx: tx}
		write(w)
		return w.err
	})
}

func (s *Store) commitWaiting(arrived <-chan struct{}) {
	for idle := time.NewTimer(committerLife); ; idle.Reset(committerLife) {
		select {
		case <-arrived:
		case <-idle.C:
			if s.commits.retire() {
				return
			}
		}
		runtime.Gosched() // a goroutine that is woken runs next, ahead of the writers that are about to join
		if waiting := s.commits.take(); waiting != nil {
			for group := range slices.Chunk(waiting, maxGroup) {
				s.commitGroup(group)
			}
			s.commits.prepare(s.writer)
			s.flushSoon()
		}
	}
}

func (c *committer) retire() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running = c.waiting != nil
	return !c.running
}

func (c *committer) take() (waiting []member) {
	c.mu.Lock()
	defer c.mu.Unlock()
	waiting, c.waiting = c.waiting, nil
	return waiting
}

// commitGroup answers every member. If one's statements fail, those before and after it are committed without it. A
// failure to begin or to commit is the database's, and so everybody's.
func (s *Store) commitGroup(group []member) {
	if len(group) == 0 {
		return
	}
	try := s.tryInTurn
	if s.Shared() {
		try = s.tryPipelined
	}
	failed, err := try(context.Background(), group)
	if failed == nobody {
		for _, m := range group {
			m.done <- err
		}
		return
	}
	s.commitGroup(group[:failed])
	group[failed].done <- errAlone
	s.commitGroup(group[failed+1:])
}

// tryInTurn commits a group, or names the first member whose statements failed.
func (s *Store) tryInTurn(ctx context.Context, group []member) (failed int, err error) {
	failed = nobody
	err = transact(ctx, s.writer, func(tx *sql.Tx) error {
		w := &writing{ctx: ctx, tx: tx, prepared: s.commits.statementsOf(ctx, tx)}
		for i := 0; i < len(group) && w.err == nil; i++ {
			if group[i].write(w); w.err != nil {
				failed = i
			}
		}
		return w.err
	})
	return failed, err
}

// statementsOf gives a transaction's own form of each query that has been prepared, and notes the others.
func (c *committer) statementsOf(ctx context.Context, tx *sql.Tx) func(query string) *sql.Stmt {
	if c.prepared == nil {
		c.prepared = map[string]*sql.Stmt{}
	}
	own := map[string]*sql.Stmt{}
	return func(query string) *sql.Stmt {
		if statement := c.prepared[query]; statement == nil {
			c.prepared[query] = nil
		} else if own[query] == nil {
			own[query] = tx.StmtContext(ctx, statement)
		}
		return own[query]
	}
}

// prepare comes between transactions, because it needs the one connection that SQLite's writer has. Parsing a
// statement costs SQLite more than running it.
func (c *committer) prepare(db *sql.DB) {
	for query, statement := range c.prepared {
		if statement != nil {
			continue
		}
		var err error
		if c.prepared[query], err = db.Prepare(query); err != nil {
			delete(c.prepared, query) // it runs unprepared, and its caller hears what is wrong
		}
	}
}
