package games

import (
	"context"
	"strconv"
	"strings"

	"tiltyard/games/text"
)

// FieldName is an argument of a [FieldError]'s message that names a [Field].
type FieldName string

// Digits is an argument of an error's message that is written as it is typed, with nothing between its thousands.
type Digits int64

func (n Digits) String() string { return strconv.FormatInt(int64(n), 10) }

// FieldError is a complaint about a parameter. It names parameters as the API and the command line do.
type FieldError struct {
	Field     string // the name of the one to change
	complaint text.Message
}

// NewFieldError makes a [FieldError] about the field with this name.
func NewFieldError(field string, complaint text.Message) error { return &FieldError{field, complaint} }

func (e *FieldError) Error() string { return e.complaint.AsError() }

// Text is the complaint, for a reader of any language.
func (e *FieldError) Text() text.Message { return e.complaint }

// Labelled is the complaint as a form shows it: with the fields' labels, and with the thousands set apart.
func (e *FieldError) Labelled(ctx context.Context, fields []Field) string {
	var out strings.Builder
	for words, arg := range e.complaint.Parts(ctx) {
		switch value := arg.(type) {
		case Digits:
			arg = int64(value)
		case FieldName:
			if field, ok := findField(fields, string(value)); ok {
				arg = messages.Get("field.label", "label", field.LabelText())
			}
		}
		out.WriteString(words + text.Of(arg).In(ctx))
	}
	return out.String()
}
