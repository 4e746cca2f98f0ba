package live

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"
)

// gatherer is a socket's connection. It lets the answer to a move leave with the move's push, since the system's work
// for one write is nearly a tenth of all that a move costs.
type gatherer struct {
	net.Conn
	mu      sync.Mutex // pings and pongs come from other goroutines
	holding bool
	held    []byte
}

func (g *gatherer) Write(p []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.holding:
		g.held = append(g.held, p...)
		return len(p), nil
	case len(g.held) == 0:
		return g.Conn.Write(p)
	}
	both := net.Buffers{g.held, p}
	g.held = g.held[:0]
	if _, err := both.WriteTo(g.Conn); err != nil {
		return 0, err
	}
	return len(p), nil
}

// hold keeps back what send writes, until the next write or flush.
func (g *gatherer) hold(send func() error) error {
	set := func(holding bool) {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.holding = holding
	}
	set(true)
	defer set(false)
	return send()
}

func (g *gatherer) flush() (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.held) > 0 {
		_ = g.SetWriteDeadline(time.Now().Add(writeWait)) // if that fails, so does the write
		_, err = g.Conn.Write(g.held)
		g.held = g.held[:0]
	}
	return err
}

// gatheringWriter hands its connection over as a gatherer.
type gatheringWriter struct{ http.ResponseWriter }

func (w gatheringWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	return &gatherer{Conn: conn}, buffers, err
}
