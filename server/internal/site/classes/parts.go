package classes

import (
	"bytes"
	"context"
	"encoding/json"
	"hash/fnv"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
)

// part is a piece of a class's page that is sent whenever it has changed.
type part struct {
	id string
	// version changes whenever the part does, and so saves drawing it to find out. It is plain data that JSON can hold
	// whole, and nothing may change it afterwards.
	version any
	draw    func() (templ.Component, any)
}

// drawn is a part that depends on nothing but what its template is given.
func drawn[T any](id string, template func(T) templ.Component, model T) part {
	return part{id, model, func() (templ.Component, any) { return template(model), nil }}
}

// blank is a part with no HTML. Its data, if it has any, is for the page's script.
func blank(id string, data any) part {
	return part{id, [1]any{data}, func() (templ.Component, any) { return templ.NopComponent, data }}
}

// prose is a lesson's text that can stand in a version, where it must show in JSON.
type prose struct{ lesson.Prose }

func (p prose) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// proseOf is nil for a text that says nothing.
func proseOf(p lesson.Prose) templ.Component {
	if p.IsZero() {
		return nil
	}
	return prose{p}
}

// partJSON is a part as web/classes/live.js takes it.
type partJSON struct {
	ID   string `json:"id"`
	HTML markup `json:"html"`
	Data any    `json:"data,omitempty"`
}

// markup is bytes that JSON holds as a string.
type markup []byte

func (m markup) MarshalText() ([]byte, error) { return m, nil }

// sentParts has the version of each part that a page was last sent.
type sentParts struct {
	versions map[string]any
	shorten  func(context.Context, any) (any, error) // for a page that polls, and so carries them itself; otherwise nil
}

// digest has the language in it, since a version's JSON is always English, and each poll names a language afresh.
func digest(ctx context.Context, version any) (any, error) {
	hash := fnv.New64a()
	err := json.NewEncoder(hash).Encode([]any{text.LanguageOf(ctx), version})
	return strconv.FormatUint(hash.Sum64(), 36), err
}

// update draws the parts that the page lacks, and notes them as sent. Their HTML is in the buffer, and goes with it.
func (s sentParts) update(ctx context.Context, parts []part, buffer *bytes.Buffer) (changed []partJSON, err error) {
	for _, part := range parts {
		if s.shorten != nil {
			if part.version, err = s.shorten(ctx, part.version); err != nil {
				return nil, err
			}
		}
		if reflect.DeepEqual(part.version, s.versions[part.id]) {
			continue
		}
		component, data := part.draw()
		start := buffer.Len()
		if err := component.Render(ctx, buffer); err != nil {
			return nil, err
		}
		s.versions[part.id], changed = part.version, append(changed, partJSON{part.id, buffer.Bytes()[start:], data})
	}
	if len(s.versions) > len(parts) { // a student has gone, and their tile with them
		maps.DeleteFunc(s.versions, func(id string, _ any) bool {
			return !slices.ContainsFunc(parts, func(p part) bool { return p.id == id })
		})
	}
	return changed, nil
}
