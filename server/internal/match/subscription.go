package match

import (
	"context"
	"time"
)

// backlog is how many revisions a subscriber may fall behind: enough for a whole game played by a strategy at once.
const backlog = 320

// pollLasts is how long a page that has polled counts as watching.
const pollLasts = 5 * time.Second

// Subscription delivers a match as it stands, and then each revision of it in order.
type Subscription struct {
	// Revisions is closed if its reader falls too far behind, who must then subscribe again.
	Revisions <-chan *Match
	*Follower
}

// Follower is told of each revision of a match until it is closed.
type Follower struct {
	notify func(*Match)
	host   *Host
	table  *table
}

// Subscribe starts a subscription, which the caller must close.
func (h *Host) Subscribe(ctx context.Context, id string, viewer Viewer) (*Subscription, error) {
	t, err := h.lockToWatch(ctx, id, viewer)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	defer h.wakeBots(t) // a show has waited for this
	queue, behind := make(chan *Match, backlog), false
	inGallery := len(t.subscribers) >= frontRow && len(t.match.seatsOf(viewer)) == 0
	return &Subscription{queue, h.follow(t, inGallery, func(m *Match) {
		if behind {
			return
		}
		select {
		case queue <- m:
		default:
			behind = true
			close(queue)
		}
	})}, nil
}

// Poll is [Host.Get] for a page that watches without a subscription.
func (h *Host) Poll(ctx context.Context, id string, viewer Viewer) (*Match, error) {
	t, err := h.lockToWatch(ctx, id, viewer)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	t.polledAt = time.Now()
	h.wakeBots(t)
	return t.match, nil
}

// Follow calls notify with a match as it stands and then with each revision, and asks no policy. The match is locked
// meanwhile, so notify must not wait.
func (h *Host) Follow(ctx context.Context, id string, notify func(*Match)) (*Follower, error) {
	t, err := h.lock(ctx, id)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	return h.follow(t, false, notify), nil
}

func (h *Host) follow(t *table, inGallery bool, notify func(*Match)) *Follower {
	f := &Follower{notify, h, h.hold(t.id)}
	if notify(t.match); inGallery {
		t.gallery.enter(f)
	} else {
		t.subscribers[f] = struct{}{}
	}
	return f
}

// Close ends the following.
func (f *Follower) Close() {
	f.table.mu.Lock()
	delete(f.table.subscribers, f)
	f.table.gallery.leave(f)
	f.host.unlock(f.table)
}
