package site

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-chi/chi/v5/middleware"

	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	"tiltyard/templates/layout"
)

func secureHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", request.ContentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin") // a match's address is the right to watch it
		h.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// onlyLocalNames is for a server that began as this computer's alone. Any site can point a name of its own at
// 127.0.0.1, and a browser would then let that site's pages read ours. Phones that have been let in come by a number,
// which cannot be pointed anywhere.
func (s *Site) onlyLocalNames(listener *lan.Listener) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
			if !request.IsLocal(r.Host) && (!listener.LetsIn() || net.ParseIP((&url.URL{Host: r.Host}).Hostname()) == nil) {
				return request.ErrForeignName
			}
			next.ServeHTTP(w, r)
			return nil
		})
	}
}

// logRequests logs the route and not the path, which may hold an invitation.
func (s *Site) logRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began, counted := time.Now(), middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		next.ServeHTTP(counted, r)
		took, status := time.Since(began), cmp.Or(counted.Status(), http.StatusSwitchingProtocols) // a socket writes its own
		s.metrics.answered(r.Method, request.Route(r), status, took)
		level := slog.LevelInfo
		// A flood that is being refused must not fill the log in place of the database.
		reading := r.Method == http.MethodGet || strings.HasSuffix(r.URL.Path, "/poll")
		if reading && status < http.StatusBadRequest || status == http.StatusTooManyRequests {
			level = slog.LevelDebug
		}
		s.Log.Log(r.Context(), level, "request", "method", r.Method, "route", request.Route(r), "status", status, "took", took.Round(time.Microsecond))
	})
}

func (s *Site) recoverPanics(next http.Handler) http.Handler {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		return think.Guard(func() error {
			next.ServeHTTP(w, r)
			return nil
		})
	})
}

// noteOrigin is for the previews of pages.
func (s *Site) noteOrigin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.IsAPI(r) {
			r = r.WithContext(layout.WithOrigin(r.Context(), strings.TrimSuffix(s.Absolute(r, ""), s.Paths.Base)))
		}
		next.ServeHTTP(w, r)
	})
}
