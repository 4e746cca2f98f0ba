package match

import (
	"fmt"
	"strings"
	"time"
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
	Code    Code          `json:"code"`
	Message string        `json:"message"`
	Retry   time.Duration `json:"-"` // for TooMany, how long to wait, if that is known
}

func (r *Refusal) Error() string { return r.Message }

// Refuse makes a [Refusal].
func Refuse(code Code, format string, args ...any) error {
	if len(args) == 0 && !strings.Contains(format, "%") { // a view asks the policy about every action, and most are refused
		return &Refusal{Code: code, Message: format}
	}
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}
