package text

import (
	"fmt"
	"reflect"
)

// Packed is a message or one of its arguments in a form that JSON can hold. It is still in no language.
type Packed struct {
	ID     string            `json:"id,omitempty"`
	Common bool              `json:"common,omitempty"` // the id is one of this package's, such as a list's
	Args   map[string]Packed `json:"args,omitempty"`

	Text    string   `json:"text,omitempty"`
	Integer *int64   `json:"integer,omitempty"`
	Decimal *float64 `json:"decimal,omitempty"`
	Digits  int      `json:"digits,omitempty"`
}

// Pack takes a message that is made of the bundle's own entries, lists, strings and numbers.
func (b *Bundle) Pack(m Message) (p Packed, err error) {
	if m.bundle == nil {
		return b.packValue(m.arg(""))
	}
	if m.bundle != b && m.bundle != messages {
		return p, fmt.Errorf("the message %q is another bundle's", m.id)
	}
	p = Packed{ID: m.id, Common: m.bundle != b, Args: map[string]Packed{}}
	for i := 0; i+1 < len(m.args) && err == nil; i += 2 {
		p.Args[m.args[i].(string)], err = b.packValue(m.args[i+1])
	}
	return p, err
}

func (b *Bundle) packValue(value any) (Packed, error) {
	switch v := value.(type) {
	case nil:
		return Packed{}, nil
	case Message:
		return b.Pack(v)
	case string:
		return Packed{Text: v}, nil
	case decimal:
		return Packed{Decimal: &v.value, Digits: v.digits}, nil
	case int, int64:
		return Packed{Integer: new(reflect.ValueOf(v).Int())}, nil
	}
	return Packed{}, fmt.Errorf("an argument of type %T cannot be packed", value)
}

// Unpack undoes [Bundle.Pack]. It reports false if an entry has since been removed, or has come to need another argument.
func (b *Bundle) Unpack(p Packed) (Message, bool) {
	switch {
	case p.Integer != nil:
		return Of(*p.Integer), true
	case p.Decimal != nil:
		return Decimal(*p.Decimal, p.Digits), true
	case p.ID == "":
		return Of(p.Text), true
	}
	m := b.Get(p.ID)
	if p.Common {
		m = messages.Get(p.ID)
	}
	whole := m.bundle.Has(p.ID)
	for name, packed := range p.Args {
		value, ok := b.Unpack(packed)
		m.args, whole = append(m.args, name, value), whole && ok
	}
	for _, part := range m.bundle.find(English, p.ID).other.parts {
		whole = whole && (part.arg == "" || m.arg(part.arg) != nil)
	}
	return m, whole
}
