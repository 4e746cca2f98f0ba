package text

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
)

// Bundle is the messages of one game or feature, in every language.
type Bundle struct {
	entries map[Language]func() map[string]entry
}

// NewBundle reads messages/LANGUAGE.json when it is first needed. The files are the program's own, so a fault in one
// is a panic. A message that has not been translated is said in English.
func NewBundle(files fs.FS) *Bundle {
	return BundleOf(func(language Language) map[string]Forms {
		file, err := ReadFile(files, language)
		if err != nil {
			panic(err)
		}
		return file
	})
}

// BundleOf is [NewBundle] for messages that are kept in some other way. It asks for each language at most once.
func BundleOf(read func(Language) map[string]Forms) *Bundle {
	b := &Bundle{entries: map[Language]func() map[string]entry{}}
	for _, language := range Languages() {
		b.entries[language] = sync.OnceValue(func() map[string]entry {
			entries := map[string]entry{}
			for id, forms := range read(language) {
				entries[id] = newEntry(language, forms)
			}
			return entries
		})
	}
	return b
}

// Get makes a message. The arguments are names and values in turn: strings, integers, messages, errors, or a [Decimal].
func (b *Bundle) Get(id string, args ...any) Message { return Message{b, id, args} }

// Say writes a message at once, in the context's language.
func (b *Bundle) Say(ctx context.Context, id string, args ...any) string {
	return b.Get(id, args...).In(ctx)
}

// Has reports whether there is a message with an id.
func (b *Bundle) Has(id string) bool {
	_, ok := b.entries[English]()[id]
	return ok
}

// find gives the first of some ids that there is a message for. If there is none it gives the last id itself, so that
// the fault can be seen.
func (b *Bundle) find(language Language, ids ...string) entry {
	for _, l := range [...]Language{language, English} {
		for _, id := range ids {
			if e, ok := b.entries[l]()[id]; ok {
				return e
			}
		}
	}
	return entry{other: parse("[" + ids[len(ids)-1] + "]")}
}

// Forms is a message as its file has it: the text of each plural form, by CLDR's name. Every message has "other".
type Forms map[string]string

// UnmarshalJSON reads an object, or a string for a message with one form. It drops the note for translators.
func (f *Forms) UnmarshalJSON(raw []byte) error {
	var only string
	if json.Unmarshal(raw, &only) == nil {
		*f = Forms{"other": only}
		return nil
	}
	err := json.Unmarshal(raw, (*map[string]string)(f))
	delete(*f, "description")
	return err
}

// ReadFile reads a bundle's messages in one language, by their ids. A language other than English may have no file.
func ReadFile(files fs.FS, language Language) (file map[string]Forms, _ error) {
	name := "messages/" + language.Source() + ".json"
	raw, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) && language != English {
		return nil, nil
	}
	if err == nil {
		err = json.Unmarshal(raw, &file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, forms := range file {
		for form, source := range forms {
			forms[form] = language.FromSource(source)
		}
	}
	return file, nil
}

// entry is a message that is ready to be written.
type entry struct {
	language Language
	other    pattern
	plurals  map[plural.Form]pattern
}

var pluralForms = map[string]plural.Form{"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many}

func newEntry(language Language, forms Forms) entry {
	e := entry{language: language, other: parse(forms["other"])}
	if len(forms) > 1 {
		e.plurals = map[plural.Form]pattern{}
		for name, form := range pluralForms {
			if text, ok := forms[name]; ok {
				e.plurals[form] = parse(text)
			}
		}
	}
	return e
}

func (e entry) form(count any) pattern {
	if e.plurals != nil {
		if p, ok := e.plurals[e.language.pluralOf(count)]; ok {
			return p
		}
	}
	return e.other
}

// pluralOf is the form that goes with an integer or a [Decimal].
func (l Language) pluralOf(count any) plural.Form {
	if m, ok := count.(Message); ok {
		count = m.arg("")
	}
	if d, ok := count.(decimal); ok {
		whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(d.value), 'f', d.digits, 64), ".")
		digits := []byte(whole + fraction)
		for i := range digits {
			digits[i] -= '0'
		}
		return plural.Cardinal.MatchDigits(l.tag(), digits, len(whole), len(fraction))
	}
	n := reflect.ValueOf(count)
	if !n.CanInt() {
		return plural.Other
	}
	// The rules take the last seven digits, with a larger number told apart from a small one.
	size := max(n.Int(), -n.Int())
	if size >= 1e7 {
		size = 1e7 + size%1e7
	}
	return plural.Cardinal.MatchPlural(l.tag(), int(size), 0, 0, 0, 0)
}

// pattern is one form of a message, cut at its arguments.
type pattern struct {
	text  string
	parts []part
}

// part is some words, and the name of the argument that follows them, if one does.
type part struct{ words, arg string }

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

func parse(text string) pattern {
	p, done := pattern{text: text}, 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(text, -1) {
		p.parts, done = append(p.parts, part{text[done:at[0]], text[at[2]:at[3]]}), at[1]
	}
	p.parts = append(p.parts, part{words: text[done:]})
	return p
}
