package site

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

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
	errForeignName = match.Refuse(match.Forbidden,
		"this server answers only to localhost; to reach it by another name, start it with --public-url, or with --lan for a class")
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
	if long, ok := errors.AsType[*http.MaxBytesError](err); ok {
		if long.Limit >= 1<<20 {
			return match.Refuse(tooLarge, "this request may have at most %d MiB", long.Limit>>20)
		}
		return match.Refuse(tooLarge, "this request may have at most %d KiB", long.Limit>>10)
	}
	return match.Refuse(malformed, "the request cannot be read: %v", err)
}

// explain turns an error into what its asker may be told. The cause of a fault goes to the log alone.
func (s *Site) explain(r *http.Request, err error) *match.Refusal {
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		return refusal
	}
	if r.Context().Err() == nil && !errors.Is(err, context.Canceled) {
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

// usualRetry is the wait that is advised where nobody knows when there will be room.
const usualRetry = 2 * time.Second

// statusOf is a refusal's status. With a 429 it says when to try again.
func statusOf(w http.ResponseWriter, refusal *match.Refusal) int {
	if refusal.Code == match.TooMany {
		w.Header().Set("Retry-After", wholeSeconds(cmp.Or(refusal.Retry, usualRetry)))
	}
	return statuses[refusal.Code]
}

func wholeSeconds(d time.Duration) string { return strconv.Itoa(int(math.Ceil(d.Seconds()))) }

// hungUp is nginx's status for a request whose client left before its answer. It is for the log and the metrics.
const hungUp = 499

func (s *Site) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.explain(r, err)
	if refusal.Code == internal && r.Context().Err() != nil {
		w.WriteHeader(hungUp)
		return
	}
	status := statusOf(w, refusal)
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusRequestEntityTooLarge:
		s.metrics.refusals.WithLabelValues("body").Inc()
	}
	if s.isAPI(r) || r.Header.Get("Accept") == "application/json" {
		err = writeJSON(w, status, map[string]any{"error": refusal})
	} else {
		heading, back := "That cannot be done", matchID(r)
		switch status {
		case http.StatusNotFound:
			heading, back = "Not found", ""
		case http.StatusTooManyRequests:
			heading = "Too much at once"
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
