// Package text is what the program says, as values. A [Message] is an id and its arguments. It becomes a sentence only
// at the edge, in the reader's language.
//
// A package that says anything has a [Bundle] of files such as messages/en.json:
//
//	{
//	  "empty": "Pile {pile} is empty.",
//	  "left": {"one": "{count} stone is left.", "other": "{count} stones are left.", "description": "A note for translators."}
//	}
//
// The argument called count chooses among CLDR's plural forms. When the argument called name is [You], the entry whose
// id has ".you" added is used, if the language has one.
package text

import (
	"context"
	"fmt"
	"iter"
	"reflect"
	"strings"

	"golang.org/x/text/width"
)

// Message is a whole sentence or label that is in no language yet. The zero value says nothing.
type Message struct {
	bundle *Bundle // nil for a message that is only its arguments, one after another
	id     string
	args   []any // names and values in turn
}

// Of makes a message of a value that needs no translation: a number, or what somebody typed. A [Message] stays as it
// is, and an error gives its own message if it has one.
func Of(value any) Message {
	switch v := value.(type) {
	case Message:
		return v
	case interface{ Text() Message }:
		return v.Text()
	case nil:
		return Message{}
	case string:
		if v == "" {
			return Message{}
		}
	}
	return Message{args: []any{"", value}}
}

// IsYou reports whether the message is [You].
func (m Message) IsYou() bool { return m.bundle == messages && m.id == You.id }

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.bundle == nil && m.args == nil }

// ID is the message's name in its bundle.
func (m Message) ID() string { return m.id }

// In writes the message in the context's language.
func (m Message) In(ctx context.Context) string { return m.write(style{Language: LanguageOf(ctx)}) }

// Width is about how many Latin letters would take the same room as the message, in the context's language.
func (m Message) Width(ctx context.Context) (letters int) {
	for _, r := range m.In(ctx) {
		letters++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			letters++
		}
	}
	return letters
}

// String writes the message in English, which the API and the command line speak.
func (m Message) String() string { return m.write(style{Language: English}) }

// MarshalText is [Message.String].
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// style is how a message is to be written.
type style struct {
	Language
	asError bool
}

func (m Message) write(s style) string {
	if m.bundle != nil && m.args == nil && !s.asError { // a label, as most are
		return m.bundle.find(s.Language, m.id).other.text
	}
	var out strings.Builder
	for words, value := range m.parts(s) {
		out.WriteString(words)
		out.WriteString(s.format(value))
	}
	return out.String()
}

// Parts yields each run of the message's own words, with the argument that follows it, or nil. It is for a writer that
// must treat the two differently, as one of markup does.
func (m Message) Parts(ctx context.Context) iter.Seq2[string, any] {
	return m.parts(style{Language: LanguageOf(ctx)})
}

func (m Message) parts(s style) iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		if m.bundle == nil {
			yield("", m.arg(""))
			return
		}
		ids := []string{m.id}
		if name, ok := m.arg("name").(Message); ok && name.IsYou() {
			ids = []string{m.id + ".you", m.id}
		}
		p := m.bundle.find(s.Language, ids...).form(m.arg("count"))
		if s.asError {
			p = parse(errorStyle(p.text))
		}
		for _, part := range p.parts {
			var value any
			if part.arg != "" {
				value = m.arg(part.arg)
			}
			if !yield(part.words, value) {
				return
			}
		}
	}
}

func (m Message) arg(name string) any {
	for i := 0; i+1 < len(m.args); i += 2 {
		if m.args[i] == name {
			return m.args[i+1]
		}
	}
	return nil
}

// format writes an argument. An integer has its thousands set apart, so pass a string for one that must not.
func (s style) format(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case Message:
		return v.write(s)
	case interface{ Text() Message }:
		return v.Text().write(s)
	case decimal:
		return s.printer().Sprintf("%.*f", v.digits, v.value)
	case compact:
		return s.compact(float64(v))
	case error, fmt.Stringer:
		return fmt.Sprint(v)
	}
	if n := reflect.ValueOf(value); n.CanInt() {
		return s.integer(n.Int())
	}
	return fmt.Sprint(value)
}
