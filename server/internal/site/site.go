// Package site is Tiltyard on the web: its pages, its JSON API and their sockets.
package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/yuin/goldmark"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/think"
	"tiltyard/templates"
)

// Site is the HTTP handler.
type Site struct {
	http.Handler
	host         *match.Host
	pool         *think.Pool
	arena        *arena.Arena
	school       *classroom.School
	listener     *net.TCPAddr
	log          *slog.Logger
	public       *url.URL // nil when the site is at the root of whatever address it is reached by
	pushes       shared[onlooking, sharedPush]
	descriptions shared[*match.Match, json.RawMessage]
	paths        templates.Site
	rules        map[string]templ.Component
	sockets      *sockets
	metrics      *metrics
	limits       *limits
}

var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

// ParsePublicURL checks the address under which people reach the site. An empty one gives nil.
func ParsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil ||
		strings.ContainsAny(text, "?#") || !plainPath.MatchString(u.Path) {
		return nil, fmt.Errorf("the public URL must look like https://example.org/games, with only letters, digits and -._~ in its path; %q does not", text)
	}
	// Browsers send an origin in lower case and without the scheme's own port.
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

// Config is what a Site needs.
type Config struct {
	Host     *match.Host
	Pool     *think.Pool // the host's and the arena's
	Arena    *arena.Arena
	School   *classroom.School
	Listener *net.TCPAddr // where it is served
	Public   *url.URL     // from [ParsePublicURL]
	Log      *slog.Logger
	Proxies  []Proxy
	Scale    int  // multiplies the limits on rates, sockets and queued work; 0 is 1
	Metrics  bool // whether /metrics is served
}

// New makes the site.
func New(c Config) (*Site, error) {
	public := c.Public
	s := &Site{
		host: c.Host, pool: c.Pool, arena: c.Arena, school: c.School, listener: c.Listener, log: c.Log, public: public,
		rules: map[string]templ.Component{}, metrics: newMetrics(c.Host.Moves),
	}
	for _, game := range Games() {
		var html bytes.Buffer
		if err := goldmark.Convert([]byte(game.Rules), &html); err != nil {
			return nil, err
		}
		s.rules[game.ID] = templ.Raw(html.String())
	}
	files, err := newAssets()
	if err != nil {
		return nil, err
	}
	guard := http.NewCrossOriginProtection()
	guard.SetDenyHandler(s.handle(func(http.ResponseWriter, *http.Request) error { return errCrossOrigin }))
	if public != nil {
		s.paths.Base = public.Path
		if err := guard.AddTrustedOrigin(public.Scheme + "://" + public.Host); err != nil {
			return nil, err
		}
	}
	s.pushes = newShared[onlooking, sharedPush]()
	s.descriptions = newShared[*match.Match, json.RawMessage]()
	s.paths.Assets = s.paths.Base + "/assets/" + files.version
	s.sockets = newSockets(public)
	s.limits = s.newLimits(max(c.Scale, 1))

	root := chi.NewRouter()
	root.Use(findClient(c.Proxies), s.logRequests, s.recoverPanics, secureHeaders)
	if c.Listener != nil && c.Listener.IP.IsLoopback() && public == nil && len(c.Proxies) == 0 {
		root.Use(s.onlyLocalNames)
	}
	root.Use(guard.Handler, s.limitRequests, middleware.GetHead)
	root.NotFound(s.handle(func(http.ResponseWriter, *http.Request) error { return errNoSuchPage }))
	root.Route(cmp.Or(s.paths.Base, "/"), func(r chi.Router) { s.routes(r, files) })
	if s.paths.Base != "" {
		root.Get("/healthz", s.handle(s.health))
		root.Get("/", http.RedirectHandler(s.paths.Base+"/", http.StatusFound).ServeHTTP)
	}
	if c.Metrics { // outside the site's path, so that a proxy for that path does not publish it
		root.Get("/metrics", s.metrics.ServeHTTP)
	}
	s.Handler = root
	return s, nil
}

// CloseSockets tells every socket that the server is going away, and waits for them. Server.Shutdown leaves them open.
func (s *Site) CloseSockets() { s.sockets.close() }

func (s *Site) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.host.Ping(r.Context()); err != nil {
		refusal := s.explain(r, err)
		refusal.Message = "the database is full or cannot be reached; the server's log says which"
		return writeJSON(w, http.StatusServiceUnavailable, map[string]any{"error": refusal})
	}
	return writeJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

// absolute is the URL of one of the site's paths, for a link that leaves the page.
func (s *Site) absolute(r *http.Request, path string) string {
	if s.public != nil {
		return s.public.String() + path
	}
	return "http://" + r.Host + path
}

func matchID(r *http.Request) string { return chi.URLParam(r, "id") }
