package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"tiltyard/games/plain"
	"tiltyard/games/text"
)

// Kind is the type of a [Field].
type Kind string

// The kinds of field.
const (
	Integer  Kind = "integer"
	Integers Kind = "integers" // a list; as text, its items are set apart by spaces or commas
	Switch   Kind = "switch"
	Words    Kind = "words" // a list of strings without spaces, which the game's Start checks
	Line     Kind = "line"  // a line of text in the game's own notation, which its Start checks
)

// Field is one parameter with its limits. Forms, the API and error messages are all made from it.
type Field struct {
	Name    string `json:"name"` // its key in JSON
	Label   string `json:"label"`
	About   string `json:"about,omitempty"`
	Kind    Kind   `json:"kind"`
	Default string `json:"default,omitempty"` // as it would be typed; without one, a field left out stays out
	// Min and Max bound an integer or each integer of a list. Max bounds the length of each word, or of a line.
	Min   Int `json:"min"`
	Max   Int `json:"max"`
	Items int `json:"items,omitempty"` // the most that a list may hold

	label, about text.Message
}

func findField(fields []Field, name string) (Field, bool) {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return fields[i], true
	}
	return Field{}, false
}

func fieldNames(fields []Field) text.Message {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	return text.Commas(names)
}

// read checks a value decoded from JSON, and returns it as a bool, an Int, an []Int, a []string or a string.
func (f Field) read(value any) (any, error) {
	switch f.Kind {
	case Integer:
		n, err := f.integer(spell(value))
		return Int(n), err
	case Switch:
		on, err := strconv.ParseBool(plain.Text(spell(value)))
		if err != nil {
			return nil, f.refuse(messages.Get("field.not-switch", "field", FieldName(f.Name), "typed", plain.Quote(spell(value))))
		}
		return on, nil
	case Integers:
		items, err := f.items(value)
		numbers := make([]Int, len(items))
		for i := 0; i < len(items) && err == nil; i++ {
			var n int64
			n, err = f.integer(items[i])
			numbers[i] = Int(n)
		}
		return numbers, err
	case Words:
		items, err := f.items(value)
		if slices.ContainsFunc(items, func(word string) bool { return len(word) > int(f.Max) }) {
			return nil, f.refuse(messages.Get("field.item-long", "field", FieldName(f.Name), "count", Digits(f.Max)))
		}
		return items, err
	case Line:
		line := plain.Text(spell(value))
		if len(line) > int(f.Max) {
			return nil, f.refuse(messages.Get("field.long", "field", FieldName(f.Name), "count", Digits(f.Max)))
		}
		return line, nil
	}
	return nil, fmt.Errorf("%s is of an unknown kind, %q", f.Name, f.Kind)
}

func (f Field) refuse(complaint text.Message) error { return NewFieldError(f.Name, complaint) }

func (f Field) integer(typed string) (int64, error) {
	n, err := strconv.ParseInt(plain.Number(typed), 10, 64)
	if err == nil && f.Min <= Int(n) && Int(n) <= f.Max {
		return n, nil
	}
	name, typed, notWhole := FieldName(f.Name), plain.Text(typed), errors.Is(err, strconv.ErrSyntax)
	switch least, most := Digits(f.Min), Digits(f.Max); {
	case notWhole && f.Kind == Integers:
		return 0, f.refuse(messages.Get("field.item-not-whole", "field", name, "typed", plain.Quote(typed)))
	case notWhole:
		return 0, f.refuse(messages.Get("field.not-whole", "field", name, "typed", plain.Quote(typed)))
	case f.Kind == Integers:
		return 0, f.refuse(messages.Get("field.item-outside", "field", name, "min", least, "max", most, "typed", plain.Short(typed)))
	default:
		return 0, f.refuse(messages.Get("field.outside", "field", name, "min", least, "max", most, "typed", plain.Short(typed)))
	}
}

