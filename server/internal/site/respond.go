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

// marshal leaves angle brackets as they are: frames are mostly HTML, and no JSON is ever put inside a page.
// What is JSON already is taken as it is, and so can be sent to many without a copy.
func marshal(value any) ([]byte, error) {
	if encoded, ok := value.(json.RawMessage); ok {
		return encoded, nil
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return body.Bytes(), err
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	body, err := marshal(value)
	if err == nil {
		write(w, status, "application/json", body)
	}
	return err
}

func writePage(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	html, err := render(r.Context(), page)
	if err == nil {
		write(w, status, "text/html; charset=utf-8", []byte(html))
	}
	return err
}

func render(ctx context.Context, component templ.Component) (string, error) {
	html, err := templ.ToGoHTML(ctx, component)
	return string(html), err
}
