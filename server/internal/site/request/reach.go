package request

import (
	"net/http"

	"tiltyard/server/internal/lan"
)

// Obstacle is why other devices cannot get to the site.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	PublicLoopback
	ListensOnLoopback
	InContainer
	NoNetwork
)

// Reach is how other devices get to the site.
type Reach struct {
	URL      string
	Obstacle Obstacle
	Networks []lan.Address // those that the URL was chosen from
}

// Reach starts from the address by which a request came, unless that is one that only this computer knows. The listener
// may be nil.
func (s *Responder) Reach(r *http.Request, listener *lan.Listener) Reach {
	at := Reach{URL: s.Absolute(r, "")}
	switch {
	case s.Public != nil && IsLocal(s.Public.Host):
		at.Obstacle = PublicLoopback
	case s.Public != nil || !IsLocal(r.Host):
	case listener == nil || !listener.LetsIn():
		at.Obstacle = ListensOnLoopback
	case !Peer(r).Addr().IsLoopback(): // so the visitor's localhost is not ours, nor are their networks
		at.Obstacle = InContainer
	default:
		at.Obstacle, at.Networks = NoNetwork, listener.Addresses()
		for _, each := range at.Networks {
			if each.Chosen {
				at.URL, at.Obstacle = each.URL, NoObstacle
			}
		}
	}
	return at
}
