package think

import "context"

// sharedWork is work under way that one or more callers of [Share] are waiting for.
type sharedWork struct {
	waiting int // Pool.mu guards it
	stop    context.CancelFunc
	done    chan struct{}
	result  any
	err     error
}

// Share runs work, unless work with the same key is under way, whose result it then shares. The work's context ends
// when the last caller has given up waiting, and that caller returns only once the work has stopped. The work takes no
// turn by itself: it calls Do for each step.
func Share[T any](ctx context.Context, p *Pool, key string, work func(context.Context) (T, error)) (result T, err error) {
	if err := ctx.Err(); err != nil {
		return result, err
	}
	w := p.join(key, func(ctx context.Context) (any, error) { return work(ctx) })
	select {
	case <-w.done:
		result, _ = w.result.(T) // there is none after a panic
		return result, w.err
	case <-ctx.Done():
		if p.leave(key, w) {
			w.stop()
			<-w.done
		}
		return result, ctx.Err()
	}
}

// join adds a caller to the work under a key, which it starts if need be.
func (p *Pool) join(key string, work func(context.Context) (any, error)) *sharedWork {
	p.mu.Lock()
	defer p.mu.Unlock()
	if w := p.shared[key]; w != nil {
		w.waiting++
		return w
	}
	ctx, stop := context.WithCancel(context.Background())
	w := &sharedWork{waiting: 1, stop: stop, done: make(chan struct{})}
	p.shared[key] = w
	go func() {
		defer stop()
		w.err = Guard(func() (err error) {
			w.result, err = work(ctx)
			return err
		})
		p.mu.Lock()
		p.forget(key, w)
		p.mu.Unlock()
		close(w.done)
	}()
	return w
}

// leave reports whether a caller was the last. Whoever comes after that starts the work afresh.
func (p *Pool) leave(key string, w *sharedWork) (last bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if w.waiting--; w.waiting == 0 {
		p.forget(key, w)
	}
	return w.waiting == 0
}

func (p *Pool) forget(key string, w *sharedWork) {
	if p.shared[key] == w {
		delete(p.shared, key)
	}
}
