package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tiltyard/games/plain"
)

// Kind is the type of a [Field].
type Kind string

// The kinds of field.
const (
	Integer  Kind = "integer"
	Integers Kind = "integers" // a list; as text, its items are set apart by spaces or commas
	Switch   Kind = "switch"
	Words    Kind = "words" // a list of strings without spaces, which the game's Start checks
)

// Field is one parameter with its limits. Forms, the API and error messages are all made from it.
type Field struct {
	Name    string `json:"name"` // its key in JSON
	Label   string `json:"label"`
	About   string `json:"about,omitempty"`
	Kind    Kind   `json:"kind"`
	Default string `json:"default,omitempty"` // as it would be typed; without one, a field left out stays out
	// Min and Max bound an integer or each integer of a list. Max bounds the length of each word.
	Min   Int `json:"min"`
	Max   Int `json:"max"`
	Items int `json:"items,omitempty"` // the most that a list may hold
}

func findField(fields []Field, name string) (Field, error) {
	var names []string
	for _, f := range fields {
		if f.Name == name {
			return f, nil
		}
		names = append(names, f.Name)
	}
	if names == nil {
		return Field{}, fmt.Errorf("there is no setting %.40q, nor any other", name)
	}
	return Field{}, fmt.Errorf("there is no setting %.40q, only %s", name, strings.Join(names, ", "))
}

// read checks a value decoded from JSON, and returns it as a bool, an Int, an []Int or a []string.
func (f Field) read(value any) (any, error) {
	switch f.Kind {
	case Integer:
		n, err := f.integer(spell(value))
		return Int(n), err
	case Switch:
		on, err := strconv.ParseBool(plain.Text(spell(value)))
		if err != nil {
			return nil, f.errorf("%s must be true or false, not %.40q", spell(value))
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
			return nil, f.errorf("each item of %s may have at most %d characters", f.Max)
		}
		return items, err
	}
	return nil, fmt.Errorf("%s is of an unknown kind, %q", f.Name, f.Kind)
}

// errorf complains about the field, whose name is the format's first argument.
func (f Field) errorf(format string, args ...any) error {
	return FieldErrorf(f.Name, format, append([]any{FieldName(f.Name)}, args...)...)
}

func (f Field) integer(text string) (int64, error) {
	notWhole, outside := "%s must be a whole number in plain digits, not %.40q", "%s must be from %d to %d, not %.40s"
	if f.Kind == Integers {
		notWhole, outside = "each item of %s must be a whole number in plain digits, not %.40q", "each item of %s must be from %d to %d, not %.40s"
	}
	n, err := strconv.ParseInt(plain.Number(text), 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, f.errorf(notWhole, plain.Text(text))
	}
	if err != nil || Int(n) < f.Min || Int(n) > f.Max {
		return 0, f.errorf(outside, f.Min, f.Max, plain.Text(text))
	}
	return n, nil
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
		return nil, f.errorf("%s must have from 1 to %d items, not %d", f.Items, count)
	}
	return items, nil
}

// split cuts a typed list at its spaces, semicolons and commas. A comma may also be one between thousands, and it must
// be if a zero follows, since no item starts with a needless zero. Where it could be either, the list is refused. The
// exception is a list with nothing but commas, which is how the command line and the API write one. A form takes such
// a list only if it is too large to be one item.
func (f Field) split(value any, add func(string)) error {
	_, fromForm := value.(formText)
	text := plain.Text(strings.ReplaceAll(plain.Text(spell(value)), ";", " "))
	spaced := strings.ContainsFunc(text, unicode.IsSpace)
	for word := range strings.FieldsSeq(text) {
		if word = strings.Trim(word, ","); f.Kind == Integers && plain.Grouped(word) {
			zeros := strings.Count(word, ",0")
			if zeros == strings.Count(word, ",") {
				add(word)
				continue
			}
			if _, outside := f.integer(word); zeros > 0 || spaced || fromForm && outside == nil {
				return f.errorf("in %s, %.40q is ambiguous, since it could be one number or several: "+
					"write each number without commas, and put spaces between the numbers", word)
			}
		}
		for item := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' }) {
			if f.Kind == Integers && len(item) > 1 && item[0] == '0' {
				return f.errorf("%s holds %.40q: write each number without leading zeros or separators", item)
			}
			add(item)
		}
	}
	return nil
}

// formText is what was typed into a form, which asks for spaces between the items of a list.
type formText string

// spell gives a JSON value as a person would type it, so that 3 and "3" are read alike.
func spell(value any) string {
	switch text := value.(type) {
	case string:
		return text
	case formText:
		return string(text)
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
	text := string(raw)
	if strings.HasPrefix(text, `"`) {
		if err := json.Unmarshal(raw, &text); err != nil {
			return err
		}
	}
	value, err := strconv.ParseInt(plain.Number(text), 10, 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: fmt.Sprintf("%.40s", raw), Type: reflect.TypeFor[Int]()}
	}
	*n = Int(value)
	return nil
}
