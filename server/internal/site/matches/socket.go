package matches

import (
	"context"
	"net/http"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/live"
)

// conversation is what is said over a match's socket.
type conversation struct {
	push   func(*match.Match) (any, error)
	answer func(message []byte) any // nil for a socket that only listens
}

// serveSocket pushes each revision of the match in the path.
func (s *server) serveSocket(w http.ResponseWriter, r *http.Request, viewer match.Viewer, talk conversation) error {
	if err := s.Sockets.Admit(r); err != nil {
		return err
	}
	subscription, err := s.Host.Subscribe(r.Context(), matchID(r), viewer)
	if err != nil {
		return err
	}
	defer subscription.Close()
	return s.Sockets.Open(w, r, func(ctx context.Context, line live.Socket) error {
		return talk.hold(ctx, line, viewer, subscription.Revisions)
	})
}

func (talk conversation) hold(ctx context.Context, line live.Socket, viewer match.Viewer, revisions <-chan *match.Match) (err error) {
	push := func(m *match.Match) error {
		if m == nil { // the subscription has been closed
			return live.ErrBehind
		}
		if err := m.May(viewer, match.Watch); err != nil { // a class can take the right away
			return err
		}
		message, err := talk.push(m)
		if err != nil {
			return err
		}
		return line.Send(message)
	}
	pushIfDue := func() error {
		if len(revisions) == 0 {
			return nil
		}
		return push(<-revisions)
	}
	for err == nil {
		select {
		case m := <-revisions:
			err = push(m)
		case message := <-line.Messages:
			if talk.answer != nil {
				err = line.Answer(talk.answer(message), pushIfDue)
			}
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	return err
}
