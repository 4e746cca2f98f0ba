package games

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tiltyard/games/plain"
)

// Params are a game's public parameters, checked against its fields and with the defaults filled in.
type Params struct {
	encoded string // fields, as JSON
	fields  map[string]any
	value   any // the game's own type
}

// Params reads parameters from a JSON object. Nothing at all, or null, gives the defaults.
func (g *Game) Params(raw []byte) (Params, error) {
	var given map[string]any
	if len(raw) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber()
		if !json.Valid(raw) || decoder.Decode(&given) != nil {
			return Params{}, messages.Err("params.not-object")
		}
	}
	return g.params(given)
}

// TypedParams reads parameters as people type them on a command line. A blank one counts as left out.
func (g *Game) TypedParams(texts map[string]string) (Params, error) {
	return g.params(filledIn[string](texts))
}

// FormParams is [Game.TypedParams] for a page's form. Pages show 1,500 as one number, so here it is not taken for a
// list of two, and is refused as ambiguous.
func (g *Game) FormParams(texts map[string]string) (Params, error) {
	return g.params(filledIn[formText](texts))
}

func filledIn[T ~string](texts map[string]string) map[string]any {
	given := map[string]any{}
	for name, text := range texts {
		if strings.TrimSpace(text) != "" {
			given[name] = T(text)
		}
	}
	return given
}

func (g *Game) params(given map[string]any) (Params, error) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if len(g.Fields) == 0 {
			return Params{}, messages.Err("params.none", "game", g.ID, "typed", plain.Quote(name))
		}
		if _, ok := findField(g.Fields, name); !ok {
			return Params{}, messages.Err("params.unknown", "game", g.ID, "typed", plain.Quote(name), "names", fieldNames(g.Fields))
		}
	}
	p := Params{fields: map[string]any{}}
	for _, field := range g.Fields {
		value := given[field.Name]
		if value == nil && field.Default == "" {
			continue
		}
		if value == nil {
			value = field.Default
		}
		var err error
		if p.fields[field.Name], err = field.read(value); err != nil {
			return Params{}, err
		}
	}
	raw, err := p.MarshalJSON()
	if err == nil {
		p.encoded = string(raw)
		p.value, err = g.rules.params(raw)
	}
	return p, err
}

// MarshalJSON writes the parameters in the one form that is stored.
func (p Params) MarshalJSON() ([]byte, error) {
	if p.encoded != "" {
		return []byte(p.encoded), nil
	}
	return json.Marshal(p.fields)
}

// IsZero reports whether these are no game's parameters, not even its defaults.
func (p Params) IsZero() bool { return p.value == nil }

// Text gives one parameter as it would be typed, or "" if it was left out.
func (p Params) Text(name string) string {
	value, ok := p.fields[name]
	if !ok {
		return ""
	}
	if typed, ok := value.(string); ok {
		return typed
	}
	return strings.Trim(fmt.Sprint(value), "[]")
}
