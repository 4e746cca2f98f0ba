// Package live keeps a page up to date: over a websocket, or by polling where none gets through.
package live

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
)

// MaxMessage is the most bytes that a client may send in one message. A bot's answer is the longest.
const MaxMessage = remote.MaxAnswer

// UsualSilence is how long a socket may answer no ping before it is taken for dead.
const UsualSilence = time.Minute

const (
	oneWrite   = 32 << 10 // holds most pushes; a socket borrows it only while it is sending
	writeWait  = 10 * time.Second
	cookieWait = time.Second // for a new cookie to reach its browser
)

// ErrOldCookie ends a socket that was opened with a cookie which has just been replaced. Its page connects again with the
// new one, and repeats whatever was not answered.
var ErrOldCookie = errors.New("the cookie has changed; connect again")

var (
	errBehind = errors.New("too far behind; connect again") // it ends a socket whose reader cannot keep up
	errFlood  = errors.New("too many messages; connect again")
	errGone   = errors.New("the other end has gone")
)

// Sockets keeps count of the open sockets, which the HTTP server forgets once it has handed them over.
type Sockets struct {
	*request.Responder
	count    prometheus.Gauge
	tooLong  prometheus.Counter
	upgrader websocket.Upgrader
	Life     context.Context
	stop     context.CancelFunc
	open     sync.RWMutex // each socket holds it for reading
}

// New makes a site's sockets. It keeps count of those that are open, and of messages that were too long.
func New(responder *request.Responder, count prometheus.Gauge, tooLong prometheus.Counter) *Sockets {
	s := &Sockets{Responder: responder, count: count, tooLong: tooLong}
	s.Life, s.stop = context.WithCancel(context.Background())
	s.upgrader = websocket.Upgrader{ReadBufferSize: 1024, WriteBufferSize: oneWrite, WriteBufferPool: new(sync.Pool), CheckOrigin: s.sameOrigin}
	return s
}

// sameOrigin admits the site's own pages, and programs, which send no origin.
func (s *Sockets) sameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || s.Public != nil && origin == s.Public.Scheme+"://"+s.Public.Host {
		return true
	}
	u, err := url.Parse(origin)
	return err == nil && strings.EqualFold(u.Host, r.Host)
}

// Close ends every socket, and waits until they have closed.
func (s *Sockets) Close() {
	s.stop()
	s.open.Lock()
	defer s.open.Unlock()
}

// Admit refuses a request that cannot become a socket.
func (s *Sockets) Admit(r *http.Request) error {
	switch {
	case !websocket.IsWebSocketUpgrade(r):
		return refusal.New(refusal.Malformed, messages.Get("not-a-socket"))
	case !s.sameOrigin(r):
		return request.ErrCrossOrigin
	}
	return nil
}

// Socket is an open connection. Only one goroutine may send on it.
type Socket struct {
	conn     *websocket.Conn
	messages <-chan []byte // what the other end says; it must be taken, or that end's pongs go unheard
}

// Open makes a socket of the request, and keeps it alive while talk runs. Talk must return once its context
// ends, which it does when the other end has gone or the server stops. An error is a refusal to open the socket.
func (s *Sockets) Open(w http.ResponseWriter, r *http.Request, talk func(context.Context, Socket) error) error {
	release, err := limit.HoldSocket(r)
	if err != nil {
		return err
	}
	defer release()
	heard := func(ctx context.Context) error {
		if limit.AddMessage(ctx, r) != nil {
			return cmp.Or(context.Cause(ctx), errFlood)
		}
		return nil
	}
	return s.upgrade(w, r, listener{heard, UsualSilence}, talk)
}

