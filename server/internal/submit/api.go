package submit

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
)

const (
	answerWait = 20 * time.Second
	maxAnswer  = 16 << 20 // in bytes; far more than the server ever says at once
)

// client follows no redirect: one would turn a POST into a GET, and a socket could not follow.
var client = &http.Client{
	Timeout:       answerWait,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// unreachableError says that no Tiltyard answered, which may well be different in a moment.
type unreachableError struct{ cause error }

func (e *unreachableError) Error() string { return e.cause.Error() }

func unreachable(cause error) error {
	if failed, ok := errors.AsType[*url.Error](cause); ok {
		cause = failed.Err // without the address, which the user knows
	}
	return &unreachableError{cause}
}

// passing reports whether an error is worth waiting out.
func passing(err error) bool {
	_, lost := errors.AsType[*unreachableError](err)
	return lost || refusal.Is(err, refusal.TooMany) || refusal.Is(err, refusal.Internal)
}

// class is what the API tells a student of their class.
type class struct {
	Name   string
	Paused bool
	Me     struct {
		ID       int
		Name     string
		NoPoints string `json:"no_points"`
	}
	Round struct {
		Number     int
		Kind, Game string
		Over       bool
		Tournament tournament
	}
}

func (s *submission) class(ctx context.Context) (c class, err error) {
	err = s.call(ctx, "", nil, &c)
	return c, err
}

// call asks one of the class's routes. With a body, it posts.
func (s *submission) call(ctx context.Context, route string, body, answer any) error {
	method, sent := http.MethodGet, new(bytes.Buffer)
	if body != nil {
		method = http.MethodPost
		if err := json.NewEncoder(sent).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, s.Link.api(route, nil), sent)
	if err != nil {
		return err
	}
	request.Header = s.header()
	response, err := client.Do(request)
	if err != nil {
		return unreachable(err)
	}
	defer func() { _ = response.Body.Close() }() // it was only read
	if response.StatusCode >= http.StatusMultipleChoices {
		return refusalIn(response)
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(answer); err != nil {
		return unreachable(fmt.Errorf("the answer is not a Tiltyard server's: %w", err))
	}
	return nil
}

func (s *submission) header() http.Header {
	if s.token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + s.token}}
}

// refusalIn reads an answer that is no success. One that is not the API's is from something on the way, such as a proxy.
func refusalIn(response *http.Response) error {
	var body struct {
		Error struct {
			Code    refusal.Code
			Message string
		}
	}
	if json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(&body) == nil && body.Error.Code != "" {
		return refused(body.Error.Code, body.Error.Message)
	}
	if to, err := response.Location(); err == nil {
		return unreachable(fmt.Errorf("the address leads on to %s://%s", to.Scheme, to.Host))
	}
	return unreachable(fmt.Errorf("the answer was %q, and not from Tiltyard", response.Status))
}

func refused(code refusal.Code, words string) error {
	return refusal.New(code, text.Of(strings.TrimSuffix(words, ".")))
}
