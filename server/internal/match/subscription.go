package match

import "context"

// backlog is how many revisions a subscriber may fall behind: enough for a whole game played by a strategy at once.
const backlog = 320

// Subscription delivers a match as it stands, and then each revision of it in order.
type Subscription struct {
	// Revisions is closed if its reader falls too far behind, who must then subscribe again.
	Revisions <-chan *Match
	queue     chan *Match
	host      *Host
	table     *table
}

// Subscribe starts a subscription, which the caller must close.
func (h *Host) Subscribe(ctx context.Context, id string, viewer Viewer) (*Subscription, error) {
	t, err := h.lockToWatch(ctx, id, viewer)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	queue := make(chan *Match, backlog)
	s := &Subscription{Revisions: queue, queue: queue, host: h, table: h.hold(id)}
	t.subscribers[s] = struct{}{}
	s.offer(t.match)
	return s, nil
}

// offer never waits, so that no reader can hold up a match. The table is locked.
func (s *Subscription) offer(m *Match) {
	select {
	case s.queue <- m:
	default:
		delete(s.table.subscribers, s)
		close(s.queue)
	}
}

// Close ends the subscription.
func (s *Subscription) Close() {
	s.table.mu.Lock()
	delete(s.table.subscribers, s)
	s.host.unlock(s.table)
}
