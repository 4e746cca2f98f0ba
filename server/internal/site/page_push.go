package site

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// keptPushes need only last until the slowest of a match's onlookers has been sent a revision.
const keptPushes = 256

type pushJSON struct {
	Frame frameJSON `json:"frame"`
	Panel string    `json:"panel,omitempty"` // left out when it has not changed
}

// push is a revision as one viewer sees it. It is encoded when first needed, with its panel or without.
type push struct {
	panel        *templates.Panel
	whole, frame func() (json.RawMessage, error)
}

// onlooking is all that an onlooker's push depends on. The host is in the panel's link.
type onlooking struct {
	revision *match.Match
	host     string
}

type sharedPushes = lru.Cache[onlooking, func() (push, error)]

func newSharedPushes() *sharedPushes {
	pushes, _ := lru.New[onlooking, func() (push, error)](keptPushes) // it refuses only a size below 1
	return pushes
}

// pusher makes the pushes to one page.
func (s *Site) pusher(r *http.Request, viewer match.Viewer) func(*match.Match) (any, error) {
	var shown *templates.Panel
	return func(m *match.Match) (any, error) {
		p, err := s.pushFor(r, m, viewer)
		if err != nil {
			return nil, err
		}
		if reflect.DeepEqual(p.panel, shown) {
			return p.frame()
		}
		shown = p.panel
		return p.whole()
	}
}

// pushFor draws a revision once for all its onlookers. That is drawn for nobody, so it cannot hold what is anybody's own.
func (s *Site) pushFor(r *http.Request, m *match.Match, viewer match.Viewer) (push, error) {
	if !m.Onlooker(viewer) {
		return s.drawPush(r, m, viewer)
	}
	key := onlooking{m, r.Host}
	draw, ok := s.pushes.Peek(key)
	if !ok {
		own := sync.OnceValues(func() (push, error) { return s.drawPush(r, m, match.Viewer{}) })
		if draw, ok, _ = s.pushes.PeekOrAdd(key, own); !ok {
			draw = own
		}
	}
	return draw()
}

func (s *Site) drawPush(r *http.Request, m *match.Match, viewer match.Viewer) (push, error) {
	ctx := context.Background() // others may be waiting for it when this page has gone
	v, table, err := s.look(m, lens{viewer: viewer}, m.Plies(), true)
	if err != nil {
		return push{}, err
	}
	frame, err := pack(ctx, v, table, templates.Table(table))
	panel := s.panelOf(r, v)
	return push{
		panel: &panel,
		frame: sync.OnceValues(func() (json.RawMessage, error) { return marshal(pushJSON{Frame: frame}) }),
		whole: sync.OnceValues(func() (json.RawMessage, error) {
			html, err := render(ctx, templates.PanelBody(s.paths, panel))
			if err != nil {
				return nil, err
			}
			return marshal(pushJSON{frame, html})
		}),
	}, err
}
