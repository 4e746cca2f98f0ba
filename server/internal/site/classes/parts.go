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

// partJSON is a part as web/classes/live.js takes it.
type partJSON struct {
	ID   string `json:"id"`
	HTML markup `json:"html"`
	Data any    `json:"data,omitempty"`
}

// markup is bytes that JSON holds as a string.
type markup []byte

func (m markup) MarshalText() ([]byte, error) { return m, nil }

// ledger has the version of each part that a page was last sent.
type ledger struct {
	versions map[string]any
	shorten  func(version any) (any, error) // for a page that polls, and so carries its ledger; otherwise nil
}

func digest(version any) (any, error) {
	hash := fnv.New64a()
	err := json.NewEncoder(hash).Encode(version)
	return strconv.FormatUint(hash.Sum64(), 36), err
}

// update draws the parts that the page lacks, and notes them as sent. Their HTML is in the pad, and goes with it.
func (l ledger) update(ctx context.Context, parts []part, pad *bytes.Buffer) (changed []partJSON, err error) {
	for _, part := range parts {
		if l.shorten != nil {
			if part.version, err = l.shorten(part.version); err != nil {
				return nil, err
			}
		}
		if reflect.DeepEqual(part.version, l.versions[part.id]) {
			continue
		}
		component, data := part.draw()
		start := pad.Len()
		if err := component.Render(ctx, pad); err != nil {
			return nil, err
		}
		l.versions[part.id], changed = part.version, append(changed, partJSON{part.id, pad.Bytes()[start:], data})
	}
	if len(l.versions) > len(parts) { // a student has gone, and their tile with them
		maps.DeleteFunc(l.versions, func(id string, _ any) bool {
			return !slices.ContainsFunc(parts, func(p part) bool { return p.id == id })
		})
	}
	return changed, nil
}