// upgrade is [Sockets.Open] without its limits.
func (s *Sockets) upgrade(w http.ResponseWriter, r *http.Request, l listener, talk func(context.Context, Socket) error) error {
	if err := s.Admit(r); err != nil {
		return err
	}
	s.open.RLock()
	defer s.open.RUnlock()
	conn, err := s.upgrader.Upgrade(gatheringWriter{w}, r, nil)
	if err == nil { // otherwise Upgrade has answered
		s.count.Inc()
		defer s.count.Dec()
		err = s.serve(text.WithLanguage(s.Life, text.LanguageOf(r.Context())), conn, l, talk)
	}
	if errors.Is(err, websocket.ErrReadLimit) {
		s.tooLong.Inc()
	}
	s.Log.Debug("socket closed", "route", request.Route(r), "cause", err)
	return nil
}

func (s *Sockets) serve(life context.Context, conn *websocket.Conn, l listener, talk func(context.Context, Socket) error) error {
	ctx, hangUp := context.WithCancelCause(life)
	messages := make(chan []byte)
	go func() { hangUp(l.listen(ctx, conn, messages)) }()
	keepPinging(ctx, conn, l.silence*5/12, hangUp) // two pings have time to be answered
	defer func() {
		hangUp(nil)
		_ = conn.Close() // it ends the listener; nothing is left to send
	}()
	err := talk(ctx, Socket{conn, messages})
	switch {
	case s.Life.Err() != nil:
		return goodbye(conn, websocket.CloseGoingAway, "the server is stopping")
	case errors.Is(err, ErrOldCookie):
		time.Sleep(cookieWait)
		fallthrough
	case errors.Is(err, errBehind), errors.Is(err, errFlood):
		return goodbye(conn, websocket.CloseTryAgainLater, err.Error())
	case err == nil:
		return goodbye(conn, websocket.CloseNormalClosure, "")
	}
	return err
}

// Send writes a message as JSON.
func (s Socket) Send(message any) error {
	return request.Encode(message, func(text []byte) error {
		if err := cmp.Or(s.conn.SetWriteDeadline(time.Now().Add(writeWait)), s.conn.WriteMessage(websocket.TextMessage, text)); err != nil {
			return errors.Join(errGone, err)
		}
		return nil
	})
}

// answer sends a short message together with whatever more sends at once.
func (s Socket) answer(message any, more func() error) error {
	line := s.conn.NetConn().(*gatherer)
	if err := line.hold(func() error { return s.Send(message) }); err != nil {
		return err
	}
	return cmp.Or(more(), line.flush())
}

// Receive waits for the next message.
func (s Socket) Receive(ctx context.Context) ([]byte, error) {
	select {
	case message := <-s.messages:
		return message, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// keepPinging needs no goroutine, whose stack every collection would scan. A ping may run beside the socket's writer,
// since control messages take a lock of their own.
func keepPinging(ctx context.Context, conn *websocket.Conn, every time.Duration, hangUp func(error)) {
	var timer *time.Timer
	timer = time.AfterFunc(math.MaxInt64, func() {
		if err := conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeWait)); err != nil {
			hangUp(err)
		} else if ctx.Err() == nil {
			timer.Reset(every)
		}
	})
	timer.Reset(every) // only now can it read its own variable
	context.AfterFunc(ctx, func() { timer.Stop() })
}

func goodbye(conn *websocket.Conn, code int, reason string) error {
	return conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(time.Second))
}

// listener is how a socket is read.
type listener struct {
	heard   func(context.Context) error // is called for all that the other end sends, and may refuse it
	silence time.Duration               // after which the socket is dead
}

// listen reads until the socket fails. Even a spectator must be read, or its pongs and its goodbye go unheard.
func (l listener) listen(ctx context.Context, conn *websocket.Conn, messages chan<- []byte) error {
	alive := func() error { return conn.SetReadDeadline(time.Now().Add(l.silence)) }
	pong := conn.PingHandler()
	conn.SetReadLimit(MaxMessage)
	conn.SetPongHandler(func(string) error { return cmp.Or(l.heard(ctx), alive()) })
	conn.SetPingHandler(func(data string) error { return cmp.Or(l.heard(ctx), pong(data)) })
	for {
		if err := alive(); err != nil {
			return err
		}
		_, message, err := conn.ReadMessage()
		if err == nil {
			err = l.heard(ctx)
		}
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
