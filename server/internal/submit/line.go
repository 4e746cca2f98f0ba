package submit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
)

// silentWait is how long a socket may be silent before it is taken for dead. The server pings every 25 seconds.
const silentWait = 40 * time.Second

// message is one from the server. It has one part, and any other kind is passed over.
type message struct {
	Start              *remote.ProgramStart
	Earlier, Turn, End *remote.ProgramTurn
	Result             *result
	Waiting            bool
	Done               any // true, or the word for why the run ends early
	Refusal            string
	Code               refusal.Code
}

// answer is the reply to a turn: a move, or a fault.
type answer struct {
	Ply   int        `json:"ply"`
	Move  string     `json:"move"`
	Fault play.Fault `json:"fault,omitempty"`
}

// line is the socket to the server. It is read all the time, so that pings are answered while the program thinks.
type line struct {
	conn  *websocket.Conn
	inbox chan message // closed once the socket has failed, with the cause in lost
	lost  error
}

// dial opens a line, which ends with ctx.
func (s *submission) dial(ctx context.Context) (*line, error) {
	address := "ws" + strings.TrimPrefix(s.Link.api("/bot", s.event.query), "http")
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address, s.header()) //nolint:bodyclose // the dialer has read it
	if errors.Is(err, websocket.ErrBadHandshake) {
		if err = refusalIn(response); refusal.Is(err, refusal.Malformed) {
			return nil, errors.New("a proxy between you and the server lets no WebSocket through, and this command needs one")
		} else if refusal.Is(err, refusal.NotFound) {
			return nil, fmt.Errorf("%w; if the class is still there, its server is too old to take programs", err)
		}
		return nil, err
	}
	if err != nil {
		return nil, unreachable(err)
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() }) // nothing is left to send
	l := &line{conn: conn, inbox: make(chan message, 16)}
	go func() {
		defer close(l.inbox)
		l.lost = l.listen(ctx)
	}()
	return l, nil
}

func (l *line) listen(ctx context.Context) error {
	alive := func() error { return l.conn.SetReadDeadline(time.Now().Add(silentWait)) }
	pong := l.conn.PingHandler()
	l.conn.SetPingHandler(func(data string) error { return errors.Join(alive(), pong(data)) })
	l.conn.SetReadLimit(maxAnswer)
	for {
		var m message
		err := errors.Join(alive(), l.conn.ReadJSON(&m))
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && closed.Code == websocket.CloseGoingAway {
			return errors.New("the server is stopping")
		} else if ok {
			return errors.New("the other end hung up")
		} else if err != nil {
			return err
		}
		select {
		case l.inbox <- m:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// send leaves it to the reader to notice a dead socket.
func (l *line) send(a answer) {
	if len(l.inbox) > 0 { // the server has stopped waiting, and would take this for the answer to a later turn
		return
	}
	// No legal move is too long for the server, which would hang up at one that is.
	if text, err := json.Marshal(a); err != nil || len(text) >= remote.MaxAnswer {
		a.Move = ""
	}
	_ = errors.Join(l.conn.SetWriteDeadline(time.Now().Add(answerWait)), l.conn.WriteJSON(a))
}

// converse plays over one socket, until the server says that the run is done.
func (s *submission) converse(ctx context.Context) (done any, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	l, err := s.dial(ctx)
	if err != nil {
		return nil, err
	}
	for m := range l.inbox {
		if m.Refusal != "" {
			return nil, refused(m.Code, m.Refusal)
		}
		if s.status == reconnecting {
			s.setStatus("Connected again.")
		}
		switch {
		case m.Done != nil:
			return m.Done, nil
		case m.Waiting:
			if s.refusals = 0; s.played == 0 {
				s.setStatus("The program is entered, and waits for its first game. Keep this command running.")
			}
		case m.Start != nil:
			s.setStatus("")
			s.game.begin(*m.Start)
		case m.Earlier != nil:
			s.game.earlier = append(s.game.earlier, *m.Earlier)
		case m.Turn != nil:
			a, err := s.answer(ctx, *m.Turn)
			if err != nil {
				return nil, err
			}
			l.send(a)
		case m.End != nil:
			s.game.end(m.End.Input)
		case m.Result != nil:
			if err := s.report(*m.Result); err != nil {
				return nil, err
			}
		}
	}
	return nil, unreachable(l.lost)
}
