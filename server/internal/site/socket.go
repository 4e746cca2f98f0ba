package site

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"tiltyard/server/internal/match"
)

const (
	maxMessage = 8 << 10
	writeWait  = 10 * time.Second
	pingEvery  = 25 * time.Second
	silentWait = 60 * time.Second // a socket that answers no ping for this long is dead
)

// sockets keeps count of the open sockets, which the HTTP server forgets once it has handed them over.
type sockets struct {
	public   *url.URL
	upgrader websocket.Upgrader
	life     context.Context
	stop     context.CancelFunc
	open     sync.RWMutex // each socket holds it for reading
}

func newSockets(public *url.URL) *sockets {
	s := &sockets{public: public}
	s.life, s.stop = context.WithCancel(context.Background())
	s.upgrader = websocket.Upgrader{ReadBufferSize: 1024, WriteBufferPool: new(sync.Pool), CheckOrigin: s.sameOrigin}
	return s
}

// sameOrigin admits the site's own pages, and programs, which send no origin.
func (s *sockets) sameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || s.public != nil && origin == s.public.Scheme+"://"+s.public.Host {
		return true
	}
	u, err := url.Parse(origin)
	return err == nil && strings.EqualFold(u.Host, r.Host)
}

func (s *sockets) close() {
	s.stop()
	s.open.Lock()
	defer s.open.Unlock()
}

// conversation is what is said over a socket.
type conversation struct {
	push   func(*match.Match) (any, error)
	answer func(message []byte) any // nil for a socket that only listens
}

// serveSocket pushes each revision of the match in the path. It is the socket's only writer.
func (s *Site) serveSocket(w http.ResponseWriter, r *http.Request, viewer match.Viewer, talk conversation) error {
	switch {
	case !websocket.IsWebSocketUpgrade(r):
		return match.Refuse(malformed, "this address is a websocket")
	case !s.sockets.sameOrigin(r):
		return errCrossOrigin
	}
	s.sockets.open.RLock()
	defer s.sockets.open.RUnlock()
	subscription, err := s.host.Subscribe(r.Context(), matchID(r), viewer)
	if err != nil {
		return err
	}
	defer subscription.Close()
	conn, err := s.sockets.upgrader.Upgrade(w, r, nil)
	if err == nil { // otherwise Upgrade has answered
		err = s.converse(conn, subscription, talk)
	}
	s.log.Debug("socket closed", "route", route(r), "cause", err)
	return nil
}

func (s *Site) converse(conn *websocket.Conn, subscription *match.Subscription, talk conversation) error {
	ctx, hangUp := context.WithCancelCause(s.sockets.life)
	messages := make(chan []byte)
	go func() { hangUp(listen(ctx, conn, messages)) }()
	defer func() {
		hangUp(nil)
		_ = conn.Close() // it ends the listener; nothing is left to send
	}()
	pings := time.NewTicker(pingEvery)
	defer pings.Stop()
	for {
		var reply any
		var err error
		select {
		case m, ok := <-subscription.Revisions:
			if !ok {
				return goodbye(conn, websocket.CloseTryAgainLater, "too far behind; connect again")
			}
			reply, err = talk.push(m)
		case message := <-messages:
			if talk.answer != nil {
				reply = talk.answer(message)
			}
		case <-pings.C:
			err = conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeWait))
		case <-ctx.Done():
			if s.sockets.life.Err() != nil {
				return goodbye(conn, websocket.CloseGoingAway, "the server is stopping")
			}
			return context.Cause(ctx)
		}
		if err == nil && reply != nil {
			err = say(conn, reply)
		}
		if err != nil {
			return err
		}
	}
}

func say(conn *websocket.Conn, message any) error {
	text, err := marshal(message)
	if err = cmp.Or(err, conn.SetWriteDeadline(time.Now().Add(writeWait))); err != nil {
		return err
	}
	return conn.WriteMessage(websocket.TextMessage, text)
}

func goodbye(conn *websocket.Conn, code int, reason string) error {
	return conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(time.Second))
}

// listen reads until the socket fails. Even a spectator must be read, or its pongs and its goodbye go unheard.
func listen(ctx context.Context, conn *websocket.Conn, messages chan<- []byte) error {
	alive := func(string) error { return conn.SetReadDeadline(time.Now().Add(silentWait)) }
	conn.SetReadLimit(maxMessage)
	conn.SetPongHandler(alive)
	for {
		if err := alive(""); err != nil {
			return err
		}
		_, message, err := conn.ReadMessage()
		if err != nil {
			return err
		}
		select {
		case messages <- message:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
