package request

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

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/refusal"
	"tiltyard/templates/layout"
)

var statuses = map[refusal.Code]int{
	refusal.Malformed:    http.StatusBadRequest,
	refusal.Unauthorized: http.StatusUnauthorized,
	refusal.Forbidden:    http.StatusForbidden,
	refusal.NotFound:     http.StatusNotFound,
	refusal.WrongMethod:  http.StatusMethodNotAllowed,
	refusal.Stale:        http.StatusConflict,
	refusal.Taken:        http.StatusConflict,
	refusal.TooMany:      http.StatusTooManyRequests,
	refusal.Secret:       http.StatusConflict,
	refusal.TooLarge:     http.StatusRequestEntityTooLarge,
	refusal.Invalid:      http.StatusUnprocessableEntity,
	refusal.Illegal:      http.StatusUnprocessableEntity,
	refusal.Internal:     http.StatusInternalServerError,
}

// The refusals that any route can give.
var (
	ErrNoSuchPage  = refusal.New(refusal.NotFound, messages.Get("no-such-page"))
	ErrWrongMethod = refusal.New(refusal.WrongMethod, messages.Get("wrong-method"))
	ErrCrossOrigin = refusal.New(refusal.Forbidden, messages.Get("cross-origin"))
	ErrForeignName = refusal.New(refusal.Forbidden, messages.Get("foreign-name"))
)

// Unreadable is the refusal for a body that could not be read.
func Unreadable(err error) error {
	if long, ok := errors.AsType[*http.MaxBytesError](err); ok {
		if long.Limit >= 1<<20 {
			return refusal.New(refusal.TooLarge, messages.Get("too-large.mib", "size", long.Limit>>20))
		}
		return refusal.New(refusal.TooLarge, messages.Get("too-large.kib", "size", long.Limit>>10))
	}
	return refusal.New(refusal.Malformed, messages.Get("unreadable", "cause", err))
}

// Explain turns an error into what its asker may be told. The cause of a fault goes to the log alone.
func (s *Responder) Explain(r *http.Request, err error) *refusal.Error {
	if refused, ok := refusal.As(err); ok {
		return refused
	}
	if r.Context().Err() == nil && !errors.Is(err, context.Canceled) {
		s.Log.Error("request failed", "route", Route(r), "error", err)
	}
	return &refusal.Error{Code: refusal.Internal, Message: messages.Get("internal")}
}

// Words is what a page says of an error, in its reader's language.
func (s *Responder) Words(r *http.Request, err error) string {
	message := s.Explain(r, err).Message
	if message.ID() == "" {
		return Sentence(message.String())
	}
	return message.In(r.Context())
}

// Handle adapts a handler that returns an error before it has written anything.
func (s *Responder) Handle(h func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			s.Fail(w, r, err)
		}
	}
}

// usualRetry is the wait that is advised where nobody knows when there will be room.
const usualRetry = 2 * time.Second

// StatusOf is a refusal's status. With a 429 it says when to try again.
func StatusOf(w http.ResponseWriter, refused *refusal.Error) int {
	if refused.Code == refusal.TooMany {
		w.Header().Set("Retry-After", WholeSeconds(cmp.Or(refused.Retry, usualRetry)))
	}
	return statuses[refused.Code]
}

// WholeSeconds rounds up, as a Retry-After header needs.
func WholeSeconds(d time.Duration) string { return strconv.Itoa(int(math.Ceil(d.Seconds()))) }

// hungUp is nginx's status for a request whose client left before its answer. It is for the log and the metrics.
const hungUp = 499

// Fail answers with an error.
func (s *Responder) Fail(w http.ResponseWriter, r *http.Request, err error) {
	refused := s.Explain(r, err)
	if refused.Code == refusal.Internal && r.Context().Err() != nil {
		w.WriteHeader(hungUp)
		return
	}
	status := StatusOf(w, refused)
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	switch {
	case s.IsAPI(r):
		err = WriteError(w, status, refused.Code, refused.Error())
	case r.Header.Get("Accept") == "application/json": // a page's script, which shows the message
		err = WriteError(w, status, refused.Code, s.Words(r, refused))
	default:
		heading, back := messages.Get("heading.refused"), chi.URLParam(r, "id")
		switch status {
		case http.StatusNotFound:
			heading, back = messages.Get("heading.not-found"), ""
		case http.StatusTooManyRequests:
			heading = messages.Get("heading.too-many")
		case http.StatusInternalServerError:
			heading, back = messages.Get("heading.internal"), ""
		}
		err = WritePage(w, r, status, layout.Problem(s.Paths, heading.In(r.Context()), s.Words(r, refused), back))
	}
	if err != nil {
		http.Error(w, refused.Error(), status)
	}
}

// WriteError sends a refusal as JSON.
func WriteError(w http.ResponseWriter, status int, code refusal.Code, message string) error {
	return WriteJSON(w, status, map[string]any{"error": map[string]any{"code": code, "message": message}})
}

// Sentence gives a message its capital and its full stop. A symbol, such as ω or the m in "m must be", keeps its case.
func Sentence(message string) string {
	if len(message) > 1 && message[0] < utf8.RuneSelf && (message[1] != ' ' || strings.HasPrefix(message, "a ")) {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return message + "."
}
