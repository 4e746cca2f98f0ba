package boards

import (
	"context"
	"html"
	"io"
	"strconv"
	"sync"

	"tiltyard/games/text"
)

// Markup is written by hand where a board has so many pieces that templ's and fmt's work on each attribute would be
// most of what a move costs.
type Markup []byte

// Raw appends markup as it is, so it takes only what the code itself spells out.
func (m Markup) Raw(markup string) Markup { return append(m, markup...) }

// Text appends anything else, such as a message. It is safe in an element, and in an attribute with either kind of quote.
func (m Markup) Text(s string) Markup { return append(m, html.EscapeString(s)...) }

// Number appends plain digits, for a coordinate or an id.
func (m Markup) Number(n int) Markup {
	if 0 <= n && n < 10 { // most are
		return append(m, '0'+byte(n))
	}
	return strconv.AppendInt(m, int64(n), 10)
}

// MarkupFunc is a component that appends its markup to a buffer, which it must not keep.
type MarkupFunc func(Markup) Markup

var buffers = sync.Pool{New: func() any { return new(Markup) }}

// Render makes the function a component.
func (draw MarkupFunc) Render(_ context.Context, w io.Writer) error {
	buffer := buffers.Get().(*Markup)
	defer buffers.Put(buffer)
	*buffer = draw((*buffer)[:0])
	_, err := w.Write(*buffer)
	return err
}

// PerLanguage builds a value once for each language. It is for the labels of pieces, where there are too many to write
// on every move.
func PerLanguage[T any](build func(context.Context) T) func(context.Context) T {
	values := map[text.Language]func() T{}
	for _, language := range text.Languages() {
		values[language] = sync.OnceValue(func() T { return build(text.WithLanguage(context.Background(), language)) })
	}
	return func(ctx context.Context) T { return values[text.LanguageOf(ctx)]() }
}
