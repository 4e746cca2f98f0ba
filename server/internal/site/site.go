// Package site is Tiltyard on the web: its pages, its JSON API and their sockets.
package site

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/challenge"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/daily"
	"tiltyard/server/internal/ladder"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/player"
	"tiltyard/server/internal/site/classes"
	"tiltyard/server/internal/site/editor"
	ladderpages "tiltyard/server/internal/site/ladder"
	"tiltyard/server/internal/site/laptop"
	"tiltyard/server/internal/site/learn"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/matches"
	"tiltyard/server/internal/site/me"
	"tiltyard/server/internal/site/plans"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/site/runs"
	"tiltyard/server/internal/site/workshop"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Site is the HTTP handler.
type Site struct {
	http.Handler
	*request.Responder
	host    *match.Host
	sockets *live.Sockets
	metrics *metrics
	laptop  *laptop.Laptop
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
	Store    *store.Store
	Listener *lan.Listener // where it is served
	Public   *url.URL      // from [ParsePublicURL]
	Log      *slog.Logger
	Proxies  []request.Proxy
	Scale    int  // multiplies the limits on rates, sockets and queued work; 0 is 1
	Metrics  bool // whether /metrics is served
	// Temporary is for a site that goes with its database when a command ends. It has no buttons to let phones in.
	Temporary bool

	LaptopKey string // see [laptop.Config]
}

// New makes the site.
func New(c Config) (*Site, error) {
	files, err := newAssets()
	if err != nil {
		return nil, err
	}
	s := &Site{Responder: &request.Responder{Public: c.Public, Log: c.Log}, host: c.Host, metrics: newMetrics(c.Host.Moves)}
	guard := http.NewCrossOriginProtection()
	guard.SetDenyHandler(s.refuse(request.ErrCrossOrigin))
	if c.Public != nil {
		s.Paths.Base = c.Public.Path
		if err := guard.AddTrustedOrigin(c.Public.Scheme + "://" + c.Public.Host); err != nil {
			return nil, err
		}
	}
	s.Paths.Assets = s.Paths.Base + "/assets/" + files.version
	s.sockets = live.New(s.Responder, s.metrics.sockets, s.metrics.refusals.WithLabelValues("message"))
	limits := limit.New(s.Responder, s.metrics.refusals, max(c.Scale, 1))

	own := laptop.Config{Responder: s.Responder, Store: c.Store, Key: c.LaptopKey}
	if c.Public == nil && len(c.Proxies) == 0 {
		own.Listener = c.Listener
	}
	local := own.Listener
	if c.Temporary {
		own.Listener = nil
	}
	if s.laptop, err = laptop.New(own); err != nil {
		return nil, err
	}
	guard.AddInsecureBypassPattern(laptop.Routes)

	root := chi.NewRouter()
	root.Use(request.FindClient(c.Proxies), s.logRequests, s.recoverPanics, secureHeaders, s.ChooseLanguage, s.noteOrigin)
	if local != nil && local.At().IP.IsLoopback() {
		root.Use(s.onlyLocalNames(local))
	}
	root.Use(guard.Handler, limits.Requests, middleware.GetHead, s.laptop.AcceptKey)
	root.NotFound(s.refuse(request.ErrNoSuchPage))
	root.Route(cmp.Or(s.Paths.Base, "/"), func(r chi.Router) { s.mount(r, c, limits, files) })
	if s.Paths.Base != "" {
		root.Get("/healthz", s.Handle(s.health))
		root.Get("/", http.RedirectHandler(s.Paths.Base+"/", http.StatusFound).ServeHTTP)
	}
	if c.Metrics { // outside the site's path, so that a proxy for that path does not publish it
		root.Get("/metrics", s.metrics.ServeHTTP)
	}
	s.Handler = root
	return s, nil
}

// mount gives each feature what it needs, and no more.
func (s *Site) mount(r chi.Router, c Config, limits *limit.Limits, files *assets) {
	r.MethodNotAllowed(s.refuse(request.ErrWrongMethod))
	uploads, r := r.With(limits.Body(limit.MaxReplay)), r.With(limits.Body(limit.MaxBody))
	r.Get("/healthz", s.Handle(s.health))
	r.With(request.Compress).Get("/assets/{version}/{tree}/*", files.ServeHTTP)
	matches.Mount(r, uploads, limits, matches.Config{Responder: s.Responder, Sockets: s.sockets, Host: c.Host, Arena: c.Arena})
	classes.Mount(r.With(s.laptop.AllowButtons), classes.Config{
		Responder: s.Responder, Limits: limits, Sockets: s.sockets, Host: c.Host, School: c.School, Listener: c.Listener, Laptop: s.laptop,
	})
	s.laptop.Mount(r)
	plans.Mount(r, uploads, plans.Config{Responder: s.Responder, Limits: limits, Host: c.Host, Pool: c.Pool, School: c.School, Listener: c.Listener})
	runs.Mount(r, runs.Config{Responder: s.Responder, Limits: limits, Host: c.Host, Arena: c.Arena, Life: s.sockets.Life})
	editor.Mount(r, editor.Config{Responder: s.Responder, Limits: limits, Sockets: s.sockets, Host: c.Host, Arena: c.Arena, Pool: c.Pool})
	players, ladders := &player.Players{Store: c.Store, Host: c.Host}, &ladder.Ladders{Store: c.Store, Host: c.Host, Log: c.Log}
	me.Mount(r, uploads, me.Config{Responder: s.Responder, Limits: limits, Listener: c.Listener, Players: players, Ladders: ladders})
	ladderpages.Mount(r, ladderpages.Config{
		Responder: s.Responder, Limits: limits, Listener: c.Listener, Host: c.Host, Players: players, Ladders: ladders, Course: catalog.Course(),
		Daily:      &daily.Daily{Store: c.Store, Host: c.Host, Games: catalog.Games(), Log: c.Log, Now: time.Now},
		Challenges: &challenge.Challenges{Store: c.Store, Host: c.Host},
	})
	workshop.Mount(r, workshop.Config{Responder: s.Responder, Limits: limits, Pool: c.Pool})
	learn.Mount(r, learn.Config{Responder: s.Responder, Limits: limits, Pool: c.Pool, Course: catalog.Course()})
}

func (s *Site) refuse(err error) http.HandlerFunc {
	return s.Handle(func(http.ResponseWriter, *http.Request) error { return err })
}

// CloseSockets tells every socket that the server is going away, and waits for them. Server.Shutdown leaves them open.
func (s *Site) CloseSockets() { s.sockets.Close() }

func (s *Site) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.host.Ping(r.Context()); err != nil {
		const why = "the database is full or cannot be reached; the server's log says which"
		return request.WriteError(w, http.StatusServiceUnavailable, s.Explain(r, err).Code, why)
	}
	return request.WriteJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}
