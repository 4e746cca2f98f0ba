package match

import (
	"context"
	"time"

	"tiltyard/server/internal/store"
)

// Client is whoever sent a request, as far as limits go. Work that has none, such as a class's timer, is not limited.
type Client interface {
	// Owner is whose turns on the pool are taken by a match that no browser owns. It is no token's hash.
	Owner() string
	// IsProgram tells a user of the API from a browser.
	IsProgram() bool
	// AddMatches allows or refuses this many more stored matches.
	AddMatches(ctx context.Context, n int) error
	// AddBots allows or refuses one more match that strategies play by themselves, until done is called.
	AddBots() (done func(), err error)
}

type clientKey struct{}

// WithClient has the host hold all that is done in a context to a client's limits.
func WithClient(ctx context.Context, c Client) context.Context {
	return context.WithValue(ctx, clientKey{}, c)
}

// ClientOf is the client that [WithClient] was given, or nil.
func ClientOf(ctx context.Context) Client {
	c, _ := ctx.Value(clientKey{}).(Client)
	return c
}

// ownerFor is the owner of a match that is made for the holder of a key. A program is given new tokens with every
// match, so with those as owners it would get a turn on the pool for each.
func ownerFor(ctx context.Context, key string) string {
	if c := ClientOf(ctx); c != nil && (key == "" || c.IsProgram()) {
		return c.Owner()
	}
	return key
}

// Admit counts matches that are about to be stored against the context's client. It may wait a moment, so nothing
// should be locked meanwhile.
func Admit(ctx context.Context, matches int) error {
	if c := ClientOf(ctx); c != nil {
		return c.AddMatches(ctx, matches)
	}
	return nil
}

// admitBranch counts the moves that a branch copies.
func (h *Host) admitBranch(ctx context.Context, id string, viewer Viewer) error {
	parent, err := h.Get(ctx, id, viewer)
	if err != nil {
		return err
	}
	return Admit(ctx, weightOf(parent.record))
}

// weightOf is how many matches a large one counts as: one more for each 8 KiB that it takes in the database.
func weightOf(r store.Match) int {
	const moveRow = 64 // about the bytes of a move's row, beside its texts
	size := len(r.Params) + len(r.Deal.Input) + len(r.LastNote)
	for _, move := range r.Moves {
		size += moveRow + len(move.Text) + len(move.Reasons) + len(move.Note) + len(move.Strategy) + len(move.Help)
	}
	return 1 + size/(8<<10)
}

// withBots runs start, which sets strategies going in a match. It counts against the client until they have done.
func (h *Host) withBots(ctx context.Context, start func() (*Match, error)) (*Match, error) {
	c := ClientOf(ctx)
	if c == nil {
		return start()
	}
	done, err := c.AddBots()
	if err != nil {
		return nil, err
	}
	m, err := start()
	if err != nil {
		done()
		return nil, err
	}
	h.background(func() {
		defer done()
		for over := false; !over; {
			over = h.awaitBots(m.ID())
		}
	})
	return m, nil
}

// awaitBots reports whether a match has stopped waiting for strategies, or can no longer be followed. It gives up
// after a while, since nobody is told when a match is deleted.
func (h *Host) awaitBots(id string) (over bool) {
	waiting, stop := context.WithCancel(h.life)
	defer stop()
	follower, err := h.Follow(waiting, id, func(m *Match) {
		if !m.awaitsBots() {
			stop()
		}
	})
	if err != nil {
		return true
	}
	defer follower.Close()
	select {
	case <-waiting.Done():
		return true
	case <-time.After(time.Minute):
		return false
	}
}

func (m *Match) awaitsBots() bool {
	return m.botToMove() != "" && !m.isShow() || m.record.Rival != "" && m.rival == nil
}
