package lan

import (
	"errors"
	"net"
	"strconv"
	"sync"
)

// Listener is where the site is served. One that starts on loopback can let the network in later, with no restart.
type Listener struct {
	at       *net.TCPAddr
	accepted chan accepted
	closed   chan struct{}
	book     addressBook

	mu      sync.Mutex
	sockets []net.Listener // the first is at its address; nil once it is closed
	outward *net.TCPAddr   // where the network comes in; nil while it cannot
}

type accepted struct {
	conn net.Conn
	err  error
}

// Listen listens at a TCP address.
func Listen(address string) (*Listener, error) { return newListener(net.Listen("tcp", address)) }

// ListenNear listens on a port of a host, or on another if that one cannot be had.
func ListenNear(host string, port int) (*Listener, error) {
	return newListener(listenNear("tcp", host, port))
}

// nearPorts is how many ports are tried in order. A browser keeps its saved work by port, so the same one each day is
// better than one that the system picks.
const nearPorts = 10

func listenNear(network, host string, first int) (net.Listener, error) {
	for port := first; port < first+nearPorts; port++ {
		if socket, err := net.Listen(network, net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
			return socket, nil
		}
	}
	return net.Listen(network, net.JoinHostPort(host, "0"))
}

func newListener(socket net.Listener, err error) (*Listener, error) {
	if err != nil {
		return nil, err
	}
	l := &Listener{accepted: make(chan accepted), closed: make(chan struct{}), book: addressBook{list: adapters}}
	if l.at = l.add(socket); !l.at.IP.IsLoopback() {
		l.outward = l.at
	}
	return l, nil
}

// add passes a socket's connections on to Accept, until it is closed.
func (l *Listener) add(socket net.Listener) *net.TCPAddr {
	l.sockets = append(l.sockets, socket)
	go func() {
		for {
			conn, err := socket.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			select {
			case l.accepted <- accepted{conn, err}:
			case <-l.closed:
				if conn != nil {
					_ = conn.Close() // nothing was said on it
				}
			}
		}
	}()
	return socket.Addr().(*net.TCPAddr)
}

// AddPrivatePort also listens on a port of loopback that the system picks. No proxy or tunnel can have been set up to
// lead there, so whoever connects to it is on this computer.
func (l *Listener) AddPrivatePort() (*net.TCPAddr, error) {
	socket, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.add(socket), nil
}

// LetIn listens on every network too: on the same port, unless another program has it there. It leaves out IPv6, whose
// addresses the whole internet may be able to reach. Open connections go on.
func (l *Listener) LetIn() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sockets == nil {
		return net.ErrClosed
	}
	if l.outward != nil {
		return nil
	}
	everywhere := net.JoinHostPort("0.0.0.0", strconv.Itoa(l.at.Port))
	socket, err := net.Listen("tcp4", everywhere)
	if err != nil { // on Linux, our own socket is in the way
		_ = l.sockets[0].Close() // an earlier try may have
		socket, err = net.Listen("tcp4", everywhere)
		if err != nil || l.at.IP.To4() == nil {
			own, err := net.Listen("tcp", l.at.String())
			if err != nil {
				return err
			}
			l.add(own)
		}
	}
	if err != nil {
		if socket, err = listenNear("tcp4", "0.0.0.0", l.at.Port+1); err != nil {
			return err
		}
	}
	l.outward = l.add(socket)
	return nil
}

// LetsIn reports whether other devices can connect.
func (l *Listener) LetsIn() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.outward != nil
}

// At is where it began to listen, and still does.
func (l *Listener) At() *net.TCPAddr { return l.at }

// Addr is [Listener.At].
func (l *Listener) Addr() net.Addr { return l.at }

// Accept waits for a connection on any of its ports.
func (l *Listener) Accept() (net.Conn, error) {
	select {
	case next := <-l.accepted:
		return next.conn, next.err
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

// Close stops listening. It may be called again.
func (l *Listener) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sockets != nil {
		close(l.closed)
	}
	for _, socket := range l.sockets {
		_ = socket.Close() // LetIn may have
	}
	l.sockets = nil
	return nil
}
