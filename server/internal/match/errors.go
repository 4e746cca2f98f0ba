package match

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"tiltyard/games"
)

// Code is the kind of a refusal. Programs read it from the API.
type Code string

// The kinds of refusal.
const (
	Invalid      Code = "invalid"
	NotFound     Code = "not-found"
	Unauthorized Code = "unauthorized"
	Forbidden    Code = "forbidden"
	Illegal      Code = "illegal-move"
	Stale        Code = "stale"
	Secret       Code = "secret"
	Taken        Code = "taken"
	TooMany      Code = "too-many"
)

// Refusal is an error that is the asker's doing. Its message is for people; any other error is for the log.
type Refusal struct {
	Code    Code              `json:"code"`
	Message string            `json:"message"`
	Retry   time.Duration     `json:"-"` // for TooMany, how long to wait, if that is known
	Field   *games.FieldError `json:"-"` // set if the message is about one parameter, so that a form can mark it
}

func (r *Refusal) Error() string { return r.Message }

// Refuse makes a [Refusal].
func Refuse(code Code, format string, args ...any) error {
	if len(args) == 0 && !strings.Contains(format, "%") { // a view asks the policy about every action, and most are refused
		return &Refusal{Code: code, Message: format}
	}
	refusal := &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
	for _, arg := range args {
		if err, ok := arg.(error); ok {
			refusal.Field, _ = errors.AsType[*games.FieldError](err)
		}
	}
	return refusal
}