func (f Field) items(value any) (items []string, err error) {
	// Items past the limit are only counted, so that a huge list costs no memory.
	count := 0
	add := func(item string) {
		if count++; count <= f.Items {
			items = append(items, plain.Text(item))
		}
	}
	if list, ok := value.([]any); ok {
		for _, item := range list[:min(len(list), f.Items)] {
			add(spell(item))
		}
		count = len(list)
	} else if err := f.split(value, add); err != nil {
		return nil, err
	}
	if count == 0 || count > f.Items {
		return nil, f.refuse(messages.Get("field.items", "field", FieldName(f.Name), "count", Digits(f.Items), "given", Digits(count)))
	}
	return items, nil
}

// split cuts a typed list at its spaces, semicolons and commas. A comma may also be one between thousands, and it must
// be if a zero follows, since no item starts with a needless zero. Where it could be either, the list is refused. The
// exception is a list with nothing but commas, which is how the command line and the API write one. A form takes such
// a list only if it is too large to be one item.
func (f Field) split(value any, add func(string)) error {
	form, fromForm := value.(formText)
	if fromForm && f.Kind == Integers {
		value = f.joinThousands(string(form))
	}
	typed := plain.Text(strings.ReplaceAll(plain.Text(spell(value)), ";", " "))
	spaced := strings.ContainsFunc(typed, unicode.IsSpace)
	for word := range strings.FieldsSeq(typed) {
		if word = strings.Trim(word, ","); f.Kind == Integers && plain.Grouped(word) {
			zeros := strings.Count(word, ",0")
			if zeros == strings.Count(word, ",") {
				add(word)
				continue
			}
			if _, outside := f.integer(word); zeros > 0 || spaced || fromForm && outside == nil {
				return f.refuse(messages.Get("field.ambiguous", "field", FieldName(f.Name), "typed", plain.Quote(word)))
			}
		}
		for item := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' }) {
			if f.Kind == Integers && len(item) > 1 && item[0] == '0' {
				return f.refuse(messages.Get("field.leading-zero", "field", FieldName(f.Name), "typed", plain.Quote(item)))
			}
			add(item)
		}
	}
	return nil
}

var spacedThousands = regexp.MustCompile(`\b[1-9]\d{0,2}(\p{Zs}\d{3})+\b`)

// joinThousands takes the spaces out of a list's numbers, where they can only be those between thousands: they are the
// no-break spaces that a page shows, a zero follows each, or the list has punctuation between its items.
func (f Field) joinThousands(list string) string {
	list = width.Fold.String(list)
	punctuated := strings.Contains(list, ", ") || strings.Contains(list, ";")
	return spacedThousands.ReplaceAllStringFunc(list, func(number string) string {
		if _, outside := f.integer(number); outside == nil && (punctuated || strings.Count(number, " ") == strings.Count(number, " 0")) {
			return plain.Number(number)
		}
		return number
	})
}

// formText is what was typed into a form, which asks for spaces between the items of a list.
type formText string

// spell gives a JSON value as a person would type it, so that 3 and "3" are read alike.
func spell(value any) string {
	switch typed := value.(type) {
	case string:
		return typed
	case formText:
		return string(typed)
	}
	raw, _ := json.Marshal(value) // it came from JSON
	return string(raw)
}

// Int is an integer that stays exact in JavaScript: JSON has it as a string once it is past 2⁵³. Either form is read.
type Int int64

// MarshalJSON writes a number, or a string of digits for a huge one.
func (n Int) MarshalJSON() ([]byte, error) {
	if n > 1<<53 || n < -1<<53 {
		return fmt.Appendf(nil, `"%d"`, n), nil
	}
	return strconv.AppendInt(nil, int64(n), 10), nil
}

// UnmarshalJSON reads a number, or a string that holds one as people type it.
func (n *Int) UnmarshalJSON(raw []byte) error {
	if string(raw) == "null" {
		return nil
	}
	digits := string(raw)
	if strings.HasPrefix(digits, `"`) {
		if err := json.Unmarshal(raw, &digits); err != nil {
			return err
		}
	}
	value, err := strconv.ParseInt(plain.Number(digits), 10, 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: fmt.Sprintf("%.40s", raw), Type: reflect.TypeFor[Int]()}
	}
	*n = Int(value)
	return nil
}
