package matches

import (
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
	feed := live.Feed[*match.Match]{Changes: subscription.Revisions, Answer: talk.answer}
	feed.Push = func(m *match.Match, send func(any) error) error {
		if err := m.May(viewer, match.Watch); err != nil { // a class can take the right away
			return err
		}
		message, err := talk.push(m)
		if err != nil {
			return err
		}
		return send(message)
	}
	return s.Sockets.Open(w, r, feed.Run)
}
