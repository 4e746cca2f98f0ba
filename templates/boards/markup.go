package boards

import (
	"context"
	"io"
	"strconv"
	"sync"
)

// Markup is written by hand where a board has so many pieces that templ's and fmt's work on each attribute would be
// most of what a move costs. Nothing is escaped, so it takes only numbers and the package's own words.
type Markup []byte

func (m Markup) Text(s string) Markup { return append(m, s...) }

func (m Markup) Number(n int) Markup {
	if 0 <= n && n < 10 { // most are
		return append(m, '0'+byte(n))
	}
	return strconv.AppendInt(m, int64(n), 10)
}

// Sketch is a component that appends its markup to a buffer, which it must not keep.
type Sketch func(Markup) Markup

var sketchPads = sync.Pool{New: func() any { return new(Markup) }}

// Render makes a sketch a component.
func (draw Sketch) Render(_ context.Context, w io.Writer) error {
	pad := sketchPads.Get().(*Markup)
	defer sketchPads.Put(pad)
	*pad = draw((*pad)[:0])
	_, err := w.Write(*pad)
	return err
}
