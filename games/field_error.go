package games

import (
	"fmt"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// FieldName is an argument of [FieldErrorf] that names a [Field].
type FieldName string

// FieldError is a complaint about a parameter. Its Error names parameters as the API and the command line do.
type FieldError struct {
	Field  string // the name of the one to change
	format string
	args   []any
}

// FieldErrorf makes a [FieldError] about the field with this name.
func FieldErrorf(field, format string, args ...any) error {
	return &FieldError{field, format, args}
}

func (e *FieldError) Error() string { return fmt.Sprintf(e.format, e.args...) }

// Labelled is the complaint as a form shows it: with the fields' labels, and with commas between thousands.
func (e *FieldError) Labelled(fields []Field) string {
	args := slices.Clone(e.args)
	for i, arg := range args {
		for _, field := range fields {
			if arg == FieldName(field.Name) {
				args[i] = "“" + field.Label + "”"
			}
		}
	}
	return message.NewPrinter(language.English).Sprintf(e.format, args...)
}
