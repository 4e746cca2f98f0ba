package site

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"github.com/a-h/templ"
)

// write sends a finished body. If that fails the client has gone, and there is nobody left to tell.
func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// encode lends a value's JSON to use, which must not keep it. Angle brackets stay as they are: frames are mostly HTML,
// and no JSON is ever put inside a page. What is JSON already is passed on, and so can be sent to many without a copy.
func encode(value any, use func([]byte) error) error {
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

func marshal(value any) (kept json.RawMessage, err error) {
	err = encode(value, func(body []byte) error {
		kept = bytes.Clone(body)
		return nil
	})
	return kept, err
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	return encode(value, func(body []byte) error {
		write(w, status, "application/json", body)
		return nil
	})
}

func writePage(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	html, err := render(r.Context(), page)
	if err == nil {
		write(w, status, "text/html; charset=utf-8", []byte(html))
	}
	return err
}

// redirect sends the browser on from a form to one of the site's pages.
func (s *Site) redirect(w http.ResponseWriter, r *http.Request, path string) error {
	http.Redirect(w, r, s.paths.Base+path, http.StatusSeeOther)
	return nil
}

func render(ctx context.Context, component templ.Component) (string, error) {
	html, err := templ.ToGoHTML(ctx, component)
	return string(html), err
}
