package live

import (
	"context"
	"net/http"
	"time"
)

// Feed is what keeps one page up to date over its socket.
type Feed[Change any] struct {
	// Changes is closed if the page falls too far behind, which must then connect again.
	Changes <-chan Change
	// Push sends what the page lacks after a change, if anything.
	Push func(change Change, send func(message any) error) error
	// Answer replies to a message from the page. It is nil for a socket that only listens.
	Answer func(message []byte) any
	Rest   time.Duration   // the least time between two pushes
	Ended  <-chan struct{} // closed when there is nothing more to follow; it may be nil
}

// Run pushes and answers until the socket or a push fails. It returns nil only when the feed has ended.
func (f Feed[Change]) Run(ctx context.Context, line Socket) (err error) {
	changes, send := f.Changes, line.Send
	var rested <-chan time.Time
	push := func(change Change, open bool) error {
		if !open {
			return errBehind
		}
		err := f.Push(change, send)
		if f.Rest > 0 {
			changes, rested = nil, time.After(f.Rest)
		}
		return err
	}
	pushIfDue := func() error {
		select {
		case change, open := <-changes:
			return push(change, open)
		default:
			return nil
		}
	}
	for err == nil {
		select {
		case change, open := <-changes:
			err = push(change, open)
		case <-rested:
			changes = f.Changes
		case message := <-line.messages:
			if f.Answer != nil {
				err = line.answer(f.Answer(message), pushIfDue)
			}
		case <-f.Ended:
			return nil
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	return err
}

// Answer follows each message from a page, which is how the page knows that its connection is alive.
type Answer struct {
	Answer  bool   `json:"answer"`
	Refusal string `json:"refusal,omitempty"`
	Ply     int    `json:"ply"` // how far the match has got, if the message changed it
}

// Answer says how a page's message went.
func (s *Sockets) Answer(r *http.Request, ply int, err error) Answer {
	if err != nil {
		return Answer{Answer: true, Refusal: s.Words(r, err)}
	}
	return Answer{Answer: true, Ply: ply}
}
