package text

import (
	"regexp"
	"strings"
)

// Err makes an error that can be shown to its reader, through [Of]. It wraps any errors among the arguments.
func (b *Bundle) Err(id string, args ...any) error { return &messageError{b.Get(id, args...)} }

type messageError struct{ message Message }

func (e *messageError) Text() Message   { return e.message }
func (e *messageError) Error() string   { return e.message.AsError() }
func (e *messageError) Unwrap() []error { return e.message.Errors() }

// AsError writes the message in English as Go writes errors, which is also how the API and the command line give them:
// with no capital at the start and no full stop at the end.
func (m Message) AsError() string { return m.write(style{English, true}) }

// Errors lists the errors among the message's arguments.
func (m Message) Errors() (all []error) {
	for _, arg := range m.args {
		if err, ok := arg.(error); ok {
			all = append(all, err)
		}
	}
	return all
}

// keepsCapital matches a sentence that starts with a name or an abbreviation.
var keepsCapital = regexp.MustCompile(`^(Tiltyard\b|Adam\b|Grandpa\b|\w+[A-Z]|[B-Z]\b)`)

func errorStyle(sentence string) string {
	if sentence != "" && 'A' <= sentence[0] && sentence[0] <= 'Z' && !keepsCapital.MatchString(sentence) {
		sentence = strings.ToLower(sentence[:1]) + sentence[1:]
	}
	return strings.TrimSuffix(sentence, ".")
}
