// Package refusal is the one kind of error that users see: what they asked for cannot be done, and why. Any other
// error is a fault, and goes to the log.
package refusal

import (
	"errors"
	"time"

	"tiltyard/games/text"
)

// Code is the kind of a refusal. Programs read it from the API.
type Code string

// The kinds of refusal.
const (
	Malformed    Code = "malformed"
	Unauthorized Code = "unauthorized"
	Forbidden    Code = "forbidden"
	NotFound     Code = "not-found"
	WrongMethod  Code = "wrong-method"
	Stale        Code = "stale"
	Secret       Code = "secret"
	Taken        Code = "taken"
	TooLarge     Code = "too-large"
	Invalid      Code = "invalid"
	Illegal      Code = "illegal-move"
	TooMany      Code = "too-many"
	Internal     Code = "internal" // all that the asker is told of a fault
)

// Error is a refusal.
type Error struct {
	Code    Code
	Message text.Message
	Retry   time.Duration // for TooMany, how long to wait, if that is known
	cause   error
}

// New makes a refusal.
func New(code Code, message text.Message) error { return &Error{Code: code, Message: message} }

// Wrap makes a refusal of a game's own complaint, or returns nil if there is none.
func Wrap(code Code, complaint error) error {
	if complaint == nil {
		return nil
	}
	return &Error{Code: code, Message: text.Of(complaint), cause: complaint}
}

// As finds the refusal in an error, if it is one.
func As(err error) (*Error, bool) { return errors.AsType[*Error](err) }

// Is reports whether an error is a refusal of one kind.
func Is(err error, code Code) bool {
	e, ok := As(err)
	return ok && e.Code == code
}

// Error is the message as the API and the command line give it.
func (e *Error) Error() string { return e.Message.AsError() }

// Text lets a refusal be an argument of another message.
func (e *Error) Text() text.Message { return e.Message }

// Unwrap gives the complaints behind a refusal, such as a games.FieldError, by which a form marks a field.
func (e *Error) Unwrap() []error {
	if e.cause != nil {
		return []error{e.cause}
	}
	return e.Message.Errors()
}
