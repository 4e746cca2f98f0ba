package classes

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// Laptop says where the buttons post that only the server's own computer has. A page that gets none is given "".
type Laptop interface {
	Buttons(*http.Request) string
	BackupButton(*http.Request) string
}

// address is how phones get to the site.
type address struct {
	url string
	pages.Reach
}

// addressFor starts from the address by which the teacher came, unless that is one that only this computer knows.
func (s *server) addressFor(r *http.Request) address {
	at := address{s.Absolute(r, ""), pages.Reach{Buttons: s.Laptop.Buttons(r)}}
	switch {
	case s.Public != nil && request.IsLocal(s.Public.Host):
		at.Unreachable = pages.PublicLoopback
	case s.Public != nil || !request.IsLocal(r.Host):
	case s.Listener == nil || !s.Listener.LetsIn():
		if at.Unreachable = pages.ListensOnLoopback; at.Buttons != "" {
			at.Unreachable = pages.NotLetIn
		}
	case !request.Peer(r).Addr().IsLoopback(): // so the teacher's localhost is not ours, nor are her networks
		at.Unreachable = pages.InContainer
	default:
		at.Unreachable = pages.NoNetwork
		for _, each := range s.Listener.Addresses() {
			at.Networks = append(at.Networks, pages.Network{IP: each.IP.String(), Name: each.Adapter, Chosen: each.Chosen, Reached: each.Reached})
			if each.Chosen {
				at.url, at.Unreachable = each.URL, 0
			}
		}
	}
	return at
}

// noteVisit tells the teacher's page that a phone has got through.
func (s *server) noteVisit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.Listener != nil {
			s.Listener.NoteVisit(request.Peer(r).Addr(), request.Local(r).Addr())
		}
		next.ServeHTTP(w, r)
	})
}

// addressEvery is how often an open page looks for a change of address.
const addressEvery = 500 * time.Millisecond

// followAddress wakes a page on the laptop when its address changes, which the class itself knows nothing of. It
// returns once the context has ended.
func (p *openPage) followAddress(ctx context.Context, watcher *classroom.Watcher) {
	for known := (address{}); ; {
		if now := p.addressFor(p.request); !reflect.DeepEqual(now, known) {
			known = now
			watcher.Wake()
		}
		select {
		case <-time.After(addressEvery):
		case <-ctx.Done():
			return
		}
	}
}
