package lan

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// Address is one way for a phone to reach a listener.
type Address struct {
	IP      netip.Addr
	URL     string
	Adapter string // the system's name for it, such as Wi-Fi
	Chosen  bool   // it is the one to give out, as exactly one is
	Reached bool   // another device has come by it
}

// addressBook is what a listener knows of this computer's addresses.
type addressBook struct {
	list    func() []adapter
	reached sync.Map // of addresses; phones write to it, and must not wait for list

	mu       sync.Mutex
	adapters []adapter
	listed   time.Time
	chosen   netip.Addr
}

// listEvery is how soon a change of network is noticed. Asking the system takes too long to do it for every page.
const listEvery = 2 * time.Second

// Addresses lists where the network can reach the listener, the likeliest first.
func (l *Listener) Addresses() []Address {
	l.mu.Lock()
	outward := l.outward
	l.mu.Unlock()
	if outward == nil {
		return nil
	}
	return l.book.addressesOf(outward)
}

func (b *addressBook) addressesOf(socket *net.TCPAddr) (all []Address) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !socket.IP.IsUnspecified() {
		b.adapters = []adapter{{address: socket.AddrPort().Addr().Unmap()}}
	} else if time.Since(b.listed) > listEvery {
		b.adapters, b.listed = b.list(), time.Now()
	}
	chosen := max(0, slices.IndexFunc(b.adapters, func(a adapter) bool { return a.address == b.chosen }))
	for i, a := range b.adapters {
		_, reached := b.reached.Load(a.address)
		url := "http://" + netip.AddrPortFrom(a.address, socket.AddrPort().Port()).String()
		all = append(all, Address{IP: a.address, URL: url, Adapter: a.name, Chosen: i == chosen, Reached: reached})
	}
	return all
}

// Choose makes an address the one to give out, whenever the computer has it.
func (l *Listener) Choose(ip netip.Addr) {
	l.book.mu.Lock()
	defer l.book.mu.Unlock()
	l.book.chosen = ip
}

// NoteVisit is told the two ends of a connection. One from this computer itself shows nothing about the network.
func (l *Listener) NoteVisit(from, to netip.Addr) {
	if from, to = from.Unmap(), to.Unmap(); from != to && !from.IsLoopback() {
		l.book.reached.LoadOrStore(to, true)
	}
}
