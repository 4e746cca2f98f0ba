package request

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

// IsAPI reports whether a request is for the API, and not for a page.
func (s *Responder) IsAPI(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, s.Paths.Base+"/api/")
}

// Bearer is whoever the Authorization header says. The API takes no cookie.
func Bearer(r *http.Request) match.Viewer { return match.Bearer(BearerToken(r)) }

// BearerToken is the token in the Authorization header, or "".
func BearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// API adapts a function that returns the answer's body.
func (s *Responder) API(status int, answer func(*http.Request) (any, error)) http.HandlerFunc {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		body, err := answer(r)
		if err != nil {
			return err
		}
		return WriteJSON(w, status, body)
	})
}

// forms names what JSON must hold to be read into each kind of Go value.
var forms = map[reflect.Kind]string{
	reflect.String: "string", reflect.Bool: "bool", reflect.Slice: "list", reflect.Int64: "integer",
}

// ReadJSON reads a request's body, which may be a file saved with a byte-order mark.
func ReadJSON(r *http.Request, into any) error {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return Unreadable(err)
	}
	return decodeJSON(body, "body", into)
}

// DecodeReplay reads a replay file that came in a form.
func DecodeReplay(file []byte, into *match.Replay) error { return decodeJSON(file, "replay", into) }

// decodeJSON reads a body or a replay, as what says.
func decodeJSON(body []byte, what string, into any) error {
	body, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), body)
	if err != nil {
		return Unreadable(err)
	}
	if err := checkCounts(body, what); err != nil {
		return err
	}
	err = json.Unmarshal(body, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(body[:syntax.Offset], []byte("\n"))
		return refusal.New(refusal.Malformed, messages.Get("json.syntax."+what, "line", games.Digits(line), "cause", err))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return refusal.New(refusal.Malformed, messages.Get("json.not-an-object."+what))
		}
		return refusal.New(refusal.Malformed, messages.Get("json.must-be."+cmp.Or(forms[wrong.Type.Kind()], "object"), "field", wrong.Field))
	}
	return refusal.Wrap(refusal.Invalid, err)
}

// The most that any JSON from outside may hold. The longest real replay has two fifths of maxTokens.
const (
	maxItems  = games.MaxPlies // in one list
	maxTokens = 100_000        // names, values and brackets in all
)

// checkCounts comes before anything is built from JSON, where three bytes can take a hundred in memory. It leaves
// bad syntax to the decoder proper.
func checkCounts(body []byte, what string) error {
	if len(body) < 2*maxItems {
		return nil
	}
	const object = math.MinInt // so that its members never count up to a limit
	items := []int{object}     // so far, in each list or object that is open
	tokens := json.NewDecoder(bytes.NewReader(body))
	tokens.UseNumber()
	for range maxTokens {
		token, err := tokens.Token()
		if err != nil {
			return nil //nolint:nilerr // the end, or bad syntax
		}
		last := len(items) - 1
		if token == json.Delim(']') || token == json.Delim('}') {
			items = items[:last]
			continue
		}
		if items[last]++; items[last] > maxItems {
			return refusal.New(refusal.Invalid, messages.Get("json.long-list."+what, "most", games.Digits(maxItems)))
		}
		switch token {
		case json.Delim('['):
			items = append(items, 0)
		case json.Delim('{'):
			items = append(items, object)
		}
	}
	return refusal.New(refusal.Invalid, messages.Get("json.too-much."+what, "most", games.Digits(maxTokens)))
}

// Narrow fits a count into an int on any processor. What it cuts down was far past every limit, and still is.
func Narrow(n games.Int) int { return int(max(-1<<31, min(n, 1<<31-1))) }
