package site

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"tiltyard/server/internal/think"
)

const (
	// framablePolicy allows nothing from elsewhere and no inline script. Style attributes place the pieces on the boards.
	framablePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
		"img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'"
	contentPolicy = framablePolicy + "; frame-ancestors 'none'"
)

func secureHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin") // a match's address is the right to watch it
		h.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// onlyLocalNames is for a server that is meant for this computer alone. Any site can point a name of its own at
// 127.0.0.1, and a browser would then let that site's pages read ours.
func (s *Site) onlyLocalNames(next http.Handler) http.Handler {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		name := strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
		if ip := net.ParseIP(name); !ip.IsLoopback() && !ip.IsUnspecified() && !strings.HasSuffix("."+name, ".localhost") {
			return errForeignName
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

// logRequests logs the route and not the path, which may hold an invitation.
func (s *Site) logRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began, counted := time.Now(), middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		next.ServeHTTP(counted, r)
		took, status := time.Since(began), cmp.Or(counted.Status(), http.StatusSwitchingProtocols) // a socket writes its own
		s.metrics.answered(r.Method, route(r), status, took)
		level := slog.LevelInfo
		// A flood that is being refused must not fill the log in place of the database.
		reading := r.Method == http.MethodGet || strings.HasSuffix(r.URL.Path, "/poll")
		if reading && status < http.StatusBadRequest || status == http.StatusTooManyRequests {
			level = slog.LevelDebug
		}
		s.log.Log(r.Context(), level, "request", "method", r.Method, "route", route(r), "status", status, "took", took.Round(time.Microsecond))
	})
}

func route(r *http.Request) string { return chi.RouteContext(r.Context()).RoutePattern() }

func (s *Site) recoverPanics(next http.Handler) http.Handler {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		return think.Guard(func() error {
			next.ServeHTTP(w, r)
			return nil
		})
	})
}
