package site

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// maxBody bounds every request's body. A replay of the longest match fits.
const maxBody = 4 << 20

// The kinds of refusal that only HTTP has.
const (
	malformed   match.Code = "malformed"
	tooLarge    match.Code = "too-large"
	wrongMethod match.Code = "wrong-method"
	internal    match.Code = "internal"
)

var statuses = map[match.Code]int{
	malformed:          http.StatusBadRequest,
	match.Unauthorized: http.StatusUnauthorized,
	match.Forbidden:    http.StatusForbidden,
	match.NotFound:     http.StatusNotFound,
	wrongMethod:        http.StatusMethodNotAllowed,
	match.Stale:        http.StatusConflict,
	match.Taken:        http.StatusConflict,
	match.TooMany:      http.StatusTooManyRequests,
	match.Secret:       http.StatusConflict,
	tooLarge:           http.StatusRequestEntityTooLarge,
	match.Invalid:      http.StatusUnprocessableEntity,
	match.Illegal:      http.StatusUnprocessableEntity,
	internal:           http.StatusInternalServerError,
}

var (
	errNoSuchPage  = match.Refuse(match.NotFound, "there is nothing at this address")
	errWrongMethod = match.Refuse(wrongMethod, "this address does not take that method")
	errCrossOrigin = match.Refuse(match.Forbidden, "requests from other sites' pages are refused; behind a proxy, set --public-url")
)

// invalid makes a game's complaint about what was asked for into a refusal.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	return match.Refuse(match.Invalid, "%v", err)
}

// unreadable is the refusal for a body that could not be read.
func unreadable(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return match.Refuse(tooLarge, "a request may have at most %d MiB", maxBody>>20)
	}
	return match.Refuse(malformed, "the request cannot be read: %v", err)
}

// explain turns an error into what its asker may be told. The cause of a fault goes to the log alone.
func (s *Site) explain(r *http.Request, err error) *match.Refusal {
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		return refusal
	}
	if !errors.Is(err, context.Canceled) {
		s.log.Error("request failed", "route", route(r), "error", err)
	}
	return &match.Refusal{Code: internal, Message: "the server failed to do that; its log says why"}
}

// handle adapts a handler that returns an error before it has written anything.
func (s *Site) handle(h func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			s.fail(w, r, err)
		}
	}
}

func (s *Site) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.explain(r, err)
	status := statuses[refusal.Code]
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if s.isAPI(r) || r.Header.Get("Accept") == "application/json" {
		err = writeJSON(w, status, map[string]any{"error": refusal})
	} else {
		heading, back := "That cannot be done", matchID(r)
		switch status {
		case http.StatusNotFound:
			heading, back = "Not found", ""
		case http.StatusInternalServerError:
			heading, back = "Something went wrong", ""
		}
		err = writePage(w, r, status, templates.Problem(s.paths, heading, sentence(refusal.Message), back))
	}
	if err != nil {
		http.Error(w, refusal.Message, status)
	}
}

// sentence gives a message its capital and its full stop. A symbol, such as ω or the m in "m must be", keeps its case.
func sentence(message string) string {
	if len(message) > 1 && message[0] < utf8.RuneSelf && (message[1] != ' ' || strings.HasPrefix(message, "a ")) {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return message + "."
}
