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
	Pass(*http.Request) string
	BackupButton(*http.Request) string
}

// address is how phones get to the site.
type address struct {
	url string
	pages.Reach
}

var unreachable = map[request.Obstacle]pages.Unreachable{
	request.PublicLoopback: pages.PublicLoopback, request.ListensOnLoopback: pages.ListensOnLoopback,
	request.InContainer: pages.InContainer, request.NoNetwork: pages.NoNetwork,
}

func (s *server) addressFor(r *http.Request) address {
	reach := s.Reach(r, s.Listener)
	at := address{reach.URL, pages.Reach{Buttons: s.Laptop.Buttons(r), Pass: s.Laptop.Pass(r), Unreachable: unreachable[reach.Obstacle]}}
	if reach.Obstacle == request.ListensOnLoopback && at.Buttons != "" {
		at.Unreachable = pages.NotLetIn
	}
	for _, each := range reach.Networks {
		at.Networks = append(at.Networks, pages.Network{IP: each.IP.String(), Name: each.Adapter, Chosen: each.Chosen, Reached: each.Reached})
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
