package matches

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"sync"

	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/matches"
)

type pushJSON struct {
	Frame frame.JSON `json:"frame"`
	Panel string     `json:"panel,omitempty"` // left out when it has not changed
}

// push is a revision as one viewer sees it.
type push struct {
	frame    frame.JSON
	panel    pages.Panel
	language text.Language
}

func (p *push) message(paths layout.Site, withPanel bool) (message pushJSON, err error) {
	if message.Frame = p.frame; withPanel {
		message.Panel, err = request.Render(inLanguage(p.language), pages.PanelBody(paths, p.panel))
	}
	return message, err
}

// inLanguage is the context in which a push is drawn. It is not the request's, since others may be waiting for the push
// when that page has gone.
func inLanguage(language text.Language) context.Context {
	return text.WithLanguage(context.Background(), language)
}

// sharedPush is the push to all of a revision's onlookers. It is encoded when first needed, with its panel or without.
type sharedPush struct {
	*push
	whole, bare func() (json.RawMessage, error)
}

// pushKey is all that an onlooker's push depends on. The host is in the panel's link.
type pushKey struct {
	revision *match.Match
	host     string
	language text.Language
}

// pusher makes the pushes to one page.
func (s *server) pusher(r *http.Request, viewer match.Viewer) func(*match.Match) (any, error) {
	var shown pages.Panel
	panelChanged := func(p *push) bool {
		same := reflect.DeepEqual(&p.panel, &shown)
		shown = p.panel
		return !same
	}
	return func(m *match.Match) (any, error) {
		if !m.Onlooker(viewer) {
			p, err := s.drawPush(r, m, viewer)
			if err != nil {
				return nil, err
			}
			return p.message(s.Paths, panelChanged(p))
		}
		switch p, err := s.sharePush(r, m); {
		case err != nil:
			return nil, err
		case panelChanged(p.push):
			return p.whole()
		default:
			return p.bare()
		}
	}
}

// sharePush draws a revision once for all its onlookers of one language. It is drawn for nobody, so it cannot hold
// what is anybody's own.
func (s *server) sharePush(r *http.Request, m *match.Match) (sharedPush, error) {
	return s.pushes.Once(pushKey{m, r.Host, text.LanguageOf(r.Context())}, func() (sharedPush, error) {
		p, err := s.drawPush(r, m, match.Viewer{})
		encoded := func(withPanel bool) func() (json.RawMessage, error) {
			return sync.OnceValues(func() (json.RawMessage, error) {
				message, err := p.message(s.Paths, withPanel)
				if err != nil {
					return nil, err
				}
				return request.Marshal(message)
			})
		}
		return sharedPush{p, encoded(true), encoded(false)}, err
	})
}

func (s *server) drawPush(r *http.Request, m *match.Match, viewer match.Viewer) (*push, error) {
	v, shown, err := s.tableAt(m, perspective{viewer: viewer}, m.Plies(), true)
	if err != nil {
		return nil, err
	}
	language := text.LanguageOf(r.Context())
	packed, err := pack(inLanguage(language), v, shown)
	return &push{packed, s.panelOf(r, v), language}, err
}
