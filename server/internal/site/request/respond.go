// Package request reads requests and writes answers, in the same way for every feature.
package request

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"tiltyard/games/text"
	"tiltyard/templates/layout"
)

// Responder answers requests for a site.
type Responder struct {
	Paths  layout.Site
	Public *url.URL // nil when the site is at the root of whatever address it is reached by
	Log    *slog.Logger
}

// Write sends a finished body. If that fails the client has gone, and there is nobody left to tell.
func Write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// Encode lends a value's JSON to use, which must not keep it. Angle brackets stay as they are: frames are mostly HTML,
// and no JSON is ever put inside a page. What is JSON already is passed on, and so can be sent to many without a copy.
func Encode(value any, use func([]byte) error) error {
	if encoded, ok := value.(json.RawMessage); ok {
		return use(encoded)
	}
	body := templ.GetBuffer()
	defer templ.ReleaseBuffer(body)
	encoder := json.NewEncoder(body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return use(body.Bytes())
}

// Marshal is [Encode] for bytes that are kept.
func Marshal(value any) (kept json.RawMessage, err error) {
	err = Encode(value, func(body []byte) error {
		kept = bytes.Clone(body)
		return nil
	})
	return kept, err
}

// Keep lets caches keep an answer, which must be the same in every language.
func Keep(w http.ResponseWriter, cacheControl string) {
	w.Header().Set("Cache-Control", cacheControl)
	w.Header().Del("Vary")
	ForgetLanguage(w)
}

// WriteJSON answers with a value, or writes nothing if it cannot be encoded.
func WriteJSON(w http.ResponseWriter, status int, value any) error {
	return Encode(value, func(body []byte) error {
		Write(w, status, "application/json", body)
		return nil
	})
}

// WritePage answers with a page, or writes nothing if it cannot be drawn.
func WritePage(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	html, err := Render(r.Context(), page)
	if err == nil {
		w.Header().Set("Content-Language", string(text.LanguageOf(r.Context())))
		Write(w, status, "text/html; charset=utf-8", []byte(html))
	}
	return err
}

// WithPreview sets the words with which a chat program shows a link to the page that answers a request.
func WithPreview(r *http.Request, p layout.Preview) *http.Request {
	return r.WithContext(layout.WithPreview(r.Context(), p))
}

// Redirect sends the browser on from a form to one of the site's pages.
func (s *Responder) Redirect(w http.ResponseWriter, r *http.Request, path string) error {
	http.Redirect(w, r, s.Paths.Base+path, http.StatusSeeOther)
	return nil
}

// Render draws a component in the language of ctx.
func Render(ctx context.Context, component templ.Component) (string, error) {
	html, err := templ.ToGoHTML(ctx, component)
	return string(html), err
}

// Route is the pattern that a request matched. Unlike its path, it holds no secret.
func Route(r *http.Request) string { return chi.RouteContext(r.Context()).RoutePattern() }

// Compress is not for a socket, which would have to take over its writer.
var Compress = middleware.Compress(5)

// Absolute is the URL of one of the site's paths, for a link that leaves the page.
func (s *Responder) Absolute(r *http.Request, path string) string {
	if s.Public != nil {
		return s.Public.String() + path
	}
	return "http://" + r.Host + path
}

const (
	// FramablePolicy allows nothing from elsewhere and no inline script. Style attributes place the pieces on the boards.
	FramablePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
		"img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'"
	// ContentPolicy also keeps the page out of frames.
	ContentPolicy = FramablePolicy + "; frame-ancestors 'none'"
)
