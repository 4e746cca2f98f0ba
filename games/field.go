package games

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tiltyard/games/internal/scan"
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
		on, err := strconv.ParseBool(strings.TrimSpace(spell(value)))
		if err != nil {
			return nil, fmt.Errorf("%s must be true or false, not %.40q", f.Name, spell(value))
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
			return nil, fmt.Errorf("each item of %s may have at most %d characters", f.Name, f.Max)
		}
		return items, err
	}
	return nil, fmt.Errorf("%s is of an unknown kind, %q", f.Name, f.Kind)
}

func (f Field) integer(text string) (int64, error) {
	return scan.Integer(strings.TrimSpace(text), f.Name, int64(f.Min), int64(f.Max))
}

func (f Field) items(value any) ([]string, error) {
	var items []string
	if list, ok := value.([]any); ok {
		for _, item := range list {
			items = append(items, spell(item))
		}
	} else {
		items = strings.FieldsFunc(spell(value), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
		// "1,000" might be a thousand, or a one and a zero. No other item starts with a needless zero.
		for _, item := range items {
			if f.Kind == Integers && len(item) > 1 && item[0] == '0' {
				return nil, fmt.Errorf("%s holds %.40q: write each number without leading zeros or separators", f.Name, item)
			}
		}
	}
	if len(items) == 0 || len(items) > f.Items {
		return nil, fmt.Errorf("%s must have from 1 to %d items, not %d", f.Name, f.Items, len(items))
	}
	return items, nil
}

// spell gives a JSON value as a person would type it, so that 3 and "3" are read alike.
func spell(value any) string {
	if text, ok := value.(string); ok {
		return text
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

// UnmarshalJSON reads a number or a string of digits.
func (n *Int) UnmarshalJSON(raw []byte) error {
	if string(raw) == "null" {
		return nil
	}
	value, err := strconv.ParseInt(strings.Trim(string(raw), `"`), 10, 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: fmt.Sprintf("%.40s", raw), Type: reflect.TypeFor[Int]()}
	}
	*n = Int(value)
	return nil
}
