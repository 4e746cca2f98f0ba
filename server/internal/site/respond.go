package site

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/a-h/templ"
)

// write sends a finished body. If that fails the client has gone, and there is nobody left to tell.
func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// marshal leaves angle brackets as they are: frames are mostly HTML, and no JSON is ever put inside a page.
func marshal(value any) ([]byte, error) {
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
	var html strings.Builder
	err := component.Render(ctx, &html)
	return html.String(), err
}
